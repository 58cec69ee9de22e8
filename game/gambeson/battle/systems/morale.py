"""Losing heart, and running for the edge of the map."""

from collections.abc import Iterator
from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.components import Effort, Fate, Identity
from gambeson.battle.moving import reach
from gambeson.battle.steps.walking import moving
from gambeson.battle.systems.moments import Lull, Moment, System, TurnBegins
from gambeson.battle.table import Table, Task
from gambeson.battle.view import Fighter
from gambeson.battle.world import World
from gambeson.field.distances import distances, edge_of
from gambeson.rules.conditions.fleeing import Fleeing
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.contests import save

MORALE_SAVE = 10
MORALE = ev.Trial("morale", "{target}'s nerve holds.", "{target}'s nerve breaks.", ("Nerve holds", ""))


class MoraleSystem(System):
    def work(self, moment: Moment, world: World) -> Iterator[Task]:
        match moment:
            case Lull(after_command=True) if world.view.morale:
                yield _waver
            case TurnBegins(side):
                yield from (partial(_flee, each) for each in world.having(Fleeing) if each.side is side)


def _waver(table: Table) -> None:
    world = table.world
    for side in table.computer:
        mustered = [each for each in world.having(Identity) if each.side is side]
        left = [each for each in mustered if not each.gone]
        battered = 2 * len(left) <= len(mustered) or all(each.combatant.dismayed for each in left)
        if battered and side not in world.progress.wavered:
            world.progress = world.progress._replace(wavered=(*world.progress.wavered, side))
            for fighter in left:
                if not table.passes(fighter, MORALE, save(fighter.combatant, "wis", MORALE_SAVE)):
                    table.inflict(fighter, Fleeing())
                    world.put(fighter.id, Effort(fighter.cell))


def _flee(fighter: Fighter, table: Table) -> None:
    if table.now(fighter).gone:
        return
    table.set_conditions(
        fighter, table.now(fighter).conditions, table.now(fighter).conditions.as_turn_begins()
    )
    table.set_condition(fighter, Prone(0))
    table.world.put(fighter.id, Effort(table.now(fighter).cell, moves=fighter.speed))
    view, fighter = table.view, table.now(fighter)
    to_the_edge = distances(view.board, edge_of(view.board), view.traps, fighter.flying)
    if fighter.cell not in to_the_edge:
        table.emit(ev.Left(fighter.id, Fate.YIELDED))  # cornered
        return
    ways = {cell: route for cell, route in reach(view, fighter).items() if cell in to_the_edge}
    best = min(ways, key=lambda cell: (to_the_edge[cell], ways[cell].fall, ways[cell].traps, ways[cell].cost))
    if best != fighter.cell:
        table.next(*moving(view, fighter, ways[best]), partial(_escape, fighter))
    elif to_the_edge[best] and view.enemies_beside(best, fighter.side):
        table.emit(ev.Left(fighter.id, Fate.YIELDED))  # the enemy bars the way
    else:
        _escape(fighter, table)


def _escape(fighter: Fighter, table: Table) -> None:
    """Leaves the board, if this is its edge."""
    fighter = table.now(fighter)
    table.world.put(fighter.id, Effort(fighter.cell))
    if fighter.upright and fighter.cell in edge_of(table.view.board):
        table.emit(ev.Left(fighter.id, Fate.FLED, vanished=True))
