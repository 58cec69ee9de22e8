"""What it is worth to lie in wait: the reactions that the enemy's next turn would set off."""

from collections.abc import Collection
from itertools import chain

from gambeson.ai.ground import threatened_by
from gambeson.ai.position import PATIENCE, quiet_rounds
from gambeson.ai.values import Judge, gain_on_arriving
from gambeson.ai.worth import appraise, importance, menace
from gambeson.battle.action import Reaction, on_failing, reactions
from gambeson.battle.aiming import aim
from gambeson.battle.options import Option
from gambeson.battle.threats import rested
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, Facing, ahead, distance, steps_between
from gambeson.rules.routine import blows_of, longest_reach

WALKS_IN = 0.6  # the chance that an enemy whose straight way leads onto a watched cell takes it
SHY = 0.3  # that one who is lying in wait itself attacks


def own_value(view: View, option: Option, facing: Facing) -> float:
    """Of an action that is aimed at nothing, taken facing this way."""
    fighter = option.fighter._replace(facing=facing)
    option = option._replace(fighter=fighter)
    value, waiting = Judge(view, fighter).value(option.steps(view)), option.afterwards(view)
    if waiting.conditions is not fighter.conditions and option.action.special:
        later = view.supposing(waiting)
        watched = {each: cells for each in reactions() if (cells := each.watched(later, waiting))}
        span = max((steps_between(fighter.cell, cell) for cell in chain(*watched.values())), default=0)
        near = (each for each in view.squad(fighter.side.enemy) if _within(span, fighter, each))
        enemies = filter(None, map(rested, near))
        unsprung = 1.0  # it strikes once, at whoever comes first
        for chance, worth in sorted(
            (_sprung(later, waiting, each, watched) for each in enemies if each.upright), reverse=True
        ):
            if worth > 0:
                value += unsprung * chance * worth
                unsprung *= 1 - chance
    return (
        value * PATIENCE ** quiet_rounds(view, 1) if waiting.conditions is not fighter.conditions else value
    )


def _within(span: int, fighter: Fighter, enemy: Fighter) -> bool:
    """Whether one move might bring the enemy so many steps from a fighter, or in reach of it."""
    farthest = max(enemy.speed, enemy.sheet.speed) + max(span, longest_reach(enemy.sheet))
    return steps_between(fighter.cell, enemy.cell) <= farthest


def _sprung(
    view: View, fighter: Fighter, enemy: Fighter, watched: dict[Reaction, Collection[Cell]]
) -> tuple[float, float]:
    """The chance that this enemy sets it off, and what that would be worth."""
    eager = SHY if any(each.pose for each in view.fighters[enemy.id].conditions) else 1
    if view.adjacent(fighter.cell, enemy.cell):
        return eager / len(view.enemies_beside(enemy.cell, enemy.side)), _answered(view, fighter, enemy)
    if enemy.sheet.weapon.missile or view.enemies_beside(enemy.cell, enemy.side):
        return 0, 0
    quarry = min(view.squad(fighter.side), key=lambda each: steps_between(each.cell, enemy.cell))
    value, speed = 0.0, enemy.speed
    for reaction, covered in watched.items():
        cells = [
            cell
            for cell in covered
            if steps_between(cell, enemy.cell) <= speed and cell not in view.occupants
        ]
        if cells:
            # It makes for the nearest of the side, unless it is stopped short.
            goal = enemy.cell if reaction.stops else quarry.cell
            end = min(cells, key=lambda cell: (steps_between(cell, goal), steps_between(cell, enemy.cell)))
            value -= gain_on_arriving(view, enemy.at(end))
            if reaction.stops and fighter.cell in threatened_by(view.board, enemy):
                value += (
                    menace(enemy, fighter)
                    * importance(view, fighter)
                    * (distance(end, fighter.cell) > enemy.sheet.weapon.reach)
                )
    if quarry.id == fighter.id and fighter.cell in threatened_by(view.board, enemy):
        value += _answered(view, fighter, enemy.at(ahead(fighter.cell, fighter.facing)))
    return eager * WALKS_IN, value


def _answered(view: View, fighter: Fighter, enemy: Fighter) -> float:
    """The reaction to an enemy's blow, by its chance."""
    if enemy.cell not in view.board.tiles:
        return 0
    situation = aim(view, enemy, fighter, enemy.sheet.weapon).situation
    steps = on_failing(view, enemy, fighter, situation)
    fails = appraise(enemy.combatant.as_attacker, fighter.combatant, situation).fails if steps else 0
    return (1 - (1 - fails) ** len(blows_of(enemy.sheet))) * Judge(view, fighter, enemy).value(steps)
