"""The ways one fighter could spend its turn. What the cell it ends on is worth is left to the player."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from gambeson.ai.attacks import attack_value, attacks_of, cost_of_leaving, intents_from
from gambeson.ai.effects import equipped
from gambeson.ai.ground import beside
from gambeson.ai.pools import divided
from gambeson.ai.position import toll
from gambeson.ai.powers import Powers
from gambeson.ai.shots import shots_at
from gambeson.ai.worth import breath_regained
from gambeson.battle.commands import Attack, Command, Move, PickUp, Stand, SwapWeapon, Tend, Withdraw
from gambeson.battle.legality import check
from gambeson.battle.moving import pinned_cells, reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route

OWN_WEAPON = 0.25  # for having it in hand again
OWN_SHIELD = 0.06
BOW_IN_HAND = 0.04


class Plan(NamedTuple):
    fighter: Fighter  # as it stands and is armed when it sets off
    route: Route
    gain: float  # all but the attack's own worth: other actions and gear, less what the way costs
    engaged: bool  # it has an attack this turn, and so no need to close in
    action: Command | None = None
    blow: float = 0.0  # the attack's worth
    first: tuple[Command, ...] = ()  # a change of gear, or withdrawing
    shoots_first: bool = False  # and takes the route afterwards
    keen: int = 0  # 1 if its action gets on with the battle, and -1 if it only gives ground

    @property
    def end(self) -> Cell:
        return self.route.path[-1]

    @property
    def target(self) -> int | None:
        return self.action.target if isinstance(self.action, Attack) else None

    @property
    def actor(self) -> Fighter:
        """The fighter, on the cell that it acts from."""
        return self.fighter if self.shoots_first else self.fighter._replace(cell=self.end)

    @property
    def commands(self) -> tuple[Command, ...]:
        """As far as the first roll of the dice; empty for staying put."""
        going = () if self.shoots_first else _going(self.fighter, self.route)
        return (*self.first, *going, self.action) if self.action else (*self.first, *going)


Planning = Generator[None, None, list[Plan]]


def plans_for(view: View, fighter: Fighter) -> Planning:
    """A pool is taken to be evenly divided."""
    if fighter.prone:
        rising = Stand(fighter.id) if fighter.effort.action else None
        return [Plan(fighter, Route((fighter.cell,), 0), 0, True, rising)]
    if fighter.effort.action:
        fighter = divided(fighter)
    ways = reach(view, fighter, 0 if fighter.effort.moved else None)
    plans = yield from _plans(view, fighter, ways)
    if not check(view, Withdraw(fighter.id)):
        plans += _withdrawals(view, fighter, ways)
    for value, change, rearmed in _changes_of_gear(view, fighter, ways):
        onward = yield from _plans(view, rearmed, reach(view, rearmed))
        plans += [plan._replace(gain=plan.gain + value, first=change) for plan in onward]
    return plans


def _plans(view: View, fighter: Fighter, ways: dict[Cell, Route]) -> Planning:
    leaving = cost_of_leaving(view, fighter) if len(ways) > 1 else 0.0
    costs = {
        cell: toll(view, fighter, route) + leaving * (cell != fighter.cell) for cell, route in ways.items()
    }
    archer = fighter.sheet.weapon.missile
    # One who has just shot has no need to close in; one who has just cut its enemy down does.
    engaged = not fighter.can_act and (archer or any(attacks_of(view, _refreshed(fighter))))
    plans = [Plan(fighter, route, -costs[cell], engaged) for cell, route in ways.items()]
    if not fighter.can_act:
        return plans
    cells = (
        [cell for cell, route in ways.items() if not route.fall] if fighter.effort.action else [fighter.cell]
    )
    standing = []
    for found in _actions(view, fighter, cells):
        if found is None:
            yield
            continue
        cell, action, gain, blow = found
        keen = not isinstance(action, Tend)
        plans.append(Plan(fighter, ways[cell], gain - costs[cell], keen, action, blow, keen=keen))
        if cell == fighter.cell:
            standing.append(plans[-1])
    if archer and standing and not fighter.effort.moved:
        shot = max(standing, key=lambda plan: plan.gain + plan.blow)
        plans += [
            Plan(fighter, route, shot.gain - costs[cell], True, shot.action, shot.blow, (), True, shot.keen)
            for cell, route in ways.items()
        ]
    return plans


def _actions(
    view: View, fighter: Fighter, cells: list[Cell]
) -> Iterator[tuple[Cell, Command, float, float] | None]:
    """Each with the cell it is taken from, its gain and its blow; and None where thinking may pause."""
    for enemy in view.squad(fighter.side.enemy):
        if fighter.sheet.weapon.missile:
            shot = Attack(fighter.id, enemy.id)
            yield from ((cell, shot, 0.0, value) for cell, value in shots_at(view, fighter, enemy, cells))
            yield None
        for there, intent in intents_from(view, fighter, enemy, cells):
            if (value := attack_value(view, there, enemy, intent)) is not None:
                yield there.cell, Attack(fighter.id, enemy.id, intent), 0.0, value
            yield None
    if powers := Powers(view, fighter):
        for cell in cells:
            there = fighter._replace(cell=cell)
            yield from ((cell, use, value, 0.0) for value, use in powers.uses(there))
            yield from ((cell, tending, value, 0.0) for value, tending in powers.tendings(there))
            yield None


def _refreshed(fighter: Fighter) -> Fighter:
    return fighter._replace(effort=fighter.effort._replace(action=True))


def _going(fighter: Fighter, route: Route) -> tuple[Command, ...]:
    return (Move(fighter.id, route.path[-1], bool(route.fall)),) if len(route.path) > 1 else ()


def _withdrawals(view: View, fighter: Fighter, ways: dict[Cell, Route]) -> Iterator[Plan]:
    breath = breath_regained(fighter.combatant)
    # Breath is worth an action only on the terms that a blow is.
    keen, first = 1 if breath else -1, (Withdraw(fighter.id),)
    near = {cell for enemy in view.squad(fighter.side.enemy) for cell in beside(view.board, enemy.cell)}
    for cell, route in ways.items():
        if cell not in near:
            yield Plan(fighter, route, breath - toll(view, fighter, route), True, first=first, keen=keen)


def _changes_of_gear(
    view: View, fighter: Fighter, ways: dict[Cell, Route]
) -> Iterator[tuple[float, tuple[Command, ...], Fighter]]:
    """Swapping or picking up, each with its worth and the fighter as it would then stand."""
    if fighter.effort.moved or not fighter.can_move or not (fighter.gear.spare or view.lying):
        return
    sheet, spare = fighter.combatant.sheet, fighter.gear.spare
    moving = fighter._replace(effort=fighter.effort._replace(moved=True, blows=0, dice=0))
    if spare and (spare.missile or view.enemies_beside(fighter.cell, fighter.side)):
        value = BOW_IN_HAND if spare.missile else -BOW_IN_HAND
        yield value, (SwapWeapon(fighter.id),), equipped(moving, spare, sheet.shield)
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
        yield value, (*_going(fighter, route), PickUp(fighter.id)), rearmed
