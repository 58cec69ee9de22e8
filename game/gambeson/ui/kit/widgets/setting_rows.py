"""One setting as a control: a switch, an amount, a choice or a formula."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from gambeson.rules import options
from gambeson.rules.catalog import book_ids, find_rule
from gambeson.rules.options import Setting
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets.button import Button, ButtonStyle
from gambeson.ui.kit.widgets.choices import CHANGED, ChoiceRow, Option, Stepper, Toggle
from gambeson.ui.kit.widgets.entry import FormulaEntry
from gambeson.ui.kit.widgets.widget import Widget

if TYPE_CHECKING:
    from gambeson.ui.kit.window import App

LINE = 30
MOST_WORDS_IN_A_ROW = 4
INSET = 5  # room for the ring around a control that has the focus

Change = Callable[[Setting], object]


class Knob(NamedTuple):
    """Something that can be set. Without an `option` it is a formula."""

    name: str
    value: Setting
    usual: Setting
    meaning: str
    option: options.RuleOption[Any] | None = None
    group: str = ""  # a heading stands above each run of knobs that share one
    aside: str = ""  # a few words beside a formula's name
    title: str = ""  # shown in place of the name. A formula has none: others spell it by its name

    @property
    def changed(self) -> bool:
        return self.value != self.usual

    def said(self, value: Setting) -> str:
        """A choice among rules goes by their names."""
        if isinstance(self.option, options.OneOf) and set(self.option.words) <= set(book_ids()):
            return find_rule(str(value)).name
        return spelt(value)


def spelt(value: Setting) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


class SettingRow:
    """The name, the control, the meaning, and once changed a mark and a button that resets it."""

    def __init__(self, app: "App", knob: Knob, change: Change) -> None:
        self.knob = knob
        self.error = ""
        self.rect = FRect()
        self.control, self._control_width = self._make_control(app, change)
        self.reset = Button(
            f"Reset {knob.name}", lambda: change(self.knob.usual), style=ButtonStyle.ICON, icon=Icon.UNDO
        )
        self.show(knob)

    def _make_control(self, app: "App", change: Change) -> tuple[Widget, float]:
        """With its width beside the name, or 0 if it needs a line of its own."""
        name, option = self.knob.name, self.knob.option
        match option:
            case options.Switch():
                return Toggle(name, False, change), 68
            case options.Amount():
                span = f"From {option.least} to {option.most}"
                return Stepper(name, "", partial(self._count, option, change), tooltip=span), 108
            case options.OneOf() if len(option.words) <= MOST_WORDS_IN_A_ROW:
                words = [Option(word, self.knob.said(word)) for word in option.words]
                return ChoiceRow(name, words, option.default, change), 0
            case options.OneOf():
                return Stepper(name, "", partial(self._turn, option.words, change)), 0
        return FormulaEntry(app, name, lambda text: change(text.strip() or self.knob.usual)), 0

    def _count(self, amount: options.Amount, change: Change, step: int) -> None:
        change(min(max(int(self.knob.value) + step, amount.least), amount.most))

    def _turn(self, words: tuple[str, ...], change: Change, step: int) -> None:
        change(words[(words.index(str(self.knob.value)) + step) % len(words)])

    def show(self, knob: Knob) -> None:
        """A formula that was refused stays as it was typed, to be put right."""
        self.knob = knob
        self.reset.tooltip = f"Reset to {knob.said(knob.usual)}"
        match self.control:
            case Toggle():
                self.control.on = bool(knob.value)
            case Stepper():
                self.control.text = knob.said(knob.value)
            case ChoiceRow():
                self.control.index = [option.value for option in self.control.options].index(knob.value)
            case FormulaEntry():
                self.control.faulty = bool(self.error)
                if not self.error:
                    self.control.show(str(knob.value))

    @property
    def widgets(self) -> list[Widget]:
        return [self.control, self.reset] if self.knob.changed or self.error else [self.control]

    def place(self, painter: Painter, left: float, top: float, width: float) -> None:
        self.rect = FRect(left, top, width, 0)
        right = self.rect.right - INSET
        if self._control_width:
            self.control.rect = FRect(right - self._control_width, top + 1, self._control_width, LINE - 2)
            right = self.control.rect.left - 8
        else:
            self.control.rect = FRect(left + INSET, top + LINE + 1, width - 2 * INSET, LINE + 4)
        self.reset.rect = FRect(right - 26, top + 2, 26, 26)
        with painter.clipped((0, 0, 0, 0)):
            self.rect.height = self.paint(painter) - top

    def paint(self, painter: Painter) -> float:
        """All but the widgets. Returns where it ended."""
        knob, left, y = self.knob, self.rect.left + INSET, self.rect.top + LINE / 2
        name = knob.title or knob.name
        ink = CHANGED if knob.changed else palette.TEXT
        right = painter.text(name, (left, y), 15, ink, Typeface.BOLD, width=self.reset.rect.left - left - 20)
        if knob.changed:
            painter.dot((right + 10, y), 4, CHANGED)
        if knob.aside:
            end = self.reset.rect.left - 6 if self.reset in self.widgets else self.reset.rect.right
            painter.text(knob.aside, (end, y), 13, palette.DIM, align=RIGHT, width=end - right - 24)
        y, width = self.control.rect.bottom + 16, self.rect.width - 2 * INSET
        if self.error:
            y = painter.paragraph(self.error, (left, y), width, 13, palette.WOUND_TEXT)
        return painter.paragraph(knob.meaning, (left, y), width, 13, palette.DIM) - 4
