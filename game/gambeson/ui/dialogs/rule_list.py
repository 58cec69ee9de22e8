"""The picker's list: rules to start with, others by family, those to copy, and those that would not load."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.files.starters import WorkedRule
from gambeson.rules.rule import Rule
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Row, ScrollList
from gambeson.ui.kit.widgets.choices import CHANGED

START_HERE = "Start with these"
TO_COPY = "Starter house rules to copy"
BROKEN = "Files that cannot be used"
NO_MATCH = "No rule matches"


class RuleList(ScrollList[str]):
    """Its values are ids, the paths of rules to copy, or messages.

    Only a click moves its mark, so the mouse can cross to the options.
    """

    def __init__(
        self, in_force: tuple[Rule, Rule], rules: dict[str, Rule], use: Callable[[], object]
    ) -> None:
        super().__init__(
            "Rules", [Row("", NO_MATCH)], self._paint_row, lambda _: use(), 32, shows=self._looks
        )
        self._in_force = in_force
        self._rules = rules
        self._worked: dict[str, WorkedRule] = {}
        self._pointer: Vector2 | None = None

    def offer(
        self,
        rules: Sequence[Rule],
        worked: Sequence[WorkedRule],
        problems: Sequence[str],
        current: Rule | None,
        starters: Sequence[str] = (),
    ) -> None:
        rows = [Row(each, self._rules[each].name, START_HERE) for each in starters]
        rows += [Row(rule.id, rule.name, rule.family) for rule in rules if rule.id not in starters]
        rows += [Row(problem, file_of(problem), BROKEN) for problem in problems]
        self._worked = {str(each.path): each for each in worked}
        rows += [Row(path, title_of(each), TO_COPY) for path, each in self._worked.items()]
        self.show(rows or [Row("", NO_MATCH)])
        if current:
            self.index = [row.value for row in rows].index(current.id)

    @property
    def worked(self) -> WorkedRule | None:
        """The current row, if it is one to copy."""
        return self._worked.get(self.current)

    def centre(self) -> None:
        self.scroll_to(self._bottoms[self.index] - self.rect.height / 2)

    def hover(self, pointer: Vector2) -> None:
        pass

    def click(self, pointer: Vector2) -> None:
        if self._grip is None:
            super().hover(pointer)

    def is_current(self, pointer: Vector2) -> bool:
        return self.lies_under(pointer) and self._index_at(pointer) == self.index

    def _looks(self) -> object:
        return tuple(self._rules.values())

    def paint(self, painter: Painter, attention: Attention) -> None:
        self._pointer = attention.pointer
        super().paint(painter, attention)

    def _paint_row(self, painter: Painter, value: str, place: FRect, current: bool) -> None:
        if self._pointer and place.collidepoint(self._pointer) and not current:
            painter.box(place.inflate(0, -2), palette.HOVERED, 5)
        rule, left, y = self._rules.get(value), place.left + 14, place.centery
        ink, face = (palette.BRASS, Typeface.BOLD) if current else (palette.TEXT, Typeface.REGULAR)
        if worked := self._worked.get(value):
            right = painter.text(title_of(worked), (left, y), 15, ink, face, width=place.width - 28)
            end = place.right - 8
            if title_of(worked) != worked.game:
                painter.text(worked.game, (end, y), 12, palette.DIM, align=RIGHT, width=end - right - 8)
            return
        if rule is None:
            name, ink = (file_of(value), palette.BAD) if value else (NO_MATCH, palette.DIM)
            painter.text(name, (left, y), 15, ink, width=place.width - 28)
            return
        right = painter.text(rule.name, (left, y), 15, ink, face, width=place.width - 80)
        if changes(rule):
            painter.dot((right + 10, y), 4, CHANGED)
        for side, used, inset in zip(Side, self._in_force, (36, 18), strict=True):
            if used.id == rule.id:
                painter.icon(Icon.SHIELD, (place.right - inset, y), palette.SIDE_COLOUR[side], 14)


def title_of(worked: WorkedRule) -> str:
    words = worked.id.replace("-", " ")
    return worked.game if words == worked.game.casefold() else words.capitalize()


def file_of(problem: str) -> str:
    """The name of the file that a message begins with."""
    return problem.partition(": ")[0].replace("\\", "/").rpartition("/")[2]
