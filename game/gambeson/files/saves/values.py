"""The shape of each of the game's values: what its type hints say, and the limits that they cannot."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import chain, count
from pathlib import PureWindowsPath
from typing import Any, get_args, get_origin, get_type_hints

from gambeson.battle import commands as cmd
from gambeson.battle import components as part
from gambeson.battle import edits
from gambeson.battle import events as ev
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.scenario import Placement, Scenario
from gambeson.battle.verdict import Reason
from gambeson.battle.view import Progress
from gambeson.dice.notation import Handful, parse_dice
from gambeson.dice.played import Need, Rolled
from gambeson.errors import BadInput
from gambeson.field.board import HIGHEST_LEVEL, Picture, Tile
from gambeson.field.geometry import Cell, Facing
from gambeson.field.terrain import FLOORS, TERRAINS, Terrain
from gambeson.files.map_forms import MOST_ROUNDS
from gambeson.files.saves import shapes
from gambeson.files.saves.names import KEYS
from gambeson.files.saves.shapes import REQUIRED, Member, Shape, many, optional, row, text, whole, word
from gambeson.files.saves.tables import Known, Written
from gambeson.files.sheet_form import FARTHEST, FIGURES
from gambeson.files.sheets import SUFFIX
from gambeson.rules.condition import Condition, condition_kinds
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Effect
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import (
    ATTACK_LIMITS,
    LEVEL_LIMITS,
    MAGIC_LIMITS,
    MODIFIER_LIMITS,
    REACH_LIMITS,
    SPEED_LIMITS,
    USE_LIMITS,
    Power,
    Sheet,
)
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import Weapon

MOST_COUNTED = 1_000_000  # on a track or a mark
MOST_IN_A_TURN = 10_000  # moves, blows or dice
LARGEST_PICTURE = 4096  # pixels a side, of one tile

# A whole number under one of these names is a fighter's id.
_FIGHTERS = ("fighter", "attacker", "target", "patient", "other", "by", "on", "owner", "beside")
# Their own values are sentences, which may be reworded.
_REASONS = {reason.name.lower(): reason for reason in Reason}


def _fighter(entity: int, known: Known) -> int:
    if entity not in known.fighters:
        raise BadInput(f"there is no fighter {entity}")
    return entity


def _cell(cell: Cell, known: Known) -> Cell:
    if cell not in known.tiles:
        raise BadInput(f"{list(cell)} is not on the board")
    return cell


def _listed(name: str) -> Shape:
    def read(number: int, known: Known) -> Any:
        if number >= len(getattr(known, name)):
            raise BadInput(f"there is no {name}[{number}]")
        return getattr(known, name)[number]

    return whole(0).then(
        read, lambda each, tables: getattr(tables, name).setdefault(each, len(getattr(tables, name)))
    )


def _without_folders(source: str, tables: Written) -> str:
    """Where a sheet came from, without showing anyone's disk. Files of the same name stay apart."""
    if source not in tables.sources:
        name = PureWindowsPath(source).name  # which takes either slash
        if name != source and not name.lower().endswith(SUFFIX):
            name += SUFFIX  # or it might pass for one of the roster
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        tables.sources[source] = next(each for each in names if each not in tables.sources.values())
    return tables.sources[source]


def _share(pair: tuple[int, int], _: Known) -> Fraction:
    return Fraction(*pair)


def _choice(choice: Choice, _: Known) -> Choice:
    if choice.asking is Asking.DEFENSE:
        return choice
    words: list[str] = [*Facing] if choice.asking is Asking.DIRECTION else [*Effect, DECLINE]
    if not set(choice.options) <= set(words):
        raise BadInput(f"not every option is a {choice.asking}")
    return dataclasses.replace(choice, options=tuple(words[words.index(each)] for each in choice.options))


def _rolled(roll: Rolled, _: Known) -> Rolled:
    if len(roll.faces) != len(roll.sides) or any(map(int.__gt__, roll.faces, roll.sides)):
        raise BadInput("these dice cannot show these faces")
    return roll


FIGHTER = whole().then(_fighter)
CELL = row(whole(), whole()).then(_cell)
_SOURCE = text().then(lambda source, _: source, _without_folders)
_ROUND, _MODIFIER, _SPENT = whole(0), whole(*MODIFIER_LIMITS), whole(0, MOST_IN_A_TURN)
_FACES, _LEVELS, _M = many(whole(1)), whole(0, HIGHEST_LEVEL), whole(-MOST_IN_A_TURN, MOST_IN_A_TURN)

_TYPES: dict[Any, Shape] = {
    int: whole(),
    str: text(),
    bool: shapes.FLAG,
    float: shapes.NUMBER,
    Cell: CELL,
    Sheet: _listed("sheets"),
    Rule: _listed("rules"),
    Reason: word("reason", _REASONS),
    Handful: text().then(lambda notation, _: parse_dice(notation)),
    Counts: shapes.by_name(whole(-MOST_COUNTED, MOST_COUNTED), 1000).then(lambda each, _: Counts.of(each)),
    Fraction: row(whole(0), whole(1)).then(_share, lambda share, _: share.as_integer_ratio()),
}
_CHECKS: dict[type, Callable[[Any, Known], Any]] = {Choice: _choice, Rolled: _rolled}
_FIELDS: dict[type, dict[str, Shape]] = {
    Sheet: {
        **dict.fromkeys(("strength", "dex", "con", "wis"), _MODIFIER),
        "level": whole(*LEVEL_LIMITS),
        "armor_magic": whole(*MAGIC_LIMITS),
        "attacks": whole(*ATTACK_LIMITS),
        "speed": whole(*SPEED_LIMITS),
        "age": whole(0),
        "figure": word("figure", {each: each for each in ("", *FIGURES)}),
    },
    Weapon: {"reach": whole(*REACH_LIMITS), "range": optional(row(*[whole(0, FARTHEST)] * 3))},
    Power: {"range": whole(0, FARTHEST), "radius": whole(0, FARTHEST), "uses": whole(*USE_LIMITS)},
    Terrain: {
        "name": word("terrain", {each: each for each in TERRAINS}),
        "cost": whole(1, 99),
        "cover": whole(0, 2),
    },
    Tile: {"level": _LEVELS, "floor": word("floor", {each: each for each in ("", *FLOORS)})},
    Picture: {
        "path": _listed("images"),
        "rect": row(whole(), whole(), whole(1, LARGEST_PICTURE), whole(1, LARGEST_PICTURE)),
        "transparent": text(r"^(#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?)?$"),
    },
    Scenario: {"rounds": whole(1, MOST_ROUNDS)},
    Placement: {"fighter": _SOURCE},
    edits.Place: {"source": _SOURCE},
    ev.Placed: {"source": _SOURCE},
    Progress: {"round": _ROUND, "held": row(_ROUND, _ROUND)},
    Choice: {"options": many(text(), 1, 100)},
    Situation: {"m": _M, "stake": _SPENT},
    Rolled: {"sides": _FACES, "faces": _FACES, "dropped": _FACES},
    Need: {"target": whole()},
    part.Identity: {"luck": whole(1, 6)},
    part.Effort: dict.fromkeys(("moves", "blows", "dice"), whole(-1, MOST_IN_A_TURN)),
    part.SetAside: {"shift": _M},
    ev.Moved: {"path": many(CELL, 2)},
    ev.Fell: {"levels": _LEVELS},
}


def fields_of(kind: type) -> Iterator[tuple[str, Any, Any]]:
    """Each field's name, type and default."""
    hints = get_type_hints(kind)
    if dataclasses.is_dataclass(kind):
        for field in dataclasses.fields(kind):
            if field.compare:
                default = REQUIRED if field.default is dataclasses.MISSING else field.default
                yield field.name, hints[field.name], default
    else:
        defaults = vars(kind)["_field_defaults"]
        yield from ((name, hint, defaults.get(name, REQUIRED)) for name, hint in hints.items())


def spelt_out(kind: type, tag: str = "", **given: Shape) -> Shape:
    """A dataclass or named tuple, field by field. Those that hold their default are left out."""
    special = _FIELDS.get(kind, {}) | given
    members = {
        name: Member(KEYS.get((kind, name), name), special.get(name) or _field(name, hint), default)
        for name, hint, default in fields_of(kind)
    }
    shape = shapes.instance(kind, members, tag)
    return shape.then(_CHECKS[kind]) if kind in _CHECKS else shape


def _field(name: str, hint: Any) -> Shape:
    if name in _FIGHTERS and hint in (int, int | None):
        return FIGHTER if hint is int else optional(FIGHTER)
    return shape_of(hint)


@cache
def shape_of(hint: Any) -> Shape:
    if hint in _TYPES:
        return _TYPES[hint]
    if hint == int | Cell | None:
        return shapes.ANYTHING.then(lambda v, _: tuple(v) if isinstance(v, list) else v)
    if isinstance(hint, type) and get_origin(hint) is None and issubclass(hint, Condition):
        return shapes.ANYTHING.then(
            lambda v, _: condition_kinds()[v[0]](*v[1:]), lambda c, _: [c.id, c.count, c.by]
        )
    parts = get_args(hint)
    if get_origin(hint) is tuple:
        return many(shape_of(parts[0])) if parts[-1] is ... else row(*map(shape_of, parts))
    if parts[1:] == (type(None),):
        return optional(shape_of(parts[0]))
    if issubclass(hint, StrEnum):
        return word("word", {each.value: each for each in hint})
    return spelt_out(hint)


def named(names: Mapping[type, str]) -> Shape:
    """Any of these kinds, told apart by name."""
    return shapes.any_of({kind: spelt_out(kind, name) for kind, name in names.items()}, names)


SHEET = spelt_out(Sheet)
