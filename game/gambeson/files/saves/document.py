"""A saved battle's outermost layer: its first line, its limits, and getting from bytes to JSON and back."""

import json
from typing import Any, NamedTuple

from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Verdict
from gambeson.errors import BadInput, too_new
from gambeson.files.reading import as_utf8
from gambeson.files.saves.codec import Codec, converted, row, whole
from gambeson.files.saves.derived import by_fields
from gambeson.files.saves.tables import KnownTables

FORMAT = "gambeson battle"
VERSION = 2
SUFFIX = ".json"
ENDING = b"\n]}\n"

MOST_VALUES = 4_000_000
MOST_CONTEXT_BYTES = 64 * 1024
DEEPEST_CONTEXT = 8

Players = tuple[str | None, str | None]  # for each side an AI level, or None for a person
Context = dict[str, Any]


class Damaged(BadInput):
    """The file's content is at fault, and no later Gambeson will read it either."""


class Summary(NamedTuple):
    """A save's first line, which is all that a list of saves has to read."""

    title: str
    rules: tuple[str, str]  # the names of those in force
    players: Players
    round: int
    turn: Side
    commands: int
    standing: tuple[int, int]  # how many of each side are in the fight
    verdict: Verdict | None
    sandbox: bool
    context: Context  # whatever the battle is part of, such as a campaign


def encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode(
        errors="replace"
    )


def values_in(raw: bytes) -> int:
    """Roughly, and without parsing. A table counts double, for the memory that it takes."""
    return raw.count(b",") + raw.count(b"[") + 2 * raw.count(b"{")


def parsed(raw: bytes) -> dict[str, Any]:
    """A document of a version that this Gambeson reads."""
    if values_in(raw) > MOST_VALUES:
        raise BadInput(f"it holds more than the limit of {MOST_VALUES:,} values")
    if not raw.strip():
        raise Damaged("the file is empty")
    try:
        document = json.loads(as_utf8(raw))
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file is cut short" if cut_short else f"not valid JSON: {error.msg.removesuffix(' at')}"
        raise Damaged(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except BadInput as error:
        raise Damaged(str(error)) from None
    except ValueError:
        raise Damaged("a number has too many digits") from None
    except RecursionError:
        raise Damaged("its brackets nest too deeply") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Damaged(f'this is not a saved battle, which has "format": "{FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("version: must be a whole number from 1 up")
    if version > VERSION:
        raise too_new("saved battle", version, VERSION)
    return document


def checked_context(context: object, _: object = None) -> Context:
    if not isinstance(context, dict):
        raise BadInput("must be a table of keys and values")
    level: list[Any] = [context]
    for _depth in range(DEEPEST_CONTEXT):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, dict | list | tuple)]
    if level:
        raise BadInput(f"nests deeper than the limit of {DEEPEST_CONTEXT}")
    try:
        size = len(encoded(context))
    except ValueError:
        raise BadInput("holds a number that is not finite") from None
    if size > MOST_CONTEXT_BYTES:
        raise BadInput(f"is larger than the limit of {MOST_CONTEXT_BYTES // 1024} KB")
    return context


def read_summary(document: dict[str, Any]) -> Summary:
    summary: Summary = SUMMARY.read(document.get("summary"), KnownTables(), "summary")
    return summary


SUMMARY = Codec(by_fields(Summary, standing=row(whole(0), whole(0)), context=converted(Any, checked_context)))
