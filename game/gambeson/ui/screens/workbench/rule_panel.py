"""The rule on the bench, with its options and named numbers."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gambeson.errors import BadInput
from gambeson.files.rule_choice import load_rule
from gambeson.files.writing import DraftFile, house_rule_draft
from gambeson.rules.catalog import reconfigured
from gambeson.rules.house.variant import lineage
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.ui.dialogs.knobs import changes, knobs_of, turned
from gambeson.ui.dialogs.rule_picker import RulePicker
from gambeson.ui.dialogs.rule_shelf import RuleShelf
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Paragraph,
    column,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, Stepper
from gambeson.ui.kit.widgets.setting_rows import Knob
from gambeson.ui.kit.widgets.settings_form import SettingsForm
from gambeson.ui.screens.workbench.dialogs import DraftDialog
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.words.phrases import plain


class BenchRulePanel:
    def __init__(self, scene: Scene, session: Session, tell: Callable[[str], object]) -> None:
        self.scene, self.session, self.tell = scene, session, tell
        self.shelf = RuleShelf(scene.app, ())
        self.form = SettingsForm(scene, "Settings", self._set)
        self._shown = type(self.rule)

    @property
    def rule(self) -> Rule:
        return self.session.bench.rule

    def node(self) -> Node:
        rule = self.rule
        if type(rule) is not self._shown:
            self._shown = type(rule)
            self.form.clear()
        self.form.show([self._with_values(knob) for knob in knobs_of(rule)])
        save = Button("Save house rule", self._save).sized(height=28)
        save.tooltip = "Keep these settings as a rule of its own, in your rules folder"
        save.refusal = "Put the formula right first." if self.form.faulty else ""
        reset = Button("Reset all", self._reset, style=ButtonStyle.ICON, icon=Icon.UNDO).sized(28, 28)
        hint = f"Read the rules and choose one  ({self.scene.app.keys.label(Input.PICK_RULE)})"
        changed = bool(changes(rule))
        stepper = Stepper("Rule", rule.name, self._step, self.open_picker, tooltip=hint, marked=changed)
        words = Paragraph(rule.motto, face=Typeface.ITALIC, most_lines=3)
        if complaint := self.session.rule_complaint:
            words = Paragraph(complaint, 13, palette.WOUND_TEXT, most_lines=8)
        head = row(Caps("Armor rule", palette.BRASS).grow(), reset if changed else None, save, gap=4)
        return panel(column(head, stepper, words, self.form.grow()), 12)

    def _with_values(self, knob: Knob) -> Knob:
        if knob.option:
            return knob
        blue, orange = (plain(self.rule.numbers(sheet)[knob.name]) for sheet in self.session.sheets)
        return knob._replace(aside=f"Blue {blue}, Orange {orange}")

    def _set(self, name: str, value: Setting) -> None:
        rule = turned(self.rule, name, value, self.session.sheets)
        self.session.put(self.session.bench._replace(rule=rule))

    def _reset(self) -> None:
        self.session.put(self.session.bench._replace(rule=reconfigured(self.rule, {})))
        self.form.clear()
        self.scene.controls.step_focus(1)  # the button is about to go
        self.scene.layout()

    def _use(self, rule: Rule, *_: object) -> None:
        self.session.use_rule(rule)
        self.scene.layout()

    def _step(self, step: int) -> None:
        self.shelf.remember(self.rule)
        for count in range(1, len(self.shelf.rules) + 1):
            with suppress(BadInput):  # a rule that fails for these fighters must not bar the way
                self._use(self.shelf.after(self.rule, step * count))
                break

    def open_picker(self) -> None:
        self.shelf.remember(self.rule)
        self.shelf.restock()
        app, rules = self.scene.app, (self.rule, self.rule)
        picker = RulePicker(app, self.shelf, rules, self._use, sheets=self.session.sheets)
        picker.one_for_both = True
        app.push(picker)

    def _save(self) -> None:
        app, rule = self.scene.app, self.rule
        name = rule.name if lineage(rule)[1] else f"My {rule.name}"
        app.push(DraftDialog(app, "Save as a house rule", name, partial(house_rule_draft, rule), self._saved))

    def _saved(self, draft: DraftFile) -> None:
        self.shelf.restock()
        self._use(load_rule(draft.path))
        self.shelf.remember(self.rule)
        self.tell(f"Saved the house rule {draft.id}")
