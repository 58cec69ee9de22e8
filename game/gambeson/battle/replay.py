"""Watching a record: any moment's view, and the frames of any command. No blow is resolved anew."""

from gambeson.battle.apply import apply
from gambeson.battle.battle import Frame
from gambeson.battle.record import Entry, Record, overlay
from gambeson.battle.view import View
from gambeson.battle.world import Entities, World

MUSTERED = -1  # the moment before the opening


class Replay:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.last = len(record.steps) - 1
        self._world = World(record.scenario, record.settings, record.mustered.progress)
        self._entities: Entities = {}
        self._at: int | None = None

    def view(self, commands: int) -> View:
        """The battle after so many commands."""
        with self._world.entered():
            self._seek(commands)
            return self._world.view

    def frames(self, command: int) -> list[Frame]:
        """Those of the nth command, or for 0 of the opening. Only the last shows the effort it cost."""
        step, world = self.record.steps[command], self._world
        frames = []
        with world.entered():
            self._seek(command - 1)
            self._at = None  # in case an event does not fit
            for event in step.events:
                apply(event, world)
                frames.append(Frame(event, world.view))
            self._settle(step)
            self._at = command
            return [*frames[:-1], Frame(frames[-1].event, world.view)] if frames else []

    def _seek(self, commands: int) -> None:
        if not MUSTERED <= commands <= self.last:
            raise IndexError(f"there is no command {commands}")
        if commands != self._at:
            record = self.record.up_to(commands)
            self._entities = record.entities()
            self._world.restore(self._entities, (record.steps or [record.mustered])[-1].progress)
            self._at = commands

    def _settle(self, step: Entry) -> None:
        """The record has the last word, whatever its events have come to mean since."""
        world = self._world
        overlay(self._entities, [step])
        if world.next_id != len(self._entities) + 1:
            raise LookupError("the events and the changes bring different things onto the board")
        for changes in (world.take_changes(), step.changes):
            for entity, components in changes.items():
                for kind in components:
                    if (component := self._entities[entity].get(kind)) is None:
                        world.remove(entity, kind)
                    else:
                        world.put(entity, component)
        world.take_changes()
        world.progress = step.progress
