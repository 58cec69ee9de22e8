"""One fighter's portrait, gear, tracks and numbers."""

from functools import partial

import pygame
from pygame import FRect
from pygame.typing import Point

from gambeson.battle.view import Fighter, View
from gambeson.rules.tracks import Gauge
from gambeson.ui.board.bars import paint_bar, paint_drain
from gambeson.ui.board.miniatures import in_person, portrait
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.words import phrases, stats
from gambeson.ui.words.states import MOODS, State, abridged, states_of
from gambeson.ui.words.stats import Stat

WIDTH = 412
PORTRAIT_WIDTH = 112
TRACK_HEIGHT = 21
TRAIT_HEIGHT = 19
STAT_HEIGHT = 42
MOST_STATES = 3


class FighterCard:
    def __init__(self) -> None:
        self.tips: list[tuple[FRect, str]] = []  # for the card as last drawn
        self._panel = Fitted("bottomleft")
        self._bars: list[tuple[FRect, Gauge]] = []
        self._of: object = None
        self._states: list[State] = []

    def draw(
        self, painter: Painter, bottom_left: Point, view: View, fighter: Fighter, drain: Drain | None = None
    ) -> FRect:
        if self._of != (view, fighter):
            self._of, self._states = (view, fighter), states_of(fighter, view)
        states = self._states
        shows = (fighter.name, fighter.side, fighter.leader, fighter.combatant, fighter.gear, states)
        tips = self.tips
        place = self._panel.draw(painter, bottom_left, WIDTH, shows, partial(self._paint, fighter, states))
        if self._panel.waiting:
            self.tips = tips
        elif drain:
            for bar, gauge in self._bars:
                paint_drain(painter, bar, gauge, drain)
        return place

    def _paint(self, fighter: Fighter, states: list[State], painter: Painter, place: FRect) -> float:
        self.tips, self._bars = [], []
        if place.height:
            frame = FRect(place.left + 12, place.top + 12, PORTRAIT_WIDTH, place.height - 24)
            _paint_portrait(painter, frame, fighter, states)
            if meanings := [f"{state.word}: {state.meaning}" for state in states if state.meaning]:
                self.tips.append((frame, "\n".join(meanings)))
        left = place.left + PORTRAIT_WIDTH + 28
        row = FRect(left, place.top + 14, place.right - 18 - left, 48)
        self._paint_name(painter, row, fighter)
        row.top = self._paint_traits(painter, row.move(0, 48), fighter)
        row.top = self._paint_tracks(painter, row.move(0, 4), fighter) + 6
        painter.divider(row.topleft, row.width)
        return self._paint_stats(painter, row.move(0, 6), stats.stats(fighter)) + 9

    def _paint_name(self, painter: Painter, row: FRect, fighter: Fighter) -> None:
        sheet, gear = fighter.sheet, phrases.gear_text(fighter)
        rank = f"Level {sheet.level}"
        room = row.width - painter.measure(rank, 12) - 10
        size = next(
            (size for size in (21, 18) if painter.measure(fighter.name, size, Typeface.BOLD) <= room), 15
        )
        painter.text(fighter.name, (row.left, row.top + 13), size, face=Typeface.BOLD, width=room)
        painter.text(rank, (row.right, row.top + 15), 12, palette.DIM, align=RIGHT)
        painter.text(gear, (row.left, row.top + 37), 13, palette.DIM, width=row.width)
        about = [fighter.name, f"{rank} {sheet.size} {sheet.calling}{', leader' if fighter.leader else ''}"]
        about.append(f"{gear} ({sheet.weapon.kind})")
        if fighter.gear.spare:
            about.append(f"Also carries a {fighter.gear.spare.name}")
        self.tips.append((row.copy(), "\n".join(about)))

    def _paint_traits(self, painter: Painter, row: FRect, fighter: Fighter) -> float:
        last = FRect(row.right, row.top - TRAIT_HEIGHT, 0, TRAIT_HEIGHT)
        for trait in (each for each in fighter.traits if not each.hidden):
            width = min(painter.measure(trait.name, 13) + 21, row.width)
            fits = last.right + 10 + width <= row.right
            last = FRect(
                (last.right + 10, last.top) if fits else (row.left, last.bottom), (width, TRAIT_HEIGHT)
            )
            colour = MOODS[trait.mood]
            painter.icon(Icon.named(trait.icon), (last.left + 7, last.centery), colour, 14)
            painter.text(trait.name, (last.left + 19, last.centery), 13, colour, width=width - 19)
            self.tips.append((last, f"{trait.name}: {trait.meaning}"))
        return last.bottom

    def _paint_tracks(self, painter: Painter, row: FRect, fighter: Fighter) -> float:
        gauges = fighter.combatant.gauges
        labels = [phrases.titled(gauge.track.name) for gauge in gauges]
        label_room = min(max(painter.measure(label, 13) for label in labels), 80) + 10
        count_room = (
            max(painter.measure(f"{each.most}/{each.most}", 13, Typeface.BOLD) for each in gauges) + 10
        )
        for index, (gauge, label) in enumerate(zip(gauges, labels, strict=True)):
            line = FRect(row.left, row.top + index * TRACK_HEIGHT, row.width, TRACK_HEIGHT)
            ink = palette.SOFT if gauge.most else palette.FAINT
            painter.text(label, line.midleft, 13, ink, width=label_room - 8)
            # A track of a point or two would be mistaken for a long, full one if it took the whole row.
            length = min(line.width - label_room - count_room, 56 * gauge.most)
            bar = FRect(line.left + label_room, line.centery - 5, length, 10)
            paint_bar(painter, bar, gauge, fighter.side)
            self._bars.append((bar, gauge))
            count = f"{gauge.value}/{gauge.most}" if gauge.most else "none"
            painter.text(count, line.midright, 13, palette.TEXT if gauge.most else ink, Typeface.BOLD, RIGHT)
            self.tips.append((line, stats.track_tip(fighter, gauge)))
        return row.top + len(gauges) * TRACK_HEIGHT

    def _paint_stats(self, painter: Painter, row: FRect, shown: list[Stat]) -> float:
        def width_of(stat: Stat) -> float:
            wanted = (
                max(painter.measure(stat.label, 12), painter.measure(stat.value, 18, Typeface.BOLD), 24) + 9
            )
            return min(wanted, row.width)

        def fits(count: int) -> bool:
            starts = range(0, len(shown), count)
            return all(sum(map(width_of, shown[start : start + count])) <= row.width + 8 for start in starts)

        # As few rows as will do, evenly filled.
        abreast = next(filter(fits, (-(-len(shown) // rows) for rows in range(1, len(shown) + 1))))
        top = row.top
        for start in range(0, len(shown), abreast):
            batch, left = shown[start : start + abreast], row.left - 4
            spare = (row.width + 8 - sum(map(width_of, batch))) / len(batch)
            for stat in batch:
                cell = FRect(left, top, width_of(stat) + spare, STAT_HEIGHT)
                painter.text(stat.value, (cell.centerx, top + 13), 18, face=Typeface.BOLD, align=CENTRE)
                painter.text(
                    stat.label, (cell.centerx, top + 32), 12, palette.DIM, align=CENTRE, width=cell.width
                )
                self.tips.append((cell, stat.tip))
                left = cell.right
            top += STAT_HEIGHT
        return top


def _paint_portrait(painter: Painter, place: FRect, fighter: Fighter, states: list[State]) -> None:
    image = portrait(in_person(fighter), fighter.side, painter.pixels(place).size)
    painter.picture(pygame.transform.grayscale(image) if fighter.gone else image, place, 5)
    for index, state in enumerate(reversed(abridged(states, MOST_STATES))):
        painter.pill(state.word, (place.centerx, place.bottom - 16 - 25 * index), state.colour, 12)
