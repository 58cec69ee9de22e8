"""A battle's past, step by step. Any moment of it can be had again without a rule or a die."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gambeson.battle.commands import Answer, Command
from gambeson.battle.events import Event
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import Progress
from gambeson.battle.world import Entities
from gambeson.rules.field_settings import FieldSettings


class Entry(NamedTuple):
    """A command, what came of it, and where that left the battle."""

    command: Command | None
    events: tuple[Event, ...]
    changes: Entities  # only the components that changed
    progress: Progress
    drawn: int = 0
    loaded: tuple[int, ...] = ()
    computer: tuple[Side, ...] = ()  # the sides that it led at the time


class Record(NamedTuple):
    scenario: Scenario
    settings: FieldSettings
    seed: int
    mustered: Entry  # everyone in place, before anything has happened
    steps: Sequence[Entry]  # the opening, which has no command; then step n is the nth command

    def up_to(self, commands: int) -> "Record":
        return self._replace(steps=self.steps[: commands + 1])

    def entities(self) -> Entities:
        """As they stand after the last step."""
        entities: Entities = {}
        overlay(entities, (self.mustered, *self.steps))
        return entities


def overlay(entities: Entities, steps: Iterable[Entry]) -> None:
    for step in steps:
        for entity, components in step.changes.items():
            entities.setdefault(entity, {}).update(components)


def last_order(steps: Sequence[Entry]) -> int:
    """The number of the last command that was no answer, or 0."""
    return next(n for n in reversed(range(len(steps))) if not isinstance(steps[n].command, Answer))
