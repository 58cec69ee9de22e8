"""What moves in the scenery: flames, ripples, falling water and the sparkle of crystals.

Each is a short loop of small pictures laid over the still scenery, so that no chunk is ever made again.
"""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import pi, sin
from typing import NamedTuple

import numpy as np
import pygame

from gambeson.field.geometry import STEPS, Facing
from gambeson.ui.board.diorama import pieces
from gambeson.ui.board.diorama.arrangement import Setting
from gambeson.ui.board.diorama.projection import LEVEL, RISE, WATERLINE, project
from gambeson.ui.board.diorama.scenery import Scenery
from gambeson.ui.kit.paint.shapes import Mark, figure
from gambeson.ui.kit.spare_time import Chores

BEATS_PER_SECOND = 10
_LEEWAY = 0.06  # scenery must be this much higher to hide something
_EMBER = (255, 130, 30)  # the hue of a flame's soft edge
_MOTES = {"water": 4, "spill": 6, "fall": 6, "crystal": 2}  # to a piece
_SMALL_CELL = 60  # pixels; narrower cells get half as many

Loop = tuple[pygame.Surface, ...]
Layer = tuple[pygame.Surface, pygame.Rect]


class _Stirring(NamedTuple):
    loop: Loop
    place: pygame.Rect  # on the canvas
    phase: int


class Life:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._sources = scenery.model.lively
        self._reaches = [_reach(setting, scenery.cell) for setting in self._sources]
        self._found: dict[int, list[_Stirring]] = {}  # by source, once it has come into view

    def within(self, area: pygame.Rect, beat: int, hurried: bool = False) -> list[Layer]:
        """The pictures for one beat, and their places on the canvas. `hurried`, only those already found."""
        return [
            (loop[(beat + phase) % len(loop)], place)
            for source in area.collidelistall(self._reaches)
            if not hurried or source in self._found
            for loop, place, phase in self._of(source)
            if area.colliderect(place)
        ]

    def finding(self, area: pygame.Rect) -> Chores:
        """Works out what `within` will need, a source at a time."""
        for source in area.collidelistall(self._reaches):
            if source not in self._found:
                yield from self._scenery.covering(self._reaches[source])
                yield self._of(source)

    def _of(self, source: int) -> list[_Stirring]:
        if source not in self._found:
            self._found[source] = list(self._stirrings(self._sources[source]))
        return self._found[source]

    def _stirrings(self, setting: Setting) -> Iterator[_Stirring]:
        cell, dice = self._scenery.cell, random.Random(setting.variant)
        kind, _, side = setting.kind.partition("-")
        if kind == "brazier":
            yield self._flame(setting)
            return
        for _ in range(_MOTES[kind] // (2 if cell < _SMALL_CELL else 1)):
            across, along = dice.uniform(-0.36, 0.36), dice.uniform(-0.36, 0.36)
            if side:
                out_u, out_v = STEPS[Facing(side)]
                spot = out_u * 0.68 + out_v * across, out_v * 0.68 + out_u * across, -0.36
                loop, leeway = _streak(cell), 0.3
            elif kind == "water":
                spot, loop, leeway = (across, along, WATERLINE), _ripple(cell), _LEEWAY
            else:
                spot, loop, leeway = (across / 3, along / 3, dice.uniform(0.4, 1)), _sparkle(cell), 0.4
            height = setting.height + spot[2]
            middle = project(setting.u + spot[0], setting.v + spot[1], height, cell)
            place = loop[0].get_rect(center=middle)
            # Nothing shows over what stands in front, nor down where a chasm is dark.
            if height > -0.9 and abs(self._scenery.heights(place) - height).max() < leeway + _tall(
                place, cell
            ):
                yield _Stirring(loop, place, dice.randrange(len(loop)))

    def _flame(self, brazier: Setting) -> _Stirring:
        cell = self._scenery.cell
        frames = _flames(cell)
        foot = [round(along) for along in project(brazier.u, brazier.v, brazier.height, cell)]
        place = frames[0].place.move(foot)
        scenery = self._scenery.heights(place) - brazier.height
        loop = []
        for image, heights, _ in frames:
            loop.append(image.copy())
            pygame.surfarray.pixels_alpha(loop[-1]).T[scenery > heights + _LEEWAY] = 0
        return _Stirring(tuple(loop), place, brazier.variant)


def _reach(source: Setting, cell: int) -> pygame.Rect:
    """The part of the canvas in which a piece of scenery may stir."""
    px, py = project(source.u, source.v, source.height, cell)
    if source.kind in ("brazier", "crystal"):
        return pygame.Rect(px - cell / 4, py - cell, cell / 2, cell)
    return pygame.Rect(px - cell * 0.6, py - cell * 0.15, cell * 1.2, cell * 0.75)


def _tall(place: pygame.Rect, cell: int) -> float:
    """How much an upright surface's height differs between the middle of a place and its top."""
    return place.height / (2 * RISE * cell) if place.height > place.width else 0


class _Flame(NamedTuple):
    image: pygame.Surface
    heights: np.ndarray
    place: pygame.Rect  # about the foot of the brazier, and the same for every frame


@lru_cache(maxsize=4)
def _flames(cell: int) -> list[_Flame]:
    baked = pieces.variants("flame")
    boxes = [pygame.Rect(piece.box(2 * cell)) for piece in baked]
    whole = boxes[0].unionall(boxes)
    place = pygame.Rect([measure // 2 for measure in whole])
    frames = []
    for piece, box in zip(baked, boxes, strict=True):
        packed = piece.packed(2 * cell)
        pixels = packed[..., None].view(np.uint8)[..., :4].copy()
        solid = packed >> pieces.HEIGHT_SHIFT != pieces.NOTHING
        pixels[..., 3] = solid * 255
        pixels[~solid, :3] = _EMBER
        large = pygame.Surface(whole.size, pygame.SRCALPHA)
        large.fill((*_EMBER, 0))
        large.blit(pieces.surface_of(pixels), box.move(-whole.left, -whole.top))
        # A flame is thin enough to count as an upright sheet, a little in front of the cell's middle.
        heights = -(np.arange(place.top, place.bottom)[:, None] / (RISE * cell)) + 0.12
        frames.append(_Flame(pygame.transform.smoothscale(large, place.size), heights, place))
    return frames


def _fading(marks: Sequence[tuple[Mark, ...]], size: tuple[int, int], colour: str, rest: int) -> Loop:
    """A loop in which drawings fade in and out, followed by some beats of nothing."""
    opacities = (round(215 * sin(pi * (index + 0.5) / len(marks))) for index in range(len(marks)))
    shown = (figure(each, size, f"{colour}{alpha:02x}") for each, alpha in zip(marks, opacities, strict=True))
    return (*shown, *[pygame.Surface(size, pygame.SRCALPHA)] * rest)


@lru_cache(maxsize=4)
def _ripple(cell: int) -> Loop:
    wide, tall, pen = max(cell // 5, 6), max(cell // 16, 4), max(cell / 85, 1)

    def wavelet(age: float) -> tuple[Mark, ...]:
        shares = (step / 4 - 1 for step in range(9))
        reach, swell = (wide / 2 - pen) * (0.4 + 0.6 * age), (tall / 2 - pen) * 0.7
        return (
            Mark(
                tuple((wide / 2 + at * reach, tall / 2 + swell * sin(at * 4 - age * 5)) for at in shares), pen
            ),
        )

    return _fading([wavelet(beat / 15) for beat in range(16)], (wide, tall), "#d8f6f6", 8)


@lru_cache(maxsize=4)
def _streak(cell: int) -> Loop:
    pen, tall = max(cell / 50, 1), max(round(cell * RISE * LEVEL), 6)
    wide = round(pen) + 2
    drops = [
        (Mark(((wide / 2, tall * beat / 7 + 1), (wide / 2, tall * (beat + 2) / 7)), pen),)
        for beat in range(5)
    ]
    return _fading(drops, (wide, tall), "#ffffff", 1)


@lru_cache(maxsize=4)
def _sparkle(cell: int) -> Loop:
    side = max(cell // 7, 5)

    def star(share: float) -> tuple[Mark, ...]:
        rays = (pygame.Vector2(0, side * share / (9 if ray % 2 else 2)).rotate(45 * ray) for ray in range(8))
        return (Mark(tuple((side / 2 + x, side / 2 + y) for x, y in rays)),)

    return _fading([star(sin(pi * (beat + 0.5) / 7)) for beat in range(7)], (side, side), "#ffffff", 22)
