"""The held fighter's tracks, to be set."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.rules.tracks import Gauge
from gambeson.ui.battle.panels.corners import MARGIN, TOP
from gambeson.ui.hud.bars import paint_bar
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.screens.sandbox.arranger import Arranger
from gambeson.ui.words.phrases import spoken, titled

WIDTH, HEAD, ROW, FOOT = 312, 46, 54, 38


class _Frame(Widget):
    def __init__(self, rect: FRect, name: str, side: Side, keys: Keymap, several: bool) -> None:
        super().__init__("Tracks", rect)
        self._name, self._side = name, side
        self._keys = {"less, more": (keys.label(Input.STAKE_LESS), keys.label(Input.STAKE_MORE))}
        if several:
            self._keys["which track"] = keys.label(Input.MORE_DEFENSE), keys.label(Input.MORE_ATTACK)

    def draw(self, painter: Painter, attention: Attention) -> None:
        rect, colour = self.rect, palette.SIDE_COLOUR[self._side]
        painter.panel(rect)
        painter.caps("Tracks", (rect.left + 18, rect.top + 25), palette.BRASS)
        painter.text(
            self._name, (rect.right - 18, rect.top + 25), 16, colour, Typeface.BOLD, RIGHT, width=200
        )
        x, y = rect.left + 18, rect.bottom - 22
        for words, keys in self._keys.items():
            for key in keys:
                x = painter.key_cap(key, (x, y), align=0) + 4
            x = painter.text(words, (x + 3, y), 12, palette.DIM, width=max(rect.right - 18 - x, 1)) + 18


class _Row(Widget):
    """A click on the bar sets the track to that much."""

    def __init__(
        self, rect: FRect, gauge: Gauge, side: Side, keyed: bool, set_to: Callable[[int], object]
    ) -> None:
        super().__init__(titled(gauge.track.name), rect)
        self._gauge, self._side, self._keyed, self._set_to = gauge, side, keyed, set_to
        self._bar = FRect(rect.left + 44, rect.top + 30, rect.width - 88, 12)

    def click(self, pointer: Vector2) -> None:
        share = min(max((pointer.x - self._bar.left) / self._bar.width, 0), 1)
        self._set_to(round(share * self._gauge.most) if pointer.y > self._bar.top - 8 else self._gauge.value)

    def draw(self, painter: Painter, attention: Attention) -> None:
        gauge, bar, y = self._gauge, self._bar, self.rect.top + 15
        if self._keyed or attention.hovered:
            painter.box(self.rect, palette.RAISED, 5, palette.OLD_BRASS if self._keyed else None)
        painter.text(self.label, (bar.left, y), 14, palette.SOFT, width=bar.width - 64)
        painter.text(f"{gauge.value}/{gauge.most}", (bar.right, y), 14, face=Typeface.BOLD, align=RIGHT)
        if gauge.most:
            paint_bar(painter, bar, gauge, self._side)


def track_panel(window: FRect, keys: Keymap, arranger: Arranger) -> list[Widget]:
    held, gauges = arranger.held, arranger.gauges
    if not (held and gauges) or arranger.recruit:
        return []
    frame = FRect(window.right - MARGIN - WIDTH, TOP, WIDTH, HEAD + ROW * len(gauges) + FOOT)
    several = len(gauges) > 1
    widgets: list[Widget] = [_Frame(frame, held.name, held.side, keys, several)]
    for index, gauge in enumerate(gauges):
        place = FRect(frame.left + 12, frame.top + HEAD + index * ROW, WIDTH - 24, ROW - 2)
        set_to = partial(arranger.set_track, index)
        widgets.append(
            _Row(place, gauge, held.side, several and index == arranger.track % len(gauges), set_to)
        )
        for step, word, icon in ((-1, "Less", Icon.MINUS), (1, "More", Icon.PLUS)):
            spot = FRect(0, 0, 32, 32).move_to(
                center=(place.centerx + step * (place.width / 2 - 21), place.centery)
            )
            label, value = f"{word} {spoken(gauge.track.name)}", gauge.value + step
            button = Button(label, partial(set_to, value), spot, style=ButtonStyle.ICON, icon=icon)
            button.refusal = "" if 0 <= value <= gauge.most else "The track goes no further."
            widgets.append(button)
    return widgets
