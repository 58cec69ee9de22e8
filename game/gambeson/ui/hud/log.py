"""The battle's log: what happened and what the dice did, newest last."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import RectLike

from gambeson.battle.battle import Frame
from gambeson.battle.scenario import Side
from gambeson.ui.hud.prose import Hand, Row
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.paint.painter import SHADOW_REACH
from gambeson.ui.kit.widgets.scrolling import BAR_ROOM, ScrollPane
from gambeson.ui.kit.widgets.widget import Attention, Widget
from gambeson.ui.words.event_text import tell
from gambeson.ui.words.goals import hold_news
from gambeson.ui.words.lines import Line, Run, Tone

LABEL = "Battle log"
ROW_HEIGHT = 18


class _Style(NamedTuple):
    hand: Hand
    gap: float  # above the line
    indent: float = 0


_STYLES = {
    Tone.HEADING: _Style(Hand(12, palette.BRASS, Typeface.BOLD), 11),
    Tone.STORY: _Style(Hand(13.5, palette.TEXT), 6),
    Tone.ASIDE: _Style(Hand(12.5, palette.DIM), 3),
    Tone.ROLL: _Style(Hand(12.5, palette.DIM), 0, 12),
    Tone.LOSS: _Style(Hand(12.5, palette.WOUND_TEXT), 0, 12),
    Tone.GAIN: _Style(Hand(12.5, palette.GOOD), 0, 12),
}


class BattleLog:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._starts: list[int] = []  # each frame's first line
        self._held: list[tuple[int, int]] = []  # as of each frame, since no event tells of it
        self._panel = _LogPanel(self.lines)

    def __len__(self) -> int:
        """The number of frames added, told or not."""
        return len(self._starts)

    def add(self, frame: Frame) -> None:
        self._starts.append(len(self.lines))
        held = frame.view.progress.held
        for side, news in hold_news(self._held[-1] if self._held else held, held).items():
            why = "rounds in a row" if held[side is Side.B] else "as it did not end the round alone"
            self.lines.append(Line(Tone.STORY, (Run(news, side), Run(f" {why} on the marked ground."))))
        self._held.append(held)
        self.lines += tell(frame)

    def truncate(self, frames_kept: int) -> None:
        """Forget what was undone."""
        if frames_kept < len(self._starts):
            del self.lines[self._starts[frames_kept] :], self._starts[frames_kept:], self._held[frames_kept:]
            self._panel.forget_from(len(self.lines))

    def widget(self, rect: RectLike) -> Widget:
        """A whole panel. It is always the same widget, so it keeps its place when controls are rebuilt."""
        self._panel.rect = FRect(rect)
        return self._panel


class _LogPanel(Widget):
    """Each line is wrapped once, and only those in sight are painted."""

    reach = SHADOW_REACH

    def __init__(self, lines: list[Line]) -> None:
        super().__init__(LABEL)
        self._lines = lines
        self._rows: list[list[Row]] = []
        self._tops = [0.0]  # of each wrapped line, and then the bottom of the last
        self._wrapped_for = (0.0, 0.0)
        self._cuts = 0
        self.pane = ScrollPane(LABEL, self._paint_lines)

    def forget_from(self, line: int) -> None:
        del self._rows[line:], self._tops[line + 1 :]
        self._cuts += 1

    def scroll(self, notches: float) -> None:
        self.pane.scroll(notches)

    def press(self, pointer: Vector2) -> None:
        self.pane.press(pointer)

    def drag(self, pointer: Vector2) -> None:
        self.pane.drag(pointer)

    def act(self, action: Input) -> bool:
        return self.pane.act(action)

    def draw(self, painter: Painter, attention: Attention) -> None:
        pane, place = self.pane, self.rect
        following = pane.offset >= pane.overflow - 1
        pane.rect = FRect(place.left + 18, place.top + 38, place.width - 28, max(place.height - 50, 1))
        self._wrap(painter, pane.rect.width - BAR_ROOM)
        pane.extent = self._tops[-1]
        pane.scroll_to(pane.overflow if following else pane.offset)
        self.focusable = pane.overflow > 0
        super().draw(painter, attention)

    def shows(self) -> object:
        return self._cuts, len(self._lines), self.pane.offset

    def _wrap(self, painter: Painter, width: float) -> None:
        if self._wrapped_for != (width, painter.scale):
            self._wrapped_for = width, painter.scale
            self.forget_from(0)
        for line in self._lines[len(self._rows) :]:
            hand, gap, indent = _STYLES[line.tone]
            self._rows.append(hand.wrap(painter, line.runs, width - indent))
            self._tops.append(self._tops[-1] + gap + ROW_HEIGHT * len(self._rows[-1]))

    def paint(self, painter: Painter, attention: Attention) -> None:
        painter.panel(self.rect)
        painter.caps("Log", (self.rect.left + 18, self.rect.top + 23), palette.BRASS)
        if self.pane.offset < self.pane.overflow - 1:
            painter.text(
                "More below", (self.rect.right - 18, self.rect.top + 23), 12, palette.DIM, align=RIGHT
            )
        self.pane.draw(painter, attention)
        if self.pane.offset:
            top = FRect(self.pane.rect.topleft, (self.pane.rect.width - BAR_ROOM, 14))
            painter.gradient(top, palette.PANEL, palette.faded(palette.PANEL, 0))

    def _paint_lines(self, painter: Painter, area: FRect) -> float:
        first = max(bisect_right(self._tops, self.pane.offset) - 1, 0)
        last = min(bisect_left(self._tops, self.pane.offset + area.height), len(self._rows))
        for index in range(first, last):
            tone = self._lines[index].tone
            hand, gap, indent = _STYLES[tone]
            top = area.top + self._tops[index] + gap
            for count, row in enumerate(self._rows[index]):
                middle = top + (count + 0.5) * ROW_HEIGHT
                end = hand.paint(painter, row, (area.left + indent, middle), area.width - indent)
                if tone is Tone.HEADING and end + 16 < area.right:
                    painter.divider((end + 8, middle), area.right - end - 8)
            if indent:
                painter.divider((area.left + 3, top), ROW_HEIGHT * len(self._rows[index]), upright=True)
        return area.top + self._tops[-1]
