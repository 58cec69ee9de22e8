"""The scenery from one side at one zoom, with everything that is worked out from it."""

from functools import lru_cache, partial

import pygame

from gambeson.ui.chores import Chores
from gambeson.ui.diorama.figures import body, shadow
from gambeson.ui.diorama.highlights import mark
from gambeson.ui.diorama.life import Life
from gambeson.ui.diorama.scenery import Scenery


class Staging:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self.life = Life(scenery)
        self.mark = lru_cache(maxsize=600)(partial(mark, scenery))
        self.body = lru_cache(maxsize=100)(partial(body, scenery))
        self.shadow = lru_cache(maxsize=100)(partial(shadow, scenery))

    def making(self, area: pygame.Rect) -> Chores:
        """Makes what a rectangle of the canvas lacks, a chunk at a time."""
        for key in self.scenery.missing(area):
            yield self.scenery.chunk(key)
