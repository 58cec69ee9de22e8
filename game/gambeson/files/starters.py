"""Working files for a designer to start from."""

import os
import re
from contextlib import suppress
from pathlib import Path
from xml.sax.saxutils import quoteattr

import tomli_w

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.forms import pick
from gambeson.shipped import ASSETS, MAPS

STARTERS = ASSETS / "starters"
SUFFIXES = {"map": (".tmx",), "fighter": (".toml",), "rule": (".toml", ".py")}  # the first is the default
TILESET, PICTURE = "gambeson.tsx", "gambeson.png"  # not "tileset", which the folder may have its own of


def write_starter(kind: str, typed: str) -> list[Path]:
    """The files that were written, the starter itself first. It writes all of them or none."""
    kind = pick("kind", kind, SUFFIXES)
    path = _path_for(kind, typed)
    if os.path.lexists(path):
        raise BadInput(f"{path}: already exists, so nothing was written; choose another name")
    files = {path: _starter(kind, path)}
    if kind == "map":
        # Maps in one folder share these, and the designer may have added to them.
        beside = {path.with_name(name): content for name, content in _companions().items()}
        files |= {each: content for each, content in beside.items() if not os.path.lexists(each)}
    written: list[Path] = []
    try:
        for each in reversed(files):  # the starter last, so that it never stands without what it needs
            write_atomically(each, files[each])
            written.append(each)
        if kind == "map" and path.with_name(TILESET) not in files:
            _try_with_the_tileset_there(path)
    except BaseException:
        for each in written:
            with suppress(OSError):
                each.unlink()
        raise
    return list(files)


def _path_for(kind: str, typed: str) -> Path:
    path, suffixes = Path(os.path.expanduser(typed)), SUFFIXES[kind]  # noqa: PTH111 (Path's raises on ~nobody)
    if path.name in ("", "..") or typed.endswith(("/", os.sep)):
        raise BadInput(f"{typed!r} names no file; give one such as my-{kind}{suffixes[0]}")
    if not path.suffix:
        return path.with_name(path.name + suffixes[0])
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"{path}: a new {kind}'s name ends in {' or '.join(suffixes)}")
    return path


def _starter(kind: str, path: Path) -> bytes:
    text = (STARTERS / f"{kind}{path.suffix.lower()}").read_text(encoding="utf-8")
    words = "".join(filter(str.isprintable, re.sub(r"[\s_-]+", " ", path.stem))).strip() or f"my {kind}"
    name = words[0].upper() + words[1:]
    text = text.replace('value="Starter"', f"value={quoteattr(name)}")
    return text.replace('name = "Starter"\n', tomli_w.dumps({"name": name})).encode()


def _companions() -> dict[str, bytes]:
    return {
        TILESET: (MAPS / "tileset.tsx").read_bytes().replace(b"tileset.png", PICTURE.encode()),
        PICTURE: (MAPS / "tileset.png").read_bytes(),
    } | {template.name: template.read_bytes() for template in sorted(STARTERS.glob("*.tx"))}


def _try_with_the_tileset_there(path: Path) -> None:
    from gambeson.files.maps import load_map

    try:
        load_map(path)
    except BadInput as error:
        raise BadInput(
            f"nothing was written, as the {TILESET} in that folder does not serve: {error}"
        ) from None
