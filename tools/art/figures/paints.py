"""The colours and painted patterns that the miniatures share."""

from typing import NamedTuple

import numpy as np

from gambeson.rules.sheet import Armor
from gambeson.ui.board.miniatures.layers import UNDYED
from tools.art.raycast import Array, Paint, fbm, linear, mix, smoothstep, vec

# Dyed parts are baked grey and coloured by the game. The numbers follow the fields of `Dyes`.
GREY = linear("#" + f"{UNDYED:02x}" * 3)
TEAM, SKIN, HAIR, CLOTH = 1, 2, 3, 4

STEEL, BLADE, IRON, GOLD = "#b9c2cf", "#e2e9f2", "#6d7482", "#e0b04e"
# Hide is dark and bronze is greenish, so that orange cloth stands out from both.
HIDE, DARK_HIDE, BRONZE = "#6a4530", "#38271f", "#b0a868"
BONE, WOOD, LINEN = "#e4d9b8", "#8c6238", "#e0d3b4"
INK, IVORY = "#15121a", "#fff6e0"

SIDES = (1, -1)  # right, then left


def _bearing(local: Array) -> Array:
    bearing: Array = np.arctan2(local[:, 1], local[:, 0])
    return bearing


def shaded(colour: Array, brightness: Array) -> Array:
    colours: Array = colour * brightness[:, None]
    return colours


def rings(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    """Mail."""
    row = world @ vec(-0.2, -0.2, 0.95) * 25
    column = world @ vec(0.707, -0.707, 0) * 23 + np.floor(row) * 0.5
    from_centre = np.hypot(column % 1 - 0.5, row % 1 - 0.6)
    wire = smoothstep(0.24, 0.05, abs(from_centre - 0.36))
    return shaded(colour, 0.16 + 1.15 * wire * (0.35 + 0.8 * (row % 1)))


def folds(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return shaded(colour, 0.85 + 0.3 * np.sin(_bearing(local) * 9 + local[:, 2]))


def strands(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return shaded(colour, 0.85 + 0.25 * np.sin(_bearing(local) * 17 + local[:, 2] * 3))


def rust(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return mix(colour, linear("#6a4430"), smoothstep(0.1, 0.7, fbm(world, 14)))


def moss(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return mix(colour, linear("#66823a"), smoothstep(0.75, 1, normals[:, 2] * 0.72 + fbm(world, 8) * 0.55))


def scaly(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    """A reptile's hide."""
    row = world[:, 2] * 17 - (world[:, 0] + world[:, 1]) * 7
    column = (world[:, 0] - world[:, 1]) * 12 + np.floor(row) * 0.5
    from_centre = np.hypot(column % 1 - 0.5, row % 1 - 0.7)
    return shaded(colour, (0.55 + 0.6 * smoothstep(0.68, 0.35, from_centre)) * (1 + 0.25 * fbm(world, 5)))


class Stuff(NamedTuple):
    colour: str
    material: str
    paint: Paint | None = None


ARMOR_STUFF = {
    Armor.NONE: Stuff(LINEN, "cloth", folds),
    Armor.LEATHER: Stuff(HIDE, "leather"),
    Armor.SCALE: Stuff("#3c3826", "leather"),  # the backing that the scales are sewn to
    Armor.CHAIN: Stuff("#aab3c0", "mail", rings),
    Armor.PLATE: Stuff(STEEL, "steel"),
}
