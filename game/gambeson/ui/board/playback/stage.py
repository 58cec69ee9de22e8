"""A battle's fighters on the diorama or on the flat chart. Unlike those, it works in design units."""

from collections.abc import Container, Mapping
from copy import copy
from itertools import chain
from typing import NamedTuple

from pygame import Color, FRect, Vector2, Vector3

from gambeson.battle.moving import pinned_cells
from gambeson.battle.view import Fighter, View
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing
from gambeson.ui.board.diorama import Camera, Diorama, Figure, Highlight, Style
from gambeson.ui.board.diorama.highlights import from_above
from gambeson.ui.board.diorama.life import BEATS_PER_SECOND
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.diorama.projection import LEVEL, RISE
from gambeson.ui.board.flat.chart import Chart
from gambeson.ui.board.flat.tokens import Token, picture_of
from gambeson.ui.board.miniatures import (
    in_person,
)
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.board.playback.fighter_figures import HEAD, HOVER, FighterFigures, fallen_first, gear_figure
from gambeson.ui.board.playback.figure_cache import making_portraits
from gambeson.ui.board.playback.perils import peril_marks
from gambeson.ui.board.playback.script import Burst, Missile, Posing, Tableau, Tossed
from gambeson.ui.board.tags import BADGE, ON_BASE, ON_TOKEN, Tags, draw_name
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.kit.palette import BRASS, INK, SIDE_COLOUR, Colour, faded
from gambeson.ui.kit.spare_time import Chores, work_on

GHOST = "ghost"
GHOST_ALPHA = 165
GHOST_OUTLINE = "#ffffff"
_HOVER_WIDTHS = HOVER * LEVEL * RISE  # how high a flier is, in cell widths
SETTLING_SECONDS = 0.002  # spent on a new zoom in each frame that waits for it
PREPARING_SECONDS = 0.006
SHARPENING_SECONDS = 0.013  # spent on a new zoom in each turn of the loop that draws nothing


class Marks(NamedTuple):
    """What is laid over a view, to show a player what can be done."""

    highlights: tuple[Highlight, ...] = ()
    outlines: Mapping[int, Colour] = {}
    dimmed: frozenset[int] = frozenset()
    ghost: Fighter | None = None  # a fighter as it would stand


class Stage:
    landmarks: tuple[Cell, ...] = ()  # cells that the camera keeps in sight though nobody stands there

    def __init__(self, board: Board, size: tuple[int, int]) -> None:
        self.diorama = Diorama(board, size)
        self.camera = self.diorama.camera
        self._scale = 1.0
        self._fitted_to: object = None
        self._figures = FighterFigures(self.diorama)
        self._chart = Chart(board)
        self.tags = Tags()
        self._feet: dict[int, Vector2] = {}  # the middles of the bases, as last drawn
        self._highlights: tuple[Highlight, ...] = ()  # as last drawn
        self._standing: list[Figure] = []
        self._statures: dict[Cell, float] = {}  # from the ground to the top of the head, in cell widths
        self._pins: tuple[View | None, list[Highlight]] = None, []
        self._perils: tuple[View | None, tuple[Highlight, ...]] = None, ()
        self._coming: tuple[Camera, Chores] | None = None  # a new framing, and the work that it waits for
        self._turning: tuple[int, Chores] | None = None  # quarter turns asked for, and the work they wait for
        self._settling: tuple[int, Chores] = 0, iter(())  # for a cell's width
        self._sharpened = False  # whether a zoom or a turn made in spare time is yet to be drawn
        self._preparing: tuple[object, Chores] = None, iter(())

    @property
    def moving(self) -> bool:
        """Whether the camera has yet to come to rest on a finished picture."""
        return self.changing or self.diorama.busy or self.turning

    @property
    def turning(self) -> bool:
        """Whether a turn is waiting for its side of the board."""
        return self._turning is not None

    @property
    def making_scenery(self) -> bool:
        """Whether frames are already spending their time on a zoom, a turn or a pan."""
        return self.diorama.busy or self.diorama.outrun or self.turning

    @property
    def changing(self) -> bool:
        """Whether the next frame will differ. A stretched picture that waits for its zoom does not."""
        outrun = self.diorama.outrun and not (self.camera.flat or self.diorama.busy)
        return self.camera.gliding or self._coming is not None or outrun or self._sharpened

    def stir(self, seconds: float) -> bool:
        """Brings fire and water to a moment of time. True if that changes the picture."""
        before, self.diorama.beat = self.diorama.beat, int(seconds * BEATS_PER_SECOND)
        return self.diorama.stirring and before != self.diorama.beat and not self.camera.flat

    def frame(self, view: View) -> None:
        """Has the camera take in the fighters where they now stand, and the landmarks."""
        camera, cells = self.camera, [*view.occupants, *self.landmarks]
        if cells == camera.fighters:
            return
        camera.goals = [each.cell for each in goal_marks(view.scenario)]
        first, camera.fighters, self._coming = not camera.fighters, cells, None
        if first and not camera.held:
            camera.fit()
        elif framed := camera.reframed():
            ready = camera.flat or framed.cell == camera.final_cell
            self._coming = framed, iter(()) if ready else self._making(framed, view)

    def rotate(self, quarters: int, view: View) -> None:
        """The turn waits until the new side has been made."""
        quarters += self._turning[0] if self._turning else 0
        turned, self._turning = copy(self.camera), None
        turned.rotate(quarters)
        if turned.flat or self.diorama.ready_for(turned):
            self.camera.rotate(quarters)
        else:
            self._turning = quarters, self._making(turned, view)

    def _go_on_turning(self, seconds: float) -> None:
        if self._turning and work_on(self._turning[1], seconds):
            self.camera.rotate(self._turning[0])
            self._turning, self._sharpened = None, True

    def update(self, dt: float, idle: bool = False) -> None:
        """Moves the camera. It zooms or turns only once the picture that it will arrive at has been made.

        An `idle` scene has spare time for most of that work.
        """
        camera = self.camera
        self._go_on_turning(SETTLING_SECONDS if idle else PREPARING_SECONDS)
        if self._coming:
            framed, chores = self._coming
            if camera.held or (framed.turn, framed.flat, framed.room) != (
                camera.turn,
                camera.flat,
                camera.room,
            ):
                self._coming = None
            elif work_on(chores, SETTLING_SECONDS):
                self._coming = None
                camera.glide_to(framed)
        camera.update(dt)

    def _making(self, camera: Camera, view: View) -> Chores:
        figures = yield from self._figures.making(camera, view)
        yield from self.diorama.making(camera, figures, self._highlights)

    def prepare(self, view: View) -> bool:
        """Uses a spare moment on portraits and sides that may be wanted next. True once all are ready."""
        camera = self.camera
        if self._turning:
            self._go_on_turning(SHARPENING_SECONDS)
            return False
        if camera.flat:
            return True
        if self.diorama.busy:
            self._sharpened = self._settle(view, SHARPENING_SECONDS)
            return False
        wanted = camera.turn, camera.cell, camera.origin, self._fitted_to
        if wanted != self._preparing[0]:
            chores = making_portraits(view), self._charting(view), self.diorama.preparing()
            self._preparing = wanted, chain(*chores)
        return work_on(self._preparing[1], PREPARING_SECONDS)

    def _charting(self, view: View) -> Chores:
        """Makes the squares and tokens that a look from above would show."""
        above = copy(self.camera)
        above.toggle_flat()
        yield from self._chart.making(above, self.diorama.size)
        for fighter in fallen_first(view):
            facing = None if fighter.gone else above.seen_facing(fighter.facing)
            yield picture_of(
                Token(in_person(fighter), fighter.name, fighter.side, facing, None, False), above.cell
            )
        for colour, style in {(int(Color(each.colour)), each.style) for each in self._highlights}:
            yield from_above(colour, style, above.cell)

    def close(self) -> None:
        """Lets go of its pictures now, since a scene that has closed is freed only by a full collection."""
        self._preparing, self._settling = (None, iter(())), (0, iter(()))
        self._turning = self._coming = None
        self._figures, self._chart = FighterFigures(self.diorama), Chart(self.diorama.board)
        self.diorama.release()

    def _settle(self, view: View, seconds: float) -> bool:
        """Works on a new zoom, and says whether it can be shown. Until then the old one is stretched."""
        camera, diorama = self.camera, self.diorama
        if not diorama.busy:
            self._settling = 0, iter(())
            return True
        if camera.cell != camera.final_cell:
            return False
        if self._settling[0] != camera.cell:
            self._settling = camera.cell, self._making(camera.arrived(), view)
        return work_on(self._settling[1], seconds) and diorama.settle(SETTLING_SECONDS)

    def fit(
        self, painter: Painter, focus: FRect, room: FRect | None = None, flat_room: FRect | None = None
    ) -> None:
        """The board may fill `focus`, but fighters are framed in `room`, or `flat_room` from above."""
        self._scale = self.camera.scale = painter.scale
        room = room or focus
        wanted = painter.size, painter.pixels(focus), painter.pixels(room), painter.pixels(flat_room or room)
        if wanted != self._fitted_to:
            self.diorama.resize(*wanted)
            self._fitted_to = wanted

    @property
    def cell_width(self) -> float:
        return self.camera.cell / self._scale

    def spot(self, cell: Cell) -> Vector3:
        return self._figures.spot(cell)

    def project(self, spot: Vector3) -> Vector2:
        return Vector2(self.camera.to_screen(spot.x, spot.y, spot.z)) / self._scale

    def point(self, cell: Cell, lift: float = 0) -> Vector2:
        """Where a cell's middle is seen, or the place some levels above it."""
        return self.project(self.spot(cell) + Vector3(0, 0, lift))

    def over(self, cell: Cell) -> Vector2:
        """The top of whoever stands on a cell, and of its name."""
        if self.camera.flat:
            return self.point(cell) - (0, HEAD * self.cell_width)
        return self.point(cell) - (0, self._statures.get(cell, HEAD) * self.cell_width + BADGE)

    def under(self, cell: Cell) -> Vector2:
        """The near edge of a cell."""
        return self.point(cell) + Vector2(0, self.cell_width / (2 if self.camera.flat else 4))

    def uncover(self, cell: Cell, cover: FRect) -> None:
        """Slides the board up, if something at the foot of the window hides a cell."""
        drift = Vector2(self.camera.arrived().to_screen(*self.spot(cell))) / self._scale - self.point(cell)
        foot = self.under(cell) + drift
        if cover.left < foot.x < cover.right and foot.y > cover.top and not self.camera.held:
            self.camera.nudge(0, (cover.top - foot.y) * self._scale)

    def ground_at(self, pixel: tuple[int, int]) -> Cell | None:
        """The cell at a window pixel, whoever stands in front of it."""
        return self._chart.cell_at(self.camera, pixel) if self.camera.flat else self.diorama.cell_at(pixel)

    def pick(self, pixel: tuple[int, int], view: View) -> Cell | None:
        """The cell at a window pixel. A miniature stands for its cell."""
        if self.camera.flat:
            return self.ground_at(pixel)
        standing = () if self.diorama.busy else view.occupants.values()
        figures = [self._figures.at_rest(fighter, self.camera.zoom).figure for fighter in standing]
        key = self.diorama.figure_at(pixel, figures)
        return view.fighters[key].cell if isinstance(key, int) else self.diorama.cell_at(pixel)

    def draw(self, painter: Painter, view: View, tableau: Tableau, marks: Marks) -> None:
        """Paints the whole window."""
        self._sharpened = False
        if view is not self._perils[0]:
            self._perils = view, tuple(peril_marks(view))
        marks = marks._replace(highlights=(*marks.highlights, *self._perils[1]))
        if self.camera.flat:
            self._draw_flat(painter, view, tableau, marks)
        else:
            self._draw_diorama(painter, view, tableau, marks)
        if tableau.missile:
            self._draw_missile(painter, tableau.missile)
        if tableau.burst:
            self._draw_burst(painter, tableau.burst)

    def draw_tags(
        self, painter: Painter, view: View, named: Container[int] = (), drains: Mapping[int, Drain] = {}
    ) -> None:
        """After `draw`. A tag passes behind the head of whoever stands in front of it."""
        flat = self.camera.flat
        layout = ON_TOKEN._replace(down=self.camera.board_facing(Facing.SOUTH)) if flat else ON_BASE
        self.tags.draw(painter, view, self._feet, self.cell_width, layout, drains)
        if not flat:
            covered = [painter.pixels(place) for places in self.tags.places.values() for place in places]
            self.diorama.draw_heads(painter.surface, self._standing, covered)
            for cell, fighter in view.occupants.items():
                if fighter.id in named:
                    lift = self._statures[cell] - _HOVER_WIDTHS * fighter.flying
                    draw_name(painter, fighter, self._feet[fighter.id] - (0, lift * self.cell_width))

    def _draw_flat(self, painter: Painter, view: View, tableau: Tableau, marks: Marks) -> None:
        if view is not self._pins[0]:
            pinned = pinned_cells(view, view.decider.enemy)
            self._pins = view, [Highlight(cell, faded(BRASS, 0.6), Style.HATCH) for cell in pinned]
        self._chart.draw(painter.surface, self.camera, (*self._pins[1], *marks.highlights))
        self._feet = {}
        for fighter in fallen_first(view):
            posing = tableau.posings.get(fighter.id, Posing())
            at = self.project(Vector3(*fighter.cell, 0) if posing.spot is None else posing.spot)
            facing = None if fighter.gone else self.camera.seen_facing(posing.facing or fighter.facing)
            look = marks.outlines.get(fighter.id), fighter.id in marks.dimmed
            token = Token(in_person(fighter), fighter.name, fighter.side, facing, *look)
            painter.image(picture_of(token, self.camera.cell), at, (0.5, 0.5))
            self._feet[fighter.id] = at
        for owner, weapon, spot in self._loose(view, tableau.tossed):
            at, size = self.project(spot) + Vector2(-0.32, 0.2) * self.cell_width, self.cell_width / 4
            painter.dot(at, size * 0.65, INK)
            painter.icon(
                Icon.STRIKE if weapon else Icon.SHIELD, at, SIDE_COLOUR[view.fighters[owner].side], size
            )
        if ghost := marks.ghost:
            facing = self.camera.seen_facing(ghost.facing)
            token = Token(in_person(ghost), ghost.name, ghost.side, facing, GHOST_OUTLINE, False)
            image = picture_of(token, self.camera.cell).copy()
            image.set_alpha(GHOST_ALPHA)
            painter.image(image, self.point(ghost.cell), (0.5, 0.5))

    def _draw_diorama(self, painter: Painter, view: View, tableau: Tableau, marks: Marks) -> None:
        self._highlights = marks.highlights
        settled = self._settle(view, SETTLING_SECONDS)
        zoom = self.camera.zoom if settled else self.diorama.settled_zoom
        shown = [gear_figure(view, each, zoom) for each in self._loose(view, tableau.tossed)]
        self._feet, self._standing, self._statures, wedges = {}, [], {}, []
        for fighter in fallen_first(view):
            resting, posing = self._figures.at_rest(fighter, zoom), tableau.posings.get(fighter.id)
            figure = self._figures.posed(fighter, posing, zoom) if posing else resting.figure
            outline, dim = marks.outlines.get(fighter.id), fighter.id in marks.dimmed
            if outline or dim:
                figure = figure._replace(outline=outline, dim=dim or figure.dim)
            shown.append(figure)
            self._feet[fighter.id] = self.project(Vector3(figure.x, figure.y, figure.level))
            if not fighter.gone:
                self._statures[fighter.cell] = resting.stature + _HOVER_WIDTHS * fighter.flying
                self._standing += [] if fighter.prone else [figure]
                wedges += [] if posing else [resting.wedge._replace(dim=True) if dim else resting.wedge]
        shown += wedges
        if marks.ghost:
            ghost = self._figures.posed(marks.ghost, Posing(flash=0.06), zoom)
            shown.append(ghost._replace(key=GHOST, alpha=GHOST_ALPHA, outline=GHOST_OUTLINE))
        if settled:
            self.diorama.draw(painter.surface, shown, marks.highlights)
        else:
            self.diorama.draw_stand_in(painter.surface, shown)

    def _loose(self, view: View, tossed: Tossed | None) -> list[Tossed]:
        """What is in the air is not yet where the view has it lying."""
        loose = [Tossed(each.what.owner, each.what.weapon, self.spot(each.cell)) for each in view.lying]
        if tossed:
            loose = [*(each for each in loose if each[:2] != tossed[:2]), tossed]
        return loose

    def _draw_burst(self, painter: Painter, burst: Burst) -> None:
        size = self.cell_width * 0.6 * round(burst.strength * 6) / 6  # a few steps, which can be cached
        for cell in burst.cells if size else ():
            painter.icon(burst.icon, self.point(cell, 0.6), burst.colour, size)

    def _draw_missile(self, painter: Painter, missile: Missile) -> None:
        tail, head = self.project(missile.tail), self.project(missile.head)
        painter.line([tail, head], "#1c1014", 5)
        painter.line([tail, head], "#f3e2b8", 2.5)
        if along := head - tail:
            along.scale_to_length(self.cell_width / 11)
            painter.polygon(
                [head + along, head + along.rotate(125) * 0.6, head + along.rotate(-125) * 0.6], "#ffffff"
            )
