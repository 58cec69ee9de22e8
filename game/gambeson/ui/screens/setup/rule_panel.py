"""The set-up screen's panel for the rule, or for each side's."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.rules.rule import Rule
from gambeson.ui.dialogs.knobs import listed
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.dialogs.rule_picker import BOTH
from gambeson.ui.dialogs.rule_text import paint_gist, paint_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Text, column, panel, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button, ScrollPane
from gambeson.ui.screens.setup.field_dialog import FieldDialog, field_knobs

if TYPE_CHECKING:
    from gambeson.ui.screens.setup.scene import SetupScene


class RulePanel(RuleChooser):
    def __init__(self, setup: "SetupScene", suggested: bool) -> None:
        self.setup = setup
        super().__init__(setup.app)
        self.suggested = suggested  # maps suggest a rule only until the player has shown a preference
        self.explanation = ScrollPane(
            "Explanation", self._paint_explanation, shows=lambda: (self.rules, self.sides)
        )

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self.setup.match.rules

    @property
    def scenario(self) -> Scenario:
        return self.setup.match.scenario

    def apply(self, a: Rule, b: Rule) -> None:
        self.suggested = False
        self.explanation.scroll_to(0)
        self.setup.change(replace(self.setup.match, rules=(a, b)))

    def node(self) -> Node:
        shared = self.sides == BOTH
        about = "Adjust the rule, or give each side its own."
        changed = [knob for knob in field_knobs(self.setup.match) if knob.changed]
        field = Button("Field settings", self._open_field, tooltip=listed(changed))
        field.marked = bool(changed)
        content = column(
            row(
                Caps("Armor rule" if shared else "A rule for each side", palette.BRASS).grow(),
                Text(self.shelf.number_of(self.rules[0]), 13, palette.DIM) if shared else None,
            ),
            *self.steppers("Rule"),
            self.explanation.grow(),
            row(Button("Options and sides", self.open_picker, tooltip=about).grow(), field.grow()),
            gap=10,
        )
        return panel(content)

    def _open_field(self) -> None:
        self.app.push(FieldDialog(self.app, self.setup.match, self.setup.change))

    def _paint_explanation(self, painter: Painter, area: FRect) -> float:
        if self.sides == BOTH:
            return paint_rule(painter, area, self.rules[0])
        y = area.top
        for (side,) in self.groups:
            rule = self.rule_of((side,))
            heading = f"Blows at {palette.SIDE_NAME[side]}"
            painter.text(heading, (area.left, y + 14), 16, palette.SIDE_COLOUR[side], Typeface.BOLD)
            y = paint_gist(painter, area.move_to(top=y + 26), rule) + 20
        return y - 20
