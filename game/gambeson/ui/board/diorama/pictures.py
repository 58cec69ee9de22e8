"""Pieces that wear a map's own pictures: turf, blocks for what is blocked, and cut-outs that stand up."""

from dataclasses import replace
from functools import cache
from math import ceil

import numpy as np
import pygame

from gambeson.field.board import Picture
from gambeson.ui.board.artwork import SIDE, Artwork, Pictures, mark_blocked
from gambeson.ui.board.diorama.arrangement import Setting
from gambeson.ui.board.diorama.pieces import BAKED_CELL, BAKED_STEPS, NOTHING, Piece, piece, rows_of
from gambeson.ui.board.diorama.plots import BLOCKS
from gambeson.ui.board.diorama.projection import RISE, Floats, pixel_centres, ramp, unproject
from gambeson.ui.board.tile_images import scaled, turned

_FULL_LIGHT = 216  # the soil share at which a picture shows its own colours
_LARGEST_CUT_OUT = 4 * RISE * BAKED_CELL  # pixels
_ON_THE_GROUND = 6  # in baked steps: the height of whatever part of a cut-out is below its foot
_NO_STAMPS = np.zeros(0, np.int16)


class PicturePieces:
    """A piece's shape is cheap, and is painted only when it comes into view."""

    def __init__(self, artwork: Artwork, quarters: int) -> None:
        self._artwork = artwork
        self._quarters = quarters

    def shape(self, setting: Setting) -> Piece:
        if setting.kind == "cut-out":
            return _blank(setting.pictures[0])
        if setting.kind in BLOCKS:
            return _block(setting.kind)[0]
        return piece(setting.kind, 0 if setting.pictures else setting.variant)

    def painted(self, kind: str, pictures: Pictures) -> Piece:
        if kind == "cut-out":
            return self._cut_out(pictures[0])
        square = pygame.transform.rotate(self._artwork.square(pictures), -90 * self._quarters)
        if kind in BLOCKS:
            mark_blocked(square)
        shape, texels = _block(kind) if kind in BLOCKS else _turf()
        lit = rows_of(square).reshape(-1, 3).take(texels, axis=0) * shape.shares[..., 1:2].astype(np.uint16)
        colour = (lit // _FULL_LIGHT + shape.colour * (kind in BLOCKS)).clip(0, 255).astype(np.uint8)
        return replace(shape, colour=colour, shares=shape.shares * np.array([1, 0, 0], np.uint8))

    def _cut_out(self, picture: Picture) -> Piece:
        size, shape = _cut_out_size(picture), _blank(picture)
        image = scaled(turned(self._artwork.images.whole(picture), _upright(picture), picture.rotation), size)
        backing = pygame.Surface(size, depth=32)  # so that no other colour bleeds in round its edge
        backing.fill(pygame.transform.average_color(image, consider_alpha=True))
        backing.blit(image)
        # A piece's pixels are there or not, so what is translucent keeps that share of them.
        needed = np.random.default_rng(0).integers(24, 232, size[::-1])
        above = (shape.anchor[1] - np.arange(size[1]))[:, None] * (BAKED_STEPS / (RISE * BAKED_CELL))
        heights = np.where(
            needed < pygame.surfarray.array_alpha(image).T, above.clip(_ON_THE_GROUND), NOTHING
        )
        return replace(shape, colour=rows_of(backing), heights=heights.astype(np.int16))


def _upright(picture: Picture) -> tuple[float, float]:
    """Its size in a piece's pixels, before it is turned."""
    across, down = (1, 0.5) if picture.isometric else (RISE, RISE)
    return picture.box[2] * across * BAKED_CELL, picture.box[3] * down * BAKED_CELL


def _cut_out_size(picture: Picture) -> tuple[int, int]:
    width, height = _upright(picture)
    along, across = map(abs, pygame.Vector2(1, 0).rotate(picture.rotation))
    width, height = width * along + height * across, width * across + height * along
    share = _LARGEST_CUT_OUT / max(width, height, _LARGEST_CUT_OUT)
    return max(round(width * share), 1), max(round(height * share), 1)


def _blank(picture: Picture) -> Piece:
    """A cut-out's shape, which takes no memory. An isometric one stands on the middle of its diamond."""
    width, height = _cut_out_size(picture)
    foot = height - BAKED_CELL // 4 * picture.isometric
    black = np.broadcast_to(np.uint8(0), (height, width, 3))
    heights = np.broadcast_to(np.int16(NOTHING), (height, width))
    return Piece(black, black, heights, np.array([width // 2, foot], np.int16), _NO_STAMPS)


def _texels(u: Floats, v: Floats) -> np.ndarray:
    rows, columns = (((along + 0.5) * SIDE).clip(0, SIDE - 1).astype(int) for along in (v, u))
    return np.asarray(rows * SIDE + columns)


@cache
def _turf() -> tuple[Piece, np.ndarray]:
    """The piece, and which pixel of a cell's square each of its own shows."""
    turf = piece("turf", 0)
    heights = turf.heights.astype(np.float32) / BAKED_STEPS
    return turf, _texels(*unproject(*pixel_centres(*turf.box(BAKED_CELL)), heights, BAKED_CELL))


@cache
def _block(kind: str) -> tuple[Piece, np.ndarray]:
    """Like `_turf`. The picture covers its top, and again, in shade, each side."""
    tall, half = BLOCKS[kind], BAKED_CELL // 2 + 1
    above = ceil(tall * RISE * BAKED_CELL) + half // 2 + 1
    px, py = pixel_centres(-half, -above, 2 * half, above + half // 2 + 1)
    u, v = unproject(px, py, tall, BAKED_CELL)
    past = np.maximum(np.maximum(u, v) - 0.5, 0)  # beyond the top's near edges, a pixel shows a side
    side, east = past > 0, u > v
    u, v, heights = u - past, v - past, tall - past / (2 * RISE)
    there = (np.minimum(u, v) > -0.51) & (heights > -0.01)
    down = np.where(side, 1 - heights / tall, 0)
    edge = ramp(0.455, 0.48, np.maximum(abs(u), abs(v))) * ~side
    light = np.where(side, np.where(east, 0.42, 0.66) * (1 - 0.25 * down), 0.92)
    shares = np.dstack([np.where(side, 0, 255), light * _FULL_LIGHT, 0 * light]).astype(np.uint8)
    glint = (44 * edge).astype(np.uint8)[..., None].repeat(3, 2)
    steps = np.where(there, heights * BAKED_STEPS, NOTHING).astype(np.int16)
    texels = _texels(np.where(side, np.where(east, -v, u), u), np.where(side, down - 0.5, v))
    return Piece(glint, shares, steps, np.array([half, above], np.int16), _NO_STAMPS), texels
