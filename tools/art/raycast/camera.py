"""The orthographic camera."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from tools.art.raycast.vectors import Array, unit, vec

CELL_WIDTH = 116  # pixels across a cell's diamond at zoom 1
LEVEL_HEIGHT = 0.38  # in cells
VIEW = unit(vec(0.6124, 0.6124, 0.5))  # toward the player: 30 degrees up, which makes cells 2:1


@dataclass(frozen=True, eq=False)
class Camera:
    view: Array  # a unit vector from the scene toward the camera
    scale: float  # pixels to a unit
    origin: tuple[int, int] = (0, 0)  # the pixel corner on which the world's origin falls
    size: tuple[int, int] = (0, 0)

    @classmethod
    def fitting(cls, points: Array, view: Array, scale: float, margin: int = 8, multiple: int = 1) -> Self:
        """A camera that sees all the points, with an origin and size that `multiple` divides."""

        def padded(extent: float) -> int:
            return math.ceil((extent + margin) / multiple) * multiple

        camera = cls(unit(view), scale)
        x, y, _ = camera.project(points)
        left, top = padded(-x.min()), padded(-y.min())
        return replace(camera, origin=(left, top), size=(left + padded(x.max()), top + padded(y.max())))

    @cached_property
    def right(self) -> Array:
        return unit(np.cross(self.view, (0, 0, 1)))

    @cached_property
    def up(self) -> Array:
        return np.cross(self.right, self.view)

    def project(self, points: Array) -> tuple[Array, Array, Array]:
        """Pixel x, pixel y and depth. Depth is zero at the origin, and smaller is nearer."""
        x = self.origin[0] + points @ self.right * self.scale
        y = self.origin[1] - points @ self.up * self.scale
        return x, y, -(points @ self.view)

    def unproject(self, x: Array, y: Array, depth: Array) -> Array:
        across = np.outer((x - self.origin[0]) / self.scale, self.right)
        upward = np.outer((self.origin[1] - y) / self.scale, self.up)
        points: Array = across + upward - np.outer(depth, self.view)
        return points
