"""The figures that stand for fighters and their dropped gear on a diorama."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property

from pygame import Vector3

from gambeson.battle.components import Fate
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.printed import altered
from gambeson.ui.board.diorama import Camera, Diorama, Figure
from gambeson.ui.board.diorama.figures import head_of
from gambeson.ui.board.diorama.projection import CELL
from gambeson.ui.board.miniatures import (
    WEDGE_ALPHA,
    Pose,
    dropped,
    facing_wedge,
    in_person,
    making_miniature,
    miniature,
    resting_pose,
    tilted,
)
from gambeson.ui.board.playback.script import Posing, Tossed
from gambeson.ui.kit.palette import SIDE_COLOUR

YIELDED_ALPHA = 120
HEAD = 0.5  # the least that words stand above the middle of a cell, in cell widths
HOVER = 0.8  # levels
TILT_STEP = 10  # degrees; a few leans can be cached


@dataclass
class Resting:
    """A fighter's figure while it is not being moved, which is most of the time."""

    fighter: Fighter
    seen: object  # the zoom and the side
    facing: Facing  # as seen
    figure: Figure

    @cached_property
    def stature(self) -> float:
        """From the base to the top of the head, in cell widths. A raised sword must not move a name."""
        sprite = self.figure.sprite
        return max((sprite.anchor[1] - head_of(sprite).top) / (sprite.zoom * CELL), HEAD)

    @cached_property
    def wedge(self) -> Figure:
        """Drawn again on top, since in a crowd a neighbour's shield would hide which way a fighter faces."""
        key, sprite, x, y, level, *_ = self.figure
        wedge = facing_wedge(self.facing, sprite.zoom)
        return Figure((key, "wedge"), wedge, x, y, level, alpha=WEDGE_ALPHA, on_top=True)


class FighterFigures:
    def __init__(self, diorama: Diorama) -> None:
        self._diorama = diorama
        self._resting: dict[int, Resting] = {}
        self._readied: dict[int, Resting] = {}  # for a zoom or a turn; a crowd would overflow the cache

    def spot(self, cell: Cell) -> Vector3:
        return Vector3(*cell, self._diorama.standing_level(cell))

    def making(self, camera: Camera, view: View) -> Generator[object, None, list[Figure]]:
        """Everyone at rest, as another camera will see them."""
        figures = []
        for fighter in fallen_first(view):
            seen = camera.seen_facing(fighter.facing)
            pose = _lying(fighter) or resting_pose(fighter.all_conditions)
            yield from making_miniature(in_person(fighter), fighter.side, seen, camera.zoom, pose)
            facing = self._diorama.camera.board_facing(seen)
            figures.append(self.posed(fighter, Posing(facing=facing), camera.zoom))
            self._readied[fighter.id] = Resting(fighter, (camera.zoom, camera.turn), seen, figures[-1])
            yield None
        return figures

    def at_rest(self, fighter: Fighter, zoom: float) -> Resting:
        camera = self._diorama.camera
        kept, seen = self._resting.get(fighter.id), (zoom, camera.turn)
        if (readied := self._readied.get(fighter.id)) and readied.seen == seen:
            kept = self._resting[fighter.id] = self._readied.pop(fighter.id)
        if not (kept and kept.seen == seen and (kept.fighter is fighter or kept.fighter == fighter)):
            facing, figure = camera.seen_facing(fighter.facing), self.posed(fighter, Posing(), zoom)
            kept = self._resting[fighter.id] = Resting(fighter, seen, facing, figure)
        kept.fighter = fighter
        return kept

    def posed(self, fighter: Fighter, posing: Posing, zoom: float) -> Figure:
        lying, yielded = _lying(fighter), _yielded(fighter)
        facing = self._diorama.camera.seen_facing(posing.facing or fighter.facing)
        pose = lying or posing.pose or resting_pose(fighter.all_conditions)
        sheet = altered(in_person(fighter), shield=False) if posing.shieldless else in_person(fighter)
        sprite = miniature(sheet, fighter.side, facing, zoom, pose)
        if not lying:
            sprite = tilted(sprite, round(posing.tilt / TILT_STEP) * TILT_STEP)
        spot = self.spot(fighter.cell) if posing.spot is None else posing.spot
        level, alpha = spot.z + HOVER * fighter.flying, YIELDED_ALPHA if yielded else 255
        return Figure(fighter.id, sprite, spot.x, spot.y, level, alpha=alpha, flash=posing.flash, dim=yielded)


def gear_figure(view: View, gear: Tossed, zoom: float) -> Figure:
    owner, weapon, spot = gear
    fighter = view.fighters[owner]
    sprite = dropped(weapon, fighter.side, zoom, fighter.sheet)
    rim = SIDE_COLOUR[fighter.side]  # a blade is easily lost in the grass
    return Figure((owner, weapon), sprite, spot.x, spot.y, spot.z, outline=rim)


def fallen_first(view: View) -> list[Fighter]:
    """So that they lie under whoever shares their cell."""
    present = (each for each in view.fighters.values() if not (each.gone and each.gone.vanished))
    return sorted(present, key=lambda each: not each.gone)


def _lying(fighter: Fighter) -> Pose | None:
    if fighter.gone and not _yielded(fighter):
        return Pose.OUT
    return Pose.PRONE if fighter.prone else None


def _yielded(fighter: Fighter) -> bool:
    return bool(fighter.gone and fighter.gone.fate is Fate.YIELDED)
