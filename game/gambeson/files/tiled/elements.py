"""Reading Tiled's XML: whole files, numbers, paths and custom properties."""

import math
import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gambeson.errors import BadInput
from gambeson.files.reading import read_bytes

# Custom properties are prefixed, since pytmx lets names such as `height` collide with its own.
PREFIX = "custom:"
LARGEST_NUMBER = 2**32

Properties = dict[str, str]


def read_root(path: Path, tag: str) -> Element:
    raw = read_bytes(path)
    try:
        root = ElementTree.fromstring(raw)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        if raw.lstrip().startswith(b"{"):
            raise BadInput(f"this is JSON; save the {tag} from Tiled as XML (.tmx, .tsx or .tx)") from None
        raise BadInput(f"not a Tiled {tag}: {error}") from None
    if root.tag != tag:
        raise BadInput(f"not a Tiled {tag}: it holds a <{root.tag}>")
    return root


def number(element: Element, key: str, default: float | None = None) -> float:
    text = element.get(key)
    if text is None:
        if default is None:
            raise BadInput(f"<{element.tag}> has no {key}")
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= LARGEST_NUMBER:
        raise BadInput(f"<{element.tag}> has {key}={text!r}, which is not a usable number")
    return value


def whole(element: Element, key: str, default: int | None = None, lowest: int = 0) -> int:
    value = round(number(element, key, default))
    if value < lowest:
        raise BadInput(f"<{element.tag}> has {key}={value}, which must be at least {lowest}")
    return value


def located(source: str, declared_in: Path) -> Path:
    """The file that another file refers to, whichever system's slashes it uses."""
    return Path(os.path.normpath(declared_in.absolute().parent / source.replace("\\", "/")))


def class_of(element: Element) -> str:
    """Tiled 1.9 saves as `class` what other versions save as `type`."""
    return element.get("type") or element.get("class") or ""


def properties_of(element: Element) -> Properties:
    """Custom properties as text. Empty ones say nothing, and nested ones nothing that the game reads."""
    texts = {
        each.get("name", ""): (each.get("value") or each.text or "").strip()
        for each in element.findall("properties/property")
        if each.get("type") not in ("class", "list")
    }
    return {name: text for name, text in texts.items() if text}


def add_properties(element: Element, properties: Properties) -> None:
    holder = SubElement(element, "properties")
    for name, text in properties.items():
        SubElement(holder, "property", name=PREFIX + name, value=text)


def add_child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
