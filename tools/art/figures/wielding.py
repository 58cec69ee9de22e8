"""The angle at which a weapon is held in each pose."""

import numpy as np

from gambeson.ui.board.miniatures.armory import WeaponModel
from gambeson.ui.board.miniatures.stances import STANCES, Grip, Pose
from tools.art.figures.humanoid import FEET_TO_THE_RIGHT, REACHES, Humanoid
from tools.art.figures.weapons import WEAPONS, bow
from tools.art.raycast import VIEW, Array, Model, frame, rotation, vec

_POINTING = {
    Grip.SWING: {
        Pose.READY: vec(-0.06, 0.42, 1),
        Pose.WINDUP: vec(-0.85, 0.12, 0.75),
        Pose.STRIKE: vec(1, -0.12, -0.12),
        Pose.GUARD: vec(0.12, -0.85, 0.75),
    },
    Grip.THRUST: {
        Pose.READY: vec(-0.02, 0.1, 1),
        Pose.WINDUP: vec(1, -0.1, 0.1),
        Pose.STRIKE: vec(1, -0.12, 0),
        Pose.GUARD: vec(0.12, -0.7, 0.85),
    },
    Grip.STOCK: {
        Pose.READY: vec(0.6, 0.1, 0.8),
        Pose.WINDUP: vec(1, -0.15, 0.08),
        Pose.STRIKE: vec(1, -0.15, 0.3),
        Pose.GUARD: vec(0.12, -0.85, 0.75),
    },
}


def held(weapon: WeaponModel, pose: Pose, bearing: float, scale: float) -> Model:
    """The weapon in the hand of a figure that is turned to `bearing`."""
    facing = rotation(z=bearing)
    if weapon.grip is Grip.BOW:
        return Model().add(_held_bow(weapon, pose), turn=facing, scale=scale)
    along = facing @ _POINTING[weapon.grip][pose]
    if weapon is WeaponModel.BOULDER and pose is Pose.STRIKE:
        scale *= 0.05  # it has been thrown: what is left hides in the fist
    # A blade seen edge-on is only a line, so its flat is always turned to the camera.
    edge = np.cross(along, VIEW)
    leading = {Pose.STRIKE: vec(0, 0, -1), Pose.READY: vec(0.3, 1, 0)}.get(pose, vec(0.6, 0, 1))
    if edge @ (facing @ leading) < 0:
        edge = -edge
    if weapon.grip is Grip.STOCK:
        edge = facing @ vec(0, 1, 0)
    return Model().add(WEAPONS[weapon](), turn=frame(along, edge), scale=scale)


def _held_bow(weapon: WeaponModel, pose: Pose) -> Model:
    long = weapon is WeaponModel.LONGBOW
    if pose is Pose.GUARD:
        return Model().add(bow(long), turn=rotation(x=-40))
    right, left = STANCES[Grip.BOW][pose]
    nock = REACHES[right] - REACHES[left] + Humanoid.shoulder * (0, 2, 0)
    cant = rotation(x=-10, y=6 if pose is Pose.READY else -6)
    return Model().add(bow(long, None if pose is Pose.STRIKE else cant.T @ nock), turn=cant)


def displayed(weapon: WeaponModel, bearing: float, scale: float) -> Model:
    """Beside the face, for a portrait."""
    if weapon.grip is Grip.BOW:
        return Model().add(WEAPONS[weapon](), turn=rotation(z=bearing - 70) @ rotation(y=8), scale=scale)
    along = rotation(z=bearing) @ vec(0.2, -0.1, 1)
    return Model().add(WEAPONS[weapon](), turn=frame(along, np.cross(along, VIEW)), scale=scale)


def clutched(weapon: WeaponModel) -> Model:
    """In the hand of a prone figure."""
    along = FEET_TO_THE_RIGHT @ vec(1, 0.12, 0.3)
    return Model().add(WEAPONS[weapon](), turn=frame(along, np.cross(VIEW, along)))


def dropped(weapon: WeaponModel) -> Model:
    """On the ground, about its middle."""
    along = rotation(z=-22) @ vec(1, 0, 0)
    propped = np.cross(along, VIEW + vec(0, 0, 0.6))  # a little, as a flat blade would be only a line
    model = Model().add(WEAPONS[weapon](), turn=frame(along, propped))
    corners: Array = np.concatenate([shape.corners for shape in model])
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    scale = min(1, 1.15 / np.ptp(corners @ along))  # a spear must stay within its cell
    return Model().add(model, vec(-middle[0], -middle[1], -corners[:, 2].min()) * scale, scale=scale)
