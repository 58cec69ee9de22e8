"""Renders a model into the arrays of a `Piece`."""

import zlib
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import ndimage

from gambeson.ui.board.diorama.lighting import FULL_SHARE
from gambeson.ui.board.diorama.pieces import (
    BAKED_CELL,
    BAKED_STEPS,
    NOTHING,
    SOIL,
    STAMP_DETAIL,
    STAMP_REACH,
    WATER,
    Piece,
)
from tools.art.raycast import BOARD, KEY, VIEW, Array, Camera, Model, smoothstep, trace, vec
from tools.art.raycast.lighting import developed, shade
from tools.art.raycast.shadows import Sun, openness
from tools.art.raycast.surface import sample
from tools.art.terrain.palette import NEUTRAL, Dice

SUPERSAMPLE = 2
_BLEED = 5  # pixels of colour kept around a piece, so that shrinking it does not darken its edge
_LEVEL_SUNLIGHT = 1.17  # on a level surface, which a soil share of FULL_SHARE stands for
_SUN_ON_LEVEL = 0.43  # the share of its screen brightness that such a surface loses in shade


class Kind(NamedTuple):
    build: Callable[[Dice], Model]
    variants: int = 1
    casts: bool = False  # it shades and darkens what is around it
    keep: Callable[[Array], Array] | None = None  # which points to keep, to cut a seamless length


def save(name: str, kind: Kind, path: Path) -> None:
    arrays: dict[str, Any] = {}
    for variant in range(kind.variants):
        piece = bake(kind.build(Dice(zlib.crc32(name.encode()), variant)), kind)
        arrays |= {f"{field}{variant}": array for field, array in asdict(piece).items()}
    np.savez_compressed(path, **arrays)


def bake(model: Model, kind: Kind) -> Piece:
    corners = np.concatenate([shape.corners for shape in model])
    camera = Camera.fitting(corners, VIEW, BAKED_CELL / 2**0.5 * SUPERSAMPLE, 8, SUPERSAMPLE)
    channels, heights = _render(model, camera, kind)

    rows, columns = (size // SUPERSAMPLE for size in heights.shape)
    blocks = (rows, SUPERSAMPLE, columns, SUPERSAMPLE)
    hits = np.isfinite(heights).reshape(blocks).sum(axis=(1, 3))
    solid = hits >= SUPERSAMPLE**2 / 2
    channels = channels.reshape(*blocks, 6).sum(axis=(1, 3)) / np.maximum(hits, 1)[..., None]
    heights = np.nan_to_num(heights).reshape(blocks).sum(axis=(1, 3)) / np.maximum(hits, 1)

    distance, nearest = ndimage.distance_transform_edt(~solid, return_indices=True)
    channels = channels[tuple(nearest)] * (distance <= _BLEED)[..., None]
    (crop,) = ndimage.find_objects((distance <= 1).astype(int))
    anchor = np.array(camera.origin) // SUPERSAMPLE - (crop[1].start, crop[0].start)
    # Coarser steps than the eye can tell apart on stone, and a much smaller file.
    return Piece(
        colour=_stepped(channels[crop][..., :3], 3),
        shares=np.dstack([_stepped(channels[crop][..., 3], 32), _stepped(channels[crop][..., 4:], 2)]),
        heights=np.where(solid, (heights * BAKED_STEPS).round(), NOTHING)[crop].astype(np.int16),
        anchor=anchor.astype(np.int16),
        stamps=np.stack([_stamp(model, KEY), _stamp(model, vec(1e-4, 1e-4, 1))])
        if kind.casts
        else np.zeros(0, np.int16),
    )


def _stepped(values: Array, step: int) -> Array:
    stepped: Array = ((values / step).round() * step).clip(0, 255).astype(np.uint8)
    return stepped


def _render(model: Model, camera: Camera, kind: Kind) -> tuple[Array, Array]:
    """The six bytes of each pixel, and its height or NaN."""
    depth, shown = trace(model, camera)
    samples = sample(model, camera, depth, shown)
    at = samples.rows, samples.columns
    sunlit = Sun(model, KEY, camera.scale * 0.5).reaching(samples.points + samples.normals * 0.02, 0.035)
    open_sky = openness(samples, camera, depth, (0.07, 0.24))
    ink = smoothstep(0.05, 0.14, samples.depth - ndimage.minimum_filter(depth, 5)[at])
    lit, shaded = (
        developed(shade(samples, camera, BOARD, KEY, sun, open_sky, ink)) for sun in (sunlit, sunlit * 0)
    )
    brightness = lit.mean(axis=1)
    values = np.zeros((len(lit), 6))
    values[:, :3] = lit * (samples.dyes == 0)[:, None] * 255
    values[:, 3] = (1 - shaded.mean(axis=1) / (brightness + 1e-6)) / _SUN_ON_LEVEL * 255
    for share in (SOIL, WATER):
        level_ground = developed(NEUTRAL * _LEVEL_SUNLIGHT).mean()
        values[:, share] = (samples.dyes == share) * brightness / level_ground * FULL_SHARE
    kept = kind.keep(samples.points) if kind.keep else np.ones(len(lit), bool)
    channels, heights = np.zeros((*depth.shape, 6), np.float32), np.full(depth.shape, np.nan, np.float32)
    channels[at] = values.clip(0, 255) * kept[:, None]
    heights[at] = np.where(kept, samples.points[:, 2], np.nan)
    return channels, heights


def _stamp(model: Model, towards: Array) -> Array:
    """The highest point that a ray from this direction meets, by where the ray would cross height 0."""
    corners = np.concatenate([shape.corners for shape in model])
    camera = Camera.fitting(corners, towards, STAMP_DETAIL * 3)
    depth, shown = trace(model, camera)
    side = 2 * STAMP_REACH * STAMP_DETAIL
    v, u = (np.mgrid[:side, :side].reshape(2, -1) + 0.5) / STAMP_DETAIL - STAMP_REACH
    x, y, floor_depth = camera.project(np.column_stack([u, v, np.zeros_like(u)]))
    at = y.astype(int).clip(0, camera.size[1] - 1), x.astype(int).clip(0, camera.size[0] - 1)
    heights = (floor_depth - depth[at]) * camera.view[2] * BAKED_STEPS
    return np.where(shown[at] >= 0, heights, NOTHING).astype(np.int16).reshape(side, side)
