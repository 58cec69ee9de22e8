"""Marked blasts and breaths land."""

from collections.abc import Iterator
from functools import partial

from gambeson.battle.components import MarkedArea
from gambeson.battle.power import marked_power
from gambeson.battle.systems.moments import Moment, RoundEnds, System, TurnBegins
from gambeson.battle.table import Table, Task
from gambeson.battle.view import Thing, View
from gambeson.battle.world import World


class MarkSystem(System):
    def work(self, moment: Moment, world: World) -> Iterator[Task]:
        if isinstance(moment, TurnBegins | RoundEnds):
            marks = world.view.ground.all(MarkedArea)
            yield from (partial(_land, each) for each in marks if _due(world.view, moment, each.what))


def _due(view: View, moment: Moment, mark: MarkedArea) -> bool:
    """Where fighters alternate, only a whole further round gives everyone a turn to get clear."""
    if view.alternating:
        return isinstance(moment, RoundEnds) and view.progress.round > mark.round
    return isinstance(moment, TurnBegins) and moment.side is view.fighters[mark.by].side


def _land(thing: Thing[MarkedArea], table: Table) -> None:
    entity, at, mark = thing
    table.world.remove(entity, MarkedArea)
    if not (user := table.world.fighter(mark.by)).gone:
        table.next(*marked_power(mark).landing(table.view, user, at, mark.cells))
