"""Antialiased shapes as surfaces, in real pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

Point = tuple[float, float]
Size = tuple[int, int]

CLEAR = "#00000000"
SMALL_AREA = 60_000  # pixels; larger shapes are sampled more coarsely


class Mark(NamedTuple):
    """One part of a figure: a filled polygon, or with a width a line with round joints."""

    points: tuple[Point, ...]
    width: float = 0
    erases: bool = False


@cached_by_size(3, bytes_of)
def figure(marks: tuple[Mark, ...], size: Size, colour: Colour) -> Surface:
    """Marks of one colour, drawn large and shrunk."""
    area = size[0] * size[1]
    zoom = 4 if area < SMALL_AREA / 4 else 3 if area < SMALL_AREA else 2
    ink = pygame.Color(colour)
    # Clear pixels keep the ink's hue, or shrinking would darken the edges.
    clear = pygame.Color(ink.r, ink.g, ink.b, 0)
    large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill(clear)
    for mark in marks:
        points = [Vector2(point) * zoom for point in mark.points]
        if mark.width:
            _stroke(large, points, mark.width * zoom, clear if mark.erases else ink)
        else:
            pygame.draw.polygon(large, clear if mark.erases else ink, points)
    return pygame.transform.smoothscale(large, size)


def _stroke(surface: Surface, points: Sequence[Vector2], width: float, ink: pygame.Color) -> None:
    for start, end in pairwise(points):
        if start != end:
            # pygame fills a polygon's border too, which adds a pixel.
            side = (end - start).normalize().rotate(90) * max(width - 1, 0) / 2
            pygame.draw.polygon(surface, ink, [start + side, end + side, end - side, start - side])
    for point in points:
        pygame.draw.circle(surface, ink, point + Vector2(0.5), width / 2)


def curve(start: Point, bend: Point, end: Point, steps: int = 24) -> list[Vector2]:
    """Points along a curve that leaves `start` towards `bend` and arrives from it."""
    shares = (step / steps for step in range(steps + 1))
    return [Vector2(start).lerp(bend, share).lerp(Vector2(bend).lerp(end, share), share) for share in shares]


def arrow_outline(spine: Sequence[Vector2], width: float, head: float) -> list[Point]:
    """The border of an arrow that thickens along its spine, with its tip on the last point."""
    tip = spine[-1]
    shaft = [point for point in spine if point.distance_to(tip) > head]
    if not shaft:
        return []
    heading = (tip - shaft[-1]).normalize()
    shaft.append(tip - heading * head)
    left, right = [], []
    for index, point in enumerate(shaft):
        along = shaft[min(index + 1, len(shaft) - 1)] - shaft[max(index - 1, 0)]
        half = width * (0.25 + 0.25 * index / (len(shaft) - 1))
        side = (along or heading).normalize().rotate(90) * half
        left.append(point + side)
        right.append(point - side)
    barb = heading.rotate(90) * head * 0.62
    return [(point.x, point.y) for point in (*left, shaft[-1] + barb, tip, shaft[-1] - barb, *right[::-1])]


def _beyond_box(size: Size, radius: float, inset: float = 0) -> NDArray[np.float64]:
    """How far each pixel lies outside a rounded box; negative within it."""
    across, down = (abs(np.arange(side) + 0.5 - side / 2) - (side / 2 - inset - radius) for side in size)
    across, down = across[None, :], down[:, None]
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)


def _surface(rgb: NDArray[np.floating], opacity: NDArray[np.float64]) -> Surface:
    pixels = np.empty((*opacity.shape, 4), np.uint8)
    pixels[..., :3] = np.rint(rgb)
    pixels[..., 3] = np.rint(opacity * 255)
    image = pygame.image.frombytes(pixels.tobytes(), (opacity.shape[1], opacity.shape[0]), "RGBA")
    return image.convert(Surface((1, 1), pygame.SRCALPHA))  # the channel order that blits fastest


def _stretched(stamp: Surface, size: Size) -> Surface:
    """The stamp at a larger size, by repeating its middle row and column."""

    def bands(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half, extra = small // 2, large - small
        return [(0, half, 0, half), (half, 1, half, extra), (half, small - half, half + extra, small - half)]

    whole = Surface(size, pygame.SRCALPHA)
    for left, width, to_left, to_width in bands(stamp.width, size[0]):
        for top, height, to_top, to_height in bands(stamp.height, size[1]):
            if to_width and to_height:
                piece = stamp.subsurface(left, top, width, height)
                place = whole.subsurface(to_left, to_top, to_width, to_height)
                if (width, height) == (1, 1):
                    place.fill(piece.get_at((0, 0)))
                else:
                    pygame.transform.scale(piece, place.size, place)
    return whole


@lru_cache(maxsize=256)
def _box_stamp(size: Size, radius: float, fill: Colour, outline: Colour, thickness: int) -> Surface:
    distance = _beyond_box(size, radius)
    body = np.clip(0.5 - distance, 0, 1)
    fill_ink, outline_ink = pygame.Color(fill), pygame.Color(outline)
    rim = (body - np.clip(0.5 - distance - thickness, 0, 1)) * outline_ink.a / 255
    showing = (body - rim) * fill_ink.a / 255
    opacity = rim + showing
    rgb = rim[..., None] * np.array(outline_ink[:3]) + showing[..., None] * np.array(fill_ink[:3])
    return _surface(rgb / np.maximum(opacity, 1e-6)[..., None], opacity)


def _box(size: Size, radius: float, fill: Colour, outline: Colour, thickness: int) -> Surface:
    radius = min(radius, min(size) / 2)
    side = 2 * ceil(max(radius, thickness)) + 3
    stamp = _box_stamp((min(side, size[0]), min(side, size[1])), radius, fill, outline, thickness)
    return stamp if stamp.size == size else _stretched(stamp, size)


@cached_by_size(3, bytes_of)
def box(size: Size, radius: float, fill: Colour, outline: Colour = CLEAR, thickness: int = 1) -> Surface:
    return _box(size, radius, fill, outline, thickness)


@lru_cache(maxsize=32)
def _glow_stamp(size: Size, blur: int, colour: Colour) -> Surface:
    ink = pygame.Color(colour)
    nearness = np.clip(0.5 - _beyond_box(size, blur / 2, inset=blur) / (2 * blur), 0, 1)
    return _surface(np.array(ink[:3], float), nearness**2 * (3 - 2 * nearness) * ink.a / 255)


@cached_by_size(3, bytes_of)
def glow(size: Size, blur: int, colour: Colour) -> Surface:
    """A box of this size blurred, and so `blur` larger on every side."""
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    side = 4 * blur + 3
    return _stretched(_glow_stamp((min(side, whole[0]), min(side, whole[1])), blur, colour), whole)


@cached_by_size(4, bytes_of)
def gradient(size: Size, start: Colour, end: Colour, across: bool = False) -> Surface:
    """An eased fade from the top down, or from left to right."""
    length = size[0] if across else size[1]
    share = np.linspace(0, 1, length)[:, None]
    first, last = np.array(tuple(pygame.Color(start))), np.array(tuple(pygame.Color(end)))
    ramp = first + (last - first) * share**2 * (3 - 2 * share)
    ramp = ramp[None, :] if across else ramp[:, None]
    return pygame.transform.scale(_surface(ramp[..., :3], ramp[..., 3] / 255), size)


@cached_by_size(2, bytes_of)
def rounded(image: Surface, radius: float) -> Surface:
    """A copy of the image with its corners cut. It is cached, so the image must never change."""
    cut = box(image.size, radius, "#ffffff").copy()
    cut.blit(image, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cut


@lru_cache(maxsize=2)
def backdrop(size: Size) -> Surface:
    """The dark table with a pool of light that everything stands on."""
    down, across = np.mgrid[-1:1:90j, -1:1:160j]
    light = np.exp(-((across / 0.92) ** 2 + (down / 1.1) ** 2))
    rgb = np.array([10, 12, 18]) + light[..., None] * np.array([37, 47, 56])
    table = Surface(size)
    table.blit(pygame.transform.smoothscale(_surface(rgb, np.ones_like(light)), size))
    # A little grain hides the bands of so slow a gradient.
    specks = np.frombuffer(Random(0).randbytes(256 * 256), np.uint8).reshape(256, 256, 1) % 3.0
    grain = _surface(specks, np.ones((256, 256)))
    for left in range(0, size[0], grain.width):
        for top in range(0, size[1], grain.height):
            table.blit(grain, (left, top), special_flags=pygame.BLEND_RGB_ADD)
    return table
