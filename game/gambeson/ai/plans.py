"""The ways one fighter could spend its turn, each with what it is worth."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from gambeson.ai.attacks import attack_value, attacks_of, cost_of_leaving
from gambeson.ai.effects import equipped
from gambeson.ai.pools import divided
from gambeson.ai.position import Positions, idle_rounds
from gambeson.ai.powers import Powers
from gambeson.ai.worth import breath_regained
from gambeson.battle.commands import Attack, Command, Move, PickUp, Stand, SwapWeapon, Withdraw
from gambeson.battle.legality import check
from gambeson.battle.moving import pinned_cells, reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route

EAGERNESS = 0.15  # for any attack that can do harm, so that a poor blow still beats standing about
OWN_WEAPON = 0.25  # for having it in hand again
OWN_SHIELD = 0.06
BOW_IN_HAND = 0.04

Planning = Generator[None, None, list["Plan"]]


class Plan(NamedTuple):
    value: float
    commands: tuple[Command, ...]  # as far as the first roll of the dice; empty for staying put


def plans_for(view: View, fighter: Fighter) -> Planning:
    """Best first. A pool is taken to be evenly divided."""
    if fighter.prone:
        return [Plan(0, (Stand(fighter.id),) if fighter.effort.action else ())]
    if fighter.effort.action:
        fighter = divided(fighter)
    ways = reach(view, fighter, 0 if fighter.effort.moved else None)
    plans = yield from _plans(view, fighter, ways)
    if not check(view, Withdraw(fighter.id)):
        plans += _withdrawals(view, fighter, ways)
    for change, rearmed in _changes_of_gear(view, fighter, ways):
        onward = yield from _plans(view, rearmed, reach(view, rearmed))
        plans += [Plan(change.value + plan.value, change.commands + plan.commands) for plan in onward]
    return sorted(plans, key=lambda plan: -plan.value)


def _plans(view: View, fighter: Fighter, ways: dict[Cell, Route]) -> Planning:
    positions = Positions(view, fighter)
    leaving = cost_of_leaving(view, fighter) if len(ways) > 1 else 0.0
    tolls = {cell: positions.toll(route) + leaving * (cell != fighter.cell) for cell, route in ways.items()}
    # One who has just shot has no need to close in; one who has just cut its enemy down does.
    engaged = not fighter.can_act and (
        fighter.sheet.weapon.missile or any(attacks_of(view, _refreshed(fighter)))
    )
    plans = []
    for cell, route in ways.items():
        yield
        plans.append(Plan(positions.value(cell, engaged) - tolls[cell], _going(fighter, route)))
    if not fighter.can_act:
        return plans
    powers = Powers(view, fighter)
    for cell, route in ways.items():
        if not route.fall and (fighter.effort.action or cell == fighter.cell):
            actions = []
            for found in _actions(view, fighter._replace(cell=cell), powers):
                actions.append(found)
                yield
            if actions:
                stance, going = _stance(positions, fighter, cell, tolls), _going(fighter, route)
                plans += [Plan(stance + value, (*going, action)) for value, action in actions]
                yield
    return plans


def _actions(view: View, fighter: Fighter, powers: Powers) -> Iterator[tuple[float, Command]]:
    eagerness = EAGERNESS * (1 + idle_rounds(view))
    for enemy, intent in attacks_of(view, fighter):
        value = attack_value(view, fighter, enemy, intent)
        if value is not None:
            yield value + eagerness, Attack(fighter.id, enemy.id, intent)
    yield from ((value + eagerness, use) for value, use in powers.uses(fighter))
    yield from powers.tendings(fighter)


def _refreshed(fighter: Fighter) -> Fighter:
    return fighter._replace(effort=fighter.effort._replace(action=True))


def _going(fighter: Fighter, route: Route) -> tuple[Command, ...]:
    return (Move(fighter.id, route.path[-1], bool(route.fall)),) if len(route.path) > 1 else ()


def _stance(positions: Positions, fighter: Fighter, cell: Cell, tolls: dict[Cell, float]) -> float:
    """What it is worth to act from a cell. An archer who shoots without moving can still move after."""
    free = cell == fighter.cell and fighter.sheet.weapon.missile and not fighter.effort.moved
    return max(positions.value(end, engaged=True) - tolls[end] for end in (tolls if free else (cell,)))


def _withdrawals(view: View, fighter: Fighter, ways: dict[Cell, Route]) -> Iterator[Plan]:
    breath, positions = breath_regained(fighter.combatant), Positions(view, fighter)
    for cell, route in ways.items():
        if not view.enemies_beside(cell, fighter.side):
            value = positions.value(cell, engaged=True) - positions.toll(route)
            # Breath is worth an action only on the terms that a blow is.
            value += breath + EAGERNESS if breath else -EAGERNESS
            yield Plan(value, (Withdraw(fighter.id), *_going(fighter, route)))


def _changes_of_gear(view: View, fighter: Fighter, ways: dict[Cell, Route]) -> Iterator[tuple[Plan, Fighter]]:
    """Swapping or picking up, each with the fighter as it would then stand."""
    if fighter.effort.moved or not fighter.can_move:
        return
    sheet, spare = fighter.combatant.sheet, fighter.gear.spare
    moving = fighter._replace(effort=fighter.effort._replace(moved=True, blows=0, dice=0))
    if spare and (spare.missile or view.enemies_beside(fighter.cell, fighter.side)):
        value = BOW_IN_HAND if spare.missile else -BOW_IN_HAND
        yield Plan(value, (SwapWeapon(fighter.id),)), equipped(moving, spare, sheet.shield)
    for _, cell, gear in view.lying:
        route = ways.get(cell) if gear.owner == fighter.id else None
        if route is None or route.fall or route.traps or route.cost >= fighter.effort.moves:
            continue
        if cell != fighter.cell and cell in pinned_cells(view, fighter.side.enemy):
            continue
        value = OWN_WEAPON if gear.weapon else OWN_SHIELD
        value -= cost_of_leaving(view, fighter) if cell != fighter.cell else 0
        effort = moving.effort._replace(moves=fighter.effort.moves - route.cost - 1)
        there = moving._replace(cell=cell, effort=effort)
        rearmed = equipped(there, gear.weapon or sheet.weapon, sheet.shield or not gear.weapon)
        yield Plan(value, (*_going(fighter, route), PickUp(fighter.id))), rearmed
