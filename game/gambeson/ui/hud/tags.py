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
from gambeson.ui.hud.bars import EMPTY, Drain, colour_of, paint_bar, paint_drain
from gambeson.ui.hud.spacing import Claim, Spacing
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.words import stats
from gambeson.ui.words.states import State, abridged, dying, states_of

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
NAME_HEIGHT, NAME_SIZE, LONGEST_NAME = 12, 10, 106
MOST_NAMED = 16  # fighters in a battle; the names of a host would bury it
FACE = 0.25  # of a figure's height, from the top: above that are plumes and spears, and whoever is behind
TETHER = 16  # a tag that is further than this from its place points back to its fighter


class _Tag(NamedTuple):
    shows: object
    image: Surface
    bars: list[tuple[FRect, Gauge]]  # within the image


class Tags:
    def __init__(self) -> None:
        self._spacing = Spacing()
        self._tags: dict[tuple[int, bool, bool], _Tag] = {}  # by fighter, and whether brief and named
        self._shown: dict[int, _Tag] = {}
        self._asked: object = None
        self._layout = object()  # a new one whenever a tag may have changed or moved
        self._view: View | None = None
        self._crowded: set[int] = set()

    @property
    def places(self) -> dict[int, FRect]:
        """By fighter, as last drawn."""
        return self._spacing.places

    def draw(
        self,
        painter: Painter,
        view: View,
        bounds: Mapping[int, RectLike],
        avoid: Iterable[RectLike] = (),
        focus: Container[int] = (),
        drains: Mapping[int, Drain] = {},
        moving: Iterable[int] = (),
    ) -> None:
        """A fighter who is off the screen, or wholly behind something to avoid, gets no tag.

        In a crowd only the fighters in `focus` get a whole one.
        """
        panels = [FRect(rect) for rect in avoid]
        whole, moving = {id_ for id_ in bounds if id_ in focus}, set(moving)
        asked = view, dict(bounds), panels, whole, moving, painter.size, painter.scale
        if asked != self._asked or self._spacing.overdue:
            screen = FRect((0, 0), Vector2(painter.size) / painter.scale)
            seen = {id_: FRect(figure) for id_, figure in bounds.items() if _seen(figure, screen, panels)}
            self._spacing.arrange(self._claims(view, seen, whole, painter.scale), panels, screen, moving)
            self._asked, self._layout = asked, object()
        if drains:
            self._paint(painter, view, drains)
        else:
            painter.repeat(self._layout, lambda: self._paint(painter, view, drains))

    def _claims(
        self, view: View, figures: dict[int, FRect], focus: set[int], scale: float
    ) -> dict[int, Claim]:
        if view is not self._view:
            self._view, self._crowded = view, _crowded(view)
        claims, self._shown = {}, {}
        for id_, fighter in view.fighters.items():
            if id_ in figures and (not fighter.gone or dying(fighter)):
                crowded = id_ in self._crowded
                named = bool(fighter.gone) or (crowded and len(view.fighters) <= MOST_NAMED)
                tag = self._shown[id_] = self._tag(fighter, view, scale, crowded and id_ not in focus, named)
                claims[id_] = Claim(
                    figures[id_],
                    (tag.image.width / scale, tag.image.height / scale),
                    crowded,
                    bool(fighter.gone),
                )
        return claims

    def _paint(self, painter: Painter, view: View, drains: Mapping[int, Drain]) -> None:
        tags = self._shown
        for id_, place in self.places.items():
            if end := _tether_end(place, self._spacing.claims[id_]):
                side = view.fighters[id_].side
                painter.repeat((*end, side, *place), partial(_paint_tether, painter, place, end, side))
        for id_, place in self.places.items():
            painter.image(tags[id_].image, place.topleft)
            for bar, gauge in tags[id_].bars if id_ in drains else ():
                paint_drain(painter, bar.move(place.topleft), gauge, drains[id_])

    def _tag(self, fighter: Fighter, view: View, scale: float, brief: bool, named: bool) -> _Tag:
        shows = (
            fighter.combatant,
            fighter.side,
            fighter.conditions,
            fighter.gone,
            fighter.leader,
            fighter.name,
            scale,
        )
        tag = self._tags.get((fighter.id, brief, named))
        if tag is None or tag.shows != shows:
            tag = _Tag(shows, *_render(fighter, states_of(fighter, view), scale, brief, named))
            self._tags[fighter.id, brief, named] = tag
        return tag


def _seen(figure: RectLike, screen: FRect, panels: list[FRect]) -> bool:
    return screen.colliderect(figure) and not any(panel.contains(figure) for panel in panels)


def _tether_end(place: FRect, claim: Claim) -> Vector2 | None:
    """Where a tag points at its fighter, if it is not plainly over its head."""
    figure, corner = claim.figure, Vector2(place.topleft)
    if corner.distance_to(claim.overhead.topleft) <= TETHER:
        return None
    if place.top > figure.centery:
        return Vector2(figure.centerx, figure.bottom - 7)
    return Vector2(figure.centerx, figure.top + FACE * figure.height)


def _crowded(view: View) -> set[int]:
    """Those in the thick of it and those at its edge, who could as easily be given a neighbour's tag."""

    def company(x: int, y: int) -> list[int]:
        around = (view.occupants.get((x + dx, y + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return [each.id for each in around if each]

    groups = (company(*cell) for cell in view.occupants)
    return {id_ for group in groups if len(group) >= CROWD for id_ in group}


def _paint_tether(painter: Painter, place: FRect, end: Vector2, side: Side) -> None:
    inner = place.inflate(-12, -12)
    start = min(max(end.x, inner.left), inner.right), min(max(end.y, inner.top), inner.bottom)
    painter.thread(start, end, palette.SIDE_COLOUR[side])
    painter.dot(end, 2.5, palette.SIDE_COLOUR[side], palette.INK)


def _render(
    fighter: Fighter, states: list[State], scale: float, brief: bool, named: bool
) -> tuple[Surface, list[tuple[FRect, Gauge]]]:
    ruler = Painter(Surface((0, 0)), scale)
    gauges = [gauge for gauge in fighter.combatant.gauges if gauge.most]
    pips = [each for each in gauges if each.track.layer is Layer.READINESS and each.most <= MOST_PIPS]
    bars = [each for each in gauges if each not in pips]
    states = abridged([State("Leader")] * fighter.leader + states, 2 if brief else MOST_STATES)
    pool = None if brief else fighter.combatant.pool
    state_widths = [ruler.measure(state.word, 11, Typeface.BOLD) + 13 for state in states]

    plate = FRect(
        0,
        0,
        BRIEF_LENGTH + 7 if brief else BADGE + BAR_LENGTH,
        3 + sum(_thickness(each) + 1.5 for each in bars),
    )
    plate.width += sum(each.most for each in pips) * PIP_PITCH + POOL_WIDTH * bool(pool)
    name = (
        FRect(0, 0, min(ruler.measure(fighter.name, NAME_SIZE, Typeface.BOLD), LONGEST_NAME) + 8, NAME_HEIGHT)
        if named
        else FRect()
    )
    row = FRect(
        0, name.bottom + STATE_HEIGHT * bool(states), plate.width, max(BADGE * (not brief), plate.height + 4)
    )
    if fighter.gone:
        row.size = 0, 0  # only its state is left to show
    arrow_room = 10 * (not brief and stats.lower_is_better(fighter.combatant.rule))
    width = max(row.width + 2 * arrow_room, sum(state_widths) + 2 * len(states), name.width)
    image = Surface((ceil(width * scale), ceil(row.bottom * scale)), pygame.SRCALPHA)
    painter = Painter(image, scale)
    row.centerx = width / 2
    plate.center = row.centerx, row.centery - 1
    if named:
        name.centerx = width / 2
        painter.box(name, palette.faded(palette.INK, 0.92), 3.5)
        ink = palette.SIDE_COLOUR[fighter.side]
        painter.text(fighter.name, name.center, NAME_SIZE, ink, Typeface.BOLD, CENTRE, width=LONGEST_NAME)

    left = (width - sum(state_widths) - 2 * (len(states) - 1)) / 2
    for state, length in zip(states, state_widths, strict=True):
        pill, colour = FRect(left, name.bottom, length, STATE_HEIGHT), state.colour
        painter.box(pill, palette.faded(palette.INK, 0.92), STATE_HEIGHT / 2, palette.faded(colour, 0.6))
        painter.text(state.word, pill.center, 11, colour, Typeface.BOLD, CENTRE)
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
        painter.text(f"{pool.attack}|{pool.defense}", middle, 11, palette.TEXT, Typeface.BOLD, CENTRE)
    return placed


def _paint_badge(painter: Painter, at: Vector2, text: str, side: Side) -> None:
    """Pale for one side and dark for the other, which tells them apart without colour."""
    field, ink = (PALE, palette.INK) if side is Side.A else (palette.INK, palette.TEXT)
    painter.icon(Icon.SHIELD, at, palette.INK, BADGE + 4)
    painter.icon(Icon.SHIELD, at, PALE if side is Side.A else palette.SIDE_COLOUR[side], BADGE + 1)
    painter.icon(Icon.SHIELD, at, field, BADGE - 3)
    painter.text(text, (at.x, at.y - 1), {1: 12, 2: 11}.get(len(text), 8), ink, Typeface.BOLD, CENTRE)
