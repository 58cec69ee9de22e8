"""The player's own settings. Each takes effect at once."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from gambeson.files.preferences import INSTANT, SPEEDS, Preferences
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.key_settings import KeySettings
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Divider, Node, Text, align, column, pad, row, scroll, space
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Slider, Toggle, Widget

UI_SCALES = (0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5)
MEANINGS = {
    "Volume": "Everything that the game plays.",
    "Ambience": "Wind and birds on the battlefield.",
    "Animation speed": "A click or a key also skips an animation.",
    "Reduced motion": "No shaking or flashing.",
    "Interface size": "Text and panels, as far as the window allows.",
    "Full screen": "At the desktop’s own resolution.",
}
# Resetting leaves the window where it is, and the keys have a button of their own.
_RESETTABLE = ("volume", "ambience", "speed", "reduced_motion", "ui_scale")


class SettingsMenu(Dialog):
    def layout(self) -> None:
        lines: list[Node] = []
        for heading, widgets in self._make_sections().items():
            rule = align(Divider(), None).grow()
            lines += [pad(row(Caps(heading, palette.BRASS), rule, gap=12), (0, 4)), *map(_line, widgets)]
        foot = row(
            Button("Change keys", lambda: self.app.push(KeySettings(self.app))).sized(170, 44),
            Button("Reset", self._reset, tooltip="The usual sound, motion and size.").sized(170, 44),
            space(),
            Button("Done", self.dismiss, style=ButtonStyle.PRIMARY).sized(170, 44),
            gap=12,
        )
        self.present(
            column(self.heading("Settings"), scroll("Settings", *lines, gap=12).grow(), foot, gap=14), 780
        )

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


def _line(control: Widget) -> Node:
    name = Text(control.label, 16, face=Typeface.BOLD)
    words = column(name, Text(MEANINGS[control.label], 13, palette.DIM), gap=0)
    return row(words.grow(), control if isinstance(control, Toggle) else control.sized(390, 36))


def _including(value: float, usual: Iterable[float]) -> list[float]:
    """The file may hold a value that the menu does not offer."""
    return sorted({value, *usual})
