"""The sides of raised ground, one level at a time, and the plinth under it all."""

from itertools import pairwise

import numpy as np

from gambeson.ui.board.diorama.pieces import SOIL
from gambeson.ui.board.diorama.projection import DEEP, FOOT, LEVEL, WATERLINE
from tools.art.raycast import Array, Model, Paint, fbm, linear, mix, noise, smoothstep, vec
from tools.art.terrain.palette import DARK_WOOD, MORTAR, NEUTRAL, UP, Dice, across, block

_UNDER_FLOOR = FOOT + LEVEL  # a course begins this far down, under the turf or paving


def _strata(dice: Dice) -> Paint:
    shift = dice.rng.uniform(0, 20, 3)

    def paint(colour: Array, _local: Array, world: Array, normals: Array) -> Array:
        banded = colour * (1 + 0.25 * noise(world * (0.12, 0.12, 1) + shift, 16))[:, None]
        ledges = smoothstep(
            0.8, 1.15, normals[:, 2] + fbm(world + shift, 3) * 0.5 + world[:, 2].clip(-1, 0) * 0.5
        )
        return mix(banded, linear("#5c7440"), ledges * 0.7)

    return paint


def _backed(out: Array, top: float, bottom: float, inset: float = 0.06) -> Model:
    """A dark sheet behind a face, which shows in its joints."""
    model = Model()
    half = out * 0.02 + across(out) * 0.505 + UP * ((top - bottom) / 2 + 0.01)
    model.box(
        out * (0.48 - inset) - across(out) * 0.02 + UP * (top + bottom) / 2, half, MORTAR, "turf", bevel=0
    )
    return model


def _crags(model: Model, dice: Dice, out: Array, top: float, bottom: float) -> None:
    count = int(dice.rng.integers(2, 5))
    joints = np.linspace(-0.5, 0.5, count + 1) + np.pad(dice.rng.uniform(-0.07, 0.07, count - 1), 1)
    for start, end in pairwise(joints):
        split = dice.between(0, 1) < 0.45
        beds = (top, top + (bottom - top) * dice.between(0.38, 0.62), bottom) if split else (top, bottom)
        for high, low in pairwise(beds):
            centre = out * dice.between(0.37, 0.44) + across(out) * (start + end) / 2
            half = out * 0.12 + across(out) * (end - start) * 0.53 + UP * (high - low) * 0.55
            centre = centre + UP * ((high + low) / 2 - 0.012)
            colour, turn, paint = dice.crag(), dice.tilt(4.5), _strata(dice)
            model.rock(centre, half, colour, dice.rng, 11, (0.76, 0.94), turn=turn, paint=paint, bevel=0.025)


def cliff(dice: Dice, out: Array) -> Model:
    model = _backed(out, _UNDER_FLOOR, FOOT)
    _crags(model, dice, out, _UNDER_FLOOR, FOOT)
    return model


def stream_bed(dice: Dice, out: Array) -> Model:
    model = _backed(out, WATERLINE - 0.14, FOOT)
    _crags(model, dice, out, WATERLINE - 0.15, FOOT)
    return model


def deep(dice: Dice, out: Array) -> Model:
    """A chasm's wall, from the plinth down."""
    model = _backed(out, FOOT, DEEP + 0.6)
    joints = np.linspace(FOOT, DEEP + 0.6, 5) + np.pad(dice.rng.uniform(-0.12, 0.12, 3), 1)
    for top, bottom in pairwise(joints):
        _crags(model, dice, out, top, bottom)
    return model


def masonry(dice: Dice, out: Array) -> Model:
    """Two courses, the lower darker, so that each level reads as a band."""
    model = _backed(out, _UNDER_FLOOR, FOOT, 0.03)
    for row, joints in enumerate(((-0.5, 0, 0.5), (-0.5, -0.23, 0.23, 0.5))):
        for start, end in pairwise(joints):
            centre = out * (dice.between(0.38, 0.402)) + across(out) * (start + end) / 2
            half = out * 0.1 + across(out) * ((end - start) / 2 - 0.005) + UP * (LEVEL / 4 - 0.005)
            height = _UNDER_FLOOR - 0.02 - (row + 0.5) * LEVEL / 2
            block(model, dice, centre + UP * height, half, 0.5 if row else 0.72)
    return model


def timber(dice: Dice, out: Array) -> Model:
    model = _backed(out, _UNDER_FLOOR, FOOT, 0.03)
    side, middle = across(out), UP * (FOOT + LEVEL / 2)
    for index in range(6):
        half = out * 0.02 + side * 0.078 + UP * LEVEL / 2
        centre = out * 0.455 + side * (index - 2.5) / 6 + middle
        model.box(centre, half, dice.timber() * 0.75, "wood", paint=dice.grain(UP))
    beam = out * 0.03 + side * 0.5 + UP * 0.045
    model.box(out * 0.48 + UP * (_UNDER_FLOOR - 0.035), beam, DARK_WOOD, "wood", paint=dice.grain(side))
    return model


def fringe(dice: Dice, out: Array) -> Model:
    """Turf hanging over an edge."""
    model = Model()
    for index in range(8):
        centre = out * 0.505 + across(out) * ((index - 3.5) / 8.4 + dice.between(-0.03, 0.03)) - UP * 0.06
        radii = out * 0.055 + across(out) * dice.between(0.07, 0.11) + UP * dice.between(0.05, 0.085)
        model.ball(
            centre - UP * (radii[2] - 0.055), radii, NEUTRAL * dice.between(0.85, 1.2), "turf", dye=SOIL
        )
    return model


def lip(dice: Dice, along: Array) -> Model:
    model = Model()
    for index in range(5):
        centre = along * (index - 2) * 0.2 + dice.spread(0.03) - UP * 0.055
        half = along * dice.between(0.08, 0.12) + across(along) * dice.between(0.055, 0.09)
        half = half + UP * dice.between(0.07, 0.1)
        model.rock(centre, half, dice.crag() * 1.25, dice.rng, 13, turn=dice.tilt(14), paint=dice.mossy())
    return model


def _falling_water(out: Array, path: list[tuple[float, float]]) -> Model:
    """Strands that are much the same at every height, so that lengths of them join."""

    def streaked(colour: Array, _local: Array, world: Array, _normals: Array) -> Array:
        foam = smoothstep(-0.2, 0.7, noise(world * (1, 1, 0), 26) + noise(world * (1, 1, 0.15), 40) * 0.5)
        return mix(colour * 0.45, linear("#e4f4f8"), foam * 0.8)

    model = Model()
    for index in range(11):
        points = [across(out) * (index - 5) * 0.085 + out * reach + UP * height for reach, height in path]
        colour = linear("#86cdd6") * (0.9 + 0.35 * np.sin(index * 2.4))
        model.chain(points, 0.052, colour, "water", paint=streaked)
    return model


def spill(_dice: Dice, out: Array) -> Model:
    return _falling_water(
        out, [(0.4, WATERLINE - 0.08), (0.5, WATERLINE - 0.052), (0.57, -0.24), (0.61, -0.32), (0.63, -0.56)]
    )


def fall(_dice: Dice, out: Array) -> Model:
    return _falling_water(out, [(0.63, 0.1), (0.63, -0.8)])


def within_fall(points: Array) -> Array:
    inside: Array = (points[:, 2] < -0.14) & (points[:, 2] > -0.56)
    return inside


def plinth(dice: Dice, along: Array, out: Array) -> Model:
    """Brass on walnut, under one edge of a cell, or with no direction `along`, under all of it."""
    model = Model()
    for reach, top, thickness, colour, material in (
        (0.6, FOOT, 0.07, "#b8924a", "gold"),
        (0.7, FOOT - 0.055, 0.17, "#4a2e20", "paint"),
    ):
        half = along * 0.9 + abs(out) * (reach - 0.3) / 2 if along.any() else vec(reach, reach, 0)
        centre = out * (reach + 0.3) / 2 if along.any() else vec(0, 0, 0)
        paint = dice.grain(along / 0.93 if along.any() else vec(0.5, 0.5, 0)) if material == "paint" else None
        centre, half = centre + UP * (top - thickness / 2), half + UP * thickness / 2
        model.box(centre, half, colour, material, bevel=0.03, paint=paint)
    return model
