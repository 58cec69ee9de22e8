"""A picture that knows where it stands and how deep it is."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.ui.kit.surface_cache import bytes_of


@dataclass(frozen=True, eq=False)
class Sprite:
    """Sprites are shared through caches, so never draw on one. They hash by identity."""

    image: pygame.Surface
    anchor: tuple[int, int]  # the pixel of the base's centre
    depth: NDArray[np.float32]  # [h, w], in cells along the view from the anchor; smaller is nearer
    shadow: pygame.Surface
    shadow_anchor: tuple[int, int]
    zoom: float = 1.0

    @property
    def weight(self) -> int:
        """In bytes."""
        return bytes_of(self.image) + bytes_of(self.shadow) + self.depth.nbytes
