"""The whole rulebook, to read and to choose from."""

from collections.abc import Callable, Sequence

from pygame import Event, FRect

from gambeson.rules.catalog import all_rules
from gambeson.rules.rule import Family, Rule
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.keys import Action
from gambeson.ui.paint import Face, Icon, Painter
from gambeson.ui.screens.dialog import Dialog
from gambeson.ui.screens.rule_text import paint_rule
from gambeson.ui.widgets import Button, ButtonStyle, Row, ScrollList, ScrollPane

LIST_WIDTH = 350


def rulebook_with(rule: Rule) -> list[Rule]:
    """Every rule by family, with this one, which may be changed or a user's own, in its place."""
    by_id = {each.id: each for each in all_rules()} | {rule.id: rule}
    return sorted(by_id.values(), key=lambda each: list(Family).index(each.family))


class RulePicker(Dialog):
    def __init__(
        self, app: App, in_force: Rule, on_pick: Callable[[Rule], object], rules: Sequence[Rule] | None = None
    ) -> None:
        super().__init__(app)
        self.in_force = in_force
        self.on_pick = on_pick
        rows = [Row(rule, rule.name, rule.family) for rule in rules or rulebook_with(in_force)]
        self.list = ScrollList("Rules", rows, self._paint_row, self._pick, row_height=38)
        self.list.index = next((index for index, row in enumerate(rows) if row.value is in_force), 0)
        self.page = ScrollPane(
            "Explanation", lambda painter, area: paint_rule(painter, area, self.list.current, 16)
        )
        self.use = Button("Use this rule", lambda: self._pick(self.list.current), style=ButtonStyle.PRIMARY)

    def layout(self) -> None:
        inside = self.centre(1120, 750)
        self.list.rect = FRect(inside.left, inside.top + 54, LIST_WIDTH, inside.height - 54)
        self.list.go_to(self.list.index)
        left = self.list.rect.right + 48
        self.page.rect = FRect(left, inside.top + 132, inside.right - left, inside.height - 132 - 60)
        self.use.rect = FRect(inside.right - 200, inside.bottom - 46, 200, 46)
        self.controls.replace([self.list, self.page, self.use, self.close_button()])

    def _pick(self, rule: Rule) -> None:
        self.app.pop()
        self.on_pick(rule)

    def handle(self, event: Event) -> None:
        shown = self.list.current
        if self.app.keys.action(event) is Action.PICK_RULE:
            self.dismiss()
        else:
            super().handle(event)
        if self.list.current is not shown:
            self.page.scroll_to(0)

    def paint(self, painter: Painter) -> None:
        inside = self.inside
        right = painter.text("What should armor do?", (inside.left, inside.top + 12), 24, face=Face.BOLD)
        painter.text(f"{len(self.list.rows)} rules", (right + 18, inside.top + 16), 14, palette.DIM)
        painter.divider((inside.left, inside.top + 46), inside.width)
        painter.divider((self.list.rect.right + 20, inside.top + 66), inside.height - 66, upright=True)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        rule, page = self.list.current, self.page.rect
        painter.caps(rule.family, (page.left, page.top - 54), palette.BRASS, width=page.width)
        painter.text(rule.name, (page.left, page.top - 22), 28, face=Face.BOLD, width=page.width)
        right = painter.caps("Id", (page.left, self.use.rect.centery))
        painter.text(
            rule.id, (right + 10, self.use.rect.centery), 13, palette.DIM, Face.MONO, width=page.width - 250
        )

    def _paint_row(self, painter: Painter, rule: Rule, place: FRect, current: bool) -> None:
        ink, face = (palette.BRASS, Face.BOLD) if current else (palette.TEXT, Face.REGULAR)
        painter.text(rule.name, (place.left + 14, place.centery), 16, ink, face, width=place.width - 54)
        if rule is self.in_force:
            painter.icon(Icon.CHECK, (place.right - 22, place.centery), palette.BRASS, 16)
