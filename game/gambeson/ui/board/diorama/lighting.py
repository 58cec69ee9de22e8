"""Turns assembled pieces into a picture: ground colours, cast shadows, occlusion and the dark of chasms."""

from collections.abc import Generator
from functools import cache

import numpy as np

from gambeson.ui.board.diorama.ground import Ground
from gambeson.ui.board.diorama.pieces import LOWEST, SOIL, SUN, WATER, Bytes
from gambeson.ui.board.diorama.projection import (
    FOOT,
    SUN_SLANT,
    Floats,
    pixel_centres,
    project,
    ramp,
    unproject,
)
from gambeson.ui.board.diorama.survey import Places, Survey

BORDER = 2  # pixels around a picture that its filters need, and that are then cut off
FULL_SHARE = 200  # the soil or water share of a level surface in the sun


def _rgb(red: float, green: float, blue: float) -> Floats:
    return np.array([red, green, blue], np.float32)[:, None, None]


_SHADOW_LOSS = _rgb(0.50, 0.43, 0.29)  # shade keeps more blue than red
_OCCLUSION_LOSS = _rgb(0.56, 0.53, 0.45)
_GLOWS = {"brazier": _rgb(1.9, 0.8, -0.45), "crystal": _rgb(-0.2, 2.2, 3.2)}
_BRIGHTEST_GLOW = 80  # of 255, so that a cluster of lights does not bleach the ground
_DARK = _rgb(9, 17, 28)
_MIST = _rgb(26, 62, 74)


def light(
    planes: Bytes, heights: Floats, cover: Floats, corner: tuple[int, int], cell: int, survey: Survey
) -> Generator[None, None, Bytes]:
    """In steps: premultiplied [rows, columns, RGBA] from the byte planes of pixels at a canvas corner."""
    ground = Ground(cell)
    px, py = pixel_centres(*corner, *heights.shape[::-1])
    u, v = unproject(px, py, heights, cell)
    places = survey.places(u, v)
    colour = planes[:3].astype(np.float32)
    for share, paint, field in ((SOIL, ground.soil, survey.dirt), (WATER, ground.water, survey.wet)):
        where = np.flatnonzero(planes[share])
        if where.size:
            amount, kind = planes[share].take(where), field.take(places.take(where))
            if share == WATER:
                kind[amount < 0.8 * FULL_SHARE] = 255  # a pixel shared with something on land is no shore
            painted = paint(u.take(where), v.take(where), kind) * (amount * np.float32(1 / FULL_SHARE))
            for channel, added in zip(colour.reshape(3, -1), painted, strict=True):
                channel[where] += added
            yield

    shadow = _shadow(u, v, heights, corner, survey) * planes[SUN] * np.float32(1 / 255)
    yield
    hollow = _smoothed((survey.surroundings.take(places) - heights).clip(-0.2, 2))
    buried = np.maximum(hollow, 0)
    colour *= 1 - shadow * _SHADOW_LOSS
    colour *= 1 - buried / (buried + 0.24) * _OCCLUSION_LOSS
    # So that height reads at a glance: high ground and brinks are brighter, with a line inked behind them.
    lofty = 0.12 * (heights - survey.middle_height).clip(-1.2, 1.0) + 0.45 * (buried - hollow)
    colour *= (_lamp(px / cell, py / cell, survey.size) + lofty) * _ink(heights, cell)
    yield
    for terrain, glow in survey.glows.items():
        if (shine := np.minimum(glow.take(places), _BRIGHTEST_GLOW)).any():
            headroom = ramp(215, 125, colour[2])  # or a crystal would bleach its own facets
            colour *= 1 + shine * np.float32(1 / 255) * headroom * _GLOWS[terrain]
    _darken_chasms(colour, heights, places, (px / cell, py / cell), ground, survey)
    yield

    alpha = cover
    if cover.min() < 1:
        on_table = survey.table_shadow.take(survey.places(*unproject(px, py, FOOT - 0.62, cell)))
        alpha = cover + (1 - cover) * on_table * np.float32(0.8 / 255)
    picture = np.empty((*heights.shape, 4), np.uint8)
    for index, channel in enumerate((*colour.clip(0, 255), alpha * 255)):
        picture[..., index] = channel
    return picture


def _lamp(across: Floats, down: Floats, size: tuple[int, int]) -> Floats:
    """A pool of light on the middle of the board."""
    middle = project((size[0] - 1) / 2, (size[1] - 1) / 2, 0.3, 1)
    reach = max(sum(size), 16) / 5
    sideways, upwards = (across - middle[0]) / reach, (down - middle[1]) / reach * 1.6
    pool: Floats = np.exp(-(sideways**2)) * np.exp(-(upwards**2))
    return 0.9 + 0.19 * pool


def _shadow(u: Floats, v: Floats, heights: Floats, corner: tuple[int, int], survey: Survey) -> Floats:
    """Each pixel of a three by three block tests its own sunbeam, and the block shares the answers."""
    du, dv = _scatter(corner[0] % 3, corner[1] % 3, heights.shape) * max(0.055, 0.8 / survey.detail)
    beams = survey.places(u - heights * SUN_SLANT[0] + du, v - heights * SUN_SLANT[1] + dv + 0.06)
    return _smoothed(ramp(0.07, 0.2, survey.sunward.take(beams) - heights))


@cache
def _scatter(left: int, top: int, shape: tuple[int, int]) -> Floats:
    rows, columns = np.indices(shape)
    turn = (rows + top) % 3 * 3 + (columns + left) % 3 + 0.5
    spiral = np.stack([np.cos(turn * 2.4), np.sin(turn * 2.4)]) * np.sqrt(turn / 9)
    return np.asarray(spiral, np.float32)


def _smoothed(values: Floats) -> Floats:
    rows = values[:-2] + values[1:-1] + values[2:]
    values[1:-1, 1:-1] = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) * (1 / 9)
    return values


def _ink(heights: Floats, cell: int) -> Floats:
    reach = 1 if cell < 150 else BORDER
    nearest = heights.copy()
    np.maximum(nearest[:-reach], heights[reach:], out=nearest[:-reach])
    np.maximum(nearest[:, reach:], heights[:, :-reach], out=nearest[:, reach:])
    np.maximum(nearest[:, :-reach], heights[:, reach:], out=nearest[:, :-reach])
    return 1 - 0.42 * ramp(0.055, 0.22, nearest - heights)


def _darken_chasms(
    colour: Floats,
    heights: Floats,
    places: Places,
    screen: tuple[Floats, Floats],
    ground: Ground,
    survey: Survey,
) -> None:
    sunk = (survey.mouth.take(places) - heights) * (heights > LOWEST)
    if sunk.max() <= 0.05:
        return
    # Far down, a point no longer lies under the mouth it is seen through, so depth alone decides.
    depth = np.maximum(sunk, np.where(sunk > 0, -heights, 0))
    mist = ground.mist(*np.broadcast_arrays(screen[0] * 1.2, screen[1] * 2.6 + heights * 0.3))
    dark = _DARK + _MIST * (mist * ramp(2.55, 1.3, depth))
    gloom = ramp(0.05, 2.4, depth)
    colour *= 1 - np.sqrt(gloom) * _rgb(0.42, 0.28, 0.1)
    colour += (dark - colour) * gloom


def soften_edges(picture: Bytes, heights: Floats) -> None:
    """Blur the pixels along each sudden change of height, in a picture that was not supersampled."""
    columns = heights.shape[1]
    flat = heights.ravel()
    inner = slice(columns + 1, -columns - 1)
    bend = abs(flat[: -2 * columns - 2] + flat[2 * columns + 2 :] - 2 * flat[inner])
    bend += abs(flat[2 : -2 * columns] + flat[2 * columns : -2] - 2 * flat[inner])
    edges = np.flatnonzero(bend > 0.05) + inner.start
    pixels = picture.reshape(-1, 4)
    total = pixels.take(edges, axis=0).astype(np.uint16) * 2
    for step in (-1, 1, -columns, columns):
        total += pixels.take(edges + step, axis=0)
    pixels[edges] = total // 6
