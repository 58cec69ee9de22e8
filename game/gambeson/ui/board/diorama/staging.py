"""The scenery from one side at one zoom, with everything that is worked out from it."""

from collections.abc import Hashable
from functools import cached_property, lru_cache, partial

import pygame

from gambeson.ui.board.diorama.figures import Figure, Look, body, shadow
from gambeson.ui.board.diorama.highlights import floor_of, mark
from gambeson.ui.board.diorama.life import Layer, Life
from gambeson.ui.board.diorama.scenery import Scenery
from gambeson.ui.kit.spare_time import Chores

_LOOKS_KEPT = 4  # of each figure, so that an outline can come and go


class Standing:
    """A figure in its place on the canvas."""

    def __init__(self, figure: Figure, scenery: Scenery) -> None:
        self.figure = figure
        self.look = Look.of(figure, scenery)
        self.place = self.look.place(scenery.cell)
        self.made = False  # whether `making` has finished
        self.nearness = self.look.u + self.look.v
        self._scenery = scenery

    @cached_property
    def body(self) -> Layer:
        return body(self._scenery, self.look)

    @cached_property
    def shadow(self) -> Layer | None:
        return shadow(self._scenery, self.look)

    @cached_property
    def reach(self) -> pygame.Rect:
        """The part of the canvas that the body and its shadow take."""
        sprite = self.figure.sprite
        corner = pygame.Vector2(self.place.topleft) + sprite.anchor - sprite.shadow_anchor
        return self.place.union(sprite.shadow.get_rect(topleft=corner))

    def making(self) -> Chores:
        if not self.made:
            yield from self._scenery.covering(self.reach)
            yield self.body
            yield self.shadow
            self.made = True


class Staging:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self.life = Life(scenery)
        self.floor = lru_cache(maxsize=600)(partial(floor_of, scenery))
        self.mark = lru_cache(maxsize=600)(partial(mark, scenery))
        self._standing: dict[Hashable, list[Standing]] = {}  # by key, the latest first

    def standing(self, figure: Figure) -> Standing:
        recent = self._standing.setdefault(figure.key, [])
        for each in recent:
            if each.figure is figure or each.figure == figure:
                if each is not recent[0]:
                    recent.remove(each)
                    recent.insert(0, each)
                return each
        recent[:] = [Standing(figure, self.scenery), *recent[: _LOOKS_KEPT - 1]]
        return recent[0]

    def making(self, area: pygame.Rect) -> Chores:
        """Makes what a rectangle of the canvas lacks, a little at a time."""
        yield from self.scenery.covering(area)
        yield from self.life.finding(area)
