"""Points, directions and rotations."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Vector: TypeAlias = Array | Sequence[float]

UPRIGHT: Array = np.eye(3)
_GOLDEN_ANGLE = 2.4


def vec(x: float, y: float, z: float) -> Array:
    return np.array((x, y, z), float)


def unit(vectors: Vector) -> Array:
    """Scale a vector, or each row of an array of them, to length one."""
    array = np.asarray(vectors)
    scaled: Array = array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-9)
    return scaled


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """The matrix that turns about x, then y, then z, in degrees."""
    angles = np.radians([x, y, z])
    (cos_x, cos_y, cos_z), (sin_x, sin_y, sin_z) = np.cos(angles), np.sin(angles)
    about_x = np.array([[1, 0, 0], [0, cos_x, -sin_x], [0, sin_x, cos_x]])
    about_y = np.array([[cos_y, 0, sin_y], [0, 1, 0], [-sin_y, 0, cos_y]])
    about_z = np.array([[cos_z, -sin_z, 0], [sin_z, cos_z, 0], [0, 0, 1]])
    turn: Array = about_z @ about_y @ about_x
    return turn


def frame(along: Vector, hint: Vector = (1, 0, 0)) -> Array:
    """The rotation that points z `along` a direction, with x as near to `hint` as it can be."""
    z_axis = unit(along)
    toward = np.asarray(hint, float)
    if abs(z_axis @ unit(toward)) > 0.98:
        toward = vec(0, 1, 0.1) if abs(z_axis[1]) < 0.9 else vec(1, 0, 0)
    x_axis = unit(toward - z_axis * (z_axis @ toward))
    return np.stack([x_axis, np.cross(z_axis, x_axis), z_axis], axis=1)


def ring(
    count: int, radius_x: float, radius_y: float, z: float, phase: float = 0
) -> list[tuple[Array, float]]:
    """Points spaced round a level ellipse, each with its bearing in degrees."""
    angles = (np.arange(count) + phase) * 2 * np.pi / count
    return [
        (vec(np.cos(angle) * radius_x, np.sin(angle) * radius_y, z), np.degrees(angle)) for angle in angles
    ]


def spiral(count: int) -> Array:
    """Points spread evenly over the unit disc."""
    steps = np.arange(count) + 0.5
    bearings = np.column_stack([np.cos(steps * _GOLDEN_ANGLE), np.sin(steps * _GOLDEN_ANGLE)])
    points: Array = bearings * np.sqrt(steps / count)[:, None]
    return points
