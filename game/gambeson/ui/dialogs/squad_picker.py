"""Picking one side's squad, to a budget or freely."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from gambeson.battle.muster import names_of
from gambeson.battle.scenario import Placement, Side
from gambeson.errors import BadInput
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.prices import cost, price
from gambeson.files.sheets import fighter_shelf
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.fighter_picker import ROW_HEIGHT, FighterPicker
from gambeson.ui.hud.fighter_row import paint_fighter_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, align, column, grid, row
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Row, ScrollList, Stepper
from gambeson.ui.kit.window import App

STEP = 5


class SquadPicker(FighterPicker):
    closes_on_click = False  # a stray one must not throw a squad away

    def __init__(self, app: App, match: Setup, side: Side, on_done: Callable[[Setup], object]) -> None:
        shelf = fighter_shelf()
        by_price = dict(sorted(shelf.sheets.items(), key=lambda each: price(each[1])))
        super().__init__(
            app, f"{palette.SIDE_NAME[side]}’s squad", shelf._replace(sheets=by_price), side, self.pick
        )
        self.match, self.on_done = match, on_done
        self.squad = match.scenario.squad(side)
        dearest = max(map(match.points, Side))
        self.budget = match.budget or dearest + -dearest % STEP
        self.limited = match.context.get("budget") != 0
        self._names: list[str] = []  # as the battle will have them
        self.chosen = ScrollList(
            "Squad", [Row(0, "")], self._paint_member, self._drop, ROW_HEIGHT, shows=lambda: tuple(self.squad)
        )

    @property
    def spent(self) -> int:
        return cost(each.sheet for each in self.squad)

    @property
    def _over(self) -> int:
        return max(self.spent - self.budget, 0) if self.limited else 0

    def layout(self) -> None:
        modes = [Option(True, "Budget"), Option(False, "Free")]
        points = Stepper("Points", f"{self.budget} points", self._step, tooltip="The same for both sides.")
        limit = row(
            ChoiceRow("Limit", modes, self.limited, self._limit).grow(),
            points.grow() if self.limited else None,
        )
        refusal = f"{self._over} over the budget." if self._over else "" if self.squad else "Add a fighter."
        done = Button("Done", self._done, style=ButtonStyle.PRIMARY, icon=Icon.CHECK, refusal=refusal)
        buttons = row(Button("Clear", self._clear, icon=Icon.UNDO).grow(), done.grow())
        about = Paragraph(self._about, face=Typeface.ITALIC, most_lines=2).sized(height=40)
        halves = column(self.finder(), about), column(limit, self._tally(), self._members().grow(), buttons)
        both = grid(*(half.grow() for half in halves), least=300, gap=28)
        self.present(column(self.heading(self.title), both.grow()), 968, 740)

    def _about(self) -> str:
        return self.sheets[self.list.current].about if self.found else ""

    def _tally(self) -> Node:
        ink, enemy = palette.BAD if self._over else palette.SIDE_COLOUR[self.side], self.side.enemy

        def paint_share(painter: Painter, bar: FRect) -> None:
            painter.box(bar, palette.LINE, 2)
            if self.squad:
                painter.box(bar.move_to(width=bar.width * min(self.spent / self.budget, 1)), ink, 2)

        spent = f"{self.spent} of {self.budget} points" if self.limited else f"{self.spent} points"
        theirs = Text(f"{palette.SIDE_NAME[enemy]} has {self.match.points(enemy)}", 13, palette.DIM)
        return column(row(Text(spent, 16, ink, Typeface.BOLD).grow(), theirs), Painted(paint_share, height=8))

    def _members(self) -> Node:
        if not self.squad:
            return align(Text("Choose fighters from the list.", 15, palette.DIM, Typeface.ITALIC))
        index = self.chosen.index
        self._names = names_of(replace(self.match.scenario, placements=tuple(self.squad)))
        self.chosen.show([Row(n, f"Member {n + 1}") for n in range(len(self.squad))])
        self.chosen.go_to(index)
        return self.chosen

    def _limit(self, limited: bool) -> None:
        self.limited = limited
        self.layout()

    def _step(self, step: int) -> None:
        self.budget = max(self.budget + step * STEP, STEP)
        self.layout()

    def pick(self, name: str) -> None:
        self.squad.append(recruit(name, self.sheets[name], self.side))
        self.chosen.index = len(self.squad) - 1
        self.layout()

    def _drop(self, index: int) -> None:
        del self.squad[index]
        self.layout()

    def _clear(self) -> None:
        self.squad.clear()
        self.layout()

    def _done(self) -> None:
        try:
            scenario = regrouped(self.match.scenario, self.side, self.squad)
        except BadInput as error:
            self.app.push(Notice(self.app, "That squad cannot take the field", str(error)))
            return
        self.dismiss()
        self.on_done(replace(self.match, scenario=scenario).with_budget(self.budget * self.limited))

    def _leads(self, member: Placement) -> bool:
        led = any(each.leader for each in self.match.scenario.squad(self.side))
        return member.leader or (led and member is self.squad[0] and not any(m.leader for m in self.squad))

    def row_state(self) -> object:
        return self.limited, self.budget - self.spent

    def paint_row(self, painter: Painter, name: str, place: FRect, current: bool) -> None:
        sheet = self.sheets[name]
        dear = self.limited and self.spent + price(sheet) > self.budget
        ink = palette.DIM if dear else palette.TEXT
        paint_fighter_row(painter, place, sheet, self.side, ink, f"{'+ ' * current}{price(sheet)}")

    def _paint_member(self, painter: Painter, index: int, place: FRect, current: bool) -> None:
        member = self.squad[index]
        note = f"{'Drop  ' * current}{price(member.sheet)}"
        paint_fighter_row(
            painter, place, replace(member.sheet, name=self._names[index]), self.side, note=note
        )
        if self._leads(member):
            painter.icon(Icon.STAR, (place.left + 44, place.top + 12), palette.BRASS, 14)
