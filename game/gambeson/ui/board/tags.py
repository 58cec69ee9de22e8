"""A fighter's tracks, conditions and pool, which have one fixed place on the front of its base."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Facing
from gambeson.rules.tracks import Gauge, Layer
from gambeson.ui.board.bars import paint_bar, paint_drain
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size
from gambeson.ui.words import stats
from gambeson.ui.words.states import MOODS, dying

PALE = "#d5deea"
LEFT, LOST = "#a6ec8c", "#d3241a"  # neither side's colour, so that a bar stands out from its base
NAME_HEIGHT, NAME_SIZE, LONGEST_NAME = 15, 11, 118
BADGE = 20
MOST_CHIPS = 3


class TagLayout(NamedTuple):
    """Where the parts of a tag go, in cell widths from the middle of the fighter's cell."""

    top: float
    width: float
    chip: float
    chips_beside: bool  # down the cell's right edge, rather than in a row under the bars
    down: Facing = Facing.SOUTH  # a token that faces down the screen has its name at the top


# Just under the two wedges that can point at the camera.
ON_BASE = TagLayout(0.115, 0.5, 0.13, chips_beside=False)
ON_TOKEN = TagLayout(0.35, 0.84, 0.25, chips_beside=True)


class _Chip(NamedTuple):
    icon: Icon | None
    text: str
    colour: Colour


class _Reading(NamedTuple):
    """All that a tag shows."""

    side: Side
    gauges: tuple[Gauge, ...]
    chips: tuple[_Chip, ...]


class Tags:
    def __init__(self) -> None:
        self.places: dict[int, list[FRect]] = {}  # of each fighter's bars and chips, as last drawn
        self._readings: dict[int, tuple[Fighter, _Reading]] = {}

    def draw(
        self,
        painter: Painter,
        view: View,
        feet: Mapping[int, Vector2],
        cell: float,
        layout: TagLayout,
        drains: Mapping[int, Drain] = {},
    ) -> None:
        """`feet` are the middles of the bases, and `cell` is a cell's width."""
        window = FRect((0, 0), Vector2(painter.size) / painter.scale).inflate(cell, cell)
        width = max(round(layout.width * cell / 2) * 2, 20)
        size = round(pygame.math.clamp(layout.chip * cell, 13, 24))
        self.places = {}
        for id_, foot in feet.items():
            fighter = view.fighters[id_]
            if not window.collidepoint(foot) or (fighter.gone and not dying(fighter)):
                continue
            side, gauges, chips = self._read(fighter)
            at, places = foot + Vector2(0, layout.top * cell), self.places.setdefault(id_, [])
            if gauges:
                places.append(_put(painter, _plate(gauges, side, width, painter.scale), at, 0.5))
                at.y = places[0].bottom
                for bar, gauge in zip(_bars(gauges, width), gauges, strict=True) if id_ in drains else ():
                    paint_drain(painter, bar.move(places[0].topleft), gauge, drains[id_])
            images = [_chip(chip, size, painter.scale) for chip in chips]
            if layout.chips_beside:
                # The corners, which no wedge points at, and first those away from the name.
                free, named = (0.09, -0.49) if fighter.facing is layout.down else (-0.49, 0.09)
                for image, (x, y) in zip(images, ((1, free), (0, free), (1, named)), strict=False):
                    places.append(_put(painter, image, foot + Vector2(0.98 * (x - 0.5), y) * cell, x))
            else:
                # The ends first: the middle lies over whoever stands in front, and might seem to be theirs.
                for image, end in zip(images, (0, 1, 0.5), strict=False):
                    places.append(_put(painter, image, at + Vector2((end - 0.5) * (width + 4), -2), end))

    def _read(self, fighter: Fighter) -> _Reading:
        kept = self._readings.get(fighter.id)
        if kept is None or kept[0] is not fighter:
            gauges = () if fighter.gone else tuple(each for each in fighter.combatant.gauges if each.most)
            kept = self._readings[fighter.id] = fighter, _Reading(fighter.side, gauges, _chips(fighter))
        return kept[1]


def draw_name(painter: Painter, fighter: Fighter, head: Vector2) -> None:
    """With its armor number, over its head."""
    armor = "" if fighter.gone else stats.armor_text(fighter)
    lower = stats.lower_is_better(fighter.combatant.rule)
    painter.image(_name(fighter.name, armor, lower, fighter.side, painter.scale), head, (0.5, 1))


def _put(painter: Painter, image: Surface, at: Vector2, align: float) -> FRect:
    size = Vector2(image.size) / painter.scale
    place = FRect((at.x - size.x * align, at.y), size)
    painter.image(image, place.topleft)
    return place


def _chips(fighter: Fighter) -> tuple[_Chip, ...]:
    """The pool, and then the gravest conditions. Traits are no news, and are left to the card."""
    conditions = (
        dying(fighter) if fighter.gone else fighter.conditions.joined(fighter.combatant.all_conditions)
    )
    shown = [each for each in conditions if not (each.hidden or each in fighter.traits)]
    chips = [
        _Chip(Icon.named(each.icon), str(each.count) if each.stacks else "", colour)
        for mood, colour in MOODS.items()
        for each in shown
        if each.mood is mood
    ]
    if not fighter.gone:
        chips += [_Chip(Icon.FLAG, "", palette.BRASS)] * fighter.leader
        if pool := fighter.combatant.pool:
            chips.insert(0, _Chip(None, f"{pool.attack}|{pool.defense}", palette.TEXT))
    if len(chips) > MOST_CHIPS:
        chips[MOST_CHIPS - 1 :] = [_Chip(None, f"+{len(chips) - MOST_CHIPS + 1}", palette.SOFT)]
    return tuple(chips)


def _blank(width: float, height: float, scale: float) -> Painter:
    return Painter(Surface((ceil(width * scale), ceil(height * scale)), pygame.SRCALPHA), scale)


def _bars(gauges: tuple[Gauge, ...], width: float) -> list[FRect]:
    thick = round(pygame.math.clamp(width / 11, 4, 7))
    bars, top = [], 2.0
    limbs = [each for each in gauges if each.track.layer is Layer.LIMB]
    for gauge in gauges:
        if gauge in limbs:  # they share the last line
            pitch, others = (width - 3) / len(limbs), tuple(each for each in gauges if each not in limbs)
            below = _bars(others, width)[-1].bottom + 1 if others else 2
            bars.append(FRect(2 + pitch * limbs.index(gauge), below, pitch - 1, thick // 2 + 1))
            continue
        bars.append(FRect(2, top, width - 4, thick if gauge.track.layer is Layer.FLESH else thick // 2 + 1))
        top = bars[-1].bottom + 1
    return bars


@cached_by_size(1, bytes_of)
def _plate(gauges: tuple[Gauge, ...], side: Side, width: float, scale: float) -> Surface:
    bars = _bars(gauges, width)
    plate = FRect(0, 0, width, max(bar.bottom for bar in bars) + 2)
    painter = _blank(*plate.size, scale)
    painter.box(plate, palette.INK, 3, palette.mixed(palette.SIDE_COLOUR[side], palette.INK, 0.25))
    for bar, gauge in zip(bars, gauges, strict=True):
        if gauge.track.layer is Layer.FLESH and not gauge.track.counts_up:
            painter.box(bar, LOST, 1)
            painter.box((bar.topleft, (bar.width * min(gauge.value / gauge.most, 1), bar.height)), LEFT, 1)
        else:
            paint_bar(painter, bar, gauge, side, gap=1)
    return painter.surface


@cached_by_size(1, bytes_of)
def _chip(chip: _Chip, size: int, scale: float) -> Surface:
    icon, text, colour = chip
    letters = max(size * 0.62, 10)
    length = _blank(0, 0, scale).measure(text, letters, Typeface.BOLD)
    place = FRect(0, 0, max(size * bool(icon) + length + (3 if icon else 6) * bool(text), size), size)
    painter = _blank(*place.size, scale)
    painter.box(place, palette.INK, size / 2, colour)
    if icon:
        painter.icon(icon, (size / 2, size / 2), colour, size * 0.72)
    painter.text(
        text, (size - 1 if icon else (place.width - length) / 2, size / 2), letters, colour, Typeface.BOLD
    )
    return painter.surface


@cached_by_size(1, bytes_of)
def _name(name: str, armor: str, lower_is_better: bool, side: Side, scale: float) -> Surface:
    length = min(_blank(0, 0, scale).measure(name, NAME_SIZE, Typeface.BOLD), LONGEST_NAME)
    left = (BADGE + 8 * lower_is_better) * bool(armor)
    painter, middle = _blank(left + length + 8, BADGE + 2, scale), BADGE / 2
    painter.box((left / 3, middle - NAME_HEIGHT / 2, left * 2 / 3 + length + 8, NAME_HEIGHT), palette.INK, 4)
    colour = palette.SIDE_COLOUR[side]
    painter.text(name, (left + 3, middle), NAME_SIZE, colour, Typeface.BOLD, width=LONGEST_NAME)
    if armor:
        # Pale for one side and dark for the other, which tells them apart without colour.
        field, ink = (PALE, palette.INK) if side is Side.A else (palette.INK, palette.TEXT)
        at = middle, middle + 1
        painter.icon(Icon.SHIELD, at, palette.INK if side is Side.A else colour, BADGE + 4)
        painter.icon(Icon.SHIELD, at, field, BADGE + 1)
        painter.text(armor, (middle, middle), {1: 11, 2: 10}.get(len(armor), 7), ink, Typeface.BOLD, CENTRE)
        if lower_is_better:
            painter.icon(Icon.DOWN, (BADGE + 4, middle), palette.BRASS, 10)
    return painter.surface
