"""The sprite, a winged fairy that hovers over its base."""

from collections.abc import Sequence

import numpy as np

from gambeson.rules.sheet import Armor
from tools.art.figures import scraps
from tools.art.figures.heads import face
from tools.art.figures.humanoid import Humanoid, Joints, Posed
from tools.art.figures.paints import GOLD, GREY, SIDES, SKIN, TEAM
from tools.art.raycast import Array, Model, frame, linear, mix, ring, rotation, smoothstep, unit, vec

_LEAF = "#5f9a48"


def _veined(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    veins = smoothstep(0.9, 1, np.cos(np.arctan2(local[:, 1], local[:, 2] + 1.1) * 11))
    rim = smoothstep(0.75, 1, np.hypot(local[:, 1], local[:, 2]))
    sheen = mix(colour, linear("#c4b0e0"), smoothstep(-0.6, 0.9, local[:, 2]))
    return mix(sheen, linear("#5f8fa8"), np.maximum(veins * 0.6, rim))


class Fairy(Humanoid):
    shoulder = vec(0, 0.14, 1.08)
    hip = vec(0, 0.055, 0.8)
    face = vec(0.02, 0, 1.32)
    back = vec(-0.13, 0, 1.0)
    arm_length = 0.9
    leg_length = 0.95
    gear_size = 0.9
    zoom = 2.0

    def standing(self) -> Posed:
        posed = super().standing()
        for step in range(9):
            radius = 0.2 - step * 0.014
            mote = (np.cos(step * 1.9) * radius, np.sin(step * 1.9) * radius, 0.04 + step * 0.042)
            posed.model.ball(mote, 0.018 + 0.006 * (step % 3), "#ffe9a0", "glow")
        return posed

    def trunk(self) -> Model:
        model = Model()
        model.ball((0, 0, 1.0), (0.105, 0.125, 0.16), _LEAF, "leaf")
        model.cone((0, 0, 0.86), (0, 0, 0.9), 0.11, 0.105, GOLD, "gold")
        for petal, (point, bearing) in enumerate(ring(8, 0.135, 0.14, 0.77)):
            turn = rotation(z=bearing) @ rotation(y=-30)
            model.ball(point, (0.016, 0.065, 0.14), GREY * (0.8 + 0.3 * (petal % 2)), turn=turn, dye=TEAM)
        for side in SIDES:
            for sweep, length, width in (((-0.45, 0.8, 0.75), 0.32, 0.14), ((-0.45, 0.8, -0.4), 0.21, 0.095)):
                along = unit(vec(1, side, 1) * sweep)
                centre = vec(-0.09, 0, 1.05) + along * length
                model.ball(centre, (0.008, width, length), "#b4dce0", "glow", frame(along), paint=_veined)
        model.add(scraps.cuirass(self.armor, vec(0, 0, 1.01), vec(0.118, 0.138, 0.15)))
        return model.add(self._head(), (0.015, 0, 1.3), rotation(y=-12), 1.12)

    def _head(self) -> Model:
        head = face().add(scraps.helmet(self.armor))
        head.ball((-0.028, 0, 0.025), 0.142, "#e8e0a8", "leather", cut=[(0.75, 0, -0.8, 0.2)])
        for side in SIDES:
            head.cone(
                (0, side * 0.12, -0.01),
                (-0.05, side * 0.25, 0.07),
                0.038,
                0.003,
                GREY,
                "skin",
                flat=0.5,
                dye=SKIN,
            )
        if self.armor is Armor.NONE:
            for point, bearing in ring(6, 0.08, 0.08, 0.135):
                turn = rotation(z=bearing) @ rotation(y=-58)
                head.ball(point - (0.015, 0, 0), (0.016, 0.058, 0.1), GREY * 1.1, turn=turn, dye=TEAM)
            head.chain([(-0.015, 0, 0.17), (-0.02, 0, 0.24), (-0.07, 0, 0.28)], (0.028, 0.01), _LEAF, "leaf")
        return head

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = Model()
        for _, hip, knee, ankle in legs:
            trailing = ankle - (0.1, 0, -0.03)
            model.chain([hip, knee, trailing], (0.056, 0.03), GREY, "skin", dye=SKIN)
            model.limb(trailing, trailing + vec(0.03, 0, -0.1), 0.042, 0.012, _LEAF, "leaf")
        return model

    def arm(self, arm: Joints) -> Model:
        model = Model()
        model.chain([arm.root, arm.middle, arm.end], (0.04, 0.03), GREY, "skin", dye=SKIN)
        model.ball(arm.root, 0.055, _LEAF, "leaf")
        model.ball(arm.end, 0.044, GREY, "skin", dye=SKIN)
        return model
