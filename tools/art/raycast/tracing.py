"""Finds the nearest shape behind each pixel, by exact intersection."""

from collections.abc import Sequence

import numpy as np

from tools.art.raycast.camera import Camera
from tools.art.raycast.shapes import Shape
from tools.art.raycast.vectors import Array

FAR = 1e3  # the depth of a pixel that shows nothing
_ENDLESS = np.float32(99)


def trace(shapes: Sequence[Shape], camera: Camera) -> tuple[Array, Array]:
    """Each pixel's depth, and the index of the shape that it shows, or -1."""
    width, height = camera.size
    depth = np.full((height, width), FAR, np.float32)
    shown = np.full((height, width), -1, np.int32)
    basis = np.stack([camera.right, camera.up, -camera.view], axis=1)
    for index, shape in enumerate(shapes):
        x, y, centre_depth = map(float, camera.project(shape.centre))
        spans = basis.T @ shape.axes * camera.scale
        reach_x, reach_y, _ = np.linalg.norm(spans, axis=1) if shape.is_ball else abs(spans).sum(axis=1)
        left, right = max(int(x - reach_x), 0), min(int(x + reach_x) + 1, width)
        top, bottom = max(int(y - reach_y), 0), min(int(y + reach_y) + 1, height)
        if left >= right or top >= bottom:
            continue
        across = ((np.arange(left, right) + 0.5 - x) / camera.scale).astype(np.float32)[None]
        upward = ((y - np.arange(top, bottom) - 0.5) / camera.scale).astype(np.float32)[:, None]
        enters, leaves = _crossing(shape, shape.inverse @ basis, across, upward)
        window = np.s_[top:bottom, left:right]
        surface = enters + centre_depth
        hit = (enters < leaves) & (surface < depth[window])
        np.copyto(depth[window], surface, where=hit)
        np.copyto(shown[window], index, where=hit)
    return depth, shown


def _crossing(shape: Shape, to_local: Array, across: Array, upward: Array) -> tuple[Array, Array]:
    """How far beyond the shape's centre each ray enters it and leaves it."""
    if shape.is_ball or shape.taper:
        enters, leaves = _curved_crossing(shape, to_local, across, upward)
    else:
        enters = np.full((upward.size, across.size), -_ENDLESS)
        leaves = -enters
    normals = (shape.planes[:, :3] @ to_local).tolist()
    for (per_across, per_up, per_depth), limit in zip(normals, shape.planes[:, 3].tolist(), strict=True):
        if abs(per_depth) < 1e-5:
            per_depth = 1e-5
        meets = (limit - across * per_across) / per_depth - upward * (per_up / per_depth)
        if per_depth < 0:
            np.maximum(enters, meets, out=enters)
        else:
            np.minimum(leaves, meets, out=leaves)
    return enters, leaves


def _curved_crossing(shape: Shape, to_local: Array, across: Array, upward: Array) -> tuple[Array, Array]:
    """Solve a*t^2 + 2*b*t + c = 0 for the ball or cone, before any cut."""
    x, y, z = (across * per_across + upward * per_up for per_across, per_up, _ in to_local.tolist())
    step_x, step_y, step_z = to_local[:, 2].tolist()
    a, b, c = step_x**2 + step_y**2, x * step_x + y * step_y, x * x + y * y
    widening = 0.0
    if shape.taper:
        middle, slope = map(float, shape.taper)
        radius, widening = z * slope + middle, slope * step_z
        a, b, c = a - widening**2 + 1e-7, b - radius * widening, c - radius * radius
    else:
        a, b, c = a + step_z**2, b + z * step_z, c + z * z - 1
    discriminant = b * b - a * c
    root = np.sqrt(np.maximum(discriminant, 0))
    first, second = (-b - root) / a, (-b + root) / a
    if a > 0:
        return first, np.where(discriminant > 0, second, -_ENDLESS)
    # A ray steeper than the cone's side crosses that side only once.
    endless = np.full(first.shape, _ENDLESS)
    return (first, endless) if widening > 0 else (-endless, second)
