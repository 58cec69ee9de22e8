"""The frame that every two-legged body is hung on, and how it stands and falls."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gambeson.rules.sheet import Armor
from gambeson.ui.board.miniatures.stances import Arm
from tools.art.figures.paints import SIDES
from tools.art.raycast import Array, Model, Vector, rotation, vec

# From the shoulder to the hand, for a human.
REACHES = {
    Arm.HOLD: vec(0.04, 0.2, -0.15),
    Arm.RAISE: vec(-0.06, 0.15, 0.3),
    Arm.PULL: vec(-0.2, 0.16, -0.02),
    Arm.LUNGE: vec(0.39, -0.02, -0.08),
    Arm.PARRY: vec(0.27, 0.04, 0.06),
    Arm.NOCK: vec(0.25, -0.19, -0.05),
    Arm.DRAW: vec(0.02, -0.08, 0.02),
    Arm.CARRY: vec(0.16, -0.07, -0.2),
    Arm.BLOCK: vec(0.32, 0.1, 0),
    Arm.SWEEP: vec(-0.06, -0.17, -0.19),
    Arm.AIM: vec(0.48, 0.2, -0.02),
}

# From the hip to the knee and to the ankle, the right leg first.
_STRIDE = (((-0.02, 0.05, -0.2), (-0.09, 0.08, -0.41)), ((0.13, -0.04, -0.19), (0.12, -0.07, -0.41)))
_SCRAMBLE = (((0.1, 0.05, -0.2), (0.17, 0.09, -0.41)), ((0.23, -0.03, -0.08), (0.15, -0.05, -0.31)))
_SPRAWL = (((0, 0.08, -0.2), (-0.02, 0.15, -0.4)), ((0.02, -0.1, -0.18), (-0.02, -0.07, -0.39)))

FEET_TO_THE_RIGHT = rotation(z=-32)


class Joints(NamedTuple):
    """A hip, knee and ankle, or a shoulder, elbow and hand."""

    side: int
    root: Array
    middle: Array
    end: Array


class Posed(NamedTuple):
    model: Model
    sockets: dict[str, tuple[Array, float]]  # a point, and the size of what is joined there


def lying(posed: Posed, turn: Array, pivot: Vector, at: Vector) -> Posed:
    """Turn a figure about a point of it, and put that point somewhere else."""
    shift = at - turn @ pivot
    sockets = {name: (turn @ point + shift, size) for name, (point, size) in posed.sockets.items()}
    return Posed(Model().add(posed.model, shift, turn), sockets)


class Humanoid(ABC):
    shoulder = vec(0, 0.215, 0.85)  # the right one
    hip = vec(0, 0.09, 0.5)
    face = vec(0.03, 0, 1.1)
    head_place: tuple[Vector, Array, float] = (0.015, 0, 1.08), rotation(y=-9), 1  # centre, turn and size
    back = vec(-0.19, 0, 0.75)
    arm_length = 1.0
    leg_length = 1.0
    gear_size = 1.0
    bust_size = 1.0
    zoom = 2.5  # bodies that are usually large are baked larger

    def __init__(self, armor: Armor) -> None:
        self.armor = armor

    @abstractmethod
    def trunk(self) -> Model:
        """Everything but the limbs."""

    @abstractmethod
    def legs(self, legs: Sequence[Joints]) -> Model: ...

    @abstractmethod
    def arm(self, arm: Joints) -> Model: ...

    def standing(self) -> Posed:
        model = self.trunk().add(self._legs(_STRIDE))
        return Posed(model, {"face": (self.face, self.bust_size), "back": (self.back, self.gear_size)})

    def reaching(self, arm: Arm) -> Posed:
        joints = self._arm(1 if arm.startswith("right") else -1, REACHES[arm])
        return Posed(self.arm(joints), {"hand": (joints.end, self.gear_size)})

    def prone(self) -> Posed:
        """On its back, propped on one elbow and warding with the other arm."""
        return self.floored(self._whole(_SCRAMBLE, vec(-0.07, 0.15, -0.3), vec(0.36, -0.02, -0.1)))

    def floored(self, figure: Posed) -> Posed:
        turn = FEET_TO_THE_RIGHT @ rotation(y=-63) @ rotation(z=14) * 0.92
        return lying(figure, turn, self.hip * (0, 0, 1), FEET_TO_THE_RIGHT @ vec(0.06, 0, 0.13))

    def out(self) -> Posed:
        return self.laid_out(self._whole(_SPRAWL, vec(-0.04, 0.22, -0.2), vec(-0.04, -0.24, 0.12)))

    def laid_out(self, figure: Posed) -> Posed:
        turn = np.diag((0.82, 0.82, 0.5)) @ FEET_TO_THE_RIGHT @ rotation(y=-90)
        model, sockets = lying(figure, turn, (0, 0, self.head_place[0][2] * 0.59), (0, 0, 0.07))
        return Posed(model, {name: (point, size * 0.8) for name, (point, size) in sockets.items()})

    def _whole(self, stride: Sequence[tuple[Vector, Vector]], right: Array, left: Array) -> Posed:
        arms = {"right": self._arm(1, right), "left": self._arm(-1, left)}
        model = self.trunk().add(self._legs(stride))
        for joints in arms.values():
            model.add(self.arm(joints))
        return Posed(model, {name: (joints.end, self.gear_size * 0.9) for name, joints in arms.items()})

    def _legs(self, stride: Sequence[tuple[Vector, Vector]]) -> Model:
        legs = []
        for side, offsets in zip(SIDES, stride, strict=True):
            hip = self.hip * (1, side, 1)
            knee, ankle = hip + np.array(offsets) * self.leg_length
            legs.append(Joints(side, hip, knee, ankle))
        return self.legs(legs)

    def _arm(self, side: int, reach: Array) -> Joints:
        shoulder = self.shoulder * (1, side, 1)
        slack = np.clip((0.48 - np.linalg.norm(reach)) * 5, 0.15, 1.3)
        elbow = reach / 2 + vec(-0.04, side * 0.07, -0.07) * slack
        return Joints(side, shoulder, shoulder + elbow * self.arm_length, shoulder + reach * self.arm_length)
