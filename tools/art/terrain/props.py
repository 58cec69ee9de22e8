"""Stones and stores."""

from math import cos, sin, tau

from tools.art.raycast import UPRIGHT, Array, Model, linear, mix, ring, rotation, smoothstep, vec
from tools.art.terrain.palette import IRON, UP, Dice

FLAME_FRAMES = 8


def pebbles(dice: Dice) -> Model:
    model = Model()
    for _ in range(3):
        size = dice.between(0.016, 0.04)
        model.rock(
            dice.spread(0.1),
            (size * 1.3, size, size * 0.8),
            dice.stone() * 0.95,
            dice.rng,
            turn=dice.heading(),
        )
    return model


def rough(dice: Dice) -> Model:
    """Broken slabs, with rubble around the edge where it leaves room for a base."""
    model = Model()
    for centre, _ in ring(3, 0.17, 0.17, -0.02, dice.between(0, 1)):
        half = (dice.between(0.14, 0.22), dice.between(0.14, 0.22), dice.between(0.045, 0.07))
        turn = dice.heading() @ dice.tilt(4)
        model.rock(centre, half, dice.crag() * 1.1, dice.rng, 14, (0.62, 0.85), turn=turn, paint=dice.mossy())
    for centre, _ in ring(13, 0.37, 0.37, 0.015, dice.between(0, 1)):
        size = dice.between(0.035, 0.085)
        at, half = centre + dice.spread(0.07), (size * 1.25, size, size * 0.9)
        model.rock(at, half, dice.crag() * 1.25, dice.rng, 14, (0.62, 0.85), turn=dice.tilt(40))
    return model


def boulder(dice: Dice) -> Model:
    model = Model()
    for centre, size in (
        ((-0.03, -0.03, 0.16), 0.32),
        ((0.3, 0.17, 0.04), 0.14),
        ((-0.17, 0.33, 0.03), 0.11),
    ):
        half, colour = (size * 1.15, size, size), dice.stone() * 0.95
        model.rock(centre, half, colour, dice.rng, 26, (0.6, 0.8), turn=dice.tilt(25), paint=dice.mossy())
    return model


def _crate(dice: Dice) -> Model:
    """Two units wide, and boarded only where the camera can see."""
    crate = Model()
    crate.box((0, 0, 0), (0.9, 0.9, 0.9), "#3a2818", "wood")
    for turn in (UPRIGHT, rotation(z=90), rotation(y=-90)):
        side = Model()
        for board in range(4):
            colour = linear("#b08450") * dice.between(0.7, 1.1)
            centre = (0.88, (board - 1.5) * 0.45, 0)
            side.box(centre, (0.05, 0.21, 0.9), colour, "wood", bevel=0.008, paint=dice.grain(abs(turn @ UP)))
        for edge in (0.86, -0.86):
            side.box((0.93, edge, 0), (0.08, 0.14, 1), "#865e36", "wood")
            side.box((0.93, 0, edge), (0.075, 1, 0.14), "#865e36", "wood")
        side.box((0.92, 0, 0), (0.07, 0.12, 1.1), "#8e683e", "wood", rotation(x=45))
        crate.add(side, turn=turn)
    return crate


def _barrel(dice: Dice) -> Model:
    barrel = Model()
    barrel.ball(UP * 0.2, (0.17, 0.17, 0.33), "#96693c", "wood", cut=[(0, 0, 1, 0.6)], paint=dice.grain(UP))
    for hoop in (0.08, 0.3):
        barrel.cone(UP * hoop, UP * (hoop + 0.03), 0.167, 0.167, "#555a64", "steel")
    return barrel


def crates(dice: Dice) -> Model:
    model = Model().add(_crate(dice), (-0.13, -0.11, 0.25), rotation(z=dice.between(-10, 10)), 0.25)
    if dice.variant:
        model.add(_crate(dice), (0.29, -0.1, 0.14), rotation(z=12), 0.14).add(_barrel(dice), (-0.02, 0.32, 0))
    else:
        model.add(_crate(dice), (-0.13, -0.11, 0.66), rotation(z=28), 0.16).add(
            _barrel(dice), (0.28, 0.27, 0)
        )
    return model


def _flame(_colour: Array, local: Array, _world: Array, _normals: Array) -> Array:
    return mix(linear("#ffc850"), linear("#e8501a"), smoothstep(-0.9, 0.7, local[:, 2]))


def brazier(dice: Dice) -> Model:
    model = Model()
    model.cone(UP * 0, UP * 0.08, 0.27, 0.25, dice.stone(), "stone", paint=dice.mossy())
    for foot, _ in ring(3, 0.19, 0.19, 0.08, 0.375):
        model.chain([foot, foot * (0.35, 0.35, 3), foot * (0.8, 0.8, 5.5)], 0.024, IRON, "steel")
    model.cone(UP * 0.36, UP * 0.52, 0.1, 0.25, IRON, "steel")
    model.cone(UP * 0.51, UP * 0.525, 0.21, 0.21, "#c8401a", "glow")
    return model


def flame(dice: Dice) -> Model:
    """A brazier's fire. Its variants are the frames of a loop, in which each tongue leaps and sinks."""
    model, steady = Model(), Dice(0, 0)
    for tongue in range(11):
        root = steady.spread(0.12) * (tongue > 0)
        beat = tau * (dice.variant / FLAME_FRAMES * (1 + tongue % 2) + steady.between(0, 1))
        sway = vec(0.04, -0.04, 0) * cos(beat)
        tip = root * 0.8 + sway + UP * (1.02 - abs(root).sum() * 1.6 + 0.09 * sin(beat))
        model.cone(root + UP * 0.51, tip, 0.075, 0.004, "#ffffff", "glow", paint=_flame)
    for _ in range(3):
        risen = (dice.variant / FLAME_FRAMES + steady.between(0, 1)) % 1
        spark = steady.spread(0.12) * (1 + risen) + UP * (0.9 + 0.45 * risen)
        model.ball(spark, 0.02 - 0.012 * risen, "#ffc850", "glow")
    return model
