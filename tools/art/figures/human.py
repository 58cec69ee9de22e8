"""The human body in each of the five armors."""

from collections.abc import Sequence

import numpy as np

from gambeson.rules.sheet import Armor
from tools.art.figures.heads import human_head
from tools.art.figures.humanoid import Humanoid, Joints
from tools.art.figures.paints import (
    ARMOR_STUFF,
    CLOTH,
    DARK_HIDE,
    GOLD,
    GREY,
    HIDE,
    IRON,
    LINEN,
    SIDES,
    SKIN,
    STEEL,
    TEAM,
    folds,
)
from tools.art.figures.parts import scale_pauldron, scales
from tools.art.raycast import Array, Colour, Model, frame, ring, rotation, vec


class Human(Humanoid):
    def trunk(self) -> Model:
        colour, material, paint = ARMOR_STUFF[self.armor]
        model = Model()
        dye = CLOTH if self.armor is Armor.NONE else 0
        model.ball(
            (0, 0, 0.75), (0.162, 0.203, 0.21), GREY if dye else colour, material, paint=paint, dye=dye
        )
        outfits = {
            Armor.NONE: self._tunic,
            Armor.LEATHER: self._jerkin,
            Armor.SCALE: self._scale_coat,
            Armor.CHAIN: self._hauberk,
            Armor.PLATE: self._harness,
        }
        outfits[self.armor](model)
        model.cone((0, 0, 0.575), (0, 0, 0.635), 0.2, 0.192, DARK_HIDE, "leather", flat=0.88)
        model.box((0.172, 0, 0.605), (0.014, 0.036, 0.034), GOLD, "gold")
        if self.armor is not Armor.PLATE:
            model.cone((0, 0, 0.875), (0, 0, 0.96), 0.175, 0.11, GREY, paint=folds, dye=TEAM)
            model.ball((-0.08, -0.19, 0.55), (0.055, 0.04, 0.06), HIDE, "leather")
        return model.add(human_head(self.armor), *self.head_place)

    def _tunic(self, model: Model) -> None:
        model.cone((0, 0, 0.39), (0, 0, 0.64), 0.22, 0.16, GREY, flat=0.84, paint=folds, dye=CLOTH)
        model.cone((0, 0, 0.38), (0, 0, 0.425), 0.227, 0.217, GREY, flat=0.84, dye=TEAM)
        sash = [(0, 0.7, 0.7, 0.2), (0, -0.7, -0.7, 0.2)]
        model.ball((0, 0, 0.75), (0.172, 0.213, 0.22), GREY, cut=sash, dye=TEAM)

    def _jerkin(self, model: Model) -> None:
        model.cone((0, 0, 0.37), (0, 0, 0.64), 0.238, 0.165, GREY, flat=0.84, paint=folds, dye=TEAM)
        for point, bearing in ring(10, 0.182, 0.213, 0.515, 0.5):
            model.box(point, (0.013, 0.054, 0.07), HIDE, "leather", rotation(z=bearing) @ rotation(y=-17))
            model.ball(point * (1.15, 1.15, 0.93), 0.013, STEEL, "steel")
        baldric = [(0, 0.7, 0.7, 0.14), (0, -0.7, -0.7, 0.14)]
        model.ball((0, 0, 0.75), (0.173, 0.214, 0.22), DARK_HIDE, "leather", cut=baldric)
        model.box((0.172, 0, 0.75), (0.01, 0.026, 0.034), STEEL, "steel", rotation(x=-45))
        for side in SIDES:
            for lame in range(2):
                at = (self.shoulder + vec(0, 0.012 + lame * 0.035, 0.015 - lame * 0.045)) * (1, side, 1)
                size = vec(0.108, 0.105, 0.09) * (1 - lame * 0.12)
                model.ball(at, size, HIDE, "leather", rotation(x=-side * 28), [(0, 0, -1, 0.1)])
            model.ball((0, side * 0.265, 0.94), 0.014, STEEL, "steel")

    def _scale_coat(self, model: Model) -> None:
        backing = ARMOR_STUFF[Armor.SCALE].colour
        model.cone((0, 0, 0.39), (0, 0, 0.64), 0.235, 0.165, backing, "leather", flat=0.84)
        scales(
            model,
            ((0.41, 0.232), (0.475, 0.214), (0.54, 0.196), (0.68, 0.196), (0.745, 0.206), (0.81, 0.198)),
        )
        for side in SIDES:
            scale_pauldron(model, self.shoulder * (1, side, 1), side)
        _tabard(model, 0.06)

    def _hauberk(self, model: Model) -> None:
        colour, material, paint = ARMOR_STUFF[Armor.CHAIN]
        model.cone((0, 0, 0.31), (0, 0, 0.64), 0.24, 0.165, colour, material, flat=0.84, paint=paint)
        strip = [(0, side, 0, 0.36) for side in SIDES]
        model.ball((0, 0, 0.75), (0.172, 0.21, 0.218), GREY, cut=strip, dye=TEAM)
        model.box((0.17, 0, 0.765), (0.008, 0.028, 0.028), LINEN, "cloth", rotation(x=45))
        _tabard(model, 0.072)

    def _harness(self, model: Model) -> None:
        model.ball((0.035, 0, 0.775), (0.165, 0.185, 0.16), STEEL, "steel")
        for height, radius in ((0.38, 0.25), (0.44, 0.238), (0.5, 0.226)):
            model.cone(
                (0, 0, height), (0, 0, height + 0.085), radius, radius - 0.04, STEEL, "steel", flat=0.85
            )
        model.cone((0, 0, 0.88), (0, 0, 0.98), 0.15, 0.115, IRON, "steel")
        for side in SIDES:
            shoulder = self.shoulder * (1, side, 1)
            for lame in range(2):
                at = shoulder + vec(0, side * (0.02 + lame * 0.04), 0.02 - lame * 0.06)
                size = vec(0.135, 0.13, 0.115) * (1 - lame * 0.14)
                model.ball(at, size, STEEL, "steel", rotation(x=-side * 24), [(0, 0, -1, 0.15)])
            rim = shoulder + vec(0, side * 0.012, -0.002)
            model.cone(rim, rim + vec(0, side * 0.009, 0.022), 0.136, 0.136, GOLD, "gold")
        for pleat, across in enumerate(np.linspace(-1, 1, 7)):
            top = (-0.11 + 0.03 * across**2, across * 0.14, 0.9)
            hem = (-0.29 + 0.09 * across**2 - 0.035 * (pleat % 2), across * 0.22, 0.26 + 0.05 * across**2)
            model.cone(top, hem, 0.045, 0.066, GREY * (0.72 + 0.25 * (pleat % 2)), dye=TEAM)
        _tabard(model, 0.075)

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = Model()
        for side, hip, knee, ankle in legs:
            if self.armor is Armor.PLATE:
                model.limb(hip, knee, 0.088, 0.07, IRON, "steel")
                model.limb(knee, ankle, 0.074, 0.06, STEEL, "steel")
                model.ball(knee + vec(0.035, 0, 0.01), 0.068, STEEL, "steel")
                boot(model, side, knee, ankle, STEEL, "steel")
                continue
            model.limb(hip, knee, 0.085, 0.066, GREY * 0.7, dye=CLOTH)
            model.limb(knee, ankle, 0.062, 0.052, LINEN if self.armor is Armor.NONE else DARK_HIDE, "leather")
            model.cone(
                knee + (ankle - knee) * 0.4, knee + (ankle - knee) * 0.1, 0.066, 0.078, HIDE, "leather"
            )
            boot(model, side, knee, ankle, DARK_HIDE, "leather")
        return model

    def arm(self, arm: Joints) -> Model:
        _, shoulder, elbow, hand = arm
        wrist = hand + (elbow - hand) * 0.25
        model = Model()
        if self.armor is Armor.PLATE:
            model.limb(shoulder, elbow, 0.07, 0.06, IRON, "steel")
            model.ball(elbow, 0.072, STEEL, "steel")
            model.cone(elbow, wrist, 0.055, 0.074, STEEL, "steel")
            model.ball(hand, 0.064, IRON, "steel")
        elif self.armor is Armor.CHAIN:
            colour, material, paint = ARMOR_STUFF[self.armor]
            model.chain([shoulder, elbow, wrist], (0.082, 0.052), colour, material, paint=paint)
            model.cone((elbow + hand) / 2, hand, 0.068, 0.048, HIDE, "leather")
            model.ball(hand, 0.058, HIDE, "leather")
        else:
            if self.armor is Armor.SCALE:
                model.limb(shoulder, elbow, 0.076, 0.064, GREY, dye=TEAM)
            else:
                model.limb(shoulder, elbow, 0.074, 0.064, GREY, dye=CLOTH)
            model.limb(elbow, hand, 0.052, 0.042, GREY, "skin", dye=SKIN)
            if self.armor is not Armor.NONE:
                model.cone(elbow, wrist, 0.066, 0.054, DARK_HIDE, "leather")
            model.ball(hand, 0.056, GREY, "skin", dye=SKIN)
        return model


def boot(
    model: Model,
    side: int,
    knee: Array,
    ankle: Array,
    colour: Colour,
    material: str,
    size: float = 1,
    dye: int = 0,
) -> None:
    turn = frame(knee - ankle + vec(0, 0, 0.15)) @ rotation(z=side * 14)
    sole = ankle + turn @ vec(0.045, 0, -0.06) * size
    model.ball(sole, vec(0.12, 0.068, 0.075) * size, colour, material, turn, [(0, 0, -1, 0.4)], dye=dye)


def _tabard(model: Model, half_width: float) -> None:
    """A strip of team cloth before and behind, piped in linen to part it from the armor."""
    panel = Model()
    point = [(0, side, -2.5, 2.6) for side in SIDES]
    panel.box((0, 0, 0), (0.008, half_width + 0.014, 0.165), LINEN, "cloth", cut=point)
    panel.box((0.005, 0, 0.008), (0.009, half_width, 0.155), GREY, "cloth", cut=point, dye=TEAM)
    for turn in (rotation(), rotation(z=180)):
        model.add(panel, turn @ vec(0.218, 0, 0.42), turn @ rotation(y=-14))
