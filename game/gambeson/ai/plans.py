"""The ways one fighter could spend its turn, each with what it is worth."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from gambeson.ai.attacks import attack_value, cost_of_leaving
from gambeson.ai.position import Positions
from gambeson.ai.worth import breath_regained
from gambeson.battle.commands import Attack, Command, Move, Stand, Withdraw
from gambeson.battle.legality import check, check_attack
from gambeson.battle.moving import reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between
from gambeson.field.paths import Route
from gambeson.rules.situation import Intent

EAGERNESS = 0.15  # for any attack that can do harm, so that a poor blow still beats standing about
_INTENTS = tuple(Intent)


class Plan(NamedTuple):
    value: float
    commands: tuple[Command, ...]  # as far as the first roll of the dice; empty for staying put


def plans_for(view: View, fighter: Fighter) -> Generator[None, None, list[Plan]]:
    """Best first."""
    if fighter.prone:
        return [Plan(0, (Stand(fighter.id),) if fighter.effort.action else ())]
    positions = Positions(view, fighter)
    ways = reach(view, fighter, 0 if fighter.effort.moved else None)
    leaving = cost_of_leaving(view, fighter) if len(ways) > 1 else 0.0
    tolls = {cell: positions.toll(route) + leaving * (cell != fighter.cell) for cell, route in ways.items()}
    # One who has just shot has no need to close in; one who has just cut its enemy down does.
    engaged = not fighter.can_act and (
        fighter.sheet.weapon.missile or any(_attacks(view, _refreshed(fighter)))
    )
    plans = [
        Plan(positions.value(cell, engaged) - tolls[cell], _going(fighter, route))
        for cell, route in ways.items()
    ]
    if fighter.can_act:
        for cell, route in ways.items():
            attacks = [] if route.fall else list(_attacks(view, fighter._replace(cell=cell)))
            if attacks:
                yield
                stance = _stance(positions, fighter, cell, tolls)
                plans += _attack_plans(
                    view, fighter._replace(cell=cell), attacks, stance, _going(fighter, route)
                )
    if not check(view, Withdraw(fighter.id)):
        plans += _withdrawals(view, fighter, ways, positions)
    return sorted(plans, key=lambda plan: -plan.value)


def _refreshed(fighter: Fighter) -> Fighter:
    return fighter._replace(effort=fighter.effort._replace(action=True))


def _going(fighter: Fighter, route: Route) -> tuple[Command, ...]:
    return (Move(fighter.id, route.path[-1], bool(route.fall)),) if len(route.path) > 1 else ()


def _stance(positions: Positions, fighter: Fighter, cell: Cell, tolls: dict[Cell, float]) -> float:
    """What it is worth to attack from a cell. An archer who shoots without moving can still move after."""
    ends = tolls if cell == fighter.cell and fighter.sheet.weapon.missile else (cell,)
    return max(positions.value(end, engaged=True) - tolls[end] for end in ends)


def _attacks(view: View, attacker: Fighter) -> Iterator[tuple[Fighter, Intent]]:
    weapon = attacker.sheet.weapon
    for enemy in view.squad(attacker.side.enemy):
        steps = steps_between(attacker.cell, enemy.cell)
        if weapon.missile or steps <= weapon.reach:
            for intent in _INTENTS if steps == 1 else (Intent.STRIKE,):
                if not check_attack(view, attacker, enemy, intent):
                    yield enemy, intent


def _attack_plans(
    view: View,
    attacker: Fighter,
    attacks: list[tuple[Fighter, Intent]],
    stance: float,
    going: tuple[Command, ...],
) -> Iterator[Plan]:
    for enemy, intent in attacks:
        value = attack_value(view, attacker, enemy, intent)
        if value > 0:
            yield Plan(stance + value + EAGERNESS, (*going, Attack(attacker.id, enemy.id, intent)))


def _withdrawals(
    view: View, fighter: Fighter, ways: dict[Cell, Route], positions: Positions
) -> Iterator[Plan]:
    breath = breath_regained(fighter.combatant)
    for cell, route in ways.items():
        if not view.enemies_beside(cell, fighter.side):
            value = positions.value(cell, engaged=True) - positions.toll(route)
            # Breath is worth an action only on the terms that a blow is.
            value += breath + EAGERNESS if breath else -EAGERNESS
            yield Plan(value, (Withdraw(fighter.id), *_going(fighter, route)))
