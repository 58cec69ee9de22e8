"""Where a figure's hands are in each pose, which depends on how its weapon is held."""

from enum import StrEnum
from typing import NamedTuple

from gambeson.rules.condition import Conditions


class Pose(StrEnum):
    READY = "ready"
    WINDUP = "windup"  # a bow is drawn
    STRIKE = "strike"  # a bow is loosed
    GUARD = "guard"
    PRONE = "prone"
    OUT = "out"


STANDING = (Pose.READY, Pose.WINDUP, Pose.STRIKE, Pose.GUARD)


def resting_pose(conditions: Conditions) -> Pose:
    """How a fighter stands between actions."""
    return next((Pose(each.pose) for each in conditions if each.pose in STANDING), Pose.READY)


class Grip(StrEnum):
    SWING = "swing"
    THRUST = "thrust"
    BOW = "bow"  # the only grip that puts the weapon in the left hand
    STOCK = "stock"


class Arm(StrEnum):
    HOLD = "right-hold"
    RAISE = "right-raise"
    PULL = "right-pull"
    LUNGE = "right-lunge"
    PARRY = "right-parry"
    NOCK = "right-nock"
    DRAW = "right-draw"
    CARRY = "left-carry"
    BLOCK = "left-block"
    SWEEP = "left-sweep"
    AIM = "left-aim"


class Stance(NamedTuple):
    right: Arm
    left: Arm


AT_EASE = Stance(Arm.HOLD, Arm.CARRY)

STANCES = {
    Grip.SWING: {
        Pose.READY: AT_EASE,
        Pose.WINDUP: Stance(Arm.RAISE, Arm.CARRY),
        Pose.STRIKE: Stance(Arm.LUNGE, Arm.SWEEP),
        Pose.GUARD: Stance(Arm.PARRY, Arm.BLOCK),
    },
    Grip.THRUST: {
        Pose.READY: AT_EASE,
        Pose.WINDUP: Stance(Arm.PULL, Arm.CARRY),
        Pose.STRIKE: Stance(Arm.LUNGE, Arm.SWEEP),
        Pose.GUARD: Stance(Arm.PARRY, Arm.BLOCK),
    },
    Grip.BOW: {
        Pose.READY: Stance(Arm.NOCK, Arm.AIM),
        Pose.WINDUP: Stance(Arm.DRAW, Arm.AIM),
        Pose.STRIKE: Stance(Arm.PULL, Arm.AIM),
        Pose.GUARD: Stance(Arm.PARRY, Arm.BLOCK),
    },
    Grip.STOCK: {
        Pose.READY: AT_EASE,
        Pose.WINDUP: Stance(Arm.NOCK, Arm.AIM),
        Pose.STRIKE: Stance(Arm.DRAW, Arm.AIM),
        Pose.GUARD: Stance(Arm.PARRY, Arm.BLOCK),
    },
}
