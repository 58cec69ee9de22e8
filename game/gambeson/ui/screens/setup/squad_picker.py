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
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.hud.fighter_row import paint_fighter_row, shelf_rows
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Row, ScrollList, Stepper, Widget
from gambeson.ui.kit.window import App

STEP = 5
COLUMN, ROW = 440, 54


class SquadPicker(Dialog):
    closes_on_click = False  # a stray one must not throw a squad away

    def __init__(self, app: App, match: Setup, side: Side, on_done: Callable[[Setup], object]) -> None:
        super().__init__(app)
        self.match, self.side, self.on_done = match, side, on_done
        self.squad = match.scenario.squad(side)
        dearest = max(map(match.points, Side))
        self.budget = match.budget or dearest + -dearest % STEP
        self.limited = match.context.get("budget") != 0
        self._names: list[str] = []  # as the battle will have them
        self.sheets, self.problems = fighter_shelf()
        rows = shelf_rows(sorted(self.sheets, key=lambda name: price(self.sheets[name])))
        self.roster = ScrollList("Roster", rows, self._paint_offer, self._add, ROW)
        self.chosen = ScrollList("Squad", [Row(0, "")], self._paint_member, self._drop, ROW)

    @property
    def spent(self) -> int:
        return cost(each.sheet for each in self.squad)

    @property
    def _over(self) -> int:
        return max(self.spent - self.budget, 0) if self.limited else 0

    def layout(self) -> None:
        inside = self.centre(2 * COLUMN + 88, 740)
        modes = [Option(True, "Budget"), Option(False, "Free")]
        place = FRect(inside.right - 420, inside.top - 8, 180, 36)
        widgets: list[Widget] = [self.roster]
        self.roster.rect = FRect(inside.left, inside.top + 44, COLUMN, inside.height - 112)
        if self.squad:
            index = self.chosen.index
            self.chosen.rect = FRect(inside.right - COLUMN, inside.top + 104, COLUMN, inside.height - 172)
            self._names = names_of(replace(self.match.scenario, placements=tuple(self.squad)))
            self.chosen.show([Row(n, f"Member {n + 1}") for n in range(len(self.squad))])
            self.chosen.go_to(index)
            widgets.append(self.chosen)
        widgets.append(ChoiceRow("Limit", modes, self.limited, self._limit, place))
        if self.limited:
            place, tip = FRect(place.right + 12, place.top, 184, 36), "The same for both sides."
            widgets.append(Stepper("Points", f"{self.budget} points", self._step, None, place, tip))
        refusal = f"{self._over} over the budget." if self._over else "" if self.squad else "Add a fighter."
        done = FRect(inside.right - 200, inside.bottom - 48, 200, 48)
        widgets += [
            Button("Clear", self._clear, done.move(-212, 0), icon=Icon.UNDO),
            Button("Done", self._done, done, style=ButtonStyle.PRIMARY, icon=Icon.CHECK, refusal=refusal),
        ]
        if self.problems:
            notice = Notice(self.app, "Sheets that cannot be used", "\n".join(self.problems))
            place = FRect(inside.left + COLUMN - 150, inside.top - 8, 150, 36)
            widgets.append(Button(f"{len(self.problems)} left out", lambda: self.app.push(notice), place))
        self.controls.replace([*widgets, self.close_button()])

    def _limit(self, limited: bool) -> None:
        self.limited = limited
        self.layout()

    def _step(self, step: int) -> None:
        self.budget = max(self.budget + step * STEP, STEP)
        self.layout()

    def _add(self, name: str) -> None:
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

    def _paint_offer(self, painter: Painter, name: str, place: FRect, current: bool) -> None:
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

    def draw(self, painter: Painter) -> None:
        inside, colour = self.inside, palette.SIDE_COLOUR[self.side]
        painter.panel(self.frame, opacity=1)
        title = f"{palette.SIDE_NAME[self.side]}’s squad"
        painter.text(title, (inside.left, inside.top + 10), 22, colour, Typeface.BOLD)
        bar, ink = (
            FRect(inside.right - COLUMN, inside.top + 82, COLUMN, 8),
            palette.BAD if self._over else colour,
        )
        theirs = f"{palette.SIDE_NAME[self.side.enemy]} has {self.match.points(self.side.enemy)}"
        painter.text(theirs, (bar.right, bar.top - 18), 13, palette.DIM, align=RIGHT)
        spent = f"{self.spent} of {self.budget} points" if self.limited else f"{self.spent} points"
        painter.text(spent, (bar.left, bar.top - 18), 16, ink, Typeface.BOLD)
        painter.box(bar, palette.LINE, 2)
        if self.squad:
            painter.box((*bar.topleft, COLUMN * min(self.spent / self.budget, 1), 8), ink, 2)
        else:
            hint = "Choose fighters from the list."
            painter.text(hint, (bar.centerx, bar.top + 120), 15, palette.DIM, Typeface.ITALIC, CENTRE)
        about = self.sheets[self.roster.current].about
        painter.paragraph(
            about, (inside.left, inside.bottom - 38), COLUMN, 14, face=Typeface.ITALIC, most_lines=2
        )
        self.controls.draw(painter)
