"""Tiled's files, XML or JSON, each read as an XML tree."""

import json
import os
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gambeson.errors import BadInput
from gambeson.files.reading import as_utf8, is_file, read_bytes
from gambeson.files.tiled.from_json import as_xml
from gambeson.files.tiled.limits import Budget, Limit

_BEFORE_TEXT = b"\xef\xbb\xbf\xfe\xff\x00 \t\r\n"  # byte order marks and white space
LONGEST_PATH = 1000


def read_root(path: Path, tag: str, budget: Budget) -> Element:
    """The contents decide which format a file is in, as JSON maps are saved under several suffixes."""
    raw = _read(path, budget)
    if not raw:
        raise BadInput("the file is empty")
    is_json = raw.lstrip(_BEFORE_TEXT).startswith(b"{")
    root = as_xml(_json(raw, budget), tag) if is_json else _xml(raw, tag, budget)
    if root.tag != tag:
        raise BadInput(f"not a Tiled {tag}: it holds a <{root.tag}>")
    return root


def read_json(path: Path, budget: Budget) -> Any:
    return _json(_read(path, budget), budget)


def _read(path: Path, budget: Budget) -> bytes:
    raw = read_bytes(path)
    budget.spend(Limit.BYTES, len(raw))
    return raw


def _json(raw: bytes, budget: Budget) -> Any:
    budget.spend(Limit.JSON_OBJECTS, raw.count(b"{") + raw.count(b"["))
    budget.spend(Limit.JSON_VALUES, raw.count(b","))
    budget.spend(Limit.MARKUP, raw.count(b'"') // 2)
    try:
        return json.loads(as_utf8(raw))
    except ValueError as error:
        raise BadInput(f"not valid JSON: {error}") from None
    except RecursionError:
        raise BadInput("not valid JSON: its brackets nest too deeply") from None


def _xml(raw: bytes, tag: str, budget: Budget) -> Element:
    budget.spend(Limit.MARKUP, raw.count(b"<") + raw.count(b"="))
    # ElementTree's own parser would expand entities, and rename every tag of a map that has a namespace.
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_declarations
    try:
        parser.Parse(raw, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise BadInput(f"not a Tiled {tag}: {error}") from None
    return builder.close()


def _refuse_declarations(_name: str, _system: str | None, _public: str | None, has_own: bool) -> None:
    if has_own:
        raise BadInput("its DOCTYPE declares entities or the like, which can expand without limit; remove it")


def located(source: str, declared_in: Path) -> Path:
    """The file that another refers to, whichever system's slashes and letter case it was saved with."""
    if len(source) > LONGEST_PATH:
        raise BadInput(f"a path is over the limit of {LONGEST_PATH} characters")
    folder = declared_in.absolute().parent
    path = Path(os.path.normpath(folder / source.replace("\\", "/")))
    if is_file(path):
        return path
    # A path from someone else's disk leads nowhere, but the file was often sent along with the map.
    return next(filter(is_file, map(_in_any_case, (path, folder / path.name))), path)


def _folded(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", name).lower()


def _in_any_case(path: Path) -> Path:
    found = Path(path.anchor)
    with suppress(OSError, ValueError, StopIteration):
        for part in path.parts[1:]:
            if (found / part).exists():
                found /= part
            else:
                found /= next(name for name in sorted(os.listdir(found)) if _folded(name) == _folded(part))  # noqa: PTH208
        return found
    return path
