"""The skeleton."""

from collections.abc import Sequence

import numpy as np

from gambeson.rules.sheet import Armor
from tools.art.figures import scraps
from tools.art.figures.human import boot
from tools.art.figures.humanoid import Humanoid, Joints
from tools.art.figures.paints import GREY, INK, SIDES, SKIN, TEAM, folds
from tools.art.raycast import Array, Model, rotation, vec


class Skeleton(Humanoid):
    shoulder = vec(0, 0.2, 0.88)
    hip = vec(0, 0.08, 0.5)
    head_place = (0.03, 0, 1.12), rotation(y=-14), 1.06
    back = vec(-0.15, 0, 0.76)

    def trunk(self) -> Model:
        model = scraps.loincloth(vec(0, 0, 0.53), 0.135, 0.2)
        for height in np.arange(0.56, 1, 0.045):
            model.ball((-0.04, 0, height), (0.036, 0.04, 0.026), GREY, "bone", dye=SKIN)
        model.ball((0, 0, 0.78), (0.085, 0.115, 0.11), "#241c1c")
        for height, radius in ((0.68, 0.115), (0.745, 0.148), (0.81, 0.158), (0.87, 0.135)):
            arc = np.linspace(0.25, 6.03, 11)
            rib = np.column_stack(
                [np.cos(arc) * radius * 0.8, np.sin(arc) * radius, height - 0.02 * np.cos(arc)]
            )
            model.chain(list(rib), 0.018, GREY, "bone", dye=SKIN)
        model.limb((0.12, 0, 0.86), (0.118, 0, 0.72), 0.022, 0.016, GREY, "bone", dye=SKIN)
        model.cone((-0.02, 0, 0.9), (-0.02, 0, 0.96), 0.125, 0.075, GREY, paint=folds, dye=TEAM)
        model.cone((-0.1, 0.02, 0.93), (-0.19, 0.05, 0.7), 0.075, 0.015, GREY * 0.8, flat=0.3, dye=TEAM)
        for side in SIDES:
            _bone(model, vec(0, 0, 0.91), self.shoulder * (1, side, 1), 0.024)
        # Only plate covers the ribs, as they are what says "skeleton".
        model.add(scraps.pauldron(self.armor, self.shoulder, 1, 0.95))
        if self.armor.rank > Armor.LEATHER.rank:
            model.add(scraps.pauldron(self.armor, self.shoulder, -1, 0.95))
        if self.armor is Armor.PLATE:
            model.add(scraps.cuirass(self.armor, vec(0, 0, 0.8), vec(0.15, 0.18, 0.14)))
        head = _skull().add(scraps.helmet(self.armor), (0, 0, 0.012))
        return model.add(head, *self.head_place)

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = Model()
        for side, hip, knee, ankle in legs:
            _bone(model, hip, knee, 0.033)
            _bone(model, knee, ankle - (0, 0, 0.02), 0.03)
            boot(model, side, knee, ankle - (0, 0, 0.025), GREY, "bone", 0.75, dye=SKIN)
        return model

    def arm(self, arm: Joints) -> Model:
        model = Model()
        _bone(model, arm.root, arm.middle, 0.028)
        _bone(model, arm.middle, arm.end, 0.025)
        model.ball(arm.end, 0.048, GREY, "bone", dye=SKIN)
        return model


def _bone(model: Model, start: Array, end: Array, radius: float) -> None:
    model.cone(start, end, radius, radius * 0.85, GREY, "bone", dye=SKIN)
    for knuckle in (start, end):
        model.ball(knuckle, radius * 1.48, GREY, "bone", dye=SKIN)


def _skull() -> Model:
    skull = Model()
    skull.ball((0, 0, 0.025), (0.148, 0.135, 0.13), GREY, "bone", dye=SKIN)
    skull.box((0.075, 0, -0.075), (0.055, 0.068, 0.032), GREY, "bone", bevel=0.03, dye=SKIN)
    skull.box((0.07, 0, -0.145), (0.058, 0.062, 0.017), GREY, "bone", rotation(y=14), bevel=0.02, dye=SKIN)
    skull.box((0.07, 0, -0.115), (0.05, 0.055, 0.014), INK, "cloth")
    skull.ball((0.132, 0, -0.052), (0.013, 0.015, 0.022), INK)
    for side in SIDES:
        skull.ball((0.108, side * 0.058, 0), (0.036, 0.044, 0.042), INK)
        skull.ball((0.137, side * 0.062, 0), 0.016, GREY * 1.5, "glow", dye=TEAM)
        skull.limb(
            (0.138, side * 0.018, 0.03), (0.102, side * 0.092, 0.052), 0.014, 0.016, GREY, "bone", dye=SKIN
        )
        skull.ball((0.085, side * 0.09, -0.05), 0.032, GREY, "bone", dye=SKIN)
    for across in (-0.045, -0.015, 0.015, 0.045):
        skull.box((0.127, across, -0.108), (0.007, 0.011, 0.015), "#fff8e0", "bone")
    return skull
