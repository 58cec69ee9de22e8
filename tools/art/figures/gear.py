"""Shields, the quiver and the bases."""

import numpy as np

from gambeson.battle.scenario import Side
from tools.art.figures.paints import (
    DARK_HIDE,
    GOLD,
    GREY,
    IRON,
    IVORY,
    SIDES,
    STEEL,
    TEAM,
    WOOD,
    rust,
    shaded,
)
from tools.art.raycast import Array, Model, ring, rotation, smoothstep, vec

BASE_HEIGHT = 0.088
_POINTED = [(1, side * 2, 0, 1) for side in SIDES]


def _planks(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return shaded(colour, 0.55 + 0.45 * smoothstep(0, 0.12, local[:, 1] * 2.5 % 1))


def heater() -> Model:
    """A shield faces +x, and is gripped at the origin."""
    curve = ((0.22, 0.99), (0.5, 0.95), (0.78, 0.86), (0.95, 0.83))
    outline = [(0, side * np.cos(angle), -np.sin(angle), limit) for side in SIDES for angle, limit in curve]
    model = Model()
    model.box((0.075, 0, -0.02), (0.018, 0.195, 0.26), GOLD, "gold", cut=outline)
    field = (0.018, 0.165, 0.227)
    model.box((0.087, 0, -0.02), field, GREY, "paint", cut=outline, bevel=0.005, dye=TEAM)
    model.box((0.065, 0, -0.02), (0.014, 0.168, 0.228), WOOD, "wood", cut=outline, paint=_planks)
    for side in SIDES:
        chevron = [(0, -side, 0, 0.01), (0, side * 0.75, 1, 0.48), (0, -side * 0.75, -1, -0.08)]
        model.box((0.09, 0, -0.02), field, "#f4ecd6", "paint", cut=outline + chevron, bevel=0)
    return model


def round_shield() -> Model:
    model = Model()
    model.cone((0.06, 0, 0), (0.093, 0, 0), 0.22, 0.22, IRON, "mail", paint=rust)
    model.cone((0.054, 0, 0), (0.097, 0, 0), 0.188, 0.188, "#4a3a30", "wood", paint=_planks)
    for side in SIDES:
        quarter = [(side, 0, 0, 0), (0, side, 0, 0)]
        model.cone(
            (0.08, 0, 0), (0.101, 0, 0), 0.188, 0.188, GREY, "wood", cut=quarter, bevel=0.004, dye=TEAM
        )
    model.ball((0.095, 0, 0), (0.05, 0.06, 0.06), STEEL, "steel", cut=[(-1, 0, 0, 0)])
    for point, _ in ring(10, 0.204, 0.204, 0.093):
        model.ball(point[::-1], 0.012, STEEL, "steel")
    return model


def quiver() -> Model:
    model = Model()
    mouth = vec(-0.04, 0.13, 0.19)
    model.cone((-0.02, -0.09, -0.2), mouth, 0.052, 0.066, DARK_HIDE, "leather")
    model.cone(mouth * 0.8 - (0.006, 0.004, 0), mouth * 1.02, 0.07, 0.072, GREY, dye=TEAM)
    for arrow in (-1, 0, 1):
        fletching = mouth + vec(arrow * 0.045, 0.08 + 0.03 * abs(arrow), 0.17 - 0.02 * abs(arrow))
        model.cone(mouth + vec(arrow * 0.025, 0, 0), fletching, 0.01, 0.03, "#f1ead8")
    return model


def _trodden(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    """Layers cannot shade one another, so the figure's shadow on its base is painted on."""
    from_shadow = np.hypot(world[:, 0] - 0.03, world[:, 1] + 0.06)
    return shaded(colour, 0.35 + 0.8 * smoothstep(0.12, 0.36, from_shadow))


def base(side: Side) -> Model:
    """The sides differ in the shape of the rim as well as in colour."""
    model = Model()
    if side is Side.A:
        model.cone((0, 0, 0), (0, 0, 0.075), 0.415, 0.385, GREY, "paint", dye=TEAM)
        model.cone((0, 0, 0.07), (0, 0, 0.08), 0.36, 0.355, "#86bcf5", "paint")
    else:
        model.cone((0, 0, 0), (0, 0, 0.075), 0.385, 0.37, GREY, "paint", dye=TEAM)
        for point, bearing in ring(12, 0.375, 0.375, 0.036)[1:]:
            model.box(point, (0.045, 0.045, 0.036), GREY * 1.1, "paint", rotation(z=bearing + 45), dye=TEAM)
    model.cone((0, 0, 0.07), (0, 0, BASE_HEIGHT), 0.335, 0.32, "#544e45", "stone", paint=_trodden)
    model.box((0.385, 0, 0.048), (0.12, 0.1, 0.044), IVORY, "paint", cut=_POINTED)
    return model


def wedge() -> Model:
    """The top of the facing wedge is a layer of its own, so that it can be drawn over the figures."""
    model = Model()
    # It ends at the edge of the cell, so that two which face each other meet tip to tip.
    model.box((0.39, 0, 0.104), (0.145, 0.118, 0.012), IVORY, "paint", cut=_POINTED, bevel=0.008)
    return model
