"""One step of a record as JSON. Of where the battle stands, it gives only what has changed."""

from typing import Any

from pydantic import PydanticUserError

from gambeson.battle import components as part
from gambeson.battle.commands import Command
from gambeson.battle.events import Event
from gambeson.battle.legality import MOST_LOADED
from gambeson.battle.record import Entry
from gambeson.battle.scenario import Side
from gambeson.battle.view import Progress
from gambeson.battle.world import Entities
from gambeson.errors import BadInput
from gambeson.files.saves.codec import LONGEST_QUOTE, Codec, by_name, many, table, whole
from gambeson.files.saves.derived import codec_of, form_of
from gambeson.files.saves.kinds import component_kinds, tag_of
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.rules.condition import Condition

MOST_DRAWN = 10_000_000  # dice, which loading has to draw again
MOST_ENLISTED = 2000  # fighters, with all that a sandbox has removed

_OF_A_FIGHTER = {part.Identity, part.Heading, part.Gear, part.Tracks, part.Effort, part.Activated}
_STANDING = ("progress", "drawn", "loaded", "computer")
_ID, _CONDITIONS = Codec(whole(1)), Codec(many(form_of(Condition), most=1000))
_CHANGES = Codec(many(by_name(Any, 100)))
_KEYS = {
    "command": form_of(Command),
    "events": many(form_of(Event)),
    "changes": Any,
    "progress": form_of(Progress),
    "drawn": whole(0, MOST_DRAWN),
    "loaded": many(whole(1, None), most=MOST_LOADED),
    "computer": many(form_of(Side), most=2),
}
_STEP = Codec(table({}, _KEYS))


def write_step(step: Entry, last: Entry | None, tables: Written) -> dict[str, Any]:
    changes = [_write_change(entity, step.changes[entity], tables) for entity in sorted(step.changes)]
    values = {"command": step.command, "events": step.events, "changes": changes}
    values = {key: each for key, each in values.items() if each} | {
        key: getattr(step, key) for key in _STANDING if not last or getattr(step, key) != getattr(last, key)
    }
    written: dict[str, Any] = _STEP.write(values, tables)
    return written


def read_step(written: object, last: Entry | None, known: KnownTables, place: str) -> Entry:
    # The changes come first, since they bring in the fighters that the rest speaks of.
    listed = written.get("changes", ()) if isinstance(written, dict) else ()
    changes: Entities = {}
    for number, change in enumerate(_CHANGES.read(listed, known, f"{place}.changes")):
        within = f"{place}.changes[{number}]"
        entity = _ID.read(change.pop("id", None), known, f"{within}.id")
        if entity in changes:
            raise BadInput(f"{within}: an id is given twice")
        changes[entity] = _read_components(change, known, within)
        try:
            _note(entity, changes[entity], known)
        except BadInput as error:
            raise error.within(within) from None
    values: dict[str, Any] = {"command": None, "events": ()}
    values |= {key: getattr(last, key) for key in _STANDING} if last else {}
    values |= _STEP.read(written, known, place) | {"changes": changes}
    if "progress" not in values:
        raise BadInput(f"{place}.progress: is missing")
    return Entry(**values)


def _write_change(entity: int, components: dict[type, Any], tables: Written) -> dict[str, Any]:
    written: dict[str, Any] = {"id": entity}
    conditions = []
    kind: Any
    for kind in sorted(components, key=tag_of):
        component = components[kind]
        if issubclass(kind, Condition):
            conditions.append(component or kind(0))
        elif component_kinds().get(tag := tag_of(kind)) == kind:
            written[tag] = None if component is None else codec_of(kind).write(component, tables)
        else:
            raise BadInput(
                f"the battle cannot be saved, as {kind.__name__} is not one of the game's components"
            )
    if conditions:
        conditions.sort(key=lambda each: (each.id, bool(each.count)))
        written["conditions"] = _CONDITIONS.write(tuple(conditions), tables)
    return written


def _read_components(written: dict[str, Any], known: KnownTables, place: str) -> dict[type, Any]:
    conditions = _CONDITIONS.read(written.pop("conditions", ()), known, f"{place}.conditions")
    components: dict[type, Any] = {type(each): each if each.count else None for each in conditions}
    for tag, each in written.items():
        within = f"{place}.{tag[:LONGEST_QUOTE]}"
        try:
            kind = component_kinds()[tag]
            components[kind] = None if each is None else codec_of(kind).read(each, known, within)
        except (KeyError, NameError, PydanticUserError):  # no such class, or one that cannot be saved
            raise BadInput(f"{within}: is not a key of a saved battle") from None
    return components


def _note(entity: int, changes: dict[type, Any], known: KnownTables) -> None:
    if entity > len(known.entities) + 1:
        raise BadInput(f"the next id is {len(known.entities) + 1}, not {entity}")
    if entity not in known.entities and changes.get(part.Identity):
        known.fighters.add(entity)
    if len(known.fighters) > MOST_ENLISTED:
        raise BadInput(f"there are more fighters than the limit of {MOST_ENLISTED}")
    components = known.entities.setdefault(entity, {})
    components.update(changes)
    kinds = {kind for kind, component in components.items() if component is not None}
    if lacking := {part.Position, *(_OF_A_FIGHTER if entity in known.fighters else ())} - kinds:
        raise BadInput(f"entity {entity} lacks {', '.join(sorted(map(tag_of, lacking)))}")
    if part.Identity in kinds and entity not in known.fighters:
        raise BadInput(f"entity {entity} cannot have identity")
