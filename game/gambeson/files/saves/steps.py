"""One step of a record as JSON. Of where the battle stands, it gives only what has changed."""

from typing import Any, get_args

from gambeson.battle import components as part
from gambeson.battle.commands import EndTurn, FighterCommand
from gambeson.battle.legality import MOST_LOADED
from gambeson.battle.record import Entry
from gambeson.battle.scenario import Side
from gambeson.battle.view import Progress
from gambeson.battle.world import Entities
from gambeson.errors import BadInput
from gambeson.files.saves.names import COMMANDS, COMPONENTS, EVENTS
from gambeson.files.saves.shapes import Member, many, optional, table, whole
from gambeson.files.saves.tables import Known, Written
from gambeson.files.saves.values import named, shape_of

MOST_DRAWN = 10_000_000  # dice, which loading has to draw again
MOST_ENLISTED = 2000  # fighters, with all that a sandbox has removed
MOST_WAITING = 1000  # tasks

_KINDS = {name: kind for kind, name in COMPONENTS.items()}
_OF_A_FIGHTER = {
    part.Identity,
    part.Position,
    part.Heading,
    part.Gear,
    part.Tracks,
    part.Effort,
}
_PLACED: set[type] = {part.Position}
_ON_THE_GROUND = {part.Trap, part.Loose}
_STANDING = ("progress", "drawn", "loaded", "computer")


def _changed(written: dict[str, Any], known: Known) -> tuple[int, dict[type, Any]]:
    entity = written.pop("id")
    if entity > len(known.entities) + 1:
        raise BadInput(f"the next id is {len(known.entities) + 1}, not {entity}")
    changes = {_KINDS[name]: component for name, component in written.items()}
    if entity not in known.entities and changes.get(part.Identity):
        known.fighters.add(entity)
    if len(known.fighters) > MOST_ENLISTED:
        raise BadInput(f"there are more fighters than the limit of {MOST_ENLISTED}")
    components = known.entities.setdefault(entity, {})
    components.update(changes)
    kinds = {kind for kind, component in components.items() if component is not None}
    if entity in known.fighters:
        lacking, stray = _OF_A_FIGHTER - kinds, kinds & _ON_THE_GROUND
    else:
        lacking, stray = _PLACED - kinds, set()
    if lacking or stray:
        names = ", ".join(sorted(COMPONENTS[kind] for kind in lacking or stray))
        raise BadInput(f"entity {entity} {'lacks' if lacking else 'cannot have'} {names}")
    return entity, changes


def _listed(change: tuple[int, dict[type, Any]], _: Written) -> dict[str, Any]:
    entity, components = change
    return {"id": entity} | {
        name: components[kind] for kind, name in COMPONENTS.items() if kind in components
    }


def _gathered(changes: tuple[tuple[int, dict[type, Any]], ...], _: Known) -> Entities:
    if len(entities := dict(changes)) < len(changes):
        raise BadInput("an id is given twice")
    return entities


_COMPONENTS = [Member(name, optional(shape_of(kind)), None) for kind, name in COMPONENTS.items()]
_CHANGE = table([Member("id", whole(1)), *_COMPONENTS]).then(_changed, _listed)
# The other commands are never left waiting, and no system would take them off the agenda.
_STEP = table(
    [
        # First, since it brings in the fighters that the rest speaks of.
        Member("changes", many(_CHANGE).then(_gathered, lambda changes, _: sorted(changes.items())), None),
        Member("command", named(COMMANDS), None),
        Member("events", many(named(EVENTS)), None),
        Member("progress", shape_of(Progress), None),
        Member("drawn", whole(0, MOST_DRAWN), None),
        Member("loaded", many(whole(1, None), most=MOST_LOADED), None),
        Member("computer", many(shape_of(Side), most=2), None),
    ]
)


def write_step(step: Entry, last: Entry | None, tables: Written) -> dict[str, Any]:
    values = {key: getattr(step, key) for key in ("command", "events", "changes") if getattr(step, key)}
    values |= {
        key: getattr(step, key) for key in _STANDING if not last or getattr(step, key) != getattr(last, key)
    }
    written: dict[str, Any] = _STEP.write(values, tables)
    return written


def read_step(written: object, last: Entry | None, known: Known, place: str) -> Entry:
    values: dict[str, Any] = {"command": None, "events": (), "changes": {}}
    values |= {key: getattr(last, key) for key in _STANDING} if last else {}
    given: dict[str, Any] = values | _STEP.read(written, known, place)
    if "progress" not in given:
        raise BadInput(f"{place}.progress: is missing")
    step = Entry(**given)
    return step
