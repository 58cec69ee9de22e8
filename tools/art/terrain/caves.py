"""Dark rock underfoot, and the crystals that grow from it."""

from math import cos, sin, tau

from tools.art.raycast import Array, Model, linear, mix, ring, rotation, smoothstep, vec
from tools.art.terrain.floors import OVERLAP
from tools.art.terrain.palette import UP, Dice

_SLIM = 0.6  # a prism's faces, as a share of the box that it is cut from


def _dark_rock(dice: Dice) -> Array:
    return dice.blend("#4c4a5c", "#464f5c", 0.85, 1.15)


def bedrock(dice: Dice) -> Model:
    """One worn slab to a cell, so that the grid shows, with thin plates lying on it."""
    model = Model()
    model.box((0, 0, -0.06), (OVERLAP, OVERLAP, 0.035), "#24232e", bevel=0)
    colour, cracked = _dark_rock(dice), dice.mossy(0)
    model.rock(UP * -0.05, (0.485, 0.485, 0.05), colour, dice.rng, 7, (0.86, 0.98), paint=cracked, bevel=0.03)
    for centre, _ in ring(3, 0.2, 0.2, -0.012, dice.between(0, 1)):
        half = (dice.between(0.12, 0.2), dice.between(0.1, 0.17), 0.026)
        tone = colour * dice.between(0.85, 1.25)
        model.rock(centre, half, tone, dice.rng, 12, (0.7, 0.9), turn=dice.heading(), paint=cracked)
    return model


def _lit_from_within(_colour: Array, local: Array, _world: Array, normals: Array) -> Array:
    """Violet at the root and ice at the tip, with each facet a shade of its own."""
    body = mix(linear("#5238b8"), linear("#2fb4e6"), smoothstep(-1, 0.2, local[:, 2]))
    body = mix(body, linear("#c4fbff"), smoothstep(0.3, 1.1, local[:, 2]))
    lit: Array = body * (0.62 + 0.42 * (normals @ vec(-0.55, 0.65, 0.6)))[:, None]
    return lit


def _prism(model: Model, root: Array, turn: Array, girth: float, length: float) -> None:
    """Six sides and a point."""
    around = [(cos(tau * side / 6), sin(tau * side / 6)) for side in range(6)]
    slope = length / girth / 5
    cut = [(x, y, 0, _SLIM) for x, y in around] + [(x, y, slope, slope) for x, y in around]
    centre, half = root + turn @ UP * length / 2, (girth, girth, length / 2)
    model.box(centre, half, "#ffffff", "glow", turn, cut=cut, paint=_lit_from_within, bevel=0)


def _leaning(dice: Dice, away: Array, degrees: float) -> Array:
    x, y, _ = away / (away @ away) ** 0.5
    turn: Array = rotation(x=-y * degrees, y=x * degrees) @ dice.heading()
    return turn


def crystal(dice: Dice) -> Model:
    model = Model()
    model.rock(UP * 0.02, (0.38, 0.38, 0.13), _dark_rock(dice), dice.rng, 22, (0.62, 0.85))
    _prism(model, UP * 0, dice.tilt(6) @ dice.heading(), 0.27, dice.between(1.55, 1.85))
    for root, _ in ring(6, 0.19, 0.19, 0, dice.between(0, 1)):
        turn = _leaning(dice, root, dice.between(10, 22))
        _prism(model, root, turn, dice.between(0.13, 0.19), dice.between(0.5, 1.1))
    return model


def shards(dice: Dice) -> Model:
    model = Model()
    for root, _ in ring(3, 0.025, 0.025, 0, dice.between(0, 1)):
        _prism(model, root, _leaning(dice, root, 25), 0.04, dice.between(0.09, 0.19))
    return model
