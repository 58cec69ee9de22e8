"""Working files for a designer to start from."""

import ast
import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

import tomli_w

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import rules_folder
from gambeson.files.forms import pick, squeezed
from gambeson.files.house_rules import PYTHON, by_id
from gambeson.files.windows_names import target_of
from gambeson.shipped import ASSETS, MAPS

STARTERS = ASSETS / "starters"
SUFFIXES = {"map": (".tmx",), "fighter": (".toml",), "rule": (".toml", ".py")}  # the first is the default
TILESET, PICTURE = "gambeson.tsx", "gambeson.png"  # not "tileset", which the folder may have its own of
CREDIT = re.compile(r"In the manner of ([^,.]+)")


class WorkedRule(NamedTuple):
    """A house rule in the manner of a published game."""

    id: str
    game: str
    summary: str  # the first sentence of its procedure
    path: Path


def worked_rules() -> list[WorkedRule]:
    """Their text is read and not run, so that a menu can list them at once."""
    return [_worked_rule(path) for path in sorted(STARTERS.glob(f"*{PYTHON}")) if path.stem not in SUFFIXES]


def find_worked_rule(typed: str) -> WorkedRule:
    """By its id or its game."""
    rules = worked_rules()
    for rule in rules:
        if _unaccented(typed) in (_unaccented(rule.id), _unaccented(rule.game)):
            return rule
    listed = ", ".join(f"{rule.id} ({rule.game})" for rule in rules)
    raise BadInput(f"unknown starter {typed!r}; choose by name or by game from {listed}")


def copy_to_rules_folder(like: str) -> Path:
    """A new copy of a worked rule, under an id that no other rule has."""
    first = find_worked_rule(like).id
    ids = (f"{first}-{number}" if number > 1 else first for number in count(1))
    paths = (rules_folder() / f"{each}{PYTHON}" for each in ids if not by_id(each))
    return write_starter("rule", str(next(path for path in paths if not os.path.lexists(path))), like)[0]


def _worked_rule(path: Path) -> WorkedRule:
    tree = ast.parse(path.read_text(encoding="utf-8"))
    credited = (
        (node, ast.literal_eval(line.value))
        for node in tree.body
        if isinstance(node, ast.ClassDef)
        for line in node.body
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "credit"
    )
    rule, credit = next(credited)
    summary = re.split(r"(?<=\.) ", " ".join((ast.get_docstring(rule) or "").split()))[0]
    return WorkedRule(path.stem, CREDIT.findall(credit)[0], summary.replace("`", ""), path)


def _unaccented(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", squeezed(name))))


def write_starter(kind: str, typed: str, like: str | None = None, drawn: bytes | None = None) -> list[Path]:
    """The files that were written, the starter itself first. It writes all of them or none.

    `like` names the worked rule that a new rule is a copy of.
    `drawn` is a map to write in place of the usual one.
    """
    kind = pick("kind", kind, SUFFIXES)
    if like is not None and kind != "rule":
        raise BadInput(f"--like names a house rule to copy, so it does not go with a new {kind}")
    model = None if like is None else find_worked_rule(like)
    path = _path_for(kind, typed, (PYTHON,) if model else SUFFIXES[kind])
    target_of(path)  # or a device would be taken for a file that exists
    if os.path.lexists(path):
        raise BadInput(f"{path}: already exists, so nothing was written; choose another name")
    files = {path: model.path.read_bytes() if model else drawn or _starter(kind, path)}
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


def _path_for(kind: str, typed: str, suffixes: tuple[str, ...]) -> Path:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises on ~nobody)
    if path.name in ("", "..") or typed.endswith(("/", os.sep)):
        raise BadInput(f"{typed!r} names no file; give one such as my-{kind}{suffixes[0]}")
    if not path.suffix:
        return path.with_name(path.name + suffixes[0])
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"{path}: the name of this new {kind} ends in {' or '.join(suffixes)}")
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
