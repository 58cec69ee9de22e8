"""What a playback does to the picture of the board: the hush of a duel, particles and shake."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.script import Hush
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit.paint import Painter

GLOOM = np.array([52, 60, 92])  # what is left of white, in the deepest hush
HUSH_STEPS = 5


def draw_stirrings(painter: Painter, stage: Stage, playback: Playback) -> None:
    """After the stage and before the tags, which must stay steady to be read."""
    if hush := playback.tableau.hush:
        _draw_hush(painter, stage, hush)
    playback.particles.draw(painter)
    jolt = playback.jolt * painter.scale
    if round(jolt.x) or round(jolt.y):
        painter.surface.scroll(round(jolt.x), round(jolt.y))


def _draw_hush(painter: Painter, stage: Stage, hush: Hush) -> None:
    if not (step := round(hush.depth * HUSH_STEPS)):
        return
    one, other = (stage.project(spot) * painter.scale for spot in hush.between)
    surface, window = painter.surface, painter.surface.get_rect()
    side = min(round(one.distance_to(other) + 2.6 * stage.camera.cell), window.height)
    light = _pool_of_light(side, step)
    pool = light.get_rect(center=(one + other) / 2)
    surface.blit(light, pool, special_flags=pygame.BLEND_RGB_MULT)
    for outside in (
        Rect(0, 0, window.width, max(pool.top, 0)),
        Rect(0, pool.bottom, window.width, window.height),
        Rect(0, pool.top, max(pool.left, 0), side),
        Rect(pool.right, pool.top, window.width, side),
    ):
        surface.fill(light.get_at((0, 0)), outside.clip(window), pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=HUSH_STEPS)
def _pool_of_light(side: int, step: int) -> Surface:
    across = np.linspace(-1, 1, 48)
    dark = ((np.hypot(across[:, None], across[None]) - 0.45) / 0.5).clip(0, 1)[..., None]
    small = Surface((48, 48), depth=32)
    pygame.surfarray.blit_array(small, (255 + (GLOOM - 255) * dark * step / HUSH_STEPS).astype(np.uint8))
    return pygame.transform.smoothscale(small, (side, side))
