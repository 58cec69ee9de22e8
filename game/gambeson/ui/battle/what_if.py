"""The attack that is being aimed, under every rule."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from time import perf_counter

from pygame import FRect

from gambeson.battle.battle import Battle
from gambeson.battle.steps.striking import attacks_in
from gambeson.errors import BadInput
from gambeson.lab.what_if import Supposed, suppose
from gambeson.rules.rule import Rule
from gambeson.rules.trial import try_numbers
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Divider,
    Node,
    Painted,
    Text,
    column,
    pad,
    row,
)
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.widgets import Button, Row, ScrollList
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.kit.window import App
from gambeson.ui.words import forecasts, phrases

WIDTH, ROW_HEIGHT = 1240, 28
NAME_SHARE, FIGURE_WIDTH = 0.27, 128
WORKING_SECONDS = 0.008  # in one frame
BY_RULE = "Rule"
MEASURES: dict[str, tuple[Callable[[Supposed], Fraction], str, str]] = {
    "Hurts": (lambda each: each.hurts, palette.TEXT, "The chance that the target loses any health."),
    "Health lost": (
        lambda each: each.loss,
        palette.WOUND_TEXT,
        "The share of its full health that the target can expect to lose, misses included.",
    ),
    "Puts out": (lambda each: each.forecast.out, palette.BRASS, "The chance that it leaves the fight."),
}


class WhatIf(Dialog):
    smallest_view = TIGHT_VIEW

    def __init__(
        self, app: App, battle: Battle, plan: Order, rules: list[Rule], on_pick: Callable[[Rule], object]
    ) -> None:
        super().__init__(app)
        assert plan.target and plan.deed
        self.battle, self.plan, self.attack, self.target = battle, plan, plan.deed, plan.target
        self.on_pick = on_pick
        self.in_force = self.target.combatant.rule
        self.rules = {rule.id: rule for rule in (*rules, self.in_force)}
        self.answers: dict[str, Supposed | str] = {}  # by rule id; a string says why there are no odds
        self.sorted_by, self.reversed = BY_RULE, False
        self._waiting = sorted(self.rules.values(), key=lambda rule: rule is not self.in_force)
        self.list = ScrollList(
            "Rules", self._rows(), self._paint_row, self._pick, ROW_HEIGHT, shows=lambda: len(self.answers)
        )
        self.list.index = list(self.rules).index(self.in_force.id)
        self.controls.focus(self.list)

    @property
    def animating(self) -> bool:
        return bool(self._waiting)

    def update(self, dt: float) -> None:
        until = perf_counter() + WORKING_SECONDS
        while self._waiting and perf_counter() < until:
            rule = self._waiting.pop(0)
            self.answers[rule.id] = self._work_out(rule)
            if self.sorted_by != BY_RULE:
                self._arrange()

    def _work_out(self, rule: Rule) -> Supposed | str:
        try:
            view = self.battle.view
            if rule is not self.in_force:
                try_numbers(rule, {each.combatant.sheet for each in view.fighters.values()})
                view = self.battle.view_under(rule, rule)
            there = view.fighters[self.attack.fighter].walking(self.plan.route)
            return suppose(view.supposing(there), there, self.attack)
        except BadInput as error:
            return str(error)

    def _rows(self) -> list[Row[str]]:
        """Whichever way they are sorted, those with no odds come last."""

        def order(rule: Rule) -> Fraction:
            answer = self.answers.get(rule.id)
            if not isinstance(answer, Supposed):
                return Fraction(2)
            return MEASURES[self.sorted_by][0](answer) * (1 if self.reversed else -1)

        rules = list(self.rules.values())
        if self.sorted_by != BY_RULE:
            rules.sort(key=order)
        elif self.reversed:
            rules.reverse()
        return [Row(rule.id, rule.name) for rule in rules]

    def _arrange(self) -> None:
        current, offset = self.list.current, self.list.offset
        self.list.show(self._rows())
        self.list.index, self.list.offset = [row.value for row in self.list.rows].index(current), offset

    def _sort(self, column: str) -> None:
        self.sorted_by, self.reversed = column, column == self.sorted_by and not self.reversed
        self.list.show(self._rows())
        self.layout()

    def _pick(self, rule_id: str) -> None:
        if (rule := self.rules[rule_id]) is not self.in_force:
            self.on_pick(rule)
        self.dismiss()

    def layout(self) -> None:
        attacker, target, colours = self.plan.fighter, self.target, palette.SIDE_COLOUR
        names = [Text(each.name, 18, colours[each.side], Typeface.BOLD) for each in (attacker, target)]
        arrow = Painted(
            lambda painter, place: painter.icon(Icon.ARROW_RIGHT, place.center, palette.DIM, 17), 17
        )
        facts = []
        if odds := self.plan.forecast:
            health = phrases.percent(target.combatant.standing.health)
            position = next(attacks_in(self.plan.steps)).aim.modifiers
            facts = [forecasts.means(attacker, odds), f"target at {health} health"]
            facts += [f"{each.label.lower()} {phrases.signed(each.m)}" for each in position]
        by_rule, *measures = map(self._sort_button, (BY_RULE, *MEASURES))
        content = column(
            self.heading("What if?", row(names[0], arrow, names[1])),
            Text("   ·   ".join(facts), 14, palette.DIM),
            pad(
                row(by_rule, Caps("How the attack ends", align=CENTRE).grow(), *measures, gap=6),
                (0, 0, 16, 0),
            ),
            self.list.grow(),
            Divider(),
            Painted(self._paint_current, height=48, shows=lambda: (self.list.current, len(self.answers))),
        )
        self.present(content, WIDTH)

    def _sort_button(self, name: str) -> Node:
        chosen = name == self.sorted_by
        icon = (Icon.UP if self.reversed else Icon.DOWN) if chosen else None
        tip = MEASURES[name][2] if name in MEASURES else "In the rulebook’s order."
        return Button(name, partial(self._sort, name), icon=icon, selected=chosen, tooltip=tip).sized(
            FIGURE_WIDTH - 6, 30
        )

    def handle(self, event: InputEvent) -> None:
        if event.menu_action is Input.WHAT_IF:
            self.dismiss()
        else:
            super().handle(event)

    def _paint_current(self, painter: Painter, inside: FRect) -> None:
        rule, y = self.rules[self.list.current], inside.top + 11
        right = painter.text(rule.name, (inside.left, y), 16, palette.BRASS, Typeface.BOLD, width=360)
        room = inside.right - right - 300
        painter.text(rule.motto, (right + 14, y), 14, palette.SOFT, Typeface.ITALIC, width=room)
        key = self.app.keys.label(Input.CONFIRM)
        hint = "The rule in force" if rule is self.in_force else f"Click or {key}: fight on under this rule"
        painter.text(hint, (inside.right, y), 13, palette.DIM, align=RIGHT)
        answer, left, y = self.answers.get(rule.id, ""), inside.left, y + 28
        if isinstance(answer, str):
            painter.text(answer, (left, y), 13, palette.DIM, width=inside.width)
            return
        odds = answer.forecast
        for share, figure in zip(forecasts.shares(odds), forecasts.figures(odds), strict=True):
            painter.box((left, y - 5, 10, 10), share.colour, 2)
            left = painter.text(f"{share.label} {figure}", (left + 16, y), 13, palette.SOFT) + 20

    def _paint_row(self, painter: Painter, rule_id: str, place: FRect, current: bool) -> None:
        rule, y = self.rules[rule_id], place.centery
        in_force = rule is self.in_force
        names, figures = place.width * NAME_SHARE, place.right - len(MEASURES) * FIGURE_WIDTH
        if in_force:
            painter.icon(Icon.SHIELD, (place.left + 14, y), palette.BRASS, 14)
        ink, face = (palette.BRASS, Typeface.BOLD) if in_force else (palette.TEXT, Typeface.REGULAR)
        right = painter.text(rule.name, (place.left + 28, y), 14, ink, face, width=names - 44)
        if changes(rule):
            painter.dot((right + 10, y), 3, CHANGED)
        bar = FRect(place.left + names, y - 10, figures - place.left - names - 10, 20)
        answer = self.answers.get(rule_id, "…")
        if isinstance(answer, str):
            painter.text(
                answer, bar.midleft, 13, palette.FAINT, Typeface.ITALIC, width=place.right - bar.left - 8
            )
            return
        _paint_shares(painter, bar, answer)
        for index, (measure, colour, _) in enumerate(MEASURES.values()):
            left, value = figures + index * FIGURE_WIDTH, measure(answer)
            figure = phrases.percent(value)
            painter.text(figure, (left + 56, y), 14, colour if value else palette.FAINT, Typeface.BOLD, RIGHT)
            painter.box((left + 64, y - 3, 58, 6), palette.LINE, 2)
            painter.box((left + 64, y - 3, 58 * float(value), 6), colour, 2)


def _paint_shares(painter: Painter, bar: FRect, answer: Supposed) -> None:
    shares, left = forecasts.shares(answer.forecast), bar.left
    for share, figure in zip(shares, forecasts.figures(answer.forecast), strict=True):
        part = FRect(left, bar.top, 2 + (bar.width - 4 * len(shares)) * float(share.chance), bar.height)
        painter.box(part, share.colour, 2.5)
        ink = palette.INK if max(bytes.fromhex(share.colour[1:7])) > 170 else palette.TEXT
        for text in (f"{share.label} {figure}", figure):
            if painter.measure(text, 12, Typeface.BOLD) < part.width - 6:
                painter.text(text, part.center, 12, ink, Typeface.BOLD, CENTRE)
                break
        left = part.right + 2
