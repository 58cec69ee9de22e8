"""The movements that animations are put together from."""

import math
from collections.abc import Sequence

from pygame import Vector3

from gambeson.field.geometry import Cell, towards
from gambeson.rules.weapons import Weapon
from gambeson.ui.battle.script import Beat, Burst, Cue, Missile, Posing, Tableau, Tossed
from gambeson.ui.miniatures import Pose

STEP_SECONDS = 0.11
LUNGE = 0.38  # cells
SHOULDER = Vector3(0, 0, 1.5)
ARROW_LENGTH = 0.55


def swell(share: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 2


def heading(start: Vector3, end: Vector3) -> Vector3:
    """One cell along the ground, from one spot towards another."""
    flat = Vector3(end.x - start.x, end.y - start.y, 0)
    return flat.normalize() if flat else flat


def arc(start: Vector3, end: Vector3, share: float) -> Vector3:
    """A point on a missile's flight between two fighters."""
    height = start.distance_to(end) * 0.22
    return start + (end - start) * share + SHOULDER + Vector3(0, 0, 4 * height * share * (1 - share))


def walk(cue: Cue, fighter: int, path: Sequence[Cell]) -> Beat:
    steps = len(path) - 1

    def show(share: float) -> Tableau:
        index = min(int(share * steps), steps - 1)
        here, there, part = path[index], path[index + 1], share * steps - index
        spot = cue.spot(here).lerp(cue.spot(there), part) + Vector3(0, 0, 0.14 * swell(part))
        return Tableau({fighter: Posing(spot, towards(here, there))})

    return Beat(STEP_SECONDS * steps, show)


def slide(fighter: int, start: Vector3, end: Vector3) -> Beat:
    return Beat(0.22, lambda share: Tableau({fighter: Posing(start.lerp(end, ease_out(share)))}))


def tumble(fighter: int, start: Vector3, end: Vector3, seconds: float) -> Beat:
    """Out over an edge, and then down."""

    def show(share: float) -> Tableau:
        spot = start.lerp(end, ease_out(min(share * 1.8, 1)))
        spot.z = start.z + (end.z - start.z) * max(share * 1.3 - 0.3, 0) ** 2
        return Tableau({fighter: Posing(spot, tilt=50 * share)})

    return Beat(seconds, show)


def bump(fighter: int, start: Vector3, way: Vector3) -> Beat:
    return Beat(0.2, lambda share: Tableau({fighter: Posing(start + way * 0.3 * swell(share))}))


def topple(fighter: int) -> Beat:
    return Beat(0.18, lambda share: Tableau({fighter: Posing(tilt=70 * share**2)}))


def flinch(fighter: int) -> Beat:
    return Beat(0.3, lambda share: Tableau({fighter: Posing(flash=0.7 * (1 - share))}))


def lunge(cue: Cue, attacker: int, target: int) -> list[Beat]:
    """Up to the moment that a blow arrives."""
    home = cue.spot_of(attacker)
    way = heading(home, cue.spot_of(target))

    def draw_back(share: float) -> Tableau:
        return Tableau({attacker: Posing(home - way * 0.1 * ease_out(share), pose=Pose.WINDUP)})

    def spring(share: float) -> Tableau:
        return Tableau({attacker: Posing(home + way * ((LUNGE + 0.1) * share - 0.1), pose=Pose.STRIKE)})

    return [Beat(0.17, draw_back), Beat(0.08, spring)]


def loose(cue: Cue, attacker: int, target: int) -> list[Beat]:
    """Up to the moment that a missile arrives."""
    start, end = cue.spot_of(attacker), cue.spot_of(target)
    cells = start.distance_to(end)

    def fly(share: float) -> Tableau:
        missile = Missile(arc(start, end, share - ARROW_LENGTH / cells), arc(start, end, share))
        return Tableau({attacker: Posing(pose=Pose.STRIKE)}, missile)

    drawn = Tableau({attacker: Posing(pose=Pose.WINDUP)})
    return [Beat(0.18, lambda share: drawn), Beat(min(0.12 + 0.03 * cells, 0.36), fly)]


def hurl(cue: Cue, attacker: int, target: int) -> list[Beat]:
    """Up to the moment that a thrown shield arrives."""
    start, end = cue.spot_of(attacker), cue.spot_of(target)

    def fly(share: float) -> Tableau:
        thrower = Posing(pose=Pose.STRIKE, shieldless=True)
        return Tableau({attacker: thrower}, tossed=Tossed(attacker, None, arc(start, end, share)))

    drawn = Tableau({attacker: Posing(pose=Pose.WINDUP)})
    return [Beat(0.18, lambda share: drawn), Beat(0.3, fly)]


def stare(*fighters: int) -> list[Beat]:
    """Up to the moment that a fight is settled without a blow."""
    return [
        Beat(
            0.55,
            lambda share: Tableau({each: Posing(pose=Pose.GUARD, flash=0.3 * share) for each in fighters}),
        )
    ]


def toss(owner: int, weapon: Weapon | None, start: Vector3, end: Vector3) -> Beat:
    """From the hand to the ground."""
    return Beat(
        0.25, lambda share: Tableau(tossed=Tossed(owner, weapon, arc(start, end, share) - SHOULDER * share))
    )


def flare(user: int, burst: Burst) -> Beat:
    def show(share: float) -> Tableau:
        return Tableau({user: Posing(pose=Pose.STRIKE)}, burst=burst._replace(strength=swell(share)))

    return Beat(0.5, show)
