"""One fighter's portrait, gear, tracks and numbers."""

from enum import IntEnum, auto
from functools import lru_cache, partial
from math import inf

import pygame
from pygame import FRect
from pygame.typing import Point

from gambeson.battle.action import AnyAction
from gambeson.battle.options import relevant_actions
from gambeson.battle.view import Fighter, View
from gambeson.rules.tracks import Gauge, Layer
from gambeson.ui.board.bars import paint_bar, paint_drain
from gambeson.ui.board.miniatures import in_person, portrait
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.hud.inset import Inset, icon_line
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    CENTRE,
    RIGHT,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    behind,
    column,
    flow,
    pad,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.words import phrases, stats
from gambeson.ui.words.states import MOODS, State, abridged, states_of

WIDTH, FOLDED_WIDTH = 412, 296
PORTRAIT_WIDTH = 112
MOST_STATES = 3
CARDS_KEPT = 6  # the pointer goes back and forth among a few fighters


class Detail(IntEnum):
    BARS = auto()
    SMALL_NUMBERS = auto()
    NUMBERS = auto()  # and the labels of its stat block
    ALL = auto()


class FighterCard:
    def __init__(self) -> None:
        self._kept = lru_cache(maxsize=CARDS_KEPT)(_blank_card)
        self.inset, self._bars = _blank_card(0)
        self._of: object = None
        self._states: list[State] = []
        self._moves: list[AnyAction] = []

    @property
    def tips(self) -> list[tuple[FRect, str]]:
        return self.inset.tips

    def draw(
        self,
        painter: Painter,
        bottom_left: Point,
        view: View,
        fighter: Fighter,
        drain: Drain | None = None,
        folded: bool = False,
        tallest: float = inf,
    ) -> FRect:
        """`folded`, it is narrower, and has a small portrait beside the name.

        To keep to `tallest` it gives less detail, but never drops its bars.
        """
        if self._of != (view, fighter):
            self._of, self._states = (view, fighter), states_of(fighter, view)
            self._moves = [each for each in relevant_actions(view, fighter) if each.special]
        shows = fighter.name, fighter.side, fighter.leader, fighter.combatant, fighter.gear, self._states
        self.inset, self._bars = self._kept(fighter.id)
        room = FOLDED_WIDTH if folded else WIDTH, tallest
        forms = (self._tree(painter, fighter, folded, detail) for detail in reversed(Detail))
        self.inset.put(painter, bottom_left, room, (shows, self._moves), lambda: forms)
        place = self.inset.show(painter)
        if drain:
            for bar, gauge in self._bars:
                paint_drain(painter, bar.rect, gauge, drain)
        return place

    def _tree(self, painter: Painter, fighter: Fighter, folded: bool, detail: Detail) -> Node:
        states, brief = self._states, detail < Detail.NUMBERS
        meanings = "\n".join(f"{state.word}: {state.meaning}" for state in states if state.meaning)
        face = Painted(
            partial(_paint_portrait, fighter, [] if folded else states), PORTRAIT_WIDTH, tooltip=meanings
        )
        marks: list[Node] = [
            Text(each.word, 13, each.colour, Typeface.BOLD, tooltip=meanings)
            for each in (abridged(states, MOST_STATES) if folded else ())
        ]
        for trait in (each for each in fighter.traits if not (each.hidden or brief)):
            words = Text(trait.name, 13, MOODS[trait.mood], tooltip=f"{trait.name}: {trait.meaning}")
            marks.append(icon_line(Icon.named(trait.icon), words.colour, words))
        for move in () if brief else self._moves:
            words = Text(move.name, 13, palette.BRASS, tooltip=f"{move.name}: {move.describe(fighter)}")
            marks.append(icon_line(Icon.named(move.icon), words.colour, words))
        self._bars.clear()
        name = _name(painter, fighter).grow()
        numbers = [_stat(each, 15 if folded else 18) for each in stats.stats(fighter)]
        facts = column(
            row(face.sized(44, 44), name) if folded else name,
            flow(*(pad(each, (0, 0, 10, 0)) for each in marks), gap=0) if marks else None,
            None if brief else _block(fighter, detail is Detail.ALL),
            self._tracks(painter, fighter),
            self._limbs(fighter),
            None if brief else column(Divider(), flow(*numbers, gap=0), gap=4),
            flow(*map(_small_stat, stats.stats(fighter)), gap=0) if detail is Detail.SMALL_NUMBERS else None,
            gap=4,
        )
        return panel(facts, (12, 10)) if folded else panel(row(face, facts.grow(), gap=14), (12, 12, 14, 12))

    def _tracks(self, painter: Painter, fighter: Fighter) -> Node | None:
        gauges, lines = [each for each in fighter.combatant.gauges if each.track.layer is not Layer.LIMB], []
        if not gauges:
            return None
        label_room = min(max(painter.measure(phrases.titled(each.track.name), 13) for each in gauges) + 1, 80)
        count_room = max(painter.measure(f"{each.most}/{each.most}", 13, Typeface.BOLD) for each in gauges)
        for gauge in gauges:
            # A track of a point or two would be mistaken for a long, full one if it took the whole row.
            bar = Painted(partial(paint_bar, gauge=gauge, side=fighter.side), height=10)
            self._bars.append((bar, gauge))
            share = min(gauge.most / 3, 1)
            label = Text(phrases.titled(gauge.track.name), 13, palette.SOFT if gauge.most else palette.FAINT)
            count = Text(f"{gauge.value}/{gauge.most}", 13, palette.TEXT, Typeface.BOLD, RIGHT).sized(
                count_room + 1
            )
            none = Text("none", 13, palette.FAINT, Typeface.BOLD)
            line = row(
                label.sized(label_room),
                bar.grow(share),
                Node().grow(1 - share),
                count if gauge.most else none,
                gap=6,
            )
            lines.append(_tipped(line, stats.track_tip(fighter, gauge)))
        return column(*lines, gap=1)

    def _limbs(self, fighter: Fighter) -> Node | None:
        """Hit locations are many, so they stand four abreast."""
        cells = []
        for gauge in (each for each in fighter.combatant.gauges if each.track.layer is Layer.LIMB):
            bar = Painted(partial(paint_bar, gauge=gauge, side=fighter.side), height=5)
            self._bars.append((bar, gauge))
            armor, tips = stats.armor_at(fighter.combatant, gauge), [stats.track_tip(fighter, gauge)]
            ink = palette.TEXT if gauge.value > 0 else palette.WOUND_TEXT
            figures: list[Node] = [Text(f"{gauge.value}/{gauge.most}", 12, ink, Typeface.BOLD).grow()]
            if armor:
                tips.append(armor.tip)
                shield = Painted(lambda on, at: on.icon(Icon.SHIELD, at.center, palette.DIM, 10), 10, 10)
                figures += [shield, Text(armor.value, 12, palette.SOFT)]
            label = Text(phrases.titled(gauge.track.name), 12, palette.SOFT)
            cells.append(_tipped(column(label, bar, row(*figures, gap=1), gap=0), "\n".join(tips)))
        lines = [_abreast(cells[at : at + 4]) for at in range(0, len(cells), 4)]
        return column(*lines, gap=2) if lines else None


def _abreast(cells: list[Node]) -> Node:
    return row(*(each.sized(0).grow() for each in (*cells, Node(), Node(), Node())[:4]), gap=6)


def _block(fighter: Fighter, in_full: bool) -> Node | None:
    """The lines of its stat block, or only their labels. Tooltips tell all."""
    lines = []
    for each in stats.block_lines(fighter.sheet):
        label = Text(each.label, 12, palette.WOUND_TEXT if each.label == stats.LEFT_OUT else palette.DIM)
        words = Text(each.value, 12, palette.SOFT, tooltip=each.tip).grow() if in_full else None
        lines.append(_tipped(pad(row(label, words, gap=4), (0, 0, 10, 0)), each.tip))
    return flow(*lines, gap=0) if lines else None


def _blank_card(_fighter: int) -> tuple[Inset, list[tuple[Widget, Gauge]]]:
    """A card and its bars. The fighter's id is only a key to keep them by."""
    return Inset("Card", "bottomleft"), []


def _tipped(node: Node, tooltip: str) -> Node:
    return behind(Widget("", tooltip=tooltip), node)


def _name(painter: Painter, fighter: Fighter) -> Node:
    sheet, gear, rank = fighter.sheet, phrases.gear_text(fighter), f"Level {fighter.sheet.level}"
    size = next((size for size in (21, 18) if painter.measure(fighter.name, size, Typeface.BOLD) <= 170), 15)
    about = [fighter.name, f"{rank} {sheet.size} {sheet.calling}{', leader' if fighter.leader else ''}"]
    about += [gear, stats.weapon_text(sheet.weapon)]
    if printed := stats.printed_numbers(sheet):
        about.append(f"Printed: {', '.join(printed)}")
    if fighter.gear.spare:
        about.append(f"Also carries a {fighter.gear.spare.name}")
    name = row(
        Text(fighter.name, size, face=Typeface.BOLD).sized(height=27).grow(), Text(rank, 12, palette.DIM)
    )
    return _tipped(column(name, Paragraph(gear, 13, palette.DIM, most_lines=2), gap=0), "\n".join(about))


def _stat(stat: stats.Stat, size: float) -> Node:
    value = Text(stat.value, size, face=Typeface.BOLD, align=CENTRE)
    return _tipped(
        pad(column(value, Text(stat.label, 12, palette.DIM, align=CENTRE), gap=-2), (3, 0)), stat.tip
    ).grow()


def _small_stat(stat: stats.Stat) -> Node:
    words = row(Text(stat.label, 12, palette.DIM), Text(stat.value, 12, face=Typeface.BOLD), gap=3)
    return _tipped(pad(words.sized(height=15), (0, 0, 8, 0)), stat.tip)


def _paint_portrait(fighter: Fighter, states: list[State], painter: Painter, place: FRect) -> None:
    image = portrait(in_person(fighter), fighter.side, painter.pixels(place).size)
    painter.picture(pygame.transform.grayscale(image) if fighter.gone else image, place, 5)
    for index, state in enumerate(reversed(abridged(states, MOST_STATES))):
        painter.pill(state.word, (place.centerx, place.bottom - 16 - 25 * index), state.colour, 12)
