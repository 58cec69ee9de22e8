"""The enemy's reach, pins and archery bands, laid on the board on demand."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gambeson.battle.moving import pinned_by
from gambeson.battle.threats import melee_reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.weapons import Band
from gambeson.ui.battle.planning.prospects import bands_of
from gambeson.ui.board.diorama import Highlight, Style
from gambeson.ui.kit import palette
from gambeson.ui.kit.palette import Colour, faded


class Overlay(Enum):
    NONE = auto()
    REACH = auto()
    ARCHERY = auto()

    def after(self, view: View) -> "Overlay":
        """The next that has anything to show."""
        if self is Overlay.NONE:
            return Overlay.REACH
        archers = any(each.sheet.weapon.missile for each in view.squad(view.decider.enemy))
        return Overlay.ARCHERY if self is Overlay.REACH and archers else Overlay.NONE


class Pattern(NamedTuple):
    meaning: str
    colour: Colour
    style: Style

    def on(self, cell: Cell) -> Highlight:
        return Highlight(cell, self.colour, self.style)


WALKS = Pattern("moves to", "#8a120e", Style.DOT)  # dark, to show on pale stone without colour
STRIKES = Pattern("strikes", palette.WOUND, Style.CURSOR)
PINS = Pattern("pins", palette.BRASS, Style.HATCH)
BANDS = {
    Band.CLOSE: Pattern("close", faded(palette.WOUND, 0.8), Style.FILL),
    Band.MEDIUM: Pattern("medium", "#9152ff", Style.OUTLINE),  # no ground is violet
    Band.LONG: Pattern("long", palette.TEXT, Style.DOT),
}
OWN_BANDS = BANDS | {
    Band.CLOSE: BANDS[Band.CLOSE]._replace(colour=faded(palette.GOOD, 0.7))
}  # red is for targets


class Legend(NamedTuple):
    title: str
    patterns: tuple[Pattern, ...]


class Shown(NamedTuple):
    highlights: tuple[Highlight, ...] = ()
    legend: Legend | None = None
    bands: bool = False  # their patterns are those of a fighter's own reach, which must give way


class Overlays:
    """Works each out once for a view."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._shown: dict[tuple[Overlay, int], Shown] = {}

    def show(self, view: View, overlay: Overlay, enemy: Fighter | None) -> Shown:
        """Of one enemy, or else of all."""
        if view is not self._view:
            self._view, self._shown = view, {}
        if enemy and (overlay is Overlay.NONE or not enemy.sheet.weapon.missile):
            overlay = Overlay.ARCHERY if enemy.sheet.weapon.missile else Overlay.REACH
        key = overlay, enemy.id if enemy else 0
        if key not in self._shown:
            enemies = [enemy] if enemy else view.squad(view.decider.enemy)
            self._shown[key] = _show(view, overlay, enemies, enemy.name if enemy else "Enemy")
        return self._shown[key]


def _show(view: View, overlay: Overlay, enemies: Sequence[Fighter], who: str) -> Shown:
    if overlay is Overlay.REACH:
        return Shown(tuple(_reach(view, enemies)), Legend(who, (WALKS, STRIKES, PINS)))
    if overlay is Overlay.ARCHERY:
        return Shown(tuple(_archery(view, enemies)), Legend(f"{who} range", tuple(BANDS.values())), True)
    return Shown()


def _reach(view: View, enemies: Sequence[Fighter]) -> Iterator[Highlight]:
    reaches = [melee_reach(view, enemy) for enemy in enemies]
    walked = {cell for cells, _ in reaches for cell in cells}
    struck = {cell for _, cells in reaches for cell in cells if view.board.standable(cell)}
    yield from map(WALKS.on, sorted(walked))
    yield from map(STRIKES.on, sorted(struck - walked))
    yield from map(PINS.on, sorted({cell for enemy in enemies for cell in pinned_by(view, enemy)}))


def _archery(view: View, enemies: Sequence[Fighter]) -> Iterator[Highlight]:
    """From where the archers stand. Where they overlap, the nearest band counts."""
    each = [bands_of(view, enemy, enemy.sheet.weapon) for enemy in enemies]
    nearest = {
        cell: band for band in reversed(Band) for bands in each for cell in bands if bands[cell] is band
    }
    return (BANDS[band].on(cell) for cell, band in sorted(nearest.items()))
