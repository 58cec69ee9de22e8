"""The picture under the road: an island of tinted lands, dressed with the battlefields' own scenery."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface

from gambeson.ui.board.diorama.pieces import NOTHING, piece, resized, surface_of
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.palette import Colour

Field = NDArray[np.floating[Any]]
Box = tuple[float, float, float, float]

WIDEST = 1700  # samples across; a larger window stretches the ground, though not what stands on it
REACH = 0.8  # of a land from its stop, in the distances between stops
FAR = 9.0
EARTH, CLIFF, SHALLOWS = (34, 40, 44), (58, 47, 40), (70, 120, 150)
# A piece, its variant, and its height as a share of a tree's.
_SCENERY = {
    "farmland": (
        ("tree", 1, 0.9),
        ("tree", 4, 0.9),
        ("brush", 0, 0.4),
        ("brush", 1, 0.4),
        ("crates", 1, 0.4),
    ),
    "forest": (("tree", 0, 1), ("tree", 2, 1.15), ("tree", 3, 1), ("tree", 1, 0.9)),
    "marsh": (("lilies", 0, 0.3), ("lilies", 1, 0.3), ("brush", 2, 0.4), ("tuft", 0, 0.4), ("tuft", 3, 0.4)),
    "highland": (("boulder", 0, 0.7), ("boulder", 1, 0.5), ("boulder", 3, 0.8), ("tree", 0, 0.8)),
    "ruins": (("pillar", 0, 0.75), ("pillar", 2, 0.6), ("low-wall-u", 1, 0.45), ("rough", 0, 0.3)),
    "caves": (("crystal", 0, 0.7), ("boulder", 1, 0.55), ("boulder", 2, 0.45), ("shards", 0, 0.3)),
}
_THICKNESS = {"forest": 0.9, "marsh": 0.5}  # the share of free spots that hold something
USUAL_THICKNESS = 0.38


class LandPatch(NamedTuple):
    """The ground round one stop. Patches of one land have no border between them."""

    at: tuple[float, float]
    land: int
    tint: Colour
    country: str


class Countryside(NamedTuple):
    """In design units, from the picture's corner."""

    seed: int
    size: tuple[float, float]
    spacing: tuple[float, float]  # between stops, across and down
    patches: tuple[LandPatch, ...]
    clear: tuple[Box, ...]  # where nothing may stand


@lru_cache(maxsize=2)
def picture(plan: Countryside, scale: float) -> Surface:
    detail = min(scale, WIDEST / max(plan.size[0], 1))
    owner, border, inland = _survey(plan, detail)
    ground = _ground(plan, detail, owner, border, inland)
    whole = pygame.transform.smoothscale(ground, [max(round(side * scale), 1) for side in plan.size])
    painter, tree = Painter(whole, scale), min(plan.spacing[0] / 5, plan.spacing[1] / 4, 34)
    for x, y, random in _spots(plan, tree):
        sample = int(y * detail), int(x * detail)
        country = plan.patches[owner[sample]].country
        if min(inland[sample], border[sample]) > 6 and random.random() < _THICKNESS.get(
            country, USUAL_THICKNESS
        ):
            kind, variant, height = random.choice(_SCENERY.get(country, _SCENERY["farmland"]))
            painter.box(FRect(0, 0, tree * 0.5, tree * 0.16).move_to(center=(x + 2, y - 1)), "#00000030", 3)
            painter.image(_sprite(kind, variant, round(tree * height * scale)), (x, y), (0.5, 0.95))
    return whole


def _noise(random: np.random.Generator, shape: tuple[int, int], grain: float) -> Field:
    """From -1 to 1, in blotches `grain` samples across."""
    coarse = random.integers(0, 256, (int(shape[0] / grain) + 2, int(shape[1] / grain) + 2, 3), np.uint8)
    return np.asarray(resized(coarse, shape[::-1])[..., 0] / np.float32(127.5) - 1, np.float32)


def _survey(plan: Countryside, detail: float) -> tuple[NDArray[np.uint8], Field, Field]:
    """For each sample: whose patch it is, and how far it lies from another land and from the sea."""
    (width, height), (across, down) = plan.size, plan.spacing
    shape = max(round(height * detail), 1), max(round(width * detail), 1)
    random, unit = np.random.default_rng(abs(plan.seed)), min(across, down)
    y, x = (
        straight / np.float32(detail)
        + sum(
            _noise(random, shape, max(unit * detail * grain, 1)) * unit * grain / 6 for grain in (0.5, 0.14)
        )
        for straight in np.indices(shape, np.float32)
    )
    owner, land = np.zeros(shape, np.uint8), np.full(shape, -2, np.int8)
    nearest, other = np.full(shape, FAR, np.float32), np.full(shape, FAR, np.float32)
    for index, patch in enumerate(plan.patches):
        first, last = (max(round((patch.at[0] + side * across) * detail), 0) for side in (-1.4, 1.4))
        near = np.s_[:, first:last]
        distance = np.hypot((x[near] - patch.at[0]) / across, (y[near] - patch.at[1]) / down)
        nearer, foreign = distance < nearest[near], land[near] != patch.land
        np.minimum(other[near], np.maximum(distance, nearest[near]), out=other[near], where=foreign)
        np.minimum(nearest[near], distance, out=nearest[near])
        owner[near][nearer], land[near][nearer] = index, patch.land
    margin = unit * 0.1
    frame = np.minimum(np.minimum(x, width - x), np.minimum(y, height - margin * 0.6 - y)) - margin
    return owner, (other - nearest) * (unit / 2), np.minimum((REACH - nearest) * unit, frame)


def _ground(
    plan: Countryside, detail: float, owner: NDArray[np.uint8], border: Field, inland: Field
) -> Surface:
    random, drop = np.random.default_rng(abs(plan.seed)), max(round(min(plan.spacing) * 0.055 * detail), 1)
    earth = np.array(EARTH, np.float32)
    tints = np.array([pygame.Color(each.tint)[:3] for each in plan.patches], np.float32) - earth
    edge, shape = np.minimum(border, np.abs(inland)), (owner.shape[0], owner.shape[1])
    strength = 0.3 + 0.3 / (1 + edge / 3) ** 2 + 0.02 * _noise(random, shape, 20 * detail)
    strength += 0.015 * _noise(random, shape, 3)
    strength *= np.clip(border * detail - 0.4, 0, 1)
    colour = earth + tints[owner] * strength[..., None]
    below, midway = (np.pad(inland[:-rows], ((rows, 0), (0, 0)), "edge") for rows in (drop, drop // 2 + 1))
    ground = _layer(SHALLOWS, 0.3 * np.clip(1 + below / (min(plan.spacing) * 0.09), 0, 1) ** 1.5)
    ground.blit(_layer(CLIFF, np.maximum(below, midway) * detail))
    ground.blit(_layer(colour, inland * detail))
    return ground


def _layer(colour: Sequence[int] | Field, opacity: Field) -> Surface:
    pixels = np.empty((*opacity.shape, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = colour, np.clip(opacity, 0, 1) * 255
    return surface_of(pixels)


def _spots(plan: Countryside, tree: float) -> Iterator[tuple[float, float, Random]]:
    """Where something might stand, from the back to the front."""
    random, clear, step = Random(plan.seed), [FRect(each) for each in plan.clear], max(tree * 0.6, 6)
    for line in range(2, int(plan.size[1] / step) - 1):
        for place in range(1, int(plan.size[0] / step) - 1):
            x, y = (place + random.random() * 0.8) * step, (line + random.random() * 0.6) * step
            if FRect(x - tree * 0.3, y - tree * 0.8, tree * 0.6, tree * 0.8).collidelist(clear) < 0:
                yield x, y, random


@lru_cache(maxsize=64)
def _sprite(kind: str, variant: int, height: int) -> Surface:
    baked = piece(kind, variant)
    dusk = (baked.colour * 0.8).astype(np.uint8)  # so that the scenery stays behind the road
    large = surface_of(np.dstack((dusk, (baked.heights != NOTHING).astype(np.uint8) * 255)))
    return pygame.transform.smoothscale_by(large, max(height, 2) / large.height)
