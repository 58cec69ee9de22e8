"""Reading a saved battle. Its commands are not carried out again."""

from pathlib import Path
from typing import Any

from gambeson.battle import events as ev
from gambeson.battle.record import Record
from gambeson.battle.replay import Replay
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.files.atomic import set_aside
from gambeson.files.reading import read_bytes
from gambeson.files.saves.codec import Codec, by_name, converted, many, table, whole
from gambeson.files.saves.derived import codec_of
from gambeson.files.saves.document import Damaged, parsed, read_summary
from gambeson.files.saves.images import IMAGES
from gambeson.files.saves.migration import migrated_battle
from gambeson.files.saves.missing_rules import RULES
from gambeson.files.saves.saved import MISFITS, SavedBattle
from gambeson.files.saves.scenario import SCENARIO
from gambeson.files.saves.steps import read_step
from gambeson.files.saves.tables import KnownTables
from gambeson.rules.field_settings import FIELD_OPTIONS, FieldSettings
from gambeson.rules.sheet import Sheet

_LATER = ("format", "version", "summary", "sheets", "rules", "images", "scenario", "mustered")
_SETTINGS = converted(
    by_name(Any, len(FIELD_OPTIONS)),
    lambda changes, _: FieldSettings({name: str(value)[:100] for name, value in changes.items()}),
)
_SHEETS = Codec(many(codec_of(Sheet).form))
_DOCUMENT = Codec(
    table(
        dict.fromkeys(_LATER, Any) | {"seed": whole(None, None), "settings": _SETTINGS, "steps": many(Any, 1)}
    )
)


def load(path: Path) -> SavedBattle:
    """Raises `Damaged` if the content is at fault, and plain BadInput if it cannot or may not be read."""
    try:
        document = parsed(read_bytes(path))
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None
    try:
        summary = read_summary(document)
        record = _record(migrated_battle(document) if document["version"] == 1 else document)
        _play_through(record)
    except BadInput as error:
        raise Damaged(f"{path}: {error}") from None
    except RecursionError:
        raise Damaged(f"{path}: its brackets nest too deeply") from None
    return SavedBattle(path, record, summary.players, summary.context)


def load_or_set_aside(path: Path) -> SavedBattle:
    """For the game's own saves, where the next one would take a damaged one's place."""
    try:
        return load(path)
    except Damaged as error:
        raise Damaged(f"{error}; it is kept as {set_aside(path).name}") from None


def _record(document: dict[str, Any]) -> Record:
    known = KnownTables()
    parts = _DOCUMENT.read(document, known)
    known.sheets = _SHEETS.read(parts["sheets"], known, "sheets")
    known.rules = RULES.read(parts["rules"], known, "rules")
    known.images = IMAGES.read(parts["images"], known, "images")
    scenario = SCENARIO.read(parts["scenario"], known, "scenario")
    steps = [read_step(parts["mustered"], None, known, "mustered")]
    if known.fighters != set(range(1, len(scenario.placements) + 1)):
        raise BadInput("mustered: these are not the fighters that the scenario places")
    for number, written in enumerate(parts["steps"]):
        steps.append(read_step(written, steps[-1], known, f"steps[{number}]"))
        if (steps[-1].command is None) != (number == 0):
            raise BadInput(f"steps[{number}].command: {'is missing' if number else 'the opening has none'}")
    return Record(scenario, parts["settings"], parts["seed"], steps[0], steps[1:])


def _play_through(record: Record) -> None:
    """Each part is well formed by now. This finds those that do not go together, before a screen does."""
    replay = Replay(record)
    for number in range(replay.last + 1):
        try:
            before = replay.view(number - 1)
            for event, after in replay.frames(number):
                if not _follows(event, before):
                    raise LookupError
                before = after
            replay.view(number)
        except BadInput as error:
            raise error.within(f"steps[{number}]") from None
        except MISFITS:
            raise BadInput(f"steps[{number}]: this cannot follow from what came before") from None


def _follows(event: ev.Event, view: View) -> bool:
    match event:
        case ev.Placed():
            return event.fighter not in view.fighters
        case ev.Acted(power=int(power)):
            return power < len(view.fighters[event.fighter].sheet.powers)
        case ev.Chose():
            return event.option in event.choice.options
    return getattr(event, "fighter", None) in (None, *view.fighters) if view.scenario.sandbox else True
