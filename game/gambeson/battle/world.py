"""One battle's esper world. esper's state is global, so every entry goes through `World.entered`."""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

import esper

from gambeson.battle.components import Activated, Effort, Gear, Gone, Heading, Identity, Position, Tracks
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import Fighter, Ground, Progress, Thing, View
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition
from gambeson.rules.field_settings import FieldSettings

C = TypeVar("C")

Entities = dict[int, dict[type, Any]]  # components by id, from 1, and by kind; None for one that was removed

_names = (f"battle {number}" for number in count(1))
_abandoned: list[str] = []


class World:
    """Entities are never deleted, only stripped of components, so that ids survive a restoring."""

    def __init__(self, scenario: Scenario, settings: FieldSettings, progress: Progress) -> None:
        self.scenario = scenario
        self.settings = settings
        self._progress = progress
        self._name = next(_names)
        self._entities = 0
        self._fighters: dict[int, Fighter] = {}
        self._changed: set[int] = set()
        self._changes: Entities = {}
        self._view: View | None = None
        self._ground: Ground | None = None
        # The collector can run in the middle of another battle's work, so only leave word.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())

    @contextmanager
    def entered(self) -> Iterator[None]:
        outer = esper.current_world
        esper.switch_world(self._name)
        try:
            yield
        finally:
            esper.switch_world(outer)

    @property
    def progress(self) -> Progress:
        return self._progress

    @progress.setter
    def progress(self, progress: Progress) -> None:
        if progress.rules != self._progress.rules:
            self._changed.update(self._fighters)
        self._progress, self._view = progress, None

    @property
    def next_id(self) -> int:
        return self._entities + 1

    def spawn(self, *components: object) -> int:
        entity = esper.create_entity(*components)
        self._entities += 1
        self._changes[entity] = {type(component): component for component in components}
        self._touch(entity)
        return entity

    def get(self, entity: int, kind: type[C]) -> C:
        return esper.component_for_entity(entity, kind)

    def put(self, entity: int, component: object) -> None:
        esper.add_component(entity, component)
        self._changes.setdefault(entity, {})[type(component)] = component
        self._touch(entity)

    def remove(self, entity: int, kind: type) -> None:
        if esper.has_component(entity, kind):
            esper.remove_component(entity, kind)
            self._changes.setdefault(entity, {})[kind] = None
            self._touch(entity)

    def having(self, kind: type) -> list[Fighter]:
        """The fighters with a component, by id, since the order of esper's queries depends on history."""
        self._refresh()
        return [self._fighters[entity] for entity in sorted(dict(esper.get_components(Identity, kind)))]

    def having_conditions(self, side: Side) -> list[Fighter]:
        return [
            each
            for each in self.having(Tracks)
            if each.side is side and (each.conditions or each.combatant.all_conditions)
        ]

    def set_condition(self, entity: int, condition: Condition) -> None:
        """In place of any of its id. A count of 0 takes that away."""
        for held in _conditions(_parts(entity)):
            if held.id == condition.id:
                self.remove(entity, type(held))
        if condition.count:
            self.put(entity, condition)

    def clear_conditions(self, entity: int) -> None:
        for held in _conditions(_parts(entity)):
            self.remove(entity, type(held))

    def fighter(self, entity: int) -> Fighter:
        self._refresh()
        return self._fighters[entity]

    @property
    def view(self) -> View:
        if self._view is None:
            self._refresh()
            self._ground = self._ground or self._survey()
            self._view = View(
                self.scenario, self.settings, self._progress, dict(self._fighters), self._ground
            )
        return self._view

    def take_changes(self) -> Entities:
        """What was put or removed since this was last asked."""
        changes, self._changes = self._changes, {}
        return changes

    def restore(self, entities: Entities, progress: Progress) -> None:
        esper.clear_database()
        self._entities, self._progress, self._view = 0, progress, None
        self._ground = None
        self._fighters.clear()
        self._changed.clear()
        for entity in range(1, len(entities) + 1):
            self.spawn(*(each for each in entities[entity].values() if each is not None))
        self._changes = {}

    def _touch(self, entity: int) -> None:
        self._changed.add(entity)
        self._view = None

    def _refresh(self) -> None:
        for entity in sorted(self._changed):
            if esper.has_component(entity, Identity):
                self._fighters[entity] = self._assemble(entity)
            else:
                self._ground = None
        self._changed.clear()

    def _survey(self) -> Ground:
        placed = sorted(esper.get_component(Position))
        return Ground(
            Thing(entity, at.cell, component)
            for entity, at in placed
            if entity not in self._fighters
            for component in _parts(entity)
            if component is not at
        )

    def _assemble(self, entity: int) -> Fighter:
        parts = {type(each): each for each in _parts(entity)}
        name, side, _, leader, _ = parts[Identity]
        rule, gear = self._progress.rules[side is Side.B], parts[Gear]
        conditions = rule.own_parts.in_force(_conditions(parts.values()))
        combatant = Combatant(gear.sheet, rule, parts[Tracks].state, conditions.off_grid)
        return Fighter(
            entity,
            name,
            side,
            leader,
            parts[Position].cell,
            parts[Heading].facing,
            combatant,
            combatant.standing.sheet,
            conditions,
            rule.all_traits(gear.sheet),
            parts.get(Gone),
            parts[Effort],
            parts[Activated].round,
            gear,
        )


def _conditions(parts: Iterable[object]) -> list[Condition]:
    return [each for each in parts if isinstance(each, Condition)]


def _parts(entity: int) -> tuple[Any, ...]:
    return esper.components_for_entity(entity)
