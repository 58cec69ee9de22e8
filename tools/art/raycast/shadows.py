"""Cast shadows and ambient occlusion."""

from collections.abc import Sequence

import numpy as np

from tools.art.raycast.camera import Camera
from tools.art.raycast.shapes import Shape
from tools.art.raycast.surface import Samples
from tools.art.raycast.tracing import trace
from tools.art.raycast.vectors import Array, rotation, spiral

_SUN_TAPS = 10
_OCCLUSION_TAPS = 9


def _look_up(image: Array, rows: Array, columns: Array) -> Array:
    height, width = image.shape
    found: Array = image[np.clip(rows, 0, height - 1), np.clip(columns, 0, width - 1)]
    return found


class Sun:
    """The scene's depth as the key light sees it."""

    def __init__(self, shapes: Sequence[Shape], direction: Array, scale: float) -> None:
        self.camera = Camera.fitting(np.concatenate([shape.corners for shape in shapes]), direction, scale)
        self.depth, _ = trace(shapes, self.camera)

    def reaching(self, points: Array, softness: float) -> Array:
        """The share of the light that reaches each point."""
        x, y, depth = (values.astype(np.float32) for values in self.camera.project(points))
        lit = np.zeros(len(points), np.float32)
        for right, down in (spiral(_SUN_TAPS) * softness * self.camera.scale).tolist():
            blocker = _look_up(self.depth, (y + down).astype(np.int32), (x + right).astype(np.int32))
            lit += blocker > depth - softness * 1.1
        return lit / _SUN_TAPS


def openness(samples: Samples, camera: Camera, depth: Array, radii: Sequence[float]) -> Array:
    """How much of the sky each sample sees: 1 in the open, less in a crease."""
    basis = np.stack([camera.right, camera.up, camera.view], axis=1).astype(np.float32)
    facing_right, facing_up, facing_us = (samples.normals @ basis).T
    hidden = np.zeros(len(samples.depth), np.float32)
    for radius in radii:
        twist = rotation(z=radius * 900)[:2, :2]  # so that the rings' taps do not line up
        for right, up in (spiral(_OCCLUSION_TAPS) @ twist * radius).tolist():
            rows = samples.rows - round(up * camera.scale)
            columns = samples.columns + round(right * camera.scale)
            nearer = samples.depth - _look_up(depth, rows, columns)
            distance = np.sqrt(right * right + up * up + nearer * nearer)
            overhang = (facing_right * right + facing_up * up + facing_us * nearer) / distance
            hidden += np.clip(overhang - 0.12, 0, 1) * np.clip(1.5 - distance / radius / 2.2, 0, 1)
    return np.clip(1 - hidden / (_OCCLUSION_TAPS * len(radii)) * 2.5, 0.12, 1)
