"""The unarmored sage, in robe and hat."""

from collections.abc import Sequence

import numpy as np

from tools.art.figures.heads import face
from tools.art.figures.human import boot
from tools.art.figures.humanoid import Humanoid, Joints
from tools.art.figures.paints import CLOTH, DARK_HIDE, GOLD, GREY, HAIR, LINEN, SIDES, SKIN, TEAM, folds
from tools.art.raycast import Model, frame, ring, rotation, unit, vec


class Sage(Humanoid):
    face = vec(0.02, 0, 1.15)
    bust_size = 1.1

    def trunk(self) -> Model:
        model = Model()
        model.cone((0, 0, 0.52), (0, 0, 0.85), 0.18, 0.17, GREY, flat=0.85, paint=folds, dye=TEAM)
        model.ball((0, 0, 0.84), (0.17, 0.245, 0.125), GREY * 0.8, dye=TEAM)
        model.cone((0, 0, 0.57), (0, 0, 0.62), 0.19, 0.188, DARK_HIDE, "leather", flat=0.87)
        for side in SIDES:
            stole = [
                (-0.08, side * 0.1, 0.96),
                (0.1, side * 0.095, 0.92),
                (0.165, side * 0.06, 0.8),
                (0.17, side * 0.05, 0.6),
            ]
            model.chain(stole, (0.036, 0.026), GREY, dye=CLOTH)
        model.ball((0.18, 0, 0.82), (0.014, 0.045, 0.045), GOLD, "gold")
        model.ball((0.19, 0, 0.82), 0.024, "#4fc8f0", "glow")
        book = rotation(x=-14)
        model.box((0.02, -0.235, 0.48), (0.07, 0.028, 0.088), "#6d2a2c", "leather", book)
        model.box((0.026, -0.235, 0.48), (0.068, 0.016, 0.092), LINEN, "cloth", book)
        return model.add(_head(), *self.head_place)

    def legs(self, legs: Sequence[Joints]) -> Model:
        waist = vec(0, 0, 0.58)
        drop = waist - (legs[0].end + legs[1].end) / 2
        length = float(np.linalg.norm(drop)) + 0.05
        robe = Model()
        robe.cone((0, 0, -length), (0, 0, 0), 0.255, 0.15, LINEN, paint=folds)
        for pleat, (hem, _) in enumerate(ring(13, 0.205, 0.215, -length)[1:]):
            top = hem * (0.52, 0.58, 0)
            robe.cone(hem, top, 0.072, 0.05, GREY * (0.7 + 0.3 * (pleat % 2)), dye=TEAM)
            robe.cone(hem - (0, 0, 0.003), hem + (top - hem) * 0.11, 0.077, 0.075, LINEN)
        model = Model().add(robe, waist, frame(drop))
        for side, _, knee, ankle in legs:
            boot(model, side, knee, ankle + vec(0.07, 0, 0), DARK_HIDE, "leather")
        return model

    def arm(self, arm: Joints) -> Model:
        _, shoulder, elbow, hand = arm
        along = unit(hand - elbow)
        cuff = hand - along * 0.045
        model = Model()
        model.limb(shoulder - (0, 0, 0.01), elbow, 0.07, 0.072, GREY, dye=TEAM)
        model.cone(elbow, cuff, 0.072, 0.098, GREY, dye=TEAM)
        model.cone(cuff - along * 0.03, cuff + along * 0.004, 0.097, 0.103, LINEN)
        model.ball(hand, 0.054, GREY, "skin", dye=SKIN)
        return model


def _head() -> Model:
    head = face()
    for lock, (root, _) in enumerate(ring(12, 0.105, 0.115, 0.04)[3:10]):
        tip = root * (1.35, 1.25, 0) - (0, 0, 0.15)
        head.limb(root, tip, 0.05, 0.034, GREY * (0.8 + 0.2 * (lock % 2)), "leather", dye=HAIR)
    hat = Model()
    hat.cone((0, 0, 0), (0, 0, 0.04), 0.25, 0.15, GREY, dye=CLOTH)
    hat.cone((0, 0, 0.03), (0, 0, 0.085), 0.148, 0.13, GREY, dye=TEAM)
    hat.cone((0, 0, 0.04), (0, 0, 0.25), 0.138, 0.062, GREY, dye=CLOTH)
    hat.chain([(0, 0, 0.24), (-0.04, 0.01, 0.33), (-0.14, 0.03, 0.35)], (0.063, 0.012), GREY, dye=CLOTH)
    return head.add(hat, (-0.02, 0, 0.085), rotation(y=-11))
