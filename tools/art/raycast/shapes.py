"""Convex shapes, and the models that are built of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product
from typing import Self, TypeAlias, TypedDict, Unpack

import numpy as np

from tools.art.raycast.paint import Colour, Paint, linear
from tools.art.raycast.vectors import UPRIGHT, Array, Vector, frame, unit

Plane: TypeAlias = Vector
"""(a, b, c, k) keeps the part of a shape where ax + by + cz <= k, in the shape's own -1..1 space."""

_CUBE_CORNERS = np.array(list(product((-1, 1), repeat=3)), float)
_CAPS = [(0, 0, 1, 1), (0, 0, -1, 1)]
_CUBE_FACES = [(1, 0, 0, 1), (-1, 0, 0, 1), (0, 1, 0, 1), (0, -1, 0, 1), *_CAPS]


class Finish(TypedDict, total=False):
    """The options that every way of adding a shape takes. `Shape` explains them."""

    bevel: float
    paint: Paint | None
    dye: int


@dataclass(frozen=True, eq=False)
class Shape:
    """The unit ball, a cone or all of space, cut by planes and then stretched, turned and placed."""

    centre: Array
    axes: Array  # its columns take the shape's own space to the world
    planes: Array
    colour: Array
    material: str
    is_ball: bool = False
    taper: tuple[float, float] | None = None  # a cone's radius at z = 0, and its growth along z
    bevel: float = 0.018  # how far from an edge its faces begin to blend
    paint: Paint | None = None
    dye: int = 0  # above zero, the mask in `Picture.dyes` that records where it shows

    @cached_property
    def inverse(self) -> Array:
        return np.linalg.inv(self.axes)

    @property
    def corners(self) -> Array:
        """The corners of a box that holds it."""
        corners: Array = _CUBE_CORNERS @ self.axes.T + self.centre
        return corners


def _planes(*groups: Iterable[Plane]) -> Array:
    return np.array([plane for group in groups for plane in group], float).reshape(-1, 4)


class Model(list[Shape]):
    """A list of shapes, with ways to add more."""

    def ball(
        self,
        centre: Vector,
        radius: float | Vector,
        colour: Colour,
        material: str = "cloth",
        turn: Array = UPRIGHT,
        cut: Iterable[Plane] = (),
        **finish: Unpack[Finish],
    ) -> None:
        """A sphere, or with three radii an ellipsoid."""
        axes = turn * (np.ones(3) * radius)
        at = np.asarray(centre, float)
        self.append(Shape(at, axes, _planes(cut), linear(colour), material, is_ball=True, **finish))

    def box(
        self,
        centre: Vector,
        half_size: Vector,
        colour: Colour,
        material: str = "stone",
        turn: Array = UPRIGHT,
        cut: Iterable[Plane] = (),
        **finish: Unpack[Finish],
    ) -> None:
        axes = turn * np.asarray(half_size, float)
        at = np.asarray(centre, float)
        self.append(Shape(at, axes, _planes(_CUBE_FACES, cut), linear(colour), material, **finish))

    def cone(
        self,
        start: Vector,
        end: Vector,
        start_radius: float,
        end_radius: float,
        colour: Colour,
        material: str = "cloth",
        flat: float = 1,
        hint: Vector = (1, 0, 0),
        cut: Iterable[Plane] = (),
        **finish: Unpack[Finish],
    ) -> None:
        """A cone with flat ends, squeezed by `flat` in the direction of `hint`."""
        half = (np.asarray(end, float) - start) / 2
        widest = max(start_radius, end_radius)
        axes = frame(half, hint) * np.array([widest * flat, widest, np.linalg.norm(half)])
        taper = (start_radius + end_radius) / 2 / widest, (end_radius - start_radius) / 2 / widest
        planes = _planes(_CAPS, cut)
        self.append(Shape(half + start, axes, planes, linear(colour), material, taper=taper, **finish))

    def limb(
        self,
        start: Vector,
        end: Vector,
        start_radius: float,
        end_radius: float,
        colour: Colour,
        material: str = "cloth",
        **finish: Unpack[Finish],
    ) -> None:
        """A cone with round ends."""
        finish["bevel"] = 0
        self.cone(start, end, start_radius, end_radius, colour, material, **finish)
        self.ball(start, start_radius, colour, material, **finish)
        self.ball(end, end_radius, colour, material, **finish)

    def chain(
        self,
        points: Sequence[Vector],
        radii: float | Sequence[float],
        colour: Colour,
        material: str = "cloth",
        **finish: Unpack[Finish],
    ) -> None:
        """Limbs from point to point, with `radii` spread evenly along the whole."""
        stops = np.atleast_1d(radii)
        spread = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(stops)), stops)
        finish["bevel"] = 0
        joints = list(zip(points, spread, strict=True))
        for (start, start_radius), (end, end_radius) in pairwise(joints):
            self.cone(start, end, start_radius, end_radius, colour, material, **finish)
        for point, radius in joints:
            self.ball(point, radius, colour, material, **finish)

    def rock(
        self,
        centre: Vector,
        half_size: Vector,
        colour: Colour,
        rng: np.random.Generator,
        chips: int = 9,
        keep: tuple[float, float] = (0.72, 0.92),
        material: str = "stone",
        turn: Array = UPRIGHT,
        **finish: Unpack[Finish],
    ) -> None:
        """A box with random chips off it. Each leaves a share within `keep` of the way to a corner."""
        normals = unit(rng.normal(size=(chips, 3)) + np.sign(rng.normal(size=(chips, 3))) * 0.15)
        distances = abs(normals).sum(axis=1) * rng.uniform(*keep, chips)
        self.box(centre, half_size, colour, material, turn, np.column_stack([normals, distances]), **finish)

    def add(
        self, other: Iterable[Shape], at: Vector = (0, 0, 0), turn: Array = UPRIGHT, scale: float = 1
    ) -> Self:
        """Add a copy of another model: scaled, turned about its origin, then moved."""
        for shape in other:
            self.append(
                replace(shape, centre=turn @ shape.centre * scale + at, axes=turn @ shape.axes * scale)
            )
        return self
