"""The next few turns, played through with pawns that each take the best blow in reach.

No dice are rolled. A blow moves the odds of its target's health, and a pawn strikes only as hard as it is
likely to be standing, so the same position always plays out alike.
"""

from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from gambeson.ai.assault import Assault
from gambeson.ai.blasts import best_blast
from gambeson.ai.cast import Cast
from gambeson.ai.health import AS_NOW
from gambeson.ai.pawn import GONE, IN_THE_WAY, Pawn, Sally, best_charge, best_shot
from gambeson.battle.scenario import Goal
from gambeson.field.geometry import Cell, Facing

ON_GUARD = 0.75  # about what a stance leaves of the blows aimed at it, since some come from a side
A_RACE = 3.0  # what it is worth to reach the zone first


class TurnEnding(NamedTuple):
    """How one of the planning side ends its turn."""

    id: int
    cell: Cell
    facing: Facing | None  # None if no enemy is beside it
    burnt: tuple[Cell, ...] = ()  # by a blast or breath that it has loosed
    idle: bool = False  # it has an action left for a stance


class Rehearsal:
    def __init__(self, cast: Cast, stances: Iterable[TurnEnding], assaults: Mapping[int, Assault]) -> None:
        """`assaults` are those that end the planning side's turn, by target. The enemy goes next."""
        self._racing = cast.view.scenario.goal is Goal.REACH
        self._unwon = 1.0  # the chance that nobody has reached its zone yet
        self._movers, self._foes = [], []
        for id_, role in cast.theirs.items():
            chart, assault = role.chart, assaults.get(id_)
            enemy, health, floored = (
                (assault.left, assault.health, assault.floored) if assault else (role.fighter, AS_NOW, 0)
            )
            pawn = Pawn(
                role, chart.spot(enemy.cell), chart.step(enemy.facing), health, enemy.upright * (1 - floored)
            )
            pawn.speed = min(role.speed, enemy.speed)
            self._movers.append(pawn)
        for id_, cell, facing, burnt, idle in stances:
            role = cast.ours[id_]
            pawn = Pawn(role, role.chart.spot(cell), role.chart.step(facing) if facing else 0, AS_NOW)
            pawn.exposed = ON_GUARD if idle else 1
            if not facing:
                pawn.go(pawn.spot, pawn.nearest(self._movers).spot)
            if burnt and pawn.uses:
                self._burn(pawn, role.chart.bits(burnt), 1, self._movers)
                pawn.uses -= 1
            self._foes.append(pawn)

    def next_turn(self) -> Generator[None, None, float]:
        """What the side whose turn it is gains by it. Those who can attack go first."""
        gain, idle = 0.0, []
        held = sum({pawn.bit for pawn in self._movers if pawn.up > IN_THE_WAY})
        for pawn in self._movers:
            force, pawn.ready, pawn.exposed = pawn.up * pawn.ready, 1, 1
            if force < GONE:
                continue
            friends = held & ~pawn.bit
            walk, pinner = self._walk(pawn, friends, pawn.speed)
            pawn.speed = pawn.role.speed
            if self._racing and self._walk(pawn, friends, pawn.role.sprint)[0] & pawn.role.zone:
                gain += A_RACE * force * self._unwon
                self._unwon *= 1 - force
            if sally := self._sally(pawn, walk, pinner, friends):
                gain += self._unwon * self._make(sally, pawn, force, pinner, friends)
                held = friends | pawn.bit * (pawn.up > IN_THE_WAY)
                yield
            elif not pinner:
                idle.append((pawn, walk))
        for pawn, walk in idle:
            friends, foe = held & ~pawn.bit, pawn.nearest(pawn.quarry(self._foes))
            pawn.go(pawn.spot_towards(pawn.role.zone or foe.bit, walk & ~friends), foe.spot)
            held = friends | pawn.bit * (pawn.up > IN_THE_WAY)
        self._movers, self._foes = self._foes, self._movers
        return gain

    def _walk(self, pawn: Pawn, friends: int, points: int) -> tuple[int, Pawn | None]:
        """Where it can end its move, and who would strike it for leaving."""
        role, blocked, pinned, pinner = pawn.role, 0, 0, None
        for foe in self._foes:
            if foe.up > IN_THE_WAY:
                blocked |= foe.bit
                if foe.role.pins and foe.ready > IN_THE_WAY:
                    pinned |= 1 << foe.spot + foe.facing
                    if foe.spot + foe.facing == pawn.spot:
                        pinner = foe
        # Leaving out those beyond its reach makes the question one that was asked before.
        near = role.chart.ground_within(pawn.spot, points, role.flying) & ~pawn.bit
        walk = role.chart.walk(pawn.spot, points, role.flying, blocked & near, pinned & near)
        return walk & ~friends, pinner

    def _sally(self, pawn: Pawn, walk: int, pinner: Pawn | None, friends: int) -> Sally | None:
        if pawn.uses and (blast := best_blast(pawn, pawn.bit if pinner else walk, self._movers, self._foes)):
            return blast
        if pawn.role.bands:
            return best_shot(pawn, walk, bool(pinner), self._foes)
        leaving = (
            pinner.up * pinner.role.wear(pawn.role, free=True).loss(pawn.health) / pawn.up if pinner else 0
        )
        return best_charge(pawn, walk, leaving, friends, self._foes)

    def _make(self, sally: Sally, pawn: Pawn, force: float, pinner: Pawn | None, friends: int) -> float:
        spot, foe, wear, area = sally
        lost, up = 0.0, pawn.up
        if pinner and spot != pawn.spot:
            lost = pawn.suffer(pinner.role.wear(pawn.role, free=True), pinner.up)
        pawn.go(spot, foe.spot)
        if area:
            pawn.uses -= 1
            return self._burn(pawn, area, force, self._foes) - self._burn(pawn, area, force, self._movers)
        pawn.provoker = None
        dealt = foe.suffer(wear, force * pawn.up / up * (1 if pawn.role.bands else foe.exposed))
        if not (pawn.role.bands or foe.faces(friends)):
            foe.facing = -pawn.facing
        return dealt - lost

    def _burn(self, pawn: Pawn, area: int, force: float, side: list[Pawn]) -> float:
        return sum(each.suffer(pawn.role.burn(each.role), force) for each in side if each.bit & area)
