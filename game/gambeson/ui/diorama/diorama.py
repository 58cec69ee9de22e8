"""A board on show: its scenery, the marks on its cells and the miniatures that stand on them."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from gambeson.field.board import Board
from gambeson.field.geometry import Cell
from gambeson.ui.diorama.camera import Camera
from gambeson.ui.diorama.figures import Figure, Look, body, shadow
from gambeson.ui.diorama.highlights import Highlight, mark
from gambeson.ui.diorama.picking import cell_under
from gambeson.ui.diorama.scenery import CHUNK, Model, Scenery
from gambeson.ui.paint.shapes import backdrop

_OPAQUE = 128
_STAND_IN_SECONDS = 0.025  # spent on a new zoom in each frame that waits for it


class _View(NamedTuple):
    """What a window-sized picture of the scenery was painted for."""

    model: Model
    cell: int
    origin: tuple[int, int]


class Diorama:
    def __init__(self, board: Board, window_size: tuple[int, int]) -> None:
        self.board = board
        window = pygame.Rect((0, 0), window_size)
        self.camera = Camera(board, window)
        self._model = Model(board, self.camera.turn)
        self._painted: _View | None = None
        self._marks: tuple[Highlight, ...] | None = None
        self.resize(window_size, window.scale_by(0.95))

    def resize(self, window_size: tuple[int, int], focus: pygame.Rect) -> None:
        """Fit the board into `focus`, the part of the window that nothing else covers."""
        self._window = pygame.Rect((0, 0), window_size)
        self.camera.focus = focus.copy()
        self.camera.fit()
        self._bare = pygame.Surface(window_size, depth=32)  # the backdrop and scenery
        self._marked = pygame.Surface(window_size, depth=32)  # with the highlights too
        self._painted = None
        self._set_scenery()

    @property
    def busy(self) -> bool:
        """Whether a stretched picture stands in for a new zoom, which more calls to `draw` will finish."""
        model, painted = self._current().model, self._painted
        return painted is not None and painted.model is model and painted.cell != self.camera.cell

    def draw(
        self, surface: pygame.Surface, figures: Iterable[Figure] = (), highlights: tuple[Highlight, ...] = ()
    ) -> None:
        """Paint the whole window."""
        scenery, origin = self._current(), self.camera.origin
        shown = self._window.move(-origin[0], -origin[1])
        if self._painted and self.busy and not scenery.make(shown, _STAND_IN_SECONDS):
            self._draw_stand_in(surface, self._painted, figures)
            return
        view = _View(scenery.model, scenery.cell, origin)
        if view != self._painted:
            if not scenery.missing(shown):
                # The camera is on the move: make what it is about to reach, a chunk to a frame.
                scenery.make(shown.inflate(2 * CHUNK[0], 2 * CHUNK[1]), seconds=0)
            self._bare.blit(backdrop(self._window.size))
            scenery.paint(self._bare, origin)
            self._painted, self._marks = view, None
        if highlights != self._marks:
            self._lay_marks(highlights)
        surface.blit(self._marked)
        surface.fblits(self._figure_layers(figures))

    def draw_alone(self, surface: pygame.Surface, figures: Iterable[Figure]) -> None:
        """Paint the board and figures with no backdrop, in premultiplied alpha."""
        self._current().paint(surface, self.camera.origin)
        layers = [(image.premul_alpha(), place) for image, place in self._figure_layers(figures)]
        surface.fblits(layers, pygame.BLEND_PREMULTIPLIED)

    def standing_level(self, cell: Cell) -> float:
        """The level at which a base rests: part way up stairs, and a little down in water."""
        return self._model.plots[self._model.turn.view_cell(cell)].standing_level

    def cell_at(self, pixel: tuple[float, float]) -> Cell | None:
        """The cell whose floor, side or prop is seen at a window pixel."""
        left, top = self.camera.origin
        return cell_under(self._current(), int(pixel[0]) - left, int(pixel[1]) - top)

    def figure_at(self, pixel: tuple[float, float], figures: Iterable[Figure]) -> Hashable | None:
        """The key of the nearest figure with an opaque pixel here, even one that shows through scenery."""
        for figure, _ in reversed(self._back_to_front(figures)):
            place = self._place(figure)
            inside = int(pixel[0]) - place.left, int(pixel[1]) - place.top
            if figure.alpha and place.collidepoint(pixel) and figure.sprite.image.get_at(inside).a >= _OPAQUE:
                return figure.key
        return None

    def bounds(self, figure: Figure) -> pygame.Rect:
        """The window rectangle around a figure's opaque pixels."""
        return _opaque_part(figure.sprite.image).move(self._place(figure).topleft)

    def _place(self, figure: Figure) -> pygame.Rect:
        return Look.of(figure, self._current()).place(self.camera.cell).move(self.camera.origin)

    def _back_to_front(self, figures: Iterable[Figure]) -> list[tuple[Figure, Look]]:
        scenery = self._current()
        seen = [(figure, Look.of(figure, scenery)) for figure in figures]
        return sorted(seen, key=lambda pair: pair[1].u + pair[1].v)

    def _figure_layers(self, figures: Iterable[Figure]) -> list[tuple[pygame.Surface, pygame.Rect]]:
        """Every shadow and then every body, of the figures in or near the window."""
        cell, (left, top) = self.camera.cell, self.camera.origin
        near = self._window.move(-left, -top).inflate(cell * 2, cell)
        looks = [look for _, look in self._back_to_front(figures) if near.colliderect(look.place(cell))]
        layers = [*map(self._shadow, looks), *map(self._body, looks)]
        return [(image, place.move(left, top)) for image, place in filter(None, layers)]

    def _draw_stand_in(self, surface: pygame.Surface, old: _View, figures: Iterable[Figure]) -> None:
        scale = self.camera.cell / old.cell
        corner = self.camera.origin - pygame.Vector2(old.origin) * scale
        part = pygame.Rect(-corner / scale, pygame.Vector2(self._window.size) / scale + (2, 2)).clip(
            self._window
        )
        surface.blit(backdrop(self._window.size))
        if part:
            stretched = pygame.transform.scale_by(self._marked.subsurface(part), scale)
            surface.blit(stretched, corner + pygame.Vector2(part.topleft) * scale)
        for figure, _ in self._back_to_front(figures):
            if figure.alpha >= _OPAQUE:
                surface.blit(figure.sprite.image, self._place(figure))

    def _lay_marks(self, highlights: tuple[Highlight, ...]) -> None:
        self._marked.blit(self._bare)
        near_window = self._window.inflate(self.camera.cell * 2, self.camera.cell * 2)
        for cell, colour, style in highlights:
            tile = self.board.tiles.get(cell)
            if tile and near_window.collidepoint(self.camera.to_screen(*cell, tile.level)):
                image, place = self._mark(cell, int(pygame.Color(colour)), style)
                self._marked.blit(image, place.move(self.camera.origin))
        self._marks = highlights

    def _current(self) -> Scenery:
        """The scenery for the camera as it now is."""
        if (self._model.turn, self._scenery.cell) != (self.camera.turn, self.camera.cell):
            self._set_scenery()
        return self._scenery

    def _set_scenery(self) -> None:
        if self._model.turn != self.camera.turn:
            self._model = Model(self.board, self.camera.turn)
        self._scenery = scenery = Scenery(self._model, self.camera.cell, self._window.size)
        self._mark = lru_cache(maxsize=600)(partial(mark, scenery))
        self._body = lru_cache(maxsize=160)(partial(body, scenery))
        self._shadow = lru_cache(maxsize=160)(partial(shadow, scenery))


@lru_cache(maxsize=128)
def _opaque_part(image: pygame.Surface) -> pygame.Rect:
    return image.get_bounding_rect(_OPAQUE)
