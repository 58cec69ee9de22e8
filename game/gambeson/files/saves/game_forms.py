"""The forms that type hints cannot give: references, values with a notation of their own, and limits."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count
from pathlib import PureWindowsPath
from typing import Any

from gambeson.battle import components as part
from gambeson.battle import edits
from gambeson.battle import events as ev
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.commands import Use
from gambeson.battle.scenario import Placement, Scenario
from gambeson.battle.verdict import Reason
from gambeson.battle.view import Progress
from gambeson.dice.notation import Handful, parse_dice
from gambeson.dice.played import Rolled
from gambeson.errors import BadInput
from gambeson.field.board import FARTHEST_BOX, HIGHEST_LEVEL, Picture, Tile
from gambeson.field.geometry import Cell, Facing
from gambeson.field.terrain import FLOORS, TERRAINS, Terrain
from gambeson.files.map_forms import MOST_ROUNDS
from gambeson.files.saves.codec import (
    FLAG,
    NUMBER,
    Codec,
    by_name,
    converted,
    many,
    number,
    row,
    table,
    text,
    whole,
    word,
)
from gambeson.files.saves.kinds import condition_kind
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.files.sheet_form import FARTHEST, FIGURES, MOST_STATS
from gambeson.files.sheets import SUFFIX
from gambeson.rules.condition import Condition
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Effect
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import (
    AC_LIMITS,
    ATTACK_LIMITS,
    HP_LIMITS,
    LEVEL_LIMITS,
    MAGIC_LIMITS,
    MODIFIER_LIMITS,
    REACH_LIMITS,
    SPEED_LIMITS,
    STAT_LIMITS,
    TO_HIT_LIMITS,
    USE_LIMITS,
    Power,
    Sheet,
)
from gambeson.rules.situation import Situation
from gambeson.rules.stats import Stats
from gambeson.rules.weapons import Weapon

MOST_COUNTED = 1_000_000  # on a track or a condition
MOST_IN_A_TURN = 10_000  # moves, blows or dice
LARGEST_PICTURE = 4096  # pixels a side, of one tile

# In a class under `battle/`, a whole number under one of these names is a fighter's id.
FIGHTER_FIELDS = ("fighter", "attacker", "target", "other", "by", "owner")


def _fighter(entity: int, known: KnownTables) -> int:
    if entity not in known.fighters:
        raise BadInput(f"there is no fighter {entity}")
    return entity


def _cell(cell: Cell, known: KnownTables) -> Cell:
    if cell not in known.tiles:
        raise BadInput(f"{list(cell)} is not on the board")
    return cell


def _target(written: object, known: KnownTables) -> Any:
    return (_CELL if isinstance(written, list) else _FIGHTER).adapter.validate_python(written, context=known)


def _listed(name: str) -> Any:
    def read(number: int, known: KnownTables) -> Any:
        if number >= len(getattr(known, name)):
            raise BadInput(f"there is no {name}[{number}]")
        return getattr(known, name)[number]

    def write(value: object, tables: Written) -> Any:
        return getattr(tables, name).setdefault(value, len(getattr(tables, name)))

    return converted(whole(0), read, write)


def _without_folders(source: str, tables: Written) -> str:
    """Where a sheet came from, without showing anyone's disk. Files of the same name stay apart."""
    if source not in tables.sources:
        name = PureWindowsPath(source).name  # which takes either slash
        if name != source and not name.lower().endswith(SUFFIX):
            name += SUFFIX  # or it might pass for one of the roster
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        tables.sources[source] = next(each for each in names if each not in tables.sources.values())
    return tables.sources[source]


def _read_condition(written: dict[str, Any], _: KnownTables) -> Condition:
    return condition_kind(written.pop("id"))(**written)


def _write_condition(condition: Condition, _: Written) -> dict[str, Any]:
    return {"id": condition.id, "count": condition.count} | ({"by": condition.by} if condition.by else {})


def _choice(choice: Choice, _: KnownTables) -> Choice:
    if choice.asking is Asking.OUTCOME and len(choice.outcomes) != len(choice.options):
        raise BadInput("every option needs an outcome")
    if choice.asking in (Asking.DEFENSE, Asking.OUTCOME):
        return choice
    words: list[str] = [*Facing] if choice.asking is Asking.DIRECTION else [*Effect, DECLINE]
    if not set(choice.options) <= set(words):
        raise BadInput(f"not every option is a {choice.asking}")
    return replace(choice, options=tuple(words[words.index(each)] for each in choice.options))


def _rolled(roll: Rolled, _: KnownTables) -> Rolled:
    if len(roll.faces) != len(roll.sides) or any(map(int.__gt__, roll.faces, roll.sides)):
        raise BadInput("these dice cannot show these faces")
    return roll


FIGHTER = converted(whole(), _fighter)
CELL = converted(row(whole(), whole()), _cell)
_FIGHTER, _CELL = Codec(FIGHTER), Codec(CELL)
_SOURCE = converted(text(), write=_without_folders)
_ROUND, _COUNT, _M = whole(0), whole(-MOST_COUNTED, MOST_COUNTED), whole(-MOST_IN_A_TURN, MOST_IN_A_TURN)
_FACES, _LEVELS = many(whole(1)), whole(0, HIGHEST_LEVEL)

TYPES: dict[Any, Any] = {
    int: whole(),
    str: text(),
    bool: FLAG,
    float: NUMBER,
    Sheet: _listed("sheets"),
    Rule: _listed("rules"),
    Reason: word("reason", {each.name.lower(): each for each in Reason}),  # whose values may be reworded
    Handful: converted(text(), lambda notation, _: parse_dice(notation)),
    Counts: converted(by_name(_COUNT, 1000), lambda counts, _: Counts.of(counts)),
    Stats: converted(
        by_name(whole(*STAT_LIMITS), MOST_STATS),
        lambda table, _: Stats.of(table),
        lambda stats, _: dict(stats),
    ),
    Fraction: converted(
        row(whole(0), whole(1)), lambda pair, _: Fraction(*pair), lambda share, _: share.as_integer_ratio()
    ),
    Condition: converted(
        table({"id": text(r"^[^\x00]+$"), "count": _COUNT}, {"by": FIGHTER}),
        _read_condition,
        _write_condition,
    ),
}
CHECKS: dict[type, Callable[[Any, KnownTables], Any]] = {Choice: _choice, Rolled: _rolled}
# A field that is not here is saved as its type hint says.
FIELDS: dict[type, dict[str, Any]] = {
    Sheet: {
        **dict.fromkeys(("strength", "dex", "con", "wis"), whole(*MODIFIER_LIMITS)),
        "level": whole(*LEVEL_LIMITS),
        "armor_magic": whole(*MAGIC_LIMITS),
        "attacks": whole(*ATTACK_LIMITS),
        "speed": whole(*SPEED_LIMITS),
        "age": whole(0),
        "ac": whole(*AC_LIMITS) | None,
        "hp": whole(*HP_LIMITS) | None,
        "figure": word("figure", {each: each for each in ("", *FIGURES)}),
    },
    Weapon: {
        "to_hit": whole(*TO_HIT_LIMITS) | None,
        "reach": whole(*REACH_LIMITS),
        "range": row(*[whole(0, FARTHEST)] * 3) | None,
    },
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
        "tint": text(r"^(#[0-9a-f]{8})?$"),
        "box": row(*[number(-FARTHEST_BOX, FARTHEST_BOX)] * 2, *[number(0, FARTHEST_BOX)] * 2),
    },
    Scenario: {"rounds": whole(1, MOST_ROUNDS)},
    Placement: {"fighter": _SOURCE},
    edits.Place: {"source": _SOURCE},
    ev.Placed: {"source": _SOURCE},
    Progress: {"round": _ROUND, "held": row(_ROUND, _ROUND)},
    Choice: {"options": many(text(), 1, 100)},
    Situation: {"m": _M, "stake": whole(0, MOST_IN_A_TURN)},
    Rolled: {"sides": _FACES, "faces": _FACES, "dropped": _FACES},
    part.Identity: {"luck": whole(1, 6)},
    part.Effort: dict.fromkeys(("moves", "blows", "dice"), whole(-1, MOST_IN_A_TURN)),
    part.SetAside: {"shift": _M},
    Use: {"target": converted(Any, _target), "variant": whole(0)},
    ev.Acted: {"power": whole(0)},
    ev.Moved: {"path": many(CELL, 2)},
    ev.Fell: {"levels": _LEVELS},
}
