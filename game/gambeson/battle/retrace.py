"""Going over a battle's events again. No blow is resolved anew, so old ones always can be."""

from collections.abc import Iterator

from gambeson.battle.apply import apply
from gambeson.battle.battle import Battle
from gambeson.battle.events import Event
from gambeson.battle.view import View
from gambeson.battle.world import World


def retrace(battle: Battle) -> Iterator[tuple[View, Event, View]]:
    """Each event between the views before and after it. These leave out each fighter's `effort`."""
    scenario, settings, _, mustered, _ = battle.record
    world = World(scenario, settings, mustered.progress)
    with world.entered():
        world.restore(mustered.changes, mustered.progress)
    for event in battle.events:
        with world.entered():
            before = world.view
            apply(event, world)
            after = world.view
        yield before, event, after
