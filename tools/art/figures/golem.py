"""The stone golem."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from gambeson.rules.sheet import Armor
from tools.art.figures.humanoid import Humanoid, Joints
from tools.art.figures.paints import ARMOR_STUFF, BRONZE, GREY, SIDES, TEAM, moss
from tools.art.raycast import UPRIGHT, Array, Model, Vector, frame, linear, rotation, vec

_CORNERS = list(product(SIDES, SIDES))
_RUNE = GREY * 1.6


class _Quarry(Model):
    """A model whose boulders come out the same in every pose."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.rng = np.random.default_rng(seed)

    def boulder(self, centre: Vector, half_size: Vector, turn: Array = UPRIGHT, shade: float = 1) -> None:
        colour = linear("#7c8088") * shade * self.rng.uniform(0.8, 1.15)
        self.rock(centre, half_size, colour, self.rng, 14, (0.68, 0.88), turn=turn, paint=moss, bevel=0.022)

    def span(self, start: Array, end: Array, half_width: float, shade: float = 1) -> None:
        half_length = float(np.linalg.norm(end - start)) / 2 + 0.04
        self.boulder((start + end) / 2, (half_width, half_width, half_length), frame(end - start), shade)


class Golem(Humanoid):
    shoulder = vec(-0.02, 0.35, 0.9)
    hip = vec(0, 0.12, 0.46)
    face = vec(0.16, 0, 1.12)
    back = vec(-0.26, 0, 0.85)
    arm_length = 1.4
    leg_length = 0.9
    gear_size = 1.12
    bust_size = 1.25
    zoom = 3.0

    def trunk(self) -> Model:
        model = _Quarry(5)
        model.boulder((0, 0, 0.55), (0.16, 0.2, 0.13), shade=0.7)
        model.boulder((-0.1, 0, 1.0), (0.15, 0.21, 0.14))
        chamfers = [(0, side, -0.7, 1.15) for side in SIDES]
        chamfers += [(a, b, 0, 1.65) for a, b in _CORNERS] + [(a, 0, b, 1.65) for a, b in _CORNERS]
        model.box((0, 0, 0.82), (0.2, 0.27, 0.21), "#787c86", cut=chamfers, paint=moss)
        for side in SIDES:
            model.boulder((-0.03, side * 0.34, 0.95), (0.16, 0.15, 0.14), rotation(x=-side * 20), 1.15)
            model.box(
                (0.277, side * 0.054, 1.13),
                (0.012, 0.032, 0.02),
                _RUNE,
                "glow",
                rotation(x=side * 14),
                dye=TEAM,
            )
        model.box((0.16, 0, 1.105), (0.112, 0.108, 0.1), "#33343c")
        brow = [(a, b, 1, 2.3) for a, b in _CORNERS]
        model.box(
            (0.145, 0, 1.215), (0.13, 0.127, 0.046), "#a3a39e", turn=rotation(y=-8), cut=brow, paint=moss
        )
        model.box((0.185, 0, 1.025), (0.118, 0.125, 0.046), "#96968f", bevel=0.03)
        diamond = ((0, 0.09), (0.08, 0), (0, -0.11), (-0.08, 0), (0, 0.09))
        for surface in (0.202, -0.202):
            model.chain([(surface, y, 0.82 + z) for y, z in diamond], 0.015, _RUNE, "glow", dye=TEAM)
            model.ball((surface, 0, 0.815), 0.032, _RUNE * 1.4, "glow", dye=TEAM)
        if self.armor is not Armor.NONE:
            self._gird(model)
        return model

    def _gird(self, model: Model) -> None:
        """Stone needs no armor, so it only wears a girdle and shoulder caps of the stuff."""
        colour, material, paint = ARMOR_STUFF[self.armor]
        if self.armor is Armor.SCALE:
            colour, material = BRONZE, "gold"
        model.cone((0, 0, 0.47), (0, 0, 0.6), 0.25, 0.225, colour, material, flat=0.85, paint=paint)
        for side in SIDES:
            turn, at = rotation(x=-side * 24), (-0.03, side * 0.36, 1.04)
            model.ball(at, (0.19, 0.18, 0.13), colour, material, turn, [(0, 0, -1, 0)], paint=paint)

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = _Quarry(8)
        for side, hip, knee, ankle in legs:
            model.span(hip, knee, 0.112)
            model.span(knee, ankle, 0.1, 0.8)
            model.boulder(ankle + vec(0.03, 0, -0.01), (0.15, 0.11, 0.08), rotation(z=side * 10))
        return model

    def arm(self, arm: Joints) -> Model:
        side, shoulder, elbow, hand = arm
        turn = frame(hand - elbow)
        model = _Quarry(12 + side)
        model.span(shoulder, elbow, 0.092, 0.75)
        model.span(elbow, hand, 0.112)
        model.boulder(hand, (0.125, 0.12, 0.11), turn, 1.1)
        octagon = [(a, b, 0, 1.65) for a, b in _CORNERS]
        model.box(
            elbow + (hand - elbow) * 0.35, (0.124, 0.124, 0.036), GREY, "paint", turn, octagon, dye=TEAM
        )
        return model
