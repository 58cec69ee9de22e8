"""What lies under each traced pixel: its place, normal, colour and material."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.raycast.camera import Camera
from tools.art.raycast.materials import MATERIALS
from tools.art.raycast.shapes import Shape
from tools.art.raycast.vectors import Array, unit

_SHARPEST_BEVEL = 1e-3


@dataclass(frozen=True)
class Samples:
    """One row for each pixel that shows a shape."""

    rows: Array
    columns: Array
    depth: Array
    points: Array
    normals: Array
    colours: Array
    edges: Array  # 1 on a bevelled edge, 0 on a face
    materials: Array  # a column for each field of Material
    dyes: Array


def sample(shapes: Sequence[Shape], camera: Camera, depth: Array, shown: Array) -> Samples:
    rows, columns = np.nonzero(shown >= 0)
    by_shape = np.argsort(shown[rows, columns], kind="stable")
    rows, columns = rows[by_shape], columns[by_shape]
    indices, depths = shown[rows, columns], depth[rows, columns]
    points = camera.unproject(columns + 0.5, rows + 0.5, depths).astype(np.float32)
    normals, colours = np.zeros_like(points), np.zeros_like(points)
    edges = np.zeros(len(points), np.float32)
    starts = np.searchsorted(indices, np.arange(len(shapes) + 1))
    for shape, start, end in zip(shapes, starts[:-1], starts[1:], strict=True):
        if start == end:
            continue
        world = points[start:end]
        local = (world - shape.centre) @ shape.inverse.T
        normal, faces = _blended_normals(shape, local)
        normals[start:end] = normal
        colours[start:end] = shape.paint(shape.colour, local, world, normal) if shape.paint else shape.colour
        if shape.bevel > _SHARPEST_BEVEL:
            edges[start:end] = np.clip((faces - 1) * 2.2, 0, 1)
    materials = np.array([MATERIALS[shape.material] for shape in shapes], np.float32)[indices]
    dyes = np.array([shape.dye for shape in shapes])[indices]
    return Samples(rows, columns, depths, points, normals, colours, edges, materials, dyes)


def _blended_normals(shape: Shape, local: Array) -> tuple[Array, Array]:
    """Average the normals of the faces near each point, which rounds edges for free.

    Also gives how many faces took part, which is more than one along an edge.
    """

    def nearness(distance: Array) -> Array:
        weight: Array = np.clip(1 + distance / max(shape.bevel, _SHARPEST_BEVEL / 2), 0, 1) ** 1.5
        return weight

    gradients = shape.planes[:, :3] @ shape.inverse
    lengths = np.linalg.norm(gradients, axis=1)
    weights = nearness((local @ shape.planes[:, :3].T - shape.planes[:, 3]) / lengths)
    normals, faces = weights @ (gradients / lengths[:, None]), weights.sum(axis=1)
    if shape.is_ball or shape.taper:
        gradients, outside = _curved_gradient(shape, local)
        lengths = np.linalg.norm(gradients, axis=1) + 1e-9
        weights = nearness(outside / lengths)
        normals += gradients * (weights / lengths)[:, None]
        faces += weights
    return unit(normals), faces


def _curved_gradient(shape: Shape, local: Array) -> tuple[Array, Array]:
    """The world gradient of a ball's or cone's side, and how far outside that side each point is."""
    if shape.taper:
        middle, slope = shape.taper
        radius = np.hypot(local[:, 0], local[:, 1]) + 1e-6
        gradient = np.column_stack([local[:, :2] / radius[:, None], np.full(len(local), -slope)])
        return gradient @ shape.inverse, radius - middle - slope * local[:, 2]
    radius = np.linalg.norm(local, axis=1) + 1e-6
    return local / radius[:, None] @ shape.inverse, radius - 1
