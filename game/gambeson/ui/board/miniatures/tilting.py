"""Tips a sprite over, for toppling and dodging."""

import math
from dataclasses import replace

import numpy as np
import pygame

from gambeson.ui.board.miniatures.ground import NOTHING, ground_depth
from gambeson.ui.board.miniatures.joining import depth_under
from gambeson.ui.board.miniatures.sprite import Sprite
from gambeson.ui.kit.surface_cache import cached_by_size


def tilted(sprite: Sprite, degrees: float) -> Sprite:
    """The sprite turned about its base, to the nearest degree. Positive leans it to the left."""
    whole = round(degrees) % 360
    return _tilted(sprite, whole) if whole else sprite


def _weight(sprite: Sprite) -> int:
    return sprite.weight


@cached_by_size(4, _weight)
def _tilted(sprite: Sprite, degrees: int) -> Sprite:
    image = pygame.transform.rotozoom(sprite.image, degrees, 1)
    centre = pygame.Vector2(sprite.image.size) / 2
    pivot = pygame.Vector2(image.size) / 2 + (sprite.anchor - centre).rotate(-degrees)
    anchor = round(pivot.x), round(pivot.y)

    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    right = np.arange(image.width, dtype=np.float32)[None] + 0.5 - pivot.x
    down = np.arange(image.height, dtype=np.float32)[:, None] + 0.5 - pivot.y
    height, width = sprite.depth.shape
    columns = (right * cos - down * sin + sprite.anchor[0]).astype(np.int32).clip(0, width - 1)
    rows = (right * sin + down * cos + sprite.anchor[1]).astype(np.int32).clip(0, height - 1)
    depth = depth_under(image, sprite.depth.take(rows * width + columns), 2)
    # The side of the base that dips must not vanish into the board.
    np.minimum(depth, ground_depth(image.height, anchor[1], sprite.zoom), out=depth, where=depth < NOTHING)
    return replace(sprite, image=image, anchor=anchor, depth=depth)
