"""Each side's rule, stepped through or picked: the same at set-up and in a battle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.knobs import changes_in_words
from gambeson.ui.dialogs.rule_picker import BOTH, RulePicker, Sides
from gambeson.ui.dialogs.rule_shelf import RuleShelf
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets import Stepper, Widget
from gambeson.ui.kit.window import App


class RuleChooser(ABC):
    """Once the sides differ each has a stepper of its own, until a rule is picked for both again."""

    one_for_both = False  # whether the sides may not differ

    def __init__(self, app: App) -> None:
        self.app = app
        self.shelf = RuleShelf(app, self.rules)
        self._last: Sides = BOTH

    @property
    @abstractmethod
    def rules(self) -> tuple[Rule, Rule]: ...

    @property
    @abstractmethod
    def scenario(self) -> Scenario: ...

    @abstractmethod
    def apply(self, a: Rule, b: Rule) -> None: ...

    @property
    def sides(self) -> Sides:
        """Whose rule the keys change: whoever's was changed last."""
        a, b = self.rules
        return (Side.A,) if self._last == BOTH and a is not b else self._last

    @property
    def groups(self) -> list[Sides]:
        return [BOTH] if self.sides == BOTH else [(side,) for side in Side]

    def rule_of(self, sides: Sides) -> Rule:
        return self.rules[sides[0] is Side.B]

    def step(self, step: int, sides: Sides | None = None) -> None:
        sides = sides or self.sides
        for count in range(1, len(self.shelf.rules) + 1):
            with suppress(BadInput):  # a rule that fails for these fighters must not bar the way
                rule = self.shelf.after(self.rule_of(sides), step * count)
                try_numbers(rule, self._sheets)
                break
        self.use(rule, sides)

    def open_picker(self, sides: Sides | None = None) -> None:
        self.shelf.restock()
        picker = RulePicker(self.app, self.shelf, self.rules, self.use, sides or self.sides, self._sheets)
        picker.one_for_both = self.one_for_both
        self.app.push(picker)

    @property
    def _sheets(self) -> list[Sheet]:
        return list(dict.fromkeys(each.sheet for each in self.scenario.placements))

    def use(self, rule: Rule, sides: Sides) -> None:
        a, b = self.rules
        try_numbers(rule, self._sheets)
        self.shelf.remember(rule)
        self._last = sides
        self.apply(rule if Side.A in sides else a, rule if Side.B in sides else b)

    def take_up(self, rules: tuple[Rule, Rule]) -> None:
        """Rules that have been read again from their files."""
        for rule in rules:
            self.shelf.remember(rule)
        self.shelf.restock()
        self.apply(*rules)

    def steppers(self, label: str) -> Sequence[Widget]:
        """One for each of `groups`."""
        return [self._stepper(label, sides) for sides in self.groups]

    def _stepper(self, label: str, sides: Sides) -> Stepper:
        rule, colour = self.rule_of(sides), None
        tooltip = f"Read the rules, adjust one and choose it  ({self.app.keys.label(Input.PICK_RULE)})"
        if sides != BOTH:
            name, colour = palette.SIDE_NAME[sides[0]], palette.SIDE_COLOUR[sides[0]]
            label, tooltip = f"{name}’s rule", f"Blows at {name} follow {rule.name}.\n{tooltip}"
        if changed := changes_in_words(rule):
            tooltip += f"\n\nChanged:\n{changed}"
        step, pick = partial(self.step, sides=sides), partial(self.open_picker, sides)
        return Stepper(label, rule.name, step, pick, tooltip=tooltip, colour=colour, marked=bool(changed))


class ChosenRules(RuleChooser):
    """For a screen that has nowhere else to keep them until its battle begins."""

    def __init__(
        self, app: App, rules: tuple[Rule, Rule], scenario: Scenario, on_change: Callable[[], object]
    ) -> None:
        self._rules, self._scenario, self._on_change = rules, scenario, on_change
        super().__init__(app)

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self._rules

    @property
    def scenario(self) -> Scenario:
        return self._scenario

    def apply(self, a: Rule, b: Rule) -> None:
        self._rules = a, b
        self._on_change()
