"""A board on show: its scenery, the marks on its cells and the miniatures that stand on them."""

from collections.abc import Hashable, Iterable
from copy import copy
from typing import NamedTuple

import pygame

from gambeson.field.board import Board
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama.camera import Camera
from gambeson.ui.board.diorama.figures import Figure, head_of
from gambeson.ui.board.diorama.highlights import Highlight
from gambeson.ui.board.diorama.life import Layer
from gambeson.ui.board.diorama.picking import cell_under
from gambeson.ui.board.diorama.projection import CELL, Turn
from gambeson.ui.board.diorama.scenery import CHUNK, place_of
from gambeson.ui.board.diorama.sides import Sides
from gambeson.ui.board.diorama.sketch import SKETCH_CELL
from gambeson.ui.board.diorama.staging import Staging, Standing
from gambeson.ui.kit.paint.shapes import backdrop
from gambeson.ui.kit.spare_time import Chores, work_on

_OPAQUE = 128
_STAND_IN_SECONDS = 0.002  # spent on a new zoom in each frame that waits for it
_PAN_SECONDS = 0.003  # spent in each frame of a pan on what is coming into view
_FRAMES_AHEAD = 12  # of a pan; enough to make a row of chunks before it is seen
_LONGEST_STRIDE = 0.25  # of the window's height; more, but for a pan, is a cut, and is drawn whole at once
_SKETCH_REACH = 5  # windows across: as much of this side as is sketched in spare time


class _View(NamedTuple):
    """What a window-sized picture of the scenery was painted for."""

    turn: Turn
    cell: int
    origin: tuple[int, int]


class Diorama:
    def __init__(self, board: Board, window_size: tuple[int, int]) -> None:
        self.board = board
        self._window = window = pygame.Rect((0, 0), window_size)
        self.camera = Camera(board, window)
        self.beat = 0  # of the loops that fire and water run through
        self.stirring = False  # whether the next beat changes anything in the window
        self._sides = Sides(board, window_size)
        self._marked = pygame.Surface((0, 0))  # the backdrop, scenery and highlights
        self.hurried = False  # whether a pan may outrun the scenery; whoever sets this must watch `outrun`
        self.outrun = False  # whether a pan has left something for more calls to `draw` to finish
        self._painted: _View | None = None
        self._marks: tuple[Highlight, ...] | None = None
        self._laid: list[Layer] = []
        self._layers: dict[object, Layer] = {}  # those laid, by highlight
        self._living: tuple[object, list[Layer]] = None, []
        self._stretched: tuple[object, list[Layer]] = None, []  # `_marked`, brought to a new zoom
        self.resize(window_size, window.scale_by(0.95))

    def resize(
        self,
        window_size: tuple[int, int],
        focus: pygame.Rect,
        room: pygame.Rect | None = None,
        flat_room: pygame.Rect | None = None,
    ) -> None:
        """Fit the board into `focus`, and its fighters into `room`, which nothing else covers."""
        window, self._window = self._window, pygame.Rect((0, 0), window_size)
        self.camera.focus = focus.copy()
        self.camera.rooms = (room or focus).copy(), (flat_room or room or focus).copy()
        if not self.camera.held:
            self.camera.fit()
        if window != self._window:
            self._painted = None
            self._sides.resize(window_size)

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def release(self) -> None:
        """Frees the scenery, which is made again if it is ever drawn."""
        self._sides, self._marked = Sides(self.board, self.size), pygame.Surface((0, 0))
        self._painted, self._stretched, self.outrun = None, (None, []), False

    @property
    def busy(self) -> bool:
        """Whether a stretched picture stands in for a new zoom, which more calls to `draw` will finish."""
        painted, camera = self._painted, self.camera
        if painted is None or painted.turn != camera.turn or camera.flat:
            return False
        return not painted.cell == camera.cell == camera.final_cell

    @property
    def settled_zoom(self) -> float:
        """The zoom of the picture that is being stretched, or else the camera's."""
        return self._painted.cell / CELL if self._painted and self.busy else self.camera.zoom

    def settle(self, seconds: float) -> bool:
        """Works on a new zoom for a while. True if it can now be drawn."""
        return self.camera.cell == self.camera.final_cell and work_on(self.making(self.camera), seconds)

    def making(
        self, camera: Camera, figures: Iterable[Figure] = (), highlights: Iterable[Highlight] = ()
    ) -> Chores:
        """Makes what a camera would show, and the start of any pan from there."""
        yield from self._sides.modelling(camera.turn)
        staging, shown = self._staging_for(camera), self._shown(camera)
        yield from staging.making(shown.inflate(CHUNK[1], CHUNK[1]))
        yield from self._furnishing(staging, shown, figures, highlights)

    def _furnishing(
        self, staging: Staging, area: pygame.Rect, figures: Iterable[Figure], highlights: Iterable[Highlight]
    ) -> Chores:
        """Makes the figures and marks in a rectangle of the canvas."""
        for each in map(staging.standing, figures):
            if area.colliderect(each.reach):
                yield from each.making()
        for cell, colour, style in highlights:
            if cell in self.board.tiles and area.colliderect(floor := staging.floor(cell)[0]):
                yield from staging.scenery.covering(floor)
                yield staging.mark(cell, int(pygame.Color(colour)), style)

    def preparing(self) -> Chores:
        """Makes what a pan or a turn from here would show."""
        camera = copy(self.camera)
        yield from self._staging.making(self._shown(camera).inflate(CHUNK))
        yield from self._sketching(camera, _SKETCH_REACH)
        if self._staging.scenery.has_room_for(camera.board_area):
            yield from self._staging.making(camera.board_area)
        self._staging.scenery.rest()
        for quarters in (1, -1):
            turned = copy(camera)
            turned.rotate(quarters)
            yield None
            yield from self._sides.modelling(turned.turn)
            staging = self._staging_for(turned)
            yield from staging.making(self._shown(turned))
            staging.scenery.rest()
            yield from self._sketching(turned, 2)

    def ready_for(self, camera: Camera) -> bool:
        """Whether all the scenery that a camera would show has been made."""
        staging = self._sides.stagings.get((camera.turn, camera.final_cell))
        return staging is not None and staging.scenery.covers(self._shown(camera))

    def _sketching(self, camera: Camera, reach: float) -> Chores:
        sketch, whole = self._sides.sketch(camera.turn), camera.board_area
        yield from sketch.making(self._shown(camera).scale_by(reach).clip(whole), camera.cell)
        sketch.rest()

    def draw(
        self,
        surface: pygame.Surface,
        figures: Iterable[Figure] = (),
        highlights: tuple[Highlight, ...] = (),
    ) -> None:
        """Paint the whole window."""
        if self.busy and not self.settle(_STAND_IN_SECONDS):
            self.draw_stand_in(surface, figures)
            return
        view = _View(self.camera.turn, self.camera.cell, self.camera.origin)
        figures, was_outrun = list(figures), self.outrun
        self.outrun = not self._keep_up(view, figures, highlights) and (self.hurried or was_outrun)
        if view != self._painted or was_outrun:
            self._paint_scenery(view)
        if highlights != self._marks:
            self._lay_marks(highlights)
        surface.blit(self._marked)
        life = self._life()
        surface.fblits(life + self._figure_layers(figures))

    def _keep_up(self, view: _View, figures: list[Figure], highlights: tuple[Highlight, ...]) -> bool:
        """Works for a while on what a pan shows, then on what it will. False if the first is unfinished."""
        old = self._painted
        if not old or old[:2] != view[:2] or (old == view and not self.outrun):
            return True
        stride = pygame.Vector2(old.origin) - view.origin
        cut = stride.length() > _LONGEST_STRIDE * self._window.height and not (self.hurried or self.outrun)
        if cut or view.cell < 2 * SKETCH_CELL:
            return True
        staging, shown = self._staging, self._shown(self.camera)
        ring = shown.inflate(2 * CHUNK[0], 2 * CHUNK[1])
        ahead = shown.move(stride * _FRAMES_AHEAD).clamp(ring)
        caught_up = False

        def chores() -> Chores:
            nonlocal caught_up
            for key in staging.scenery.missing(shown) + staging.scenery.missing(ahead):
                yield from self._sides.sketch(view.turn).making(place_of(key), view.cell)
            yield from staging.making(shown)
            yield from self._furnishing(staging, shown, figures, highlights)
            caught_up = True
            yield from staging.making(ahead)

        work_on(chores(), _PAN_SECONDS)
        return caught_up

    def draw_alone(
        self, surface: pygame.Surface, figures: Iterable[Figure], highlights: tuple[Highlight, ...] = ()
    ) -> None:
        """Paint the board and figures with no backdrop, in premultiplied alpha."""
        origin = self.camera.origin
        self._staging.scenery.paint(surface, origin)
        marks = (
            self._staging.mark(cell, int(pygame.Color(colour)), style)
            for cell, colour, style in highlights
            if cell in self.board.tiles
        )
        layers = [(image, place.move(origin)) for image, place in marks]
        layers += self._life() + self._figure_layers(figures)
        surface.fblits([(image.premul_alpha(), place) for image, place in layers], pygame.BLEND_PREMULTIPLIED)

    def standing_level(self, cell: Cell) -> float:
        """The level at which a base rests: part way up stairs, and a little down in water."""
        return self._sides.model(self.camera.turn).plots[self.camera.turn.view_cell(cell)].standing_level

    def cell_at(self, pixel: tuple[float, float]) -> Cell | None:
        """The cell whose floor, side or prop is seen at a window pixel."""
        left, top = self.camera.origin
        scale = self.camera.final_cell / self.camera.cell
        return cell_under(
            self._staging.scenery,
            *(round(each * scale) for each in (int(pixel[0]) - left, int(pixel[1]) - top)),
        )

    def figure_at(self, pixel: tuple[float, float], figures: Iterable[Figure]) -> Hashable | None:
        """The key of the nearest figure with an opaque pixel here, even one that shows through scenery."""
        origin = self.camera.origin
        for each in reversed(self._back_to_front(figures)):
            figure, place = each.figure, each.place.move(origin)
            inside = int(pixel[0]) - place.left, int(pixel[1]) - place.top
            if figure.alpha and place.collidepoint(pixel) and figure.sprite.image.get_at(inside).a >= _OPAQUE:
                return figure.key
        return None

    def draw_heads(self, surface: pygame.Surface, figures: Iterable[Figure], over: list[pygame.Rect]) -> None:
        """Paints again the heads that some rectangles of the window have covered."""
        origin, over = self.camera.origin, [each.clip(self._window) for each in over]
        for each in () if self.busy or self.outrun else self._back_to_front(figures):
            head = head_of(each.figure.sprite).move(each.place.topleft).move(origin)
            for index in head.collidelistall(over):
                image, place = each.body
                part = head.clip(over[index])
                surface.blit(image, part, part.move(-origin[0] - place.left, -origin[1] - place.top))

    def _back_to_front(self, figures: Iterable[Figure]) -> list[Standing]:
        placed = [(each.on_top, self._staging.standing(each)) for each in figures]
        return [each for _, each in sorted(placed, key=lambda pair: (pair[0], pair[1].nearness))]

    def _figure_layers(self, figures: Iterable[Figure]) -> list[tuple[pygame.Surface, pygame.Rect]]:
        """Every shadow and then every body, of the figures in or near the window."""
        shown, (left, top) = self._shown(self.camera), self.camera.origin
        shadows, bodies = [], []
        for each in self._back_to_front(figures):
            if not shown.colliderect(each.reach):
                continue
            if not self.outrun or each.made or self._staging.scenery.covers(each.reach):
                shadows.append(each.shadow)
                bodies.append(each.body)
            elif each.figure.alpha >= _OPAQUE:  # what would hide it is not known yet
                bodies.append((each.figure.sprite.image, each.place))
        layers = shadows + bodies
        return [(image, place.move(left, top)) for image, place in filter(None, layers)]

    def _life(self) -> list[Layer]:
        camera, origin = self.camera, self.camera.origin
        if (
            wanted := (camera.turn, camera.cell, origin, self._window, self.beat, self.outrun)
        ) != self._living[0]:
            layers = self._staging.life.within(self._shown(camera), self.beat, self.outrun)
            life = [(image, place.move(origin)) for image, place in layers]
            self.stirring = bool(life)
            self._living = wanted, life
        return self._living[1]

    def draw_stand_in(self, surface: pygame.Surface, figures: Iterable[Figure]) -> None:
        """While `busy`: the old picture stretched, with figures made for either zoom."""
        assert self._painted
        old, wanted = self._painted, (self._painted, self.camera.cell, self.camera.origin)
        if wanted != self._stretched[0]:
            self._stretched = wanted, self._stretch(old)
        if not any(place.contains(self._window) for _, place in self._stretched[1]):
            surface.blit(backdrop(self._window.size))
        surface.fblits(self._stretched[1])
        for figure in (each.figure for each in self._back_to_front(figures)):
            sprite, foot = figure.sprite, self.camera.to_screen(figure.x, figure.y, figure.level)
            scale = self.camera.zoom / sprite.zoom
            place = pygame.Rect(
                foot - pygame.Vector2(sprite.anchor) * scale, pygame.Vector2(sprite.image.size) * scale
            )
            if figure.alpha >= _OPAQUE and self._window.colliderect(place):
                surface.blit(pygame.transform.scale(sprite.image, place.size), place)

    def _stretch(self, old: _View) -> list[Layer]:
        """As much of the old picture as is still in the window, at the camera's zoom."""
        scale = self.camera.cell / old.cell
        corner = self.camera.origin - pygame.Vector2(old.origin) * scale
        seen = pygame.Rect(-corner / scale, pygame.Vector2(self._window.size) / scale + (2, 2))
        if not (part := seen.clip(self._window)):
            return []
        image = pygame.transform.scale_by(self._marked.subsurface(part), scale)
        return [(image, image.get_rect(topleft=corner + pygame.Vector2(part.topleft) * scale))]

    def _paint_scenery(self, view: _View) -> None:
        if not self._painted or self._painted[:2] != view[:2]:
            self._sides.keep_near(view.turn, view.cell)
        if self._marked.size != self.size:
            self._marked = pygame.Surface(self.size, depth=32)
        self._paint_ground()
        self._painted, self._marks, self._laid, self._stretched = view, None, [], (None, [])
        self._layers = {}

    def _paint_ground(self) -> None:
        stand_in = self._sides.sketch(self.camera.turn).part if self.outrun else None
        self._staging.scenery.paint(self._marked, self.camera.origin, backdrop(self._window.size), stand_in)

    def _lay_marks(self, highlights: tuple[Highlight, ...]) -> None:
        """Repaints only the cells whose marks have changed."""
        camera, staging, laid = self.camera, self._staging, []
        origin = camera.origin
        shown = self._shown(camera)
        known, self._layers = self._layers, {}
        for cell, colour, style in highlights:
            key = cell, int(pygame.Color(colour)), style
            if not (layer := known.get(key)):
                if not (cell in self.board.tiles and shown.colliderect(floor := staging.floor(cell)[0])):
                    continue
                if self.outrun and not staging.scenery.covers(floor):
                    continue
                image, place = staging.mark(*key)
                layer = image, place.move(origin)
            self._layers[key] = layer
            laid.append(layer)
        before, now = dict(self._laid), dict(laid)
        if changed := [(before | now)[image] for image in before.keys() ^ now.keys()]:
            self._marked.set_clip(changed[0].unionall(changed))
            if before:
                self._paint_ground()
            self._marked.fblits(laid)
            self._marked.set_clip(None)
        self._marks, self._laid = highlights, laid

    def _shown(self, camera: Camera) -> pygame.Rect:
        """The part of the canvas that the window shows."""
        left, top = camera.origin
        return self._window.move(-left, -top)

    @property
    def _staging(self) -> Staging:
        return self._staging_for(self.camera)

    def _staging_for(self, camera: Camera) -> Staging:
        return self._sides.staging(
            (camera.turn, camera.final_cell), (self.camera.turn, self.camera.final_cell)
        )
