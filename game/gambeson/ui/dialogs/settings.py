"""The player's own settings. Each takes effect at once."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from pygame import FRect

from gambeson.files.preferences import INSTANT, SPEEDS, Preferences
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.key_settings import KeySettings
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Slider, Toggle, Widget

UI_SCALES = (0.7, 0.8, 0.9, 1.0, 1.1, 1.25)
ROW = 54
HEADING = 38
CONTROL_WIDTH = 340
MEANINGS = {
    "Volume": "Everything that the game plays.",
    "Ambience": "Wind and birds on the battlefield.",
    "Animation speed": "A click or a key also skips an animation.",
    "Reduced motion": "No shaking or flashing.",
    "Interface size": "A screen stops growing once it fills the window.",
    "Full screen": "At the desktop’s own resolution.",
}
# Resetting leaves the window where it is, and the keys have a button of their own.
_RESETTABLE = ("volume", "ambience", "speed", "reduced_motion", "ui_scale")


class SettingsMenu(Dialog):
    smallest_view = SNUG_VIEW

    def layout(self) -> None:
        inside = self.centre(760, 620)
        self._sections = self._make_sections()
        self._heading_ys = []
        y = inside.top + 54
        for widgets in self._sections.values():
            self._heading_ys.append(y + HEADING / 2 + 2)
            y += HEADING
            for widget in widgets:
                size = (72, 30) if isinstance(widget, Toggle) else (CONTROL_WIDTH, 36)
                widget.rect = FRect((0, 0), size).move_to(midright=(inside.right, y + ROW / 2))
                y += ROW
        foot = FRect(inside.left, inside.bottom - 44, 170, 44)
        keys = Button("Change keys", lambda: self.app.push(KeySettings(self.app)), foot)
        reset = Button("Reset", self._reset, foot.move(182, 0), tooltip="The usual sound, motion and size.")
        done = Button("Done", self.dismiss, foot.move_to(right=inside.right), style=ButtonStyle.PRIMARY)
        rows = [widget for widgets in self._sections.values() for widget in widgets]
        self.controls.replace([*rows, keys, reset, done, self.close_button()])

    def _make_sections(self) -> dict[str, list[Widget]]:
        now = self.app.preferences
        speeds = [
            Option(speed, "Instant" if speed == INSTANT else f"{speed:g}×")
            for speed in _including(now.speed, SPEEDS)
        ]
        scales = [Option(scale, f"{scale:.0%}") for scale in _including(now.ui_scale, UI_SCALES)]
        return {
            "Sound": [
                Slider("Volume", now.volume, self._try_volume),
                Slider("Ambience", now.ambience, partial(self._set, "ambience")),
            ],
            "Motion": [
                ChoiceRow("Animation speed", speeds, now.speed, partial(self._set, "speed")),
                Toggle("Reduced motion", now.reduced_motion, partial(self._set, "reduced_motion")),
            ],
            "Display": [
                ChoiceRow("Interface size", scales, now.ui_scale, partial(self._set, "ui_scale")),
                Toggle("Full screen", now.full_screen, partial(self._set, "full_screen")),
            ],
        }

    @property
    def outdoors(self) -> bool:
        """The ambience plays while its slider is in use, so that it can be judged."""
        return self.controls.focused is not None and self.controls.focused.label == "Ambience"

    def _set(self, name: str, value: object) -> None:
        self.app.prefer(**{name: value})

    def _try_volume(self, volume: float) -> None:
        self.app.prefer(volume=volume)
        self.app.sounds.play(Sound.BLOCK)

    def _reset(self) -> None:
        usual = asdict(Preferences())
        self.app.prefer(**{name: usual[name] for name in _RESETTABLE})
        self.layout()

    def paint(self, painter: Painter) -> None:
        inside = self.inside
        painter.text("Settings", (inside.left, inside.top + 12), 24, face=Typeface.BOLD)
        for y, (heading, widgets) in zip(self._heading_ys, self._sections.items(), strict=True):
            right = painter.caps(heading, (inside.left, y), palette.BRASS) + 12
            painter.divider((right, y), inside.right - right)
            for widget in widgets:
                middle = widget.rect.centery
                painter.text(widget.label, (inside.left, middle - 10), 16, face=Typeface.BOLD)
                painter.text(MEANINGS[widget.label], (inside.left, middle + 11), 13, palette.DIM)


def _including(value: float, usual: Iterable[float]) -> list[float]:
    """The file may hold a value that the menu does not offer."""
    return sorted({value, *usual})
