"""The parts of Tiled's XML: numbers, classes and custom properties."""

import math
from xml.etree.ElementTree import Element, SubElement

from gambeson.errors import BadInput

LARGEST_NUMBER = 2**32
LONGEST_NAME = 200

Properties = dict[str, str]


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
        raise BadInput(f"<{element.tag}> has {key}={text[:LONGEST_NAME]!r}, which is not a usable number")
    return value


def whole(element: Element, key: str, default: int | None = None, lowest: int = 0) -> int:
    value = round(number(element, key, default))
    if value < lowest:
        raise BadInput(f"<{element.tag}> has {key}={value}, which must be at least {lowest}")
    return value


def as_text(value: object) -> str:
    """A JSON value as XML would spell it. JSON can hold halves of characters, which cannot be printed."""
    return str(value).lower() if isinstance(value, bool) else str(value).encode(errors="replace").decode()


def name_of(element: Element) -> str:
    return element.get("name", "")[:LONGEST_NAME]


def class_of(element: Element) -> str:
    """Tiled 1.9 saves as `class` what other versions save as `type`."""
    return (element.get("type") or element.get("class") or "")[:LONGEST_NAME]


def is_visible(element: Element) -> bool:
    return element.get("visible") not in ("0", "false")


def opacity_of(element: Element) -> float:
    return min(1, max(0, number(element, "opacity", 1)))


def merged(*sources: Properties) -> Properties:
    """The last source has the last word, and its names come last, as others may differ only in spelling."""
    properties: Properties = {}
    for source in sources:
        for name, text in source.items():
            properties.pop(name, None)
            properties[name] = text
    return properties


def weight(properties: Properties) -> int:
    """A long text counts as several."""
    return sum(1 + len(text) // LONGEST_NAME for text in properties.values())


def add_child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
