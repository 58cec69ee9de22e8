"""The pictures of particles and of the signs that a blow leaves in the air. Each is drawn once, and kept."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from math import cos, pi, sin

import pygame
from pygame import Surface, Vector2

from gambeson.ui.kit.palette import Colour, mixed
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

AGES = 6  # pictures in a life
ZOOM = 2  # drawn this much larger, then shrunk
EDGE = "#1c1014"

Points = Iterable[tuple[float, float] | Vector2]


class Shape(Enum):
    SPARK = auto()
    DROP = auto()
    SHARD = auto()
    PUFF = auto()
    PLUS = auto()
    SWEEP = auto()  # the trail of a blade
    STREAKS = auto()
    WHIRL = auto()
    BLADES = auto()
    SHIELD = auto()
    RINGS = auto()
    CRUMBLE = auto()
    SLASH = auto()
    CUT = auto()
    STAR = auto()
    CRACK = auto()
    RIPPLE = auto()  # on the ground


class _Pen:
    """Draws between -1 and 1, with x along the way that the thing points."""

    def __init__(self, size: int, degrees: int, colour: Colour) -> None:
        self.surface = Surface((size, size), pygame.SRCALPHA)
        self.surface.fill((*pygame.Color(colour)[:3], 0))
        self.colour = colour
        self._half, self._degrees = size / 2, degrees

    def _pixels(self, points: Points) -> list[Vector2]:
        return [(Vector2(point).rotate(self._degrees) * 0.94 + (1, 1)) * self._half for point in points]

    def fill(self, points: Points, light: float = 0, edged: bool = False) -> None:
        pixels = self._pixels(points)
        if edged:
            pygame.draw.lines(self.surface, EDGE, True, pixels, min(max(round(self._half / 10), 4), 8))
        pygame.draw.polygon(
            self.surface, mixed(self.colour, "#ffffff" if light > 0 else EDGE, abs(light)), pixels
        )

    def disc(self, at: tuple[float, float], radius: float, light: float = 0) -> None:
        self.fill([Vector2(radius, 0).rotate(turn) + at for turn in range(0, 360, 20)], light)


def _lens(
    start: tuple[float, float], end: tuple[float, float], width: float, bow: float = 0
) -> list[Vector2]:
    """A stroke that is pointed at both ends."""
    across = (Vector2(end) - start).rotate(90).normalize()
    shares = [step / 10 for step in range(11)]
    return [
        Vector2(start).lerp(end, share) + across * (bow + side * width) * sin(pi * share)
        for side, run in ((1, shares), (-1, shares[::-1]))
        for share in run
    ]


def _band(radius: float, width: float, start: float = 0, end: float = 360, squash: float = 1) -> Points:
    turns = [(start + (end - start) * step / 28) * pi / 180 for step in range(29)]
    return [
        (cos(turn) * reach, sin(turn) * reach * squash)
        for reach, run in ((radius, turns), (radius - width, turns[::-1]))
        for turn in run
    ]


def _star(points: int, outer: float, inner: float) -> Points:
    reaches = (outer, inner, outer * 0.68, inner)
    return [Vector2(reaches[step % 4], 0).rotate(step * 180 / points - 90) for step in range(2 * points)]


def _spark(pen: _Pen, age: float) -> None:
    pen.fill(_lens((age - 1, 0), (1, 0), 0.2 - 0.1 * age), 0.7 * (1 - age))


def _drop(pen: _Pen, age: float) -> None:
    pen.fill([(-1, 0), (0.3, -0.48), (0.3, 0.48)], -0.15)
    pen.disc((0.4, 0), 0.5)
    pen.disc((0.5, -0.15), 0.16, 0.5)


def _shard(pen: _Pen, age: float) -> None:
    pen.fill([(-0.9, 0.1), (-0.2, -0.55), (0.9, -0.2), (0.3, 0.55)], -0.25, edged=True)
    pen.fill([(-0.9, 0.1), (-0.2, -0.55), (0.9, -0.2)], 0.35)


def _puff(pen: _Pen, age: float) -> None:
    grown = 0.55 + 0.45 * age**0.5
    for x, y, light in ((0.35, 0.2, -0.12), (-0.4, 0.2, -0.05), (0, -0.2, 0.15)):
        pen.disc((x * grown, y * grown), 0.55 * grown, light)


def _plus(pen: _Pen, age: float) -> None:
    for x, y in ((0.9, 0.3), (0.3, 0.9)):
        pen.fill([(-x, -y), (x, -y), (x, y), (-x, y)], 0.4)


def _sweep(pen: _Pen, age: float) -> None:
    for width, light in ((0.2, 0), (0.09, 1)):
        pen.fill(_lens((0, -0.95), (0, 0.95), width * (1 - 0.8 * age), -0.5), light)


def _streaks(pen: _Pen, age: float) -> None:
    for y, back in ((-0.5, 0.2), (-0.17, 0), (0.17, 0.35), (0.5, 0.1)):
        pen.fill(_lens((back - 0.9 + age, y), (0.7 + 0.15 * age, y), 0.05), 0.5)


def _whirl(pen: _Pen, age: float) -> None:
    for arm in range(3):
        start = Vector2(0.35 + 0.2 * age, 0).rotate(arm * 120 + age * 200)
        end = start.rotate(105) * 1.7
        pen.fill(_lens((start.x, start.y), (end.x, end.y), 0.08, -0.26), 0.5, edged=True)


def _blades(pen: _Pen, age: float) -> None:
    reach = min(0.5 + age, 0.68)
    for side in (1, -1):
        along, across = Vector2(side, -1) * reach, Vector2(1, side) * 0.055
        hilt = along * -0.55
        pen.fill(
            [-along - across, -along + across, along * 0.8 + across, along, along * 0.8 - across], 0.8, True
        )
        guard = across * 3.2
        pen.fill([hilt - guard, hilt + guard, hilt * 1.2 + guard, hilt * 1.2 - guard], edged=True)
    pen.fill(_star(4, 0.75 * (1 - age), 0.1 * (1 - age)), 0.6)


_HEATER = ((0, -0.9), (0.7, -0.7), (0.68, 0.1), (0.42, 0.6), (0, 0.95))


def _shield(pen: _Pen, age: float) -> None:
    grown = 1 - 0.2 * min(age * 4, 1)
    half = [Vector2(point) * grown for point in _HEATER]
    whole = half + [Vector2(-x, y) for x, y in half[::-1]]
    pen.fill(whole, 0.9, edged=True)
    pen.fill([point * 0.8 for point in whole], 0.1)
    pen.fill([point * 0.8 for point in half], -0.2)
    pen.disc((0, -0.05), 0.16, 0.9)


def _rings(pen: _Pen, age: float) -> None:
    for ring in range(3):
        radius = (0.5 + 0.5 * age**0.6) * (1 - 0.28 * ring)
        pen.fill(_band(radius, 0.07 - 0.04 * age), 0.25 * ring + 0.2)


def _crumble(pen: _Pen, age: float) -> None:
    """A guard, as an arch whose stones come apart."""
    for stone in range(5):
        start = 182 + stone * 36
        drop = Vector2(0, 0.25 + age**2 * (0.7 if stone % 2 else 0.3))
        pen.fill(
            [drop + point for point in _band(0.8 + 0.15 * age, 0.22, start, start + 30 - 10 * age)], 0.2, True
        )


def _slash(pen: _Pen, age: float) -> None:
    width = 0.17 * (1 - 0.75 * age)
    pen.fill(_lens((-0.7, -0.7), (0.7, 0.7), width, 0.12), edged=True)
    pen.fill(_lens((-0.55, -0.55), (0.55, 0.55), width * 0.35, 0.12), 0.95)


def _cut(pen: _Pen, age: float) -> None:
    pen.fill(_lens((-1, 0.3), (1, -0.3), 0.035 * (1 - 0.8 * age)))
    pen.fill(_star(4, 0.3 * (1 - age), 0.04 * (1 - age)))


def _starburst(pen: _Pen, age: float) -> None:
    grown = 0.75 + 0.25 * age**0.5
    pen.fill(_star(12, grown, 0.3 * (1 - age) + 0.05))
    pen.fill(_star(12, grown * 0.6, 0.17 * (1 - age) + 0.02), 0.7)


def _crack(pen: _Pen, age: float) -> None:
    """A breastplate, in two halves."""
    fault = [(0, 0.62), (0.1, 0.25), (-0.1, 0.02), (0.1, -0.2), (0, -0.42)]
    for side in (1, -1):
        rim = [(0.2, -0.62), (0.58, -0.5), (0.42, -0.1), (0.4, 0.5)]
        half = [Vector2(point) for point in (*fault, *((x * side, y) for x, y in rim))]
        parted = Vector2(side * (0.06 + 0.28 * age), 0.15 * age)
        pen.fill([point.rotate(side * 24 * age) + parted for point in half], 0.2 - 0.3 * side, True)


def _ripple(pen: _Pen, age: float) -> None:
    pen.fill(_band(0.4 + 0.6 * age**0.6, 0.13 - 0.1 * age, squash=0.5), 0.3)


_DRAWINGS: dict[Shape, Callable[[_Pen, float], None]] = {
    Shape.SPARK: _spark,
    Shape.DROP: _drop,
    Shape.SHARD: _shard,
    Shape.PUFF: _puff,
    Shape.PLUS: _plus,
    Shape.SWEEP: _sweep,
    Shape.STREAKS: _streaks,
    Shape.WHIRL: _whirl,
    Shape.BLADES: _blades,
    Shape.SHIELD: _shield,
    Shape.RINGS: _rings,
    Shape.CRUMBLE: _crumble,
    Shape.SLASH: _slash,
    Shape.CUT: _cut,
    Shape.STAR: _starburst,
    Shape.CRACK: _crack,
    Shape.RIPPLE: _ripple,
}


@cached_by_size(8, bytes_of)
def speck(shape: Shape, colour: Colour, size: int, degrees: int, stage: int) -> Surface:
    """`size` pixels square, at one of its AGES."""
    age = stage / (AGES - 1)
    pen = _Pen(size * ZOOM, degrees, colour)
    _DRAWINGS[shape](pen, age)
    image = pygame.transform.smoothscale(pen.surface, (size, size))
    opacity = 0.75 * (1 - 0.85 * age) if shape is Shape.PUFF else min(1, 2.3 - 2 * age)
    image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return image
