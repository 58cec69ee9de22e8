"""Carrying out a saved battle's commands again, to see whether the same comes of them."""

import json
from itertools import starmap, zip_longest
from typing import Any, NamedTuple

from gambeson.battle.battle import Battle
from gambeson.battle.commands import Use
from gambeson.battle.record import Entry
from gambeson.battle.refusals import Refused
from gambeson.errors import BadInput
from gambeson.files.saves import SavedBattle
from gambeson.files.saves.document import encoded
from gambeson.files.saves.kinds import TAG, tag_of
from gambeson.files.saves.missing_rules import missing
from gambeson.files.saves.steps import write_step
from gambeson.files.saves.tables import Written
from gambeson.rules.condition import Condition

LONGEST_QUOTE = 120


class Difference(NamedTuple):
    command: int  # counted from 1; 0 for what comes before the first
    when: str
    place: str  # in the file
    saved: Any  # as JSON; None where there is nothing, or a default
    now: Any

    def __str__(self) -> str:
        return f"{self.when}: {self.place} is {_quoted(self.saved)} in the save, but now {_quoted(self.now)}"


def first_difference(saved: SavedBattle) -> Difference | None:
    record = saved.record
    try:
        if why := missing(rule for step in (record.mustered, *record.steps) for rule in step.progress.rules):
            raise BadInput(why)
        battle = Battle(record.scenario, saved.opening_rules, record.seed, computer=record.steps[0].computer)
    except BadInput as error:
        raise error.within(saved.path) from None
    found = _between(record.settings.changes, battle.record.settings.changes, "settings")
    if found := found or _between_steps(record.mustered, battle.record.mustered, "mustered"):
        return Difference(0, "in the set-up", *found)
    for number, step in enumerate(record.steps):
        when = "at the opening"
        if step.command:
            name = step.command.action if isinstance(step.command, Use) else tag_of(type(step.command))
            when = f"at command {number} ({name.replace('_', ' ')}, round {battle.view.progress.round})"
            battle.computer = step.computer
            try:
                battle.execute(step.command)
            except (Refused, BadInput) as error:
                return Difference(number, when, f"steps[{number}].command", "allowed", f"refused: {error}")
        if found := _between_steps(step, battle.last_step, f"steps[{number}]"):
            return Difference(number, when, *found)
    return None


def _between_steps(saved: Entry, now: Entry, place: str) -> tuple[str, Any, Any] | None:
    if saved == now:
        return None
    tables = Written()
    one, other = (
        json.loads(encoded(write_step(_without_bookkeeping(each), None, tables))) for each in (saved, now)
    )
    return _between(one, other, place)


def _without_bookkeeping(step: Entry) -> Entry:
    """Just when a hidden condition is cleared does not matter. What it allows or forbids shows in events."""
    changes = {
        entity: {
            kind: each
            for kind, each in components.items()
            if not (issubclass(kind, Condition) and kind.hidden and kind.needs_grid)
        }
        for entity, components in step.changes.items()
    }
    return step._replace(changes={entity: each for entity, each in changes.items() if each})


def _between(saved: Any, now: Any, place: str) -> tuple[str, Any, Any] | None:
    if saved == now:
        return None
    parts: list[tuple[Any, Any, str]] = []
    if isinstance(saved, dict) and isinstance(now, dict):
        if saved.get(TAG) != now.get(TAG):
            return place, saved.get(TAG), now.get(TAG)
        place += f".{saved[TAG]}" if TAG in saved else ""
        parts = [(saved.get(key), now.get(key), f"{place}.{key}") for key in saved | now]
    elif (
        isinstance(saved, list)
        and isinstance(now, list)
        and any(isinstance(each, dict) for each in saved + now)
    ):
        pairs = enumerate(zip_longest(saved, now))
        parts = [(one, other, f"{place}[{index}]") for index, (one, other) in pairs]
    return next(filter(None, starmap(_between, parts)), (place, saved, now))


def _quoted(value: Any) -> str:
    written = "absent" if value is None else json.dumps(value, ensure_ascii=False)
    return written if len(written) <= LONGEST_QUOTE else f"{written[:LONGEST_QUOTE]}..."
