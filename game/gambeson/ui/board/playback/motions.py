"""The movements that animations are put together from."""

import math
from collections.abc import Sequence
from itertools import cycle, pairwise

from pygame import Vector3
from pygame.math import smoothstep

from gambeson.field.geometry import STEPS, Cell, Facing, towards
from gambeson.rules.weapons import Weapon
from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback import sprays
from gambeson.ui.board.playback.script import Beat, Burst, Cue, Hush, Missile, Posing, Tableau, Tossed
from gambeson.ui.board.playback.sprays import Spray
from gambeson.ui.kit.sound import Sound

STEP_SECONDS = 0.17
AIRBORNE = 0.85  # of a step
TURN_SECONDS = 0.1
LUNGE = 0.42  # cells
CHEST = 1.25  # levels
UP = Vector3(0, 0, 1)
SHOULDER = UP * 1.15
ARROW_LENGTH = 0.4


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
    height = start.distance_to(end) * 0.45
    return start + (end - start) * share + SHOULDER + Vector3(0, 0, 4 * height * share * (1 - share))


def footfall(cue: Cue, cell: Cell, beat: Beat, heavy: bool = False) -> Beat:
    """The beat, begun by a foot or a body coming down on a cell."""
    spot = cue.spot(cell)
    if cue.before.board.tiles[cell].terrain.name == "water":
        sound, matters = Sound.SPLASH, [sprays.RIPPLE, sprays.SPLASH]
    else:
        sound, matters = (Sound.TOPPLE, [sprays.CLOUD]) if heavy else (Sound.STEP, [sprays.SCUFF])
    return beat._replace(
        sounds=[*beat.sounds, sound], sprays=[*beat.sprays, *(Spray(each, spot) for each in matters)]
    )


def turn(cue: Cue, fighter: int, spot: Vector3, start: Facing, end: Facing) -> list[Beat]:
    """A skip for each quarter turn, which is made in the air."""

    def quarter(was: Facing, now: Facing) -> Beat:
        lean = cue.lean(Vector3(*STEPS[now], 0) - Vector3(*STEPS[was], 0))

        def show(share: float) -> Tableau:
            height = swell(share)
            posing = Posing(spot + UP * 0.2 * height, was if share < 0.5 else now, tilt=lean * 7 * height)
            return Tableau({fighter: posing})

        return Beat(TURN_SECONDS, show)

    if end is start:
        return []
    facings = (start, start.turned(1), end) if end is start.turned(2) else (start, end)
    return [quarter(was, now) for was, now in pairwise(facings)]


def walk(cue: Cue, fighter: int, path: Sequence[Cell]) -> list[Beat]:
    """It comes down on each cell, rocking from foot to foot, and turns before it sets off another way."""
    walker = cue.before.fighters[fighter]

    def step(here: Cell, there: Cell, foot: int) -> Beat:
        start, end, facing = cue.spot(here), cue.spot(there), towards(here, there)
        hop = UP * (0.34 + 0.3 * abs(end.z - start.z))

        def show(share: float) -> Tableau:
            if walker.flying:
                return Tableau({fighter: Posing(start.lerp(end, share), facing)})
            stride = min(share / AIRBORNE, 1)
            spot = start.lerp(end, smoothstep(0, 1, stride)) + hop * swell(stride)
            return Tableau({fighter: Posing(spot, facing, tilt=foot * 8 * swell(stride))})

        beat = Beat(STEP_SECONDS, show)
        return beat if walker.flying else footfall(cue, here, beat)

    beats, facing = [], walker.facing
    for foot, (here, there) in zip(cycle((1, -1)), pairwise(path)):
        beats += [*turn(cue, fighter, cue.spot(here), facing, towards(here, there)), step(here, there, foot)]
        facing = towards(here, there)
    return beats


def slide(cue: Cue, fighter: int, start: Vector3, end: Vector3) -> Beat:
    way = heading(start, end)

    def show(share: float) -> Tableau:
        return Tableau(
            {fighter: Posing(start.lerp(end, ease_out(share)), tilt=cue.lean(way) * 20 * swell(share))}
        )

    return Beat(
        0.28, show, [Sound.STEP], [Spray(sprays.DUST, start.lerp(end, at), 0, way) for at in (0, 0.4)]
    )


def tumble(cue: Cue, fighter: int, start: Vector3, end: Vector3, seconds: float) -> Beat:
    """Out over an edge, and then down."""

    def show(share: float) -> Tableau:
        spot = start.lerp(end, ease_out(min(share * 1.8, 1)))
        spot.z = start.z + (end.z - start.z) * max(share * 1.3 - 0.3, 0) ** 2
        return Tableau({fighter: keeling(cue, fighter, spot, share) if cue.stands(fighter) else Posing(spot)})

    return Beat(seconds, show, sprays=[Spray(sprays.DUST, start, 0, heading(start, end))])


def bump(cue: Cue, fighter: int, way: Vector3) -> list[Beat]:
    start = cue.spot_of(fighter)

    def at(far: float) -> Tableau:
        return Tableau({fighter: Posing(start + way * 0.3 * far, tilt=cue.lean(way) * 10 * far)})

    wall = start + way * 0.5
    knock = [Spray(sprays.KNOCK, wall, CHEST), Spray(sprays.DUST, wall, 0, -way)]
    return [Beat(0.08, at), Beat(0.2, lambda share: at(1 - share**2), [Sound.COLLIDE], knock, 4)]


def keeling(cue: Cue, fighter: int, spot: Vector3, share: float) -> Posing:
    """Over backwards with an arm flung up. The feet go from under it, so that it ends where it will lie."""
    lean = cue.lean(-Vector3(*STEPS[cue.before.fighters[fighter].facing], 0))
    feet = Vector3(*cue.leftwards, 0).normalize() * -lean * 0.35 * share**2
    return Posing(spot + feet, pose=Pose.WINDUP, tilt=lean * 75 * share**1.5)


def topple(cue: Cue, fighter: int, seconds: float = 0.28) -> Beat:
    return Beat(seconds, lambda share: Tableau({fighter: keeling(cue, fighter, cue.spot_of(fighter), share)}))


def drop(cue: Cue, fighter: int) -> Beat:
    """The landing of one who will not get up."""
    thud = land(cue, fighter, cue.cell_of(fighter), 5)
    shock = Spray(sprays.SHOCK, cue.spot_of(fighter))
    return thud._replace(sounds=[Sound.FALL], sprays=[shock, *thud.sprays], fells={fighter: Pose.OUT})


def land(cue: Cue, fighter: int, cell: Cell, shake: float) -> Beat:
    """A body bounces once, and lies still."""
    spot = cue.spot(cell)
    bounce = Beat(
        0.18, lambda share: Tableau({fighter: Posing(spot + UP * 0.22 * swell(share))}), shake=shake
    )
    return footfall(cue, cell, bounce, heavy=True)


def flinch(fighter: int) -> Beat:
    return Beat(0.3, lambda share: Tableau({fighter: Posing(flash=0.7 * (1 - share))}))


def lunge(cue: Cue, attacker: int, target: int, armed: bool = True) -> list[Beat]:
    """Up to the moment that a blow arrives."""
    home = cue.spot_of(attacker)
    way = heading(home, cue.spot_of(target))

    def draw_back(share: float) -> Tableau:
        far = ease_out(share)
        return Tableau({attacker: Posing(home - way * 0.16 * far, pose=Pose.WINDUP if armed else Pose.GUARD)})

    def spring(share: float) -> Tableau:
        spot = home + way * ((LUNGE + 0.16) * share - 0.16) + UP * 0.2 * swell(share)
        return Tableau({attacker: Posing(spot, pose=Pose.STRIKE if armed else Pose.GUARD)})

    thrusts = not armed or cue.before.fighters[attacker].sheet.weapon.reach > 1
    trail = Spray(sprays.THRUST if thrusts else sprays.SWEEP, home + way * 0.35, CHEST, way)
    return [Beat(0.22, draw_back), Beat(0.09, spring, [Sound.SWING], [trail, Spray(sprays.SCUFF, home)])]


def loose(cue: Cue, attacker: int, target: int, hits: bool) -> list[Beat]:
    """Up to the moment that a missile arrives, or goes by."""
    start, end = cue.spot_of(attacker), cue.spot_of(target)
    way = heading(start, end)
    if not hits:
        end = end + way * 0.6 + way.rotate_z(-90) * 0.35 - SHOULDER
    cells = start.distance_to(end)

    def fly(share: float) -> Tableau:
        missile = Missile(arc(start, end, share - ARROW_LENGTH / cells), arc(start, end, share))
        recoil = start - way * 0.08 * swell(share**0.5)
        return Tableau({attacker: Posing(recoil, pose=Pose.STRIKE)}, missile)

    drawn = Tableau({attacker: Posing(pose=Pose.WINDUP)})
    return [
        Beat(0.17, lambda share: drawn),
        Beat(
            min(0.14 + 0.025 * cells, 0.3),
            fly,
            [Sound.BOW],
            [Spray(sprays.THRUST, start + way / 2, CHEST, way)],
        ),
        Beat(
            0.01,
            lambda share: fly(1),
            [Sound.ARROW_THUD],
            [] if hits else [Spray(sprays.DUST, end + SHOULDER)],
        ),
    ]


def hurl(cue: Cue, attacker: int, target: int) -> list[Beat]:
    """Up to the moment that a thrown shield arrives."""
    start, end = cue.spot_of(attacker), cue.spot_of(target)

    def fly(share: float) -> Tableau:
        thrower = Posing(pose=Pose.STRIKE, shieldless=True)
        return Tableau({attacker: thrower}, tossed=Tossed(attacker, None, arc(start, end, share)))

    drawn = Tableau({attacker: Posing(pose=Pose.WINDUP)})
    return [Beat(0.18, lambda share: drawn), Beat(0.3, fly, [Sound.SWING])]


def stare(cue: Cue, one: int, other: int) -> list[Beat]:
    """Up to the moment that a fight is settled without a blow: dusk, stillness, and one cut of light."""
    here, there = cue.spot_of(one), cue.spot_of(other)

    def hushed(depth: float, flash: float = 0) -> Tableau:
        posing = Posing(pose=Pose.GUARD, flash=flash)
        return Tableau({one: posing, other: posing}, hush=Hush((here + SHOULDER, there + SHOULDER), depth))

    cut = Spray(sprays.CUT, here.lerp(there, 0.5), CHEST)
    return [
        Beat(0.3, hushed, [Sound.STILLNESS]),
        Beat(0.8, lambda share: hushed(1)),
        Beat(0.16, lambda share: hushed(1 - share**2, 0.5 * (1 - share)), [Sound.FLASH], [cut]),
    ]


def toss(owner: int, weapon: Weapon | None, start: Vector3, end: Vector3) -> Beat:
    """From the hand to the ground."""
    return Beat(
        0.25, lambda share: Tableau(tossed=Tossed(owner, weapon, arc(start, end, share) - SHOULDER * share))
    )


def leap(cue: Cue, fighter: int, height: float) -> Beat:
    """Straight up, and down harder."""
    home = cue.spot_of(fighter)
    return Beat(
        0.36,
        lambda share: Tableau({fighter: Posing(home + UP * height * swell(share**1.6), pose=Pose.WINDUP)}),
    )


def flare(user: int, burst: Burst, pose: Pose) -> Beat:
    def show(share: float) -> Tableau:
        return Tableau({user: Posing(pose=pose)}, burst=burst._replace(strength=swell(share)))

    return Beat(0.5, show)
