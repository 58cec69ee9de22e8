"""What a cell is worth to one fighter as a place to end its turn."""

from gambeson.ai.ground import beside, brink, threatened_by
from gambeson.ai.worth import harm_from, importance, menace, worth
from gambeson.battle.aiming import band_of
from gambeson.battle.goals import zone_of
from gambeson.battle.legality import provoker
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.view import Fighter, View
from gambeson.field.distances import distances
from gambeson.field.geometry import FACINGS, Arc, Cell, Facing, arc_of, distance, steps_between, towards
from gambeson.field.knockback import Ending
from gambeson.field.paths import Route
from gambeson.field.sight import cover, line_of_fire
from gambeson.rules.situation import Situation
from gambeson.rules.threat import TRAP, Harm

STEP = 0.012  # for each step nearer the enemy or the goal
HEIGHT = 0.006  # for each level above the enemy's average, up to two
IN_THE_ZONE = 0.25
PIN_AN_ARCHER = 0.04
CAUTION = 0.2  # the share of an enemy's possible blow that counts against a cell; it may strike another
ARCHERS_CAUTION = 0.7
PATIENCE = 0.55  # caution shrinks by this for each round in which nobody is hurt, so nobody waits for ever
SHOVED = 0.3  # the rough chance that one who stands at an edge is sent over it
TRIP_HAZARD = 0.1  # what landing prone costs
NO_WAY = 1000  # steps, to an enemy that cannot be walked to


def idle_rounds(view: View) -> int:
    """How long the battle has been stuck."""
    return _quiet_rounds(view, 3)


def _quiet_rounds(view: View, beyond: int) -> int:
    return max(0, view.progress.round - (view.progress.last_loss or 0) - beyond)


def _goals(view: View, fighter: Fighter) -> set[Cell]:
    """Its own weapon if that lies free, else the side of any enemy that it may attack."""
    if not fighter.sheet.weapon.droppable:
        for _, cell, gear in view.lying:
            holder = view.occupants.get(cell, fighter)
            if gear.owner == fighter.id and gear.weapon and holder.id == fighter.id:
                return {cell}
    only = provoker(view, fighter)
    enemies = (enemy for enemy in view.squad(fighter.side.enemy) if only in (None, enemy.id))
    return {cell for enemy in enemies for cell in beside(view.board, enemy.cell)}


class Positions:
    def __init__(self, view: View, fighter: Fighter) -> None:
        self._view, self._fighter, self._board = view, fighter, view.board
        board, enemies = view.board, view.squad(fighter.side.enemy)
        self._enemies = enemies
        self._archer = fighter.sheet.weapon.missile
        self._zone = zone_of(view, fighter.side)
        goals = self._zone or _goals(view, fighter)
        self._distances = distances(board, tuple(sorted(goals)), view.traps, fighter.flying)
        self._enemy_level = sum(board.level(enemy.cell) for enemy in enemies) / len(enemies)
        self._archers = [enemy for enemy in enemies if enemy.upright and enemy.sheet.weapon.missile]
        self._chargers = [
            (threatened_by(board, each), each)
            for each in enemies
            if each.upright and not each.sheet.weapon.missile
        ]
        self._menace: dict[tuple[int, Situation], float] = {}
        self._caution = (ARCHERS_CAUTION if self._archer else CAUTION) * importance(view, fighter)
        self._holding_out = view.scenario.goal is Goal.SURVIVE and fighter.side is Side.A
        if not self._holding_out:
            self._caution *= PATIENCE ** _quiet_rounds(view, 1)

    def value(self, cell: Cell, engaged: bool) -> float:
        """`engaged` says that it has an attack this turn, and so no need to close in."""
        rise = self._board.level(cell) - self._enemy_level
        value = HEIGHT * max(-2, min(2, rise)) - self._caution * self._danger(cell)
        if self._zone:
            value += IN_THE_ZONE * (cell in self._zone)
        if (self._zone or not engaged) and not self._holding_out:
            value -= STEP * self._remoteness(cell)
        if not self._archer and any(steps_between(cell, archer.cell) == 1 for archer in self._archers):
            value += PIN_AN_ARCHER
        return value

    def toll(self, route: Route) -> float:
        """What falls and traps on the way would cost. A short way is a little better than a long one."""
        combatant, toll = self._fighter.combatant, 0.0002 * route.cost
        if route.traps:
            toll += route.traps * harm_from(TRAP, combatant) * self._urgency()
        if route.fall:
            toll += (harm_from(Harm.fall(route.fall), combatant) + TRIP_HAZARD) * self._urgency()
        return toll

    def _urgency(self) -> float:
        """Where the only way on is over a ledge or a trap, it is taken in the end."""
        return PATIENCE ** idle_rounds(self._view)

    def _remoteness(self, cell: Cell) -> float:
        walk = self._distances.get(cell)
        if walk is not None:
            return walk
        return NO_WAY + min(distance(cell, enemy.cell) for enemy in self._enemies)

    def _danger(self, cell: Cell) -> float:
        board, settings = self._board, self._view.settings
        danger, charged = 0.0, False
        for cells, enemy in self._chargers:
            if cell in cells:
                shelter = board.tiles[cell].terrain.cover
                danger += self._blow(enemy, Situation(m=-shelter * abs(settings.cover)))
                charged = True
        if charged and not self._fighter.flying and (drop := brink(board, cell)):
            combatant = self._fighter.combatant
            loss = (
                worth(combatant)
                if drop.ending is Ending.CHASM
                else harm_from(Harm.fall(drop.levels), combatant)
            )
            danger += SHOVED * loss
        for enemy in self._archers:
            band = band_of(self._view, enemy, cell)
            if band and line_of_fire(board, enemy.cell, cell):
                m = -cover(board, enemy.cell, cell, ()) * abs(settings.cover)
                m += settings.higher_ground * (board.level(enemy.cell) > board.level(cell))
                danger += (
                    self._blow(enemy, Situation(m=m, band=band)) / 2
                )  # it can move for a better shot anyway
        return danger

    def _blow(self, enemy: Fighter, situation: Situation) -> float:
        key = enemy.id, situation
        if key not in self._menace:
            self._menace[key] = menace(enemy, self._fighter, situation)
        return self._menace[key]


_EXPOSURE = {Arc.FRONT: 0, Arc.FLANK: 1, Arc.REAR: 2.5}


def best_facing(view: View, fighter: Fighter) -> Facing:
    """Pin the worst enemy alongside, and turn its back on as few others as it can."""
    enemies = [(enemy, menace(enemy, fighter) + 0.01) for enemy in view.squad(fighter.side.enemy)]

    def exposure(facing: Facing) -> float:
        total = 0.0
        for enemy, threat in enemies:
            near = threat / steps_between(enemy.cell, fighter.cell) ** 2 / (1 + enemy.prone)
            total += near * _EXPOSURE[arc_of(enemy.cell, fighter.cell, facing)]
            total -= near * 0.1 * (towards(fighter.cell, enemy.cell) is facing)
        return total - 1e-9 * (facing is fighter.facing)

    return min(FACINGS, key=exposure)
