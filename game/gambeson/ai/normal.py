"""The normal player: one fighter at a time, each doing what is worth most by the exact odds."""

from collections.abc import Generator, Iterator
from math import inf
from operator import itemgetter

from gambeson.ai.answers import best_answer
from gambeson.ai.plans import Plan, own_options, plans_for
from gambeson.ai.player import Player, Thinking
from gambeson.ai.pools import with_dice
from gambeson.ai.position import Positions, best_facing, gate, idle_rounds
from gambeson.ai.stances import own_value
from gambeson.battle.commands import Answer, Command, EndTurn, Face
from gambeson.battle.view import Fighter, View

EAGERNESS = 0.15  # for any attack that can do harm, so that a poor blow still beats standing about
IN_THE_GATE = 0.6  # for standing where an enemy is about to win by arriving
HURRIED_CAUTION = 0.7  # since one who runs into reach gives the enemy the first blow


class NormalPlayer(Player):
    takes_stances = True

    def think(self, view: View) -> Thinking:
        if view.progress.choice:
            return [Answer(best_answer(view, view.progress.choice))]
        for fighter in in_order(view):
            yield
            plans = yield from plans_for(view, fighter, greedy=True)
            commands = yield from with_dice(view, fighter, (yield from self.choose(view, plans)).commands)
            if commands:
                return list(commands)
        return (yield from closing(view, self.takes_stances))

    def choose(self, view: View, plans: list[Plan]) -> Generator[None, None, Plan]:
        """Danger is the slow part, and is weighed only while a plan could still be the best."""
        best, most = plans[0], -inf
        if len(plans) == 1:
            return best
        for hope, plan, positions in hopes(view, plans):
            if hope <= most:
                break
            value = hope - max(positions.caution, HURRIED_CAUTION * plan.hurried) * positions.danger(plan.end)
            if value > most:
                best, most = plan, value
            yield
        return best


def hopes(view: View, plans: list[Plan]) -> list[tuple[float, Plan, Positions]]:
    """What each of one fighter's plans would be worth if the enemy made no reply, best first."""
    eagerness, found = EAGERNESS * (1 + idle_rounds(view)), []
    kept = gate(view, plans[0].fighter.side)
    for plan, positions in surveyed(view, plans):
        end = plan.end
        hope = plan.gain + plan.blow + eagerness * plan.keen + positions.promise(end, plan.engaged)
        found.append((hope + IN_THE_GATE * (end in kept), plan, positions))
    return sorted(found, key=itemgetter(0), reverse=True)


def surveyed(view: View, plans: list[Plan], zonal: bool = True) -> Iterator[tuple[Plan, Positions]]:
    """Each plan, with what cells are worth to the fighter as that plan arms it."""
    fighter, positions = plans[0].fighter, Positions(view, plans[0].fighter, zonal)
    for plan in plans:
        if plan.fighter is not fighter:
            fighter, positions = plan.fighter, Positions(view, plan.fighter, zonal)
        yield plan, positions


def in_order(view: View) -> list[Fighter]:
    """Those with something left to do. The nearest go first, so that the rest find enemies already pinned."""
    enemies = [each.cell for each in view.squad(view.progress.turn.enemy)]

    def precedence(fighter: Fighter) -> tuple[bool, int]:
        x, y = fighter.cell
        return not fighter.can_act, min([abs(x - across) + abs(y - down) for across, down in enemies])

    def busy(fighter: Fighter) -> bool:
        effort = fighter.effort
        return effort.blows > 0 or (not effort.moved and (effort.action or fighter.can_move))

    return sorted(filter(busy, view.squad(view.progress.turn)), key=precedence)


def closing(view: View, stances: bool = True) -> Thinking:
    """Face the enemy, spend any action that is left on a stance, and end the turn."""
    side = view.progress.turn
    commands: list[Command] = []
    for fighter in view.squad(side):
        if fighter.upright and fighter.effort.ready:
            yield
            if (facing := best_facing(view, fighter)) is not fighter.facing:
                commands.append(Face(fighter.id, facing))
            valued = {}
            for option in own_options(view, fighter) if stances and fighter.effort.action else ():
                yield
                valued[option.command] = own_value(view, option, facing)
            if max(valued.values(), default=0) > 0:
                commands.append(max(valued, key=valued.__getitem__))
    return [*commands, EndTurn(side)]
