"""The held fighter's tracks, to be set."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.rules.tracks import Gauge
from gambeson.ui.battle.panels.corners import MARGIN, TOP
from gambeson.ui.board.bars import paint_bar
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.layout import (
    Caps,
    Painted,
    Text,
    align,
    behind,
    column,
    lay_out,
    pad,
    panel,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox import strip
from gambeson.ui.screens.sandbox.arranger import Arranger
from gambeson.ui.words.phrases import spoken, titled

WIDTH = 312
FOOT = 92  # for the action bar


def _paint_keys(keys: Keymap, several: bool, painter: Painter, place: FRect) -> None:
    uses = {"less, more": (Input.STAKE_LESS, Input.STAKE_MORE)}
    if several:
        uses["which track"] = Input.MORE_DEFENSE, Input.MORE_ATTACK
    x, y = place.left + 6, place.centery
    for words, actions in uses.items():
        for action in actions:
            x = painter.key_cap(keys.label(action), (x, y), align=0) + 4
        x = painter.text(words, (x + 3, y), 12, palette.DIM, width=max(place.right - x, 1)) + 18


class _TrackRow(Widget):
    """A click on the bar sets the track to that much."""

    def __init__(self, gauge: Gauge, side: Side, keyed: bool, set_to: Callable[[int], object]) -> None:
        super().__init__(titled(gauge.track.name))
        self._gauge, self._side, self._keyed, self._set_to = gauge, side, keyed, set_to

    @property
    def _bar(self) -> FRect:
        return FRect(self.rect.left + 44, self.rect.top + 30, self.rect.width - 88, 12)

    def click(self, pointer: Vector2) -> None:
        share = min(max((pointer.x - self._bar.left) / self._bar.width, 0), 1)
        self._set_to(round(share * self._gauge.most) if pointer.y > self._bar.top - 8 else self._gauge.value)

    def paint(self, painter: Painter, attention: Attention) -> None:
        gauge, bar, y = self._gauge, self._bar, self.rect.top + 15
        if self._keyed or attention.hovered:
            painter.box(self.rect, palette.RAISED, 5, palette.OLD_BRASS if self._keyed else None)
        painter.text(self.label, (bar.left, y), 14, palette.SOFT, width=bar.width - 64)
        painter.text(f"{gauge.value}/{gauge.most}", (bar.right, y), 14, face=Typeface.BOLD, align=RIGHT)
        if gauge.most:
            paint_bar(painter, bar, gauge, self._side)


def track_panel(app: App, window: FRect, arranger: Arranger) -> list[Widget]:
    held, gauges = arranger.held, arranger.gauges
    if not (held and gauges) or arranger.recruit:
        return []
    several, rows = len(gauges) > 1, []
    for index, gauge in enumerate(gauges):
        set_to = partial(arranger.set_track, index)
        track = _TrackRow(gauge, held.side, several and index == arranger.track % len(gauges), set_to)
        less, more = _step(gauge, -1, set_to), _step(gauge, 1, set_to)
        rows.append(behind(track, row(less, space(), more), (5, 10)))
    name = Text(held.name, 16, palette.SIDE_COLOUR[held.side], Typeface.BOLD, RIGHT)
    head = pad(row(Caps("Tracks", palette.BRASS), name.grow()), (6, 2))
    keys = Painted(partial(_paint_keys, app.keys, several), height=24)
    content = column(head, scroll("Track list", *rows, gap=4).grow(), keys, gap=4)
    tree = align(panel(content, 12, label="Tracks").sized(WIDTH), RIGHT, 0)
    return lay_out(pad(tree, (0, TOP + strip.HEIGHT, MARGIN, FOOT)), app.painter, window)


def _step(gauge: Gauge, step: int, set_to: Callable[[int], object]) -> Button:
    (word, icon), value = ("Less", Icon.MINUS) if step < 0 else ("More", Icon.PLUS), gauge.value + step
    button = Button(
        f"{word} {spoken(gauge.track.name)}", partial(set_to, value), style=ButtonStyle.ICON, icon=icon
    )
    button.refusal = "" if 0 <= value <= gauge.most else "The track goes no further."
    return button.sized(height=32)
