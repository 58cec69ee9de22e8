"""What position is worth and how turns run, chosen before a battle."""

from collections.abc import Callable
from dataclasses import replace

from gambeson.match.setup import Setup
from gambeson.rules.catalog import reconfigured
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Amount, Setting
from gambeson.rules.rule import Rule
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Divider, Paragraph, column, row
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.widgets.setting_rows import Knob
from gambeson.ui.kit.widgets.settings_form import SettingsForm
from gambeson.ui.kit.window import App
from gambeson.ui.words.phrases import titled

ABOUT = "Position counts through m, which every rule adds to its roll or its damage."


def field_knobs(match: Setup) -> list[Knob]:
    """The usual value is what the map and the rules would give, left alone."""
    a, b = (reconfigured(rule, {}) for rule in match.rules)
    now, usual = match.field_settings, replace(match, rules=(a, b), field_changes={}).field_settings
    return [
        Knob(
            name,
            getattr(now, name),
            getattr(usual, name),
            option.meaning,
            option,
            "Position" if isinstance(option, Amount) else "Turns and nerve",
            title=titled(name),
        )
        for name, option in FIELD_OPTIONS.items()
    ]


def with_field(match: Setup, name: str, value: Setting) -> Setup:
    usual = next(knob.usual for knob in field_knobs(match) if knob.name == name)

    def yielding(rule: Rule) -> Rule:
        """A rule's own word on the field would outrank the player's."""
        bare = reconfigured(rule, {other: each for other, each in rule.settings.items() if other != name})
        return (
            bare
            if bare.field.get(name, value) == value
            else reconfigured(rule, rule.settings | {name: value})
        )

    changes = {other: each for other, each in match.field_changes.items() if other != name}
    if value != usual:
        changes[name] = value
    return replace(match, rules=(yielding(match.rules[0]), yielding(match.rules[1])), field_changes=changes)


class FieldDialog(Dialog):
    """Each change is handed over at once."""

    def __init__(self, app: App, match: Setup, on_change: Callable[[Setup], object]) -> None:
        super().__init__(app)
        self.match = match
        self.on_change = on_change
        groups = dict.fromkeys(knob.group for knob in field_knobs(match))
        self.forms = [SettingsForm(self, group, self._set) for group in groups]

    def layout(self) -> None:
        knobs = field_knobs(self.match)
        for form in self.forms:
            form.show([knob for knob in knobs if knob.group == form.label])
        refusal = "" if any(knob.changed for knob in knobs) else "Nothing has been changed."
        foot = row(
            Paragraph(ABOUT, 14, palette.DIM).grow(),
            Button("Reset all", self._reset, icon=Icon.UNDO, refusal=refusal).sized(150),
            Button("Done", self.dismiss, style=ButtonStyle.PRIMARY).sized(150),
        )
        forms = row(*(form.grow() for form in self.forms), gap=20)
        self.present(column(self.heading("Field settings"), Divider(), forms.grow(), foot), 964, 570)

    def _set(self, name: str, value: Setting) -> None:
        self.match = with_field(self.match, name, value)
        self.on_change(self.match)

    def _reset(self) -> None:
        for knob in field_knobs(self.match):
            self._set(knob.name, knob.usual)
        self.layout()
