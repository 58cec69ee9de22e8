"""The armor badge, bars and states that float over each fighter."""

from collections.abc import Container, Iterable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import RectLike

from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.rules.tracks import Gauge, Layer
from gambeson.ui import palette
from gambeson.ui.hud import stats
from gambeson.ui.hud.bars import EMPTY, Drain, colour_of, paint_bar, paint_drain
from gambeson.ui.hud.spacing import nearest_room
from gambeson.ui.hud.states import State, abridged, dying, states_of
from gambeson.ui.paint import CENTRE, Face, Icon, Painter

BADGE = 24
PALE = "#d5deea"
BAR_LENGTH = 46
STATE_HEIGHT = 17
PIP_PITCH = 9
MOST_PIPS = 4
MOST_STATES = 3
POOL_WIDTH = 29
BRIEF_LENGTH = 32  # of the bars on a tag with no badge
CROWD = 3  # fighters on a cell and the eight around it
TETHER = 16  # a tag that is further than this from its place points back to its fighter


class _Tag(NamedTuple):
    shows: object
    image: Surface
    bars: list[tuple[FRect, Gauge]]  # within the image


class Tags:
    def __init__(self) -> None:
        self.places: dict[int, FRect] = {}  # by fighter, as last drawn
        self._tags: dict[tuple[int, bool], _Tag] = {}  # by fighter, whole and brief
        self._shown: dict[int, _Tag] = {}
        self._asked: object = None
        self._layout = object()  # a new one whenever a tag may have changed or moved
        self._view: View | None = None
        self._crowded: set[int] = set()
        self._shifts: dict[int, Vector2] = {}  # from its place over the fighter
        self._arranged: tuple[dict[int, FRect], list[FRect], FRect] = {}, [], FRect()

    def draw(
        self,
        painter: Painter,
        view: View,
        bounds: Mapping[int, RectLike],
        avoid: Iterable[RectLike] = (),
        focus: Container[int] = (),
        drains: Mapping[int, Drain] = {},
    ) -> None:
        """A fighter who is off the screen, or wholly behind something to avoid, gets no tag.

        In a crowd only the fighters in `focus` get a whole one.
        """
        panels = [FRect(rect) for rect in avoid]
        whole = {id_ for id_ in bounds if id_ in focus}
        if (asked := (view, dict(bounds), panels, whole, painter.size, painter.scale)) != self._asked:
            self._lay_out(painter, view, bounds, panels, whole)
            self._asked, self._layout = asked, object()
        if drains:
            self._paint(painter, view, drains)
        else:
            painter.repeat(self._layout, lambda: self._paint(painter, view, drains))

    def _lay_out(
        self,
        painter: Painter,
        view: View,
        bounds: Mapping[int, RectLike],
        panels: list[FRect],
        focus: set[int],
    ) -> None:
        if view is not self._view:
            self._view, self._crowded = view, _crowded(view)
        scale = painter.scale
        screen = FRect((0, 0), Vector2(painter.size) / scale)
        homes, self._shown = {}, {}
        for fighter in view.fighters.values():
            if (fighter.gone and not dying(fighter)) or fighter.id not in bounds:
                continue
            figure = FRect(bounds[fighter.id])
            if screen.colliderect(figure) and not any(
                panels[index].contains(figure) for index in figure.collidelistall(panels)
            ):
                brief = fighter.id in self._crowded and fighter.id not in focus
                tag = self._shown[fighter.id] = self._tag(fighter, view, scale, brief)
                homes[fighter.id] = home = FRect((0, 0), Vector2(tag.image.size) / scale)
                home.midbottom = figure.centerx, figure.top - 1
        if (homes, panels, screen) != self._arranged:
            self._arrange(homes, panels, screen)
            self._arranged = homes, panels, screen

    def _paint(self, painter: Painter, view: View, drains: Mapping[int, Drain]) -> None:
        homes, tags = self._arranged[0], self._shown
        for id_, place in self.places.items():
            if self._shifts[id_].length() > TETHER:
                head, side = homes[id_].midbottom, view.fighters[id_].side
                painter.repeat(
                    (head, side, *place), partial(_paint_tether, painter, place, Vector2(0, 7) + head, side)
                )
        for id_, place in self.places.items():
            painter.image(tags[id_].image, place.topleft)
            for bar, gauge in tags[id_].bars if id_ in drains else ():
                paint_drain(painter, bar.move(place.topleft), gauge, drains[id_])

    def _arrange(self, homes: dict[int, FRect], panels: list[FRect], screen: FRect) -> None:
        """A tag keeps its place unless something has changed about it, or between it and its fighter."""
        (old_homes, old_panels, old_screen), before, self.places = self._arranged, self.places, {}
        changed = [each for each in (*panels, *old_panels) if (each in panels) != (each in old_panels)]
        if drift := _drift(old_homes, homes):  # the tags go along with a pan, as far as nothing stops them
            before = {id_: place.move(drift) for id_, place in before.items()}
            old_homes = {id_: homes[id_] for id_ in old_homes if id_ in homes}
            inside = screen.inflate(-2 * abs(drift.x) - 2, -2 * abs(drift.y) - 2)
            changed += [panel.move(drift).union(panel).inflate(6, 6) for panel in panels]
            changed += [
                place
                for id_, place in before.items()
                if not inside.contains(place.union(homes.get(id_, place)))
            ]
        changed += [place for id_, place in before.items() if id_ not in homes]
        for id_, home in homes.items():
            old = before.get(id_)
            stays = (home, screen) == (old_homes.get(id_), old_screen)
            if old and stays and old.union(home).collidelist(changed) < 0:
                self.places[id_] = old
                continue
            taken = [*panels, *self.places.values()]
            if place := nearest_room(home, taken, screen, self._shifts.get(id_, Vector2())):
                self.places[id_] = place
                self._shifts[id_] = Vector2(place.topleft) - home.topleft
            if place != old:
                changed += filter(None, (old, place))

    def _tag(self, fighter: Fighter, view: View, scale: float, brief: bool) -> _Tag:
        shows = (fighter.combatant, fighter.side, fighter.prone, fighter.gone, fighter.leader, scale)
        tag = self._tags.get((fighter.id, brief))
        if tag is None or tag.shows != shows:
            tag = _Tag(shows, *_render(fighter, states_of(fighter, view), scale, brief))
            self._tags[fighter.id, brief] = tag
        return tag


def _drift(before: Mapping[int, FRect], now: Mapping[int, FRect]) -> Vector2:
    """How far several tags' homes have moved, if all have moved alike."""
    moves = [Vector2(home.topleft) - before[id_].topleft for id_, home in now.items() if id_ in before]
    alike = len(moves) > 1 and all(move.distance_to(moves[0]) < 0.01 for move in moves)
    return moves[0] if alike else Vector2()


def _crowded(view: View) -> set[int]:
    def company(x: int, y: int) -> int:
        return sum((x + dx, y + dy) in view.occupants for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    return {fighter.id for cell, fighter in view.occupants.items() if company(*cell) >= CROWD}


def _paint_tether(painter: Painter, place: FRect, head: Vector2, side: Side) -> None:
    inner = place.inflate(-12, -12)
    start = min(max(head.x, inner.left), inner.right), min(max(head.y, inner.top), inner.bottom)
    painter.thread(start, head, palette.SIDE_COLOUR[side])
    painter.dot(head, 2.5, palette.SIDE_COLOUR[side], palette.INK)


def _render(
    fighter: Fighter, states: list[State], scale: float, brief: bool
) -> tuple[Surface, list[tuple[FRect, Gauge]]]:
    ruler = Painter(Surface((0, 0)), scale)
    gauges = [gauge for gauge in fighter.combatant.gauges if gauge.most]
    pips = [each for each in gauges if each.track.layer is Layer.READINESS and each.most <= MOST_PIPS]
    bars = [each for each in gauges if each not in pips]
    states = abridged([State("Leader")] * fighter.leader + states, 2 if brief else MOST_STATES)
    pool = None if brief else fighter.combatant.pool
    state_widths = [ruler.measure(state.word, 11, Face.BOLD) + 13 for state in states]

    plate = FRect(
        0,
        0,
        BRIEF_LENGTH + 7 if brief else BADGE + BAR_LENGTH,
        3 + sum(_thickness(each) + 1.5 for each in bars),
    )
    plate.width += sum(each.most for each in pips) * PIP_PITCH + POOL_WIDTH * bool(pool)
    row = FRect(0, STATE_HEIGHT * bool(states), plate.width, max(BADGE * (not brief), plate.height + 4))
    if fighter.gone:
        row.size = 0, 0  # only its state is left to show
    arrow_room = 10 * (not brief and stats.lower_is_better(fighter.combatant.rule))
    width = max(row.width + 2 * arrow_room, sum(state_widths) + 2 * len(states))
    image = Surface((ceil(width * scale), ceil(row.bottom * scale)), pygame.SRCALPHA)
    painter = Painter(image, scale)
    row.centerx = width / 2
    plate.center = row.centerx, row.centery - 1

    left = (width - sum(state_widths) - 2 * (len(states) - 1)) / 2
    for state, length in zip(states, state_widths, strict=True):
        pill, colour = FRect(left, 0, length, STATE_HEIGHT), state.colour
        painter.box(pill, palette.faded(palette.INK, 0.92), STATE_HEIGHT / 2, palette.faded(colour, 0.6))
        painter.text(state.word, pill.center, 11, colour, Face.BOLD, CENTRE)
        left += length + 2
    placed = []
    if not fighter.gone:
        placed = _paint_plate(painter, plate, fighter, bars, pips, brief)
    if not (fighter.gone or brief):
        _paint_badge(
            painter, Vector2(row.left + BADGE / 2 - 1, row.centery), stats.armor_text(fighter), fighter.side
        )
        if arrow_room:
            corner = row.left - 4, row.centery - 1
            painter.dot(corner, 6, palette.INK)
            painter.icon(Icon.DOWN, corner, palette.BRASS, 11)
    return image, placed


def _thickness(gauge: Gauge) -> float:
    return 6 if gauge.track.layer is Layer.FLESH else 4


def _paint_plate(
    painter: Painter, plate: FRect, fighter: Fighter, bars: list[Gauge], pips: list[Gauge], brief: bool
) -> list[tuple[FRect, Gauge]]:
    # The rim shows the side, which the bars do not when a track counts up.
    rim = palette.mixed(palette.SIDE_COLOUR[fighter.side], palette.INK, 0.3)
    if brief and fighter.side is Side.A:  # in place of its pale badge
        rim = PALE
    inset, length = (0, BRIEF_LENGTH) if brief else (BADGE / 2, BAR_LENGTH)
    backing = FRect(plate.left + inset, plate.top - 1, plate.width - inset, plate.height + 2)
    painter.box(backing, palette.faded(palette.INK, 0.94), 3.5, rim)
    left, top = plate.left + (3.5 if brief else BADGE - 3), plate.top + 2.25
    placed = []
    for gauge in bars:
        placed.append((FRect(left, top, length, _thickness(gauge)), gauge))
        paint_bar(painter, placed[-1][0], gauge, fighter.side, gap=1)
        top += _thickness(gauge) + 1.5
    left += length + 1
    for gauge in pips:
        for point in range(gauge.most):
            colour = colour_of(gauge, fighter.side) if point < gauge.value else EMPTY
            painter.dot((left + PIP_PITCH / 2, plate.centery), 3, colour)
            left += PIP_PITCH
    if not brief and (pool := fighter.combatant.pool):
        middle = left + POOL_WIDTH / 2, plate.centery
        painter.text(f"{pool.attack}|{pool.defense}", middle, 11, palette.TEXT, Face.BOLD, CENTRE)
    return placed


def _paint_badge(painter: Painter, at: Vector2, text: str, side: Side) -> None:
    """Pale for one side and dark for the other, which tells them apart without colour."""
    field, ink = (PALE, palette.INK) if side is Side.A else (palette.INK, palette.TEXT)
    painter.icon(Icon.SHIELD, at, palette.INK, BADGE + 4)
    painter.icon(Icon.SHIELD, at, PALE if side is Side.A else palette.SIDE_COLOUR[side], BADGE + 1)
    painter.icon(Icon.SHIELD, at, field, BADGE - 3)
    painter.text(text, (at.x, at.y - 1), {1: 12, 2: 11}.get(len(text), 8), ink, Face.BOLD, CENTRE)
