"""Joins layers into one picture, pixel by pixel, according to which is nearer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.ui.board.miniatures.ground import NOTHING, PIXELS_PER_CELL
from gambeson.ui.board.miniatures.layers import Layer, Socket

_INK = (13, 11, 18)
_OUTLINE = 0.85  # pixels at zoom 1, on top of the hairline that each layer has
_SOLID = 80  # the alpha from which a pixel hides what is behind it
_SMOOTH_BELOW = 1.6  # at smaller zooms seams would show steps, so layers are joined at double size


class Part(NamedTuple):
    layer: Layer
    at: Socket = Socket()
    mirrored: bool = False


class Joined(NamedTuple):
    image: pygame.Surface
    depth: NDArray[np.float32]
    anchor: tuple[int, int]


class _Placed(NamedTuple):
    image: pygame.Surface
    depth: NDArray[np.float32]
    rect: pygame.Rect  # about the anchor of the whole


def join(parts: Sequence[Part], zoom: float) -> Joined:
    """Give the parts from back to front, as far as that is known: it decides only their soft edges."""
    fineness = 2 if zoom < _SMOOTH_BELOW else 1
    placed = [_place(part, zoom * fineness) for part in parts]
    pen = max(1, round(_OUTLINE * zoom**0.5 * fineness))
    bounds = placed[0].rect.unionall([each.rect for each in placed]).inflate(2 * pen + 4, 2 * pen + 4)
    anchor = -(bounds.left // fineness), -(bounds.top // fineness)
    size = anchor[0] + bounds.right // fineness, anchor[1] + bounds.bottom // fineness
    for each in placed:
        each.rect.move_ip(anchor[0] * fineness, anchor[1] * fineness)

    canvas, depth = _stack(placed, (size[0] * fineness, size[1] * fineness))
    image = _outlined(canvas, pen)
    if fineness > 1:
        image = pygame.transform.smoothscale(image, size)
        depth = depth[::fineness, ::fineness]
    return Joined(image, depth_under(image, depth, pen // fineness + 2), anchor)


def depth_under(image: pygame.Surface, depth: NDArray[np.float32], reach: int) -> NDArray[np.float32]:
    """Fit depth to an image whose edge lies up to `reach` pixels beyond it."""
    spread = depth.copy()
    for _ in range(reach):
        np.minimum(spread[1:], spread[:-1], out=spread[1:])
        np.minimum(spread[:-1], spread[1:], out=spread[:-1])
        np.minimum(spread[:, 1:], spread[:, :-1], out=spread[:, 1:])
        np.minimum(spread[:, :-1], spread[:, 1:], out=spread[:, :-1])
    filled = np.where(depth < NOTHING, depth, spread)
    alpha = pygame.surfarray.pixels_alpha(image).T
    alpha[filled >= NOTHING] = 0
    return np.where(alpha > 0, filled, NOTHING)


def _place(part: Part, zoom: float) -> _Placed:
    layer, at = part.layer, part.at
    shrink = zoom * at.scale / layer.zoom
    baked, depths = layer.pixels()
    width, height = (max(1, round(side * shrink)) for side in baked.size)
    image = pygame.transform.smoothscale(baked, (width, height))
    rows = ((np.arange(height) + 0.5) * baked.height / height).astype(int)
    columns = ((np.arange(width) + 0.5) * baked.width / width).astype(int)
    depth = depths.take(rows, axis=0).take(columns, axis=1).astype(np.float32) * at.scale + at.depth
    left = round(at.right * PIXELS_PER_CELL * zoom - layer.anchor[0] * shrink)
    top = round(at.down * PIXELS_PER_CELL * zoom - layer.anchor[1] * shrink)
    if part.mirrored:
        image, depth, left = pygame.transform.flip(image, True, False), depth[:, ::-1], -left - width
    return _Placed(image, depth, pygame.Rect(left, top, width, height))


def _stack(placed: Sequence[_Placed], size: tuple[int, int]) -> tuple[pygame.Surface, NDArray[np.float32]]:
    canvas = pygame.Surface(size, pygame.SRCALPHA)
    nearest = np.full(size[::-1], NOTHING)
    cover = np.zeros(size[::-1], np.uint8)  # the alpha of what is nearest
    for image, depth, rect in placed:
        window = np.s_[rect.top : rect.bottom, rect.left : rect.right]
        alpha = pygame.surfarray.pixels_alpha(image).T.copy()
        behind = depth > nearest[window]
        in_front = ~behind & (alpha >= _SOLID)
        np.copyto(nearest[window], depth, where=in_front)
        np.copyto(cover[window], alpha, where=in_front)
        np.minimum(alpha, ~cover[window], out=alpha, where=behind)
        pygame.surfarray.pixels_alpha(image).T[:] = alpha
        canvas.blit(image, rect)
    return canvas, nearest


def _outlined(canvas: pygame.Surface, pen: int) -> pygame.Surface:
    alpha = pygame.surfarray.pixels_alpha(canvas).T.copy()
    for step in range(pen):
        # Growing by a cross and a square in turn keeps corners round.
        before = alpha.copy()
        np.maximum(alpha[1:], before[:-1], out=alpha[1:])
        np.maximum(alpha[:-1], before[1:], out=alpha[:-1])
        if step % 2:
            before = alpha.copy()
        np.maximum(alpha[:, 1:], before[:, :-1], out=alpha[:, 1:])
        np.maximum(alpha[:, :-1], before[:, 1:], out=alpha[:, :-1])
    outlined = pygame.Surface(canvas.size, pygame.SRCALPHA)
    outlined.fill(_INK)
    outlined.blit(canvas)
    pygame.surfarray.pixels_alpha(outlined).T[:] = alpha
    return outlined
