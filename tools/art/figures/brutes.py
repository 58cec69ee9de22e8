"""The goblin and the ogre."""

from collections.abc import Sequence

from gambeson.rules.sheet import Armor
from tools.art.figures import scraps
from tools.art.figures.human import boot
from tools.art.figures.humanoid import Humanoid, Joints
from tools.art.figures.paints import BONE, DARK_HIDE, GOLD, GREY, HAIR, INK, IVORY, SIDES, SKIN, TEAM, folds
from tools.art.figures.parts import eyes
from tools.art.raycast import Model, ring, rotation, vec


class Goblin(Humanoid):
    shoulder = vec(0.02, 0.185, 0.7)
    hip = vec(-0.02, 0.085, 0.41)
    face = vec(0.1, 0, 0.93)
    head_place = (0.08, 0, 0.92), rotation(y=-12), 1.12
    back = vec(-0.17, 0, 0.63)
    arm_length = 0.95
    leg_length = 0.8
    gear_size = 0.92
    bust_size = 1.1
    zoom = 2.2

    def trunk(self) -> Model:
        model = scraps.loincloth(vec(0, 0, 0.45), 0.16, 0.18)
        model.ball((0, 0, 0.6), (0.145, 0.17, 0.19), GREY, "skin", rotation(y=12), dye=SKIN)
        model.cone((0.02, 0, 0.72), (0.05, 0, 0.8), 0.17, 0.1, GREY, paint=folds, dye=TEAM)
        model.add(scraps.cuirass(self.armor, vec(0, 0, 0.6), vec(0.16, 0.185, 0.19)))
        model.add(scraps.pauldron(self.armor, self.shoulder, 1, 0.85))
        return model.add(self._head(), *self.head_place)

    def _head(self) -> Model:
        head = scraps.helmet(self.armor)
        head.ball((0, 0, 0), (0.14, 0.148, 0.13), GREY, "skin", dye=SKIN)
        head.limb((0.125, 0, -0.005), (0.215, 0, -0.04), 0.03, 0.012, GREY * 1.15, "skin", dye=SKIN)
        eyes(head, (0.116, 0.064, 0.018), 0.03, "#ffd84a", 26)
        grin = [
            (0.085, -0.085, -0.052),
            (0.112, -0.04, -0.072),
            (0.112, 0.04, -0.072),
            (0.085, 0.085, -0.052),
        ]
        head.chain(grin, (0.006, 0.014, 0.006), "#3a1c1c")
        for side in SIDES:
            root, tip = vec(-0.01, side * 0.12, 0), vec(-0.06, side * 0.35, 0.08)
            head.cone(root, tip, 0.072, 0.004, GREY, "skin", flat=0.35, dye=SKIN)
            head.cone(
                root + vec(0.018, side * 0.02, 0), tip * 0.88, 0.042, 0.003, "#b98468", "skin", flat=0.35
            )
            head.limb(
                (0.135, side * 0.025, 0.034),
                (0.095, side * 0.1, 0.062),
                0.014,
                0.012,
                GREY * 0.4,
                "skin",
                dye=SKIN,
            )
            head.cone(
                (0.122, side * 0.045, -0.082), (0.134, side * 0.05, -0.042), 0.012, 0.002, IVORY, "bone"
            )
        head.ball((-0.005, 0.21, -0.04), (0.008, 0.022, 0.022), GOLD, "gold")
        if self.armor is Armor.NONE:
            for along in (0.05, 0, -0.05, -0.1):
                head.cone(
                    (along, 0, 0.09),
                    (along * 1.6 - 0.03, 0, 0.22 - abs(along) * 0.5),
                    0.04,
                    0.004,
                    GREY,
                    dye=HAIR,
                )
        return head

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = Model()
        for side, hip, knee, ankle in legs:
            model.chain(
                [hip, knee + vec(0.04, side * 0.03, 0), ankle], (0.066, 0.038), GREY, "skin", dye=SKIN
            )
            model.ball(ankle + vec(0, 0, 0.02), 0.05, DARK_HIDE, "leather")
            boot(model, side, knee, ankle, GREY, "skin", 0.95, dye=SKIN)
        return model

    def arm(self, arm: Joints) -> Model:
        _, shoulder, elbow, hand = arm
        model = Model()
        model.chain([shoulder, elbow, hand], (0.056, 0.04, 0.036), GREY, "skin", dye=SKIN)
        model.cone((elbow + hand) / 2, hand, 0.048, 0.045, DARK_HIDE, "leather")
        model.ball(hand, 0.055, GREY, "skin", dye=SKIN)
        return model


class Ogre(Humanoid):
    shoulder = vec(-0.01, 0.3, 0.93)
    hip = vec(-0.02, 0.125, 0.45)
    face = vec(0.15, 0, 1.13)
    head_place = (0.13, 0, 1.13), rotation(y=-10), 1
    back = vec(-0.27, 0, 0.85)
    arm_length = 1.2
    leg_length = 0.85
    gear_size = 1.12
    bust_size = 1.15
    zoom = 3.0

    def trunk(self) -> Model:
        model = scraps.loincloth(vec(0.01, 0, 0.49), 0.26, 0.22)
        model.ball((0.04, 0, 0.66), (0.25, 0.26, 0.23), GREY * 1.15, "leather", dye=SKIN)
        model.ball((-0.03, 0, 0.9), (0.22, 0.3, 0.21), GREY, "leather", dye=SKIN)
        model.ball((0.285, 0, 0.63), (0.008, 0.014, 0.016), "#5a5040")
        if self.armor is Armor.NONE:
            for side in SIDES:
                model.ball((0.12, side * 0.11, 0.88), (0.1, 0.125, 0.09), GREY, "leather", dye=SKIN)
            for point, _ in ring(14, 0.2, 0.17, 0.99):
                root = point + vec(0.04, 0, -point[0] * 0.3)
                model.cone(root, root + vec(point[0] * 0.2, point[1] * 0.1, -0.07), 0.02, 0.004, BONE, "bone")
        model.add(scraps.cuirass(self.armor, vec(0, 0, 0.86), vec(0.265, 0.31, 0.235)))
        model.add(scraps.pauldron(self.armor, self.shoulder, -1, 1.45))
        return model.add(self._head(), *self.head_place)

    def _head(self) -> Model:
        head = Model().add(scraps.helmet(self.armor), (0, 0, 0.012), scale=0.92)
        head.ball((0, 0, 0.01), (0.125, 0.125, 0.135), GREY, "skin", dye=SKIN)
        head.ball((0.045, 0, -0.075), (0.125, 0.135, 0.08), GREY, "skin", dye=SKIN)
        head.ball((0.13, 0, -0.008), (0.034, 0.04, 0.028), GREY * (1.1, 0.8, 0.8), "skin", dye=SKIN)
        mouth = [(0.13, -0.08, -0.062), (0.162, -0.03, -0.052), (0.162, 0.03, -0.052), (0.13, 0.08, -0.062)]
        head.chain(mouth, 0.009, INK)
        eyes(head, (0.109, 0.055, 0.028), 0.021, "#ffe08a")
        for side in SIDES:
            head.limb(
                (0.12, side * 0.015, 0.05),
                (0.088, side * 0.088, 0.066),
                0.02,
                0.018,
                GREY * 0.5,
                "skin",
                dye=SKIN,
            )
            head.cone((0.15, side * 0.066, -0.07), (0.175, side * 0.085, 0.01), 0.02, 0.004, IVORY, "bone")
            head.cone(
                (-0.01, side * 0.11, 0),
                (-0.04, side * 0.19, 0.04),
                0.04,
                0.008,
                GREY,
                "skin",
                flat=0.5,
                dye=SKIN,
            )
        if self.armor is Armor.NONE:
            head.chain(
                [(-0.02, 0, 0.13), (-0.04, 0, 0.22), (-0.14, 0, 0.2)], (0.035, 0.045, 0.012), GREY, dye=HAIR
            )
            head.cone((-0.02, 0, 0.14), (-0.03, 0, 0.18), 0.045, 0.045, GREY, dye=TEAM)
        return head

    def legs(self, legs: Sequence[Joints]) -> Model:
        model = Model()
        for side, hip, knee, ankle in legs:
            model.chain([hip, knee, ankle], (0.125, 0.1, 0.078), GREY, "leather", dye=SKIN)
            model.cone(ankle, (knee + ankle) / 2, 0.09, 0.104, DARK_HIDE, "leather")
            boot(model, side, knee, ankle + vec(0, 0, 0.01), GREY, "leather", 1.25, dye=SKIN)
        return model

    def arm(self, arm: Joints) -> Model:
        _, shoulder, elbow, hand = arm
        model = Model()
        model.chain([shoulder, elbow, hand], (0.125, 0.092, 0.075), GREY, "leather", dye=SKIN)
        model.cone(elbow + (hand - elbow) * 0.3, elbow + (hand - elbow) * 0.7, 0.1, 0.094, GREY, dye=TEAM)
        model.ball(hand, 0.09, GREY, "leather", dye=SKIN)
        return model
