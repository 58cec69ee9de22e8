"""Small things that several models are made of."""

from collections.abc import Iterable
from typing import Unpack

import numpy as np

from gambeson.ui.board.miniatures.stances import Pose
from tools.art.figures.paints import BRONZE, INK, SIDES
from tools.art.raycast import Colour, Finish, Model, Vector, linear, ring, rotation, unit, vec

UPPER_HALF = [(0, 0, -1, 0)]

# How far a beast's head is pushed forward and raised, its pitch, and the gape of its jaws.
LUNGES = {
    Pose.READY: (0, 0.05, -10, 20),
    Pose.WINDUP: (-0.04, 0.12, -26, 58),
    Pose.STRIKE: (0.14, 0.04, 0, 4),
    Pose.GUARD: (-0.05, -0.04, 8, 3),
}


def membrane(
    model: Model,
    corners: tuple[Vector, Vector, Vector],
    colour: Colour,
    material: str,
    **finish: Unpack[Finish],
) -> None:
    """A thin triangle."""
    first, second, third = (np.asarray(corner, float) for corner in corners)
    one, other = (second - first) / 2, (third - first) / 2
    axes = np.column_stack([one, other, unit(np.cross(one, other)) * 0.006])
    finish["bevel"] = 0
    model.box(first + one + other, (1, 1, 1), colour, material, axes, [(1, 1, 0, 0.01)], **finish)


def scales(
    model: Model, rows: Iterable[tuple[float, float]], centre: Vector = (0, 0, 0), flat: float = 0.84
) -> None:
    """Rows of bronze scales round a body. Each row is a height and a radius."""
    for row, (height, radius) in enumerate(rows):
        for index, (point, bearing) in enumerate(
            ring(round(radius * 72), radius * flat, radius, height, row / 2)
        ):
            colour = linear(BRONZE) * (0.7 + 0.15 * ((index * 7 + row * 3) % 4))
            turn = rotation(z=bearing) @ rotation(y=-24)
            model.ball(point + centre, (0.016, 0.041, 0.055), colour, "gold", turn)


def scale_pauldron(model: Model, shoulder: Vector, side: int, size: float = 1) -> None:
    cap = Model()
    for row in range(2):
        for across in (-1, 0, 1):
            at = (across * 0.055, side * (0.02 + row * 0.05), 0.085 - row * 0.05 - abs(across) * 0.02)
            cap.ball(
                at, (0.044, 0.062, 0.02), BRONZE, "gold", rotation(x=-side * (25 + row * 28), y=across * 30)
            )
    model.add(cap, shoulder, scale=size)


def eyes(model: Model, right_eye: Vector, size: float, colour: Colour = "#f6f0e6", splay: float = 22) -> None:
    """A pair of eyes with pupils, turned outward by `splay` degrees."""
    for side in SIDES:
        at, turn = vec(1, side, 1) * right_eye, rotation(z=side * splay)
        model.ball(at, vec(0.5, 1.1, 0.9) * size, colour, "skin", turn)
        model.ball(
            at + turn @ vec(0.3, -side * 0.15, 0) * size, vec(0.36, 0.62, 0.85) * size, INK, "paint", turn
        )
