"""Walls, in lengths, posts and arms that join."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from gambeson.field.terrain import WALL_LEVELS
from gambeson.ui.board.diorama.projection import LEVEL
from tools.art.raycast import Array, Model, Paint, linear, mix, smoothstep, vec
from tools.art.terrain.palette import DARK_WOOD, EAST, MORTAR, SOUTH, UP, Dice, across, block

COURSE = LEVEL / 2
TALL, LOW = WALL_LEVELS * 2, 2  # in courses
_THICKNESS = {TALL: 0.23, LOW: 0.15}  # from the middle

Bond = Callable[[int], list[tuple[float, float]]]


def _running_bond(row: int) -> list[tuple[float, float]]:
    return list(pairwise((-0.5, -0.25, 0.25, 0.5) if row % 2 else (-0.5, 0, 0.5)))


def _laid(dice: Dice, along: Array, courses: int, bond: Bond) -> Model:
    """Courses of blocks, the last of them a paler coping."""
    model = Model()
    thickness = _THICKNESS[courses]
    for row in range(courses):
        coping = row == courses - 1
        starts = [start for start, _ in bond(row)]
        for start, end in bond(row):
            centre = along * (start + end) / 2 + UP * (row + 0.5) * COURSE
            half = along * ((end - start) / 2 - 0.004) + UP * (COURSE / 2 - 0.003)
            half[2] += coping * dice.between(-0.015, 0.025)
            depth = thickness * dice.between(0.95, 1.05) + 0.02 * coping
            block(
                model,
                dice,
                centre,
                half + across(along) * depth,
                0.92 if coping else 0.68,
                2.6 if coping else 1.6,
            )
            if end in starts:
                joint = along * 0.06 + across(along) * (thickness - 0.04) + UP * (COURSE / 2 - 0.015)
                model.box(along * end + UP * ((row + 0.5) * COURSE - 0.02), joint, MORTAR)
    return model


def length(dice: Dice, along: Array, courses: int) -> Model:
    model = _laid(dice, along, courses, _running_bond)
    if courses == LOW and dice.variant:
        loose = along * dice.between(-0.25, 0.25) + UP * (courses * COURSE + 0.06)
        block(model, dice, loose, along * 0.19 + across(along) * 0.13 + UP * 0.065, 0.95, 5)
    if courses == TALL and dice.variant == 3:
        _banner(model, along)
    return model


def broken_end(dice: Dice, free: Array) -> Model:
    """The last cell of a wall, crumbling towards the side where nothing holds it up."""
    along = abs(free)

    def bond(row: int) -> list[tuple[float, float]]:
        reach = (0.5, 0.5, 0.5, 0.5 if dice.variant else 0.25, 0, -0.25)[row]
        return [span for span in _running_bond(row) if max(end * free.sum() for end in span) <= reach]

    model = _laid(dice, along, TALL, bond)
    for _ in range(3):
        fallen = free * dice.between(0, 0.4) + across(along) * dice.between(0.31, 0.38) + UP * 0.03
        block(model, dice, fallen, (dice.between(0.04, 0.08), dice.between(0.04, 0.07), 0.045), 1.1, 25)
    return model


def arm(dice: Dice, along: Array, courses: int) -> Model:
    return _laid(dice, along, courses, lambda _row: [(-0.2, 0.2)])


def arrow_slit(dice: Dice, along: Array) -> Model:
    """A parapet notched for archers."""

    def bond(row: int) -> list[tuple[float, float]]:
        if row < 2:
            return _running_bond(row)
        gap = 0.17 if row == 2 else 0.1
        return [(-0.5, -gap), (gap, 0.5)] if row < TALL - 1 else list(pairwise((-0.5, -0.27, 0.27, 0.5)))

    model = _laid(dice, along, TALL, bond)
    # The wall is thick enough to close the slit to the camera, so its shadow is modelled.
    model.box(UP * 3.5 * COURSE, along * 0.17 + across(along) * 0.17 + UP * 1.5 * COURSE, "#0c0d12")
    return model


def post(dice: Dice, courses: int) -> Model:
    model = Model()
    half = _THICKNESS[courses] + 0.06
    for row in range(courses):
        along = EAST if row % 2 else SOUTH
        for side in (-0.5, 0.5):
            size = along * (half / 2 - 0.003) + across(along) * half + UP * (COURSE / 2 - 0.003)
            block(model, dice, along * side * half + UP * (row + 0.5) * COURSE, size, 0.72)
    model.box(UP * courses * COURSE / 2, (half - 0.04, half - 0.04, courses * COURSE / 2), MORTAR)
    block(model, dice, UP * (courses * COURSE + 0.045), (half + 0.03, half + 0.03, 0.05), 1.0)
    return model


def solid(dice: Dice) -> Model:
    """A whole cell of a wall that is several cells thick."""
    model = Model()
    model.box(UP * (TALL * COURSE / 2 - 0.02), (0.47, 0.47, TALL * COURSE / 2 - 0.02), MORTAR)
    for row in range(TALL):
        along = EAST if row % 2 else SOUTH
        for side in (-0.25, 0.25):
            for start, end in _running_bond(row if row < TALL - 1 else 0):
                centre = along * (start + end) / 2 + across(along) * side + UP * (row + 0.5) * COURSE
                half = along * ((end - start) / 2 - 0.004) + across(along) * 0.246 + UP * (COURSE / 2 - 0.003)
                block(model, dice, centre, half, 0.5 if row == TALL - 1 else 0.68)
    return model


def _banner(model: Model, along: Array) -> None:
    """In neither side's colour."""

    def woven(colour: Array, local: Array, _world: Array, _normals: Array) -> Array:
        sideways = local @ along
        lozenge = abs(abs(sideways) + abs(local[:, 2] - 0.15) * 1.7 - 0.5) < 0.13
        return mix(colour * (1 + 0.25 * np.sin(sideways * 7))[:, None], linear("#d8b66a"), lozenge)

    centre = across(along) * 0.265 + UP * 0.58
    point = [(*(along * side)[:2], -1, 1.35) for side in (1, -1)]
    model.box(
        centre, along * 0.18 + across(along) * 0.01 + UP * 0.33, "#7c2f3c", "cloth", cut=point, paint=woven
    )
    rod = centre + UP * 0.33
    model.limb(rod - along * 0.24, rod + along * 0.24, 0.02, 0.02, DARK_WOOD, "wood")


def _fluted(dice: Dice) -> Paint:
    mossy = dice.mossy()

    def paint(colour: Array, local: Array, world: Array, normals: Array) -> Array:
        flutes = smoothstep(0.3, 1, np.sin(np.arctan2(local[:, 1], local[:, 0]) * 14)) * (normals[:, 2] < 0.4)
        carved: Array = mossy(colour, local, world, normals) * (1 - 0.4 * flutes)[:, None]
        return carved

    return paint


def pillar(dice: Dice) -> Model:
    model = Model()
    broken = dice.variant == 2
    block(model, dice, (0, 0, 0.07), (0.32, 0.32, 0.07), 1.1)
    model.cone(UP * 0.14, UP * 0.21, 0.28, 0.24, dice.stone() * 1.1, "stone")
    for drum in range(3):
        snapped = [(0.5, 0.3, 1, 0.55)] if broken and drum == 2 else []
        foot = vec(0, 0, 0.21 + drum * 0.34)
        model.cone(
            foot,
            foot + UP * 0.335,
            0.21,
            0.205,
            dice.stone() * 1.3,
            "stone",
            cut=snapped,
            paint=_fluted(dice),
        )
    if not broken:
        model.cone(UP * 1.22, UP * 1.32, 0.21, 0.28, dice.stone() * 1.2, "stone")
        block(model, dice, UP * 1.37, (0.3, 0.3, 0.055), 1.2)
    return model
