"""The diorama with a battle's fighters on it. Unlike the diorama, it works in design units."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from math import prod
from typing import NamedTuple

from pygame import FRect, Rect, Vector2, Vector3

from gambeson.battle.components import Fate
from gambeson.battle.view import Fighter, View
from gambeson.field.board import Board
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama import Diorama, Figure, Highlight
from gambeson.ui.board.diorama.life import BEATS_PER_SECOND
from gambeson.ui.board.miniatures import Pose, dropped, miniature, tilted
from gambeson.ui.board.playback.figure_cache import rehearsal
from gambeson.ui.board.playback.script import Burst, Missile, Posing, Tableau, Tossed
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.palette import SIDE_COLOUR, Colour
from gambeson.ui.kit.spare_time import Chores, work_on
from gambeson.ui.words.states import dying

GHOST = "ghost"
GHOST_ALPHA = 165
GHOST_OUTLINE = "#ffffff"
YIELDED_ALPHA = 120
SEEN_THROUGH_ALPHA = 155
HIDING = 0.3  # the share of a figure's bounds that another must cover to hide it
HOVER = 0.8  # levels
TILT_STEP = 10  # degrees; a few leans can be cached
SETTLING_SECONDS = 0.006  # spent on a new zoom in each frame that waits for it
PREPARING_SECONDS = 0.006


class Marks(NamedTuple):
    """What is laid over a view, to show a player what can be done."""

    highlights: tuple[Highlight, ...] = ()
    outlines: Mapping[int, Colour] = {}
    dimmed: frozenset[int] = frozenset()
    ghost: Fighter | None = None  # a fighter as it would stand
    revealed: int | None = None  # whoever hides this fighter is seen through


@dataclass
class _Resting:
    """A fighter's figure while it is not being moved, which is most of the time."""

    fighter: Fighter
    seen: object  # the zoom and the side
    figure: Figure
    bounds: tuple[object, FRect] = field(default_factory=lambda: (None, FRect()))  # for a lens


class Stage:
    def __init__(self, board: Board, size: tuple[int, int]) -> None:
        self.diorama = Diorama(board, size)
        self.camera = self.diorama.camera
        self._scale = 1.0
        self._fitted_to: object = None
        self._resting: dict[int, _Resting] = {}
        self._lens: object = None  # what the bounds of figures depend on
        self._zoom = self.camera.zoom  # that the miniatures are made for
        self._settling: tuple[int, Chores] = 0, iter(())  # for a cell's width
        self._preparing: tuple[object, Chores] = None, iter(())

    def stir(self, seconds: float) -> Rect | None:
        """Brings fire and water to a moment of time. Returns the window's pixels that change, if any."""
        before, self.diorama.beat = self.diorama.beat, int(seconds * BEATS_PER_SECOND)
        return self.diorama.stirring if before != self.diorama.beat else None

    def prepare(self, view: View) -> bool:
        """Uses a spare moment on poses and sides that may be wanted next. True once all are ready."""
        camera = self.camera
        wanted = camera.turn, camera.cell, camera.origin, self._fitted_to
        if wanted != self._preparing[0]:
            poses = rehearsal(view, camera.zoom, self._scale)
            self._preparing = wanted, chain(poses, self.diorama.preparing())
        return work_on(self._preparing[1], PREPARING_SECONDS)

    def close(self) -> None:
        self._preparing = None, iter(())
        self.diorama.release()

    def _settle(self, view: View) -> bool:
        """Works on a new zoom, and says whether it can be shown. Until then the old one is stretched."""
        camera, diorama = self.camera, self.diorama
        if not diorama.busy:
            self._settling = 0, iter(())
            return True
        if self._settling[0] != camera.cell:
            fighters = view.fighters.values()
            self._settling = camera.cell, (self._figure(each, Posing(), camera.zoom) for each in fighters)
        return work_on(self._settling[1], SETTLING_SECONDS) and diorama.settle(SETTLING_SECONDS)

    def fit(self, painter: Painter, focus: FRect) -> None:
        self._scale = painter.scale
        wanted = painter.size, painter.pixels(focus)
        if wanted != self._fitted_to:
            self.diorama.resize(*wanted)
            self._fitted_to = wanted

    @property
    def cell_width(self) -> float:
        return self.camera.cell / self._scale

    def spot(self, cell: Cell) -> Vector3:
        return Vector3(*cell, self.diorama.standing_level(cell))

    def project(self, spot: Vector3) -> Vector2:
        return Vector2(self.camera.to_screen(spot.x, spot.y, spot.z)) / self._scale

    def point(self, cell: Cell, lift: float = 0) -> Vector2:
        """Where a cell's middle is seen, or the place some levels above it."""
        return self.project(self.spot(cell) + Vector3(0, 0, lift))

    def uncover(self, cell: Cell, cover: FRect) -> None:
        """Slides the board up, if something at the foot of the window hides a cell."""
        foot = self.point(cell) + Vector2(0, self.cell_width / 4)
        if cover.left < foot.x < cover.right and foot.y > cover.top:
            self.camera.pan(0, (cover.top - foot.y) * self._scale)

    def pick(self, pixel: tuple[int, int], view: View) -> Cell | None:
        """The cell at a window pixel. A miniature stands for its cell."""
        standing = () if self.diorama.busy else view.occupants.values()
        figures = [self._at_rest(fighter, self.camera.zoom).figure for fighter in standing]
        key = self.diorama.figure_at(pixel, figures)
        return view.fighters[key].cell if isinstance(key, int) else self.diorama.cell_at(pixel)

    def draw(self, painter: Painter, view: View, tableau: Tableau, marks: Marks) -> dict[int, FRect]:
        """Paints the whole window, and returns the bounds of those in the fight and of the dying."""
        settled = self._settle(view)
        self._zoom = self.camera.zoom if settled else self.diorama.settled_zoom
        self._lens = self.camera.origin, self.camera.cell, self._scale, settled
        figures = {
            fighter.id: self._marked(fighter, tableau.posings.get(fighter.id), marks)
            # The fallen come first, so that they lie under whoever shares their cell.
            for fighter in sorted(view.fighters.values(), key=lambda each: not each.gone)
            if not (fighter.gone and fighter.gone.vanished)
        }
        tagged = (each for each in view.fighters.values() if not each.gone or dying(each))
        bounds = {fighter.id: self._tagged(fighter, tableau.posings.get(fighter.id)) for fighter in tagged}
        if marks.revealed in bounds and settled:
            for id_ in self.hiding(view, marks.revealed, bounds):
                figures[id_] = figures[id_]._replace(alpha=SEEN_THROUGH_ALPHA)
        shown = [*self._loose_gear(view, tableau.tossed), *figures.values()]
        if marks.ghost:
            ghost = self._figure(marks.ghost, Posing(flash=0.06))
            shown.append(ghost._replace(key=GHOST, alpha=GHOST_ALPHA, outline=GHOST_OUTLINE))
        if settled:
            self.diorama.draw(painter.target, shown, marks.highlights)
        else:
            self.diorama.draw_stand_in(painter.target, shown)
        if tableau.missile:
            self._draw_missile(painter, tableau.missile)
        if tableau.burst:
            self._draw_burst(painter, tableau.burst)
        return bounds

    def hiding(self, view: View, hidden: int, bounds: Mapping[int, FRect]) -> list[int]:
        """Those who stand between a fighter and the camera."""

        def nearness(id_: int) -> int:
            return sum(self.camera.turn.view_cell(view.fighters[id_].cell))

        figure = bounds[hidden]
        return [
            id_
            for id_, other in bounds.items()
            if prod(figure.clip(other).size) > HIDING * prod(figure.size) and nearness(id_) > nearness(hidden)
        ]

    def _at_rest(self, fighter: Fighter, zoom: float) -> _Resting:
        kept, seen = self._resting.get(fighter.id), (zoom, self.camera.turn)
        if not (kept and kept.seen == seen and (kept.fighter is fighter or kept.fighter == fighter)):
            kept = self._resting[fighter.id] = _Resting(fighter, seen, self._figure(fighter, Posing(), zoom))
        kept.fighter = fighter
        return kept

    def _marked(self, fighter: Fighter, posing: Posing | None, marks: Marks) -> Figure:
        figure = self._figure(fighter, posing) if posing else self._at_rest(fighter, self._zoom).figure
        outline, dim = marks.outlines.get(fighter.id), fighter.id in marks.dimmed or _yielded(fighter)
        return figure._replace(outline=outline, dim=dim) if outline or dim else figure

    def _tagged(self, fighter: Fighter, posing: Posing | None) -> FRect:
        if posing:  # a tag must not leap about with a raised sword
            return self._bounds(self._figure(fighter, Posing(posing.spot, posing.facing)))
        kept = self._at_rest(fighter, self._zoom)
        if kept.bounds[0] != self._lens:
            kept.bounds = self._lens, self._bounds(kept.figure)
        return kept.bounds[1]

    def _loose_gear(self, view: View, tossed: Tossed | None) -> list[Figure]:
        """What is in the air is not yet where the view has it lying."""
        loose = [Tossed(each.what.owner, each.what.weapon, self.spot(each.cell)) for each in view.lying]
        if tossed:
            loose = [*(each for each in loose if each[:2] != tossed[:2]), tossed]
        figures = []
        for owner, weapon, spot in loose:
            fighter = view.fighters[owner]
            sprite = dropped(weapon, fighter.side, self._zoom, fighter.sheet)
            rim = SIDE_COLOUR[fighter.side]  # a blade is easily lost in the grass
            figures.append(Figure((owner, weapon), sprite, spot.x, spot.y, spot.z, outline=rim))
        return figures

    def _bounds(self, figure: Figure) -> FRect:
        return FRect([side / self._scale for side in self.diorama.bounds(figure)])

    def _figure(self, fighter: Fighter, posing: Posing, zoom: float | None = None) -> Figure:
        lying = Pose.OUT if fighter.gone else Pose.PRONE if fighter.prone else None
        if _yielded(fighter):
            lying = Pose.PRONE if fighter.prone else None
        facing = self.camera.seen_facing(posing.facing or fighter.facing)
        pose = lying or posing.pose or Pose.READY
        sheet = replace(fighter.sheet, shield=False) if posing.shieldless else fighter.sheet
        sprite = miniature(sheet, fighter.side, facing, zoom or self._zoom, pose)
        if not lying:
            sprite = tilted(sprite, round(posing.tilt / TILT_STEP) * TILT_STEP)
        spot = self.spot(fighter.cell) if posing.spot is None else posing.spot
        level, alpha = spot.z + HOVER * fighter.flying, YIELDED_ALPHA if _yielded(fighter) else 255
        return Figure(fighter.id, sprite, spot.x, spot.y, level, alpha=alpha, flash=posing.flash)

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


def _yielded(fighter: Fighter) -> bool:
    return bool(fighter.gone and fighter.gone.fate is Fate.YIELDED)
