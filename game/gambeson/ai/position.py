"""What a cell is worth to one fighter as a place to end its turn."""

from functools import cached_property, lru_cache

from gambeson.ai.ground import brink, threatened_by
from gambeson.ai.worth import harm_from, importance, menace, worth
from gambeson.battle.aiming import position, provoker
from gambeson.battle.goals import zone_of
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.view import Fighter, View
from gambeson.field.distances import distances
from gambeson.field.geometry import (
    FACINGS,
    Arc,
    Cell,
    Facing,
    arc_of,
    distance,
    neighbours,
    steps_between,
    towards,
)
from gambeson.field.knockback import Ending
from gambeson.field.paths import Route
from gambeson.field.reach import striking_cells
from gambeson.field.sight import line_between
from gambeson.rules.situation import Situation
from gambeson.rules.threat import TRAP, Harm
from gambeson.rules.weapons import BANDS

STEP = 0.012  # for each step nearer the enemy or the goal
WALKING = 0.0002  # for each point of movement spent
HEIGHT = 0.006  # for each level above the enemy's average, up to two
IN_THE_ZONE = 0.25
VICTORY = 10
PIN_AN_ARCHER = 0.04
CAUTION = 0.03  # of an enemy's possible blow; any more, and swordsmen hide from arrows instead of closing in
WARY_CAUTION = 0.7  # of an archer, or of one who has only to survive
PATIENCE = 0.55  # caution shrinks by this for each round in which nobody is hurt, so nobody waits for ever
SHOVED = 0.3  # the rough chance that one who stands at an edge is sent over it
TRIP_HAZARD = 0.1  # what landing prone costs
NO_WAY = 1000  # steps, to an enemy that cannot be walked to


def idle_rounds(view: View) -> int:
    """How long the battle has been stuck."""
    return quiet_rounds(view, 3)


def quiet_rounds(view: View, beyond: int) -> int:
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
    return {cell for enemy in enemies for cell in striking_cells(view.board, enemy.cell)}


def gate(view: View, side: Side) -> set[Cell]:
    """The cells that the enemy wins by reaching, and that one of them is within a run of."""
    if view.scenario.goal is not Goal.REACH:
        return set()
    runners = view.squad(side.enemy)
    return {
        cell
        for cell in zone_of(view, side.enemy)
        if any(steps_between(cell, each.cell) <= 2 * each.speed for each in runners)
    }


def toll(view: View, fighter: Fighter, route: Route) -> float:
    """What falls and traps on the way would cost. A short way is a little better than a long one."""
    if not (route.traps or route.fall):
        return WALKING * route.cost
    harm = route.traps * harm_from(TRAP, fighter.combatant) if route.traps else 0.0
    if route.fall:
        harm += harm_from(Harm.fall(route.fall), fighter.combatant) + TRIP_HAZARD
    # Where the only way on is over a ledge or a trap, it is taken in the end.
    return WALKING * route.cost + harm * PATIENCE ** idle_rounds(view)


def holding_out(view: View, side: Side) -> bool:
    return view.scenario.goal is Goal.SURVIVE and side is Side.A


class Positions:
    def __init__(self, view: View, fighter: Fighter, zonal: bool = True) -> None:
        """Unless it is `zonal`, the fighter leaves the scenario's zone to others."""
        self._view, self._fighter, self._board = view, fighter, view.board
        board, enemies = view.board, view.squad(fighter.side.enemy)
        self._enemies = enemies
        archer = fighter.sheet.weapon.missile
        self._zone = zone_of(view, fighter.side) if zonal else set()
        self._enemy_level = sum([board.tiles[enemy.cell].level for enemy in enemies]) / len(enemies)
        self._archers = [enemy for enemy in enemies if enemy.upright and enemy.sheet.weapon.missile]
        self._pins = () if archer else {cell for each in self._archers for cell in neighbours(each.cell)}
        self._chargers = [
            (threatened_by(board, each), each)
            for each in enemies
            if each.upright and not each.sheet.weapon.missile
        ]
        self._menace: dict[tuple[int, int, int], float] = {}
        self._dangers: dict[Cell, float] = {}
        self._holding_out = holding_out(view, fighter.side)
        wary = archer or self._holding_out
        self.caution = (WARY_CAUTION if wary else CAUTION) * importance(view, fighter)
        if not self._holding_out:
            self.caution *= PATIENCE ** quiet_rounds(view, 1)

    def promise(self, cell: Cell, engaged: bool) -> float:
        """What a cell offers, danger aside. One who is `engaged` has no need to close in."""
        rise = self._board.tiles[cell].level - self._enemy_level
        value = HEIGHT * (2 if rise > 2 else -2 if rise < -2 else rise)
        if cell in self._zone:
            value += VICTORY if self._view.scenario.goal is Goal.REACH else IN_THE_ZONE
        if (self._zone or not engaged) and not self._holding_out:
            value -= STEP * self.remoteness(cell)
        return value + PIN_AN_ARCHER if cell in self._pins else value

    def danger(self, cell: Cell) -> float:
        """What it would lose there, if every enemy who could came for it."""
        if cell not in self._dangers:
            self._dangers[cell] = self._from_charges(cell) + self._from_shots(cell)
        return self._dangers[cell]

    @cached_property
    def _distances(self) -> dict[Cell, int]:
        goals = self._zone or _goals(self._view, self._fighter)
        return distances(self._board, tuple(sorted(goals)), self._view.traps, self._fighter.flying)

    def remoteness(self, cell: Cell) -> float:
        walk = self._distances.get(cell)
        if walk is not None:
            return walk
        return NO_WAY + min(distance(cell, enemy.cell) for enemy in self._enemies)

    def _from_charges(self, cell: Cell) -> float:
        chargers = [enemy for cells, enemy in self._chargers if cell in cells]
        if not chargers:
            return 0.0
        m = position(self._view.settings, shelter=self._board.tiles[cell].terrain.cover)[0]
        danger = sum([self._blow(enemy, m) for enemy in chargers])
        if not self._fighter.flying and (drop := brink(self._board, cell)):
            combatant = self._fighter.combatant
            chasm = drop.ending is Ending.CHASM
            danger += SHOVED * (worth(combatant) if chasm else harm_from(Harm.fall(drop.levels), combatant))
        return danger

    def _from_shots(self, cell: Cell) -> float:
        settings, danger = self._view.settings, 0.0
        for enemy in self._archers:
            line, bands = line_between(self._board, enemy.cell, cell), enemy.sheet.weapon.range or ()
            if (band := line.band(bands)) is not None:
                m = position(settings, line.downhill, line.shelter)[0]
                danger += self._blow(enemy, m, band) / 2  # it can move for a better shot anyway
        return danger

    def _blow(self, enemy: Fighter, m: int, band: int = 1) -> float:
        key = enemy.id, m, band
        if key not in self._menace:
            self._menace[key] = menace(enemy, self._fighter, Situation(m, BANDS[band]))
        return self._menace[key]


_EXPOSURE = {Arc.FRONT: 0, Arc.FLANK: 1, Arc.REAR: 2.5}
PINNING = 0.1  # what facing an enemy is worth, beside those


@lru_cache(maxsize=4096)
def _exposures(dx: int, dy: int) -> tuple[float, ...]:
    """Of each facing, to an enemy who stands so far off."""
    here, enemy = (0, 0), (dx, dy)
    return tuple(
        -PINNING if facing is towards(here, enemy) else _EXPOSURE[arc_of(enemy, here, facing)]
        for facing in FACINGS
    )


def best_facing(view: View, fighter: Fighter) -> Facing:
    """Pin the worst enemy alongside, and turn its back on as few others as it can."""
    x, y = fighter.cell
    exposure = [-1e-9 * (facing is fighter.facing) for facing in FACINGS]
    for enemy in view.squad(fighter.side.enemy):
        dx, dy = enemy.cell[0] - x, enemy.cell[1] - y
        near = (menace(enemy, fighter) + 0.01) / (abs(dx) + abs(dy)) ** 2 / (1 + enemy.prone)
        for index, share in enumerate(_exposures(dx, dy)):
            exposure[index] += near * share
    return FACINGS[exposure.index(min(exposure))]
