"""What fighters stand on. Each piece is centred on its cell, with its surface at height 0."""

from itertools import pairwise

import numpy as np

from gambeson.ui.board.diorama.pieces import SOIL, WATER
from gambeson.ui.board.diorama.projection import WATERLINE
from tools.art.raycast import Array, Model, Paint, linear, mix, rotation, smoothstep, vec
from tools.art.terrain.palette import DARK_WOOD, EAST, IRON, NEUTRAL, SOUTH, UP, Dice, across, block

OVERLAP = 0.514  # half a cell and a little, so that no crack opens between neighbours at any zoom


def _gridded(darkness: float) -> Paint:
    def paint(colour: Array, _local: Array, world: Array, _normals: Array) -> Array:
        edge = smoothstep(0.474, 0.494, abs(world[:, :2]).max(axis=1))
        lined: Array = colour * (1 - darkness * edge)[:, None]
        return lined

    return paint


def turf(dice: Dice) -> Model:
    model = Model()
    tone = NEUTRAL * (1.055 if dice.variant else 0.945)
    model.box((0, 0, -0.05), (OVERLAP, OVERLAP, 0.05), tone, "turf", paint=_gridded(0.5), bevel=0, dye=SOIL)
    return model


def water(_dice: Dice) -> Model:
    model = Model()
    half = (OVERLAP, OVERLAP, 0.08)
    model.box((0, 0, WATERLINE - 0.08), half, NEUTRAL * 0.9, "water", paint=_gridded(0.2), bevel=0, dye=WATER)
    return model


def _grouted(colour: Array, _local: Array, _world: Array, normals: Array) -> Array:
    """Dark in the joints, and stone where its side shows."""
    return mix(colour, linear("#33362a"), normals[:, 2] > 0.5)


def flagstones(dice: Dice) -> Model:
    """Tight joints within the cell and a wide one around it, so that the grid shows."""
    model = Model()
    model.box((0, 0, -0.06), (OVERLAP, OVERLAP, 0.035), "#6d6658", paint=_grouted, bevel=0)
    first, second = (EAST, SOUTH) if dice.variant % 2 else (SOUTH, EAST)
    edge = 0.474
    for near, far in pairwise((-edge, dice.between(-0.12, 0.12), edge)):
        joints = (-edge, dice.between(-0.15, 0.15), edge) if dice.between(0, 1) < 0.8 else (-edge, edge)
        for start, end in pairwise(joints):
            centre = first * (near + far) / 2 + second * (start + end) / 2
            half = first * (far - near) / 2 + second * (end - start) / 2 + (0.001, 0.001, 0.05)
            block(model, dice, centre + UP * (dice.between(-0.004, 0.004) - 0.05), half, 1.1, 1.0)
    return model


def _boards(model: Model, dice: Dice, along: Array, length: float, count: int, tilt: float) -> None:
    side = across(along)
    for index in range(count):
        centre = side * ((index + 0.5) / count - 0.5) * 0.98 - UP * 0.022
        half = (
            along * (length + dice.between(-0.006, 0.006) * tilt) + side * (0.49 / count - 0.006) + UP * 0.022
        )
        model.box(centre, half, dice.timber(), "wood", dice.tilt(tilt), paint=dice.grain(along), bevel=0.014)
        for end in (-0.38, 0.38):
            model.ball(centre + along * end + UP * 0.02, (0.012, 0.012, 0.007), IRON, "steel")


def planks(dice: Dice) -> Model:
    model = Model()
    model.box((0, 0, -0.065), (OVERLAP, OVERLAP, 0.03), "#2c2016", "wood")
    _boards(model, dice, EAST, 0.485, 5, 0.5)
    return model


def deck(dice: Dice, along: Array) -> Model:
    """A bridge's boards, lying `along` one axis on two beams."""
    model = Model()
    _boards(model, dice, along, 0.48, 6, 2.0)
    for side in (-0.36, 0.36):
        half = across(along) * 0.52 + along * 0.05 + UP * 0.05
        model.box(along * side - UP * 0.09, half, DARK_WOOD, "wood", paint=dice.grain(across(along)))
    return model


def rail(dice: Dice, along: Array) -> Model:
    model = Model()
    for end in (-0.5, 0.5):
        model.cone(along * end - UP * 0.16, along * end + UP * 0.3, 0.042, 0.038, "#6e4c2e", "wood")
    start, finish = (along * end + UP * 0.235 for end in (-0.5, 0.5))
    model.limb(start, finish, 0.024, 0.024, "#8a643c", "wood", paint=dice.grain(along))
    return model


def kerb(dice: Dice, along: Array) -> Model:
    model = Model()
    model.limb(
        along * -0.5 + UP * 0.01,
        along * 0.5 + UP * 0.01,
        0.036,
        0.036,
        "#7a5634",
        "wood",
        paint=dice.grain(along),
    )
    for end in (-0.5, 0.5):
        model.cone(along * end - UP * 0.24, along * end + UP * 0.12, 0.04, 0.045, "#6e4c2e", "wood")
    return model


def piles(dice: Dice) -> Model:
    model = Model()
    for x in (-0.38, 0.38):
        for y in (-0.38, 0.38):
            model.cone((x, y, -0.44), (x, y, -0.05), 0.05, 0.05, DARK_WOOD, "wood", paint=dice.grain(UP))
    return model


def tread(dice: Dice, along: Array) -> Model:
    """One step, a third of a cell deep."""
    model = Model()
    for start, end in pairwise((-0.5, dice.between(-0.15, 0.15), 0.5)):
        half = along * ((end - start) / 2 - 0.002) + across(along) * 0.185 + UP * 0.028
        block(model, dice, along * (start + end) / 2 - UP * 0.028, half, 1.25, 0.7)
    return model


def riser(dice: Dice, along: Array) -> Model:
    """Half a level of the masonry under a step."""
    model = Model()
    model.box(UP * -0.15, along * 0.46 + across(along) * 0.14 + UP * 0.1, "#3a332b")
    for start, end in pairwise((-0.49, dice.between(-0.25, 0.25), 0.49)):
        half = along * ((end - start) / 2 - 0.004) + across(along) * 0.163 + UP * 0.093
        block(model, dice, along * (start + end) / 2 - UP * 0.145, half, 0.45, 0.7)
    return model


def earth_tread(dice: Dice, along: Array) -> Model:
    """A step of packed earth between two logs."""
    model = Model()
    half = along * 0.49 + across(along) * 0.15 + UP * 0.03
    model.box(UP * -0.035, half, "#94784f", "turf", paint=dice.mossy(0.5))
    for side in (-0.135, 0.135):
        middle = across(along) * side - UP * 0.04
        start, end = (middle + along * reach * dice.between(0.48, 0.52) for reach in (-1, 1))
        model.cone(start, end, 0.046, 0.042, dice.timber() * 0.6, "wood", paint=dice.grain(along))
    return model


def wooden_tread(dice: Dice, along: Array) -> Model:
    model = Model()
    for side in (-0.09, 0.09):
        half = along * 0.495 + across(along) * 0.087 + UP * 0.028
        centre = across(along) * side - UP * 0.028
        model.box(centre, half, dice.timber() * 1.1, "wood", dice.tilt(0.6), paint=dice.grain(along))
    return model


def trap(dice: Dice) -> Model:
    """Spikes in an iron frame, rusted red so that nobody takes them for scenery."""
    model = Model()
    model.box((0, 0, 0), (0.35, 0.35, 0.012), "#1c1516", "stone")
    for direction in (EAST, SOUTH):
        for side in (-0.35, 0.35):
            half = direction * 0.04 + across(direction) * 0.39 + UP * 0.03
            model.box(
                direction * side + UP * 0.012, half, linear("#8c3f26") * dice.between(0.8, 1.1), "leather"
            )
    for x in np.linspace(-0.22, 0.22, 4):
        for y in np.linspace(-0.22, 0.22, 4):
            foot = vec(x, y, 0)
            tip = foot + dice.spread(0.015) + UP * dice.between(0.17, 0.24)
            model.cone(foot, tip, 0.036, 0.003, "#d5dae2", "mail")
    for corner in range(4):
        model.ball(rotation(z=90 * corner) @ vec(0.35, 0.35, 0.04), 0.026, "#8a909a", "steel")
    return model
