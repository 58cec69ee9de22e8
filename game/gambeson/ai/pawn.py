"""A fighter in a rehearsal, and the blow or shot that it would choose."""

from typing import NamedTuple

from gambeson.ai.cast import CastMember
from gambeson.ai.health import Health, Wear
from gambeson.ai.position import IN_THE_ZONE, WALKING
from gambeson.rules.weapons import BANDS

IN_THE_WAY = 0.35  # a pawn less likely than this to be standing neither blocks nor pins
GONE = 0.1  # and one less likely than this is left out
WORST_TRADE = -0.15  # of a blow for a free attack, that is still better than standing about


class Pawn:
    __slots__ = (
        "bit",
        "exposed",
        "facing",
        "health",
        "provoker",
        "ready",
        "role",
        "speed",
        "spot",
        "up",
        "uses",
    )

    def __init__(self, role: CastMember, spot: int, facing: int, health: Health, ready: float = 1) -> None:
        self.role, self.spot, self.bit, self.facing = role, spot, 1 << spot, facing
        self.health, self.up = health, sum(health)
        self.ready = ready  # the chance that it need not spend its next action on rising
        self.exposed = 1.0  # the share of a melee blow that its stance lets through
        self.speed = role.speed  # of its next move
        self.uses = role.uses  # of its power
        self.provoker = role.provoker  # the only one that its next attack may be aimed at

    def go(self, spot: int, towards: int) -> None:
        self.spot, self.bit, self.facing = spot, 1 << spot, self.role.chart.way(spot, towards)

    def suffer(self, wear: Wear, chance: float) -> float:
        """What its side can expect to lose."""
        lost = chance * wear.loss(self.health) * self.role.weight
        self.health = wear.on(self.health, chance)
        self.up = sum(self.health)
        return lost

    def quarry(self, foes: "list[Pawn]") -> "list[Pawn]":
        """Those that it may attack."""
        if self.provoker is None:
            return foes
        return [foe for foe in foes if foe.role.fighter.id == self.provoker and foe.up > IN_THE_WAY] or foes

    def faces(self, cells: int) -> bool:
        return bool(cells >> self.spot + self.facing & 1)

    def spot_towards(self, goals: int, among: int) -> int:
        """Its own, if none of those has a way to a goal."""
        return self.role.chart.nearest(among, goals, self.role.flying) or self.spot

    def nearest(self, foes: "list[Pawn]") -> "Pawn":
        steps = self.role.chart.steps_between
        return min(foes, key=lambda foe: (foe.up <= IN_THE_WAY, steps(self.spot, foe.spot)))


class Sally(NamedTuple):
    spot: int  # that the attacker ends on
    foe: Pawn
    wear: Wear
    area: int = 0  # of a power, which falls on everyone there


def best_charge(pawn: Pawn, walk: int, leaving: float, friends: int, foes: list[Pawn]) -> Sally | None:
    """`leaving` is what any move would cost it. A foe that faces none of its `friends` turns to meet it."""
    role, best, most = pawn.role, None, WORST_TRADE
    for foe in pawn.quarry(foes):
        around, openings = role.chart.openings(foe.spot, role.reach)
        if not around & walk or foe.up < GONE:
            continue
        stance = foe.facing, foe.faces(friends)
        for bit, spot, blows in openings:
            if bit & walk:
                wear = role.blow(spot, foe.role, foe.spot, *blows[stance])
                value = wear.loss(foe.health) * foe.role.lure + (IN_THE_ZONE if bit & role.zone else 0)
                if spot != pawn.spot:
                    value -= leaving + WALKING
                if value > most:
                    best, most = (spot, foe, wear), value
    return best and Sally(*best)


def best_shot(pawn: Pawn, walk: int, pinned: bool, foes: list[Pawn]) -> Sally | None:
    """From beyond every charge if it can, or from where it stands before it runs."""
    role, chart = pawn.role, pawn.role.chart
    danger = crowd = 0
    for foe in foes:
        if foe.up > IN_THE_WAY:
            crowd |= chart.openings(foe.spot, 1)[0]
            if not foe.role.bands:
                danger |= chart.threatened(foe.spot, foe.role.speed, foe.role.flying, foe.role.reach)
    havens = walk & ~danger or (pawn.bit if pinned else walk)
    stands = havens | pawn.bit
    best, most = None, WORST_TRADE
    for foe in pawn.quarry(foes):
        if foe.up < GONE:
            continue
        for (band, m), perches in chart.perches(foe.spot, role.bands or (), stands).items():
            if perches & stands:
                hampered = not perches & stands & ~crowd
                wear = role.wear(foe.role, m, False, min(band + hampered, len(BANDS) - 1))
                if (value := wear.loss(foe.health) * foe.role.lure) > most:
                    best, most = (havens if perches & pawn.bit else perches & havens, foe, wear), value
                break
    if not best:
        return None
    ends, foe, wear = best
    return Sally(pawn.spot_towards(pawn.bit, ends), foe, wear)
