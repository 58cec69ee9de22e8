"""The normal player: one fighter at a time, each doing what is worth most by the exact odds."""

from gambeson.ai.answers import best_answer
from gambeson.ai.plans import plans_for
from gambeson.ai.player import Player, Thinking
from gambeson.ai.pools import with_dice
from gambeson.ai.position import best_facing
from gambeson.battle.commands import Answer, Command, EndTurn, Face
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import steps_between


class NormalPlayer(Player):
    def think(self, view: View) -> Thinking:
        if view.progress.choice:
            return [Answer(best_answer(view, view.progress.choice))]
        for fighter in in_order(view):
            yield
            plans = yield from plans_for(view, fighter)
            commands = yield from with_dice(view, fighter, plans[0].commands)
            if commands:
                return list(commands)
        return closing(view)


def in_order(view: View) -> list[Fighter]:
    """Those with something left to do. The nearest go first, so that the rest find enemies already pinned."""
    enemies = view.squad(view.progress.turn.enemy)

    def precedence(fighter: Fighter) -> tuple[bool, int]:
        return not fighter.can_act, min(steps_between(fighter.cell, enemy.cell) for enemy in enemies)

    def busy(fighter: Fighter) -> bool:
        effort = fighter.effort
        return effort.blows > 0 or (not effort.moved and (effort.action or fighter.can_move))

    return sorted(filter(busy, view.squad(view.progress.turn)), key=precedence)


def closing(view: View) -> list[Command]:
    """Face the enemy, and end the turn."""
    side = view.progress.turn
    able = [fighter for fighter in view.squad(side) if fighter.upright and fighter.effort.ready]
    facings = [(fighter, best_facing(view, fighter)) for fighter in able]
    return [*(Face(each.id, facing) for each, facing in facings if facing is not each.facing), EndTurn(side)]
