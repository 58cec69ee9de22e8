"""The workbench's screen: two fighters, the numbers and the rule, side by side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gambeson.battle.scenario import Side
from gambeson.lab.bench import BenchReading
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.match.setup import Setup, WayBack, players_for
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.hud.bar import BAR_HEIGHT, TitledScreen
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Node,
    Text,
    align,
    column,
    flow,
    row,
)
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option
from gambeson.ui.kit.window import App
from gambeson.ui.screens.workbench.fighter_panel import FighterPanel
from gambeson.ui.screens.workbench.readout import readout
from gambeson.ui.screens.workbench.rule_panel import BenchRulePanel
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.screens.workbench.solve_dialog import SolveDialog

GAP = 12
LARGEST_PAGE = (1800, 1000)
SIDE_BY_SIDE = 1260  # in a narrower view the fighters and the rule take turns
NEWS_SECONDS = 5
FIGHT_HINT = (
    "Play Blue in this duel, with these sheets, tracks and settings. "
    "Position, the rear and range are then whatever the field makes them."
)


def open_workbench(app: App) -> None:
    app.show(WorkbenchScene(app))


class WorkbenchScene(TitledScreen):
    title = "Workbench"

    def __init__(self, app: App, work: Background[BenchReading] | None = None) -> None:
        super().__init__(app)
        self.session = Session(work or Background())
        self.fighters = [FighterPanel(self, self.session, side, self._tell) for side in Side]
        self.rule_panel = BenchRulePanel(self, self.session, self._tell)
        self.solver = SolveDialog(app, self.session, self._solved)  # kept, so that it remembers the question
        self.news = ""
        self._news_until = 0.0
        self._tab = 0

    def layout(self) -> None:
        app = self.app
        panels = [*(each.node() for each in self.fighters), self.rule_panel.node()]
        numbers = readout(self.session, *self._baseline_buttons()).grow()
        if app.view.width >= SIDE_BY_SIDE:
            rule = column(panels[2].grow(), self._foot(), gap=GAP)
            shares = (panels[0], 21), (panels[1], 21), (rule, 25), (numbers, 33)
            body = row(*(node.sized(0).grow(share) for node, share in shares), gap=GAP)
        else:
            names = [Option(*each) for each in enumerate([*palette.SIDE_NAME.values(), "Rule"])]
            left = column(ChoiceRow("Change", names, self._tab, self._turn_to), panels[self._tab].grow())
            body = row(left.sized(350), column(numbers, self._foot()).sized(0).grow(), gap=GAP)
        page = align(body.sized(LARGEST_PAGE[0], min(LARGEST_PAGE[1], app.view.height - BAR_HEIGHT - 28)))
        news = Text(self.news, 14, palette.GOOD, Typeface.BOLD)
        self.present(page, news)

    def _turn_to(self, tab: int) -> None:
        self._tab = tab
        self.layout()

    def _foot(self) -> Node:
        options = [
            Option(side, f"{name} first", tooltip=f"{name} strikes first in every round")
            for side, name in palette.SIDE_NAME.items()
        ]
        first = self.session.bench.first
        order = ChoiceRow("Order", options, first, self._start_with, colour=palette.SIDE_COLOUR[first])
        fight = Button(
            "Fight it", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE, tooltip=FIGHT_HINT
        )
        solve = Button(
            "Solve", self._solve, tooltip="Find the value of any dial that gives the figure you want"
        )
        return flow(order.sized(196, 40).grow(), solve.sized(72).grow(), fight.sized(104).grow(), gap=6)

    def _baseline_buttons(self) -> list[Node]:
        session = self.session
        refusal = "This is the baseline." if session.bench == session.baseline else ""
        pin = Button("Pin this", self._pin, icon=Icon.FLAG, refusal=refusal, tooltip="Make this the baseline")
        hint = "Put the baseline back on the bench"
        restore = Button("Restore", self._restore, icon=Icon.UNDO, refusal=refusal, tooltip=hint)
        return [restore.sized(height=28), pin.sized(height=28)]

    def _start_with(self, side: Side) -> None:
        self.session.put(self.session.bench._replace(first=side))
        self.layout()

    def _pin(self) -> None:
        self.session.pin()
        self.layout()

    def _restore(self) -> None:
        self.session.restore()
        self.rule_panel.form.clear()
        self.layout()

    def _tell(self, news: str) -> None:
        self.news, self._news_until = news, self.app.now + NEWS_SECONDS
        self.layout()

    def _solve(self) -> None:
        self.app.push(self.solver)

    def _solved(self) -> None:
        self.rule_panel.form.clear()
        self.layout()

    def _fight(self) -> None:
        bench = self.session.bench
        ground = duel_scenario(bench.corners[0].sheet, bench.corners[1].sheet, bench.first)
        placements = tuple(each._replace(tracks=bench.corner(each.side).tracks) for each in ground.placements)
        back = WayBack("Back to the workbench", partial(self.app.show, self))
        scenario = replace(ground, placements=placements)
        self.app.routes.to_battle(Setup(scenario, (bench.rule, bench.rule), players_for("solo"), back=back))

    def unsaved(self) -> bool:
        return any(map(self.session.edited, Side)) or bool(changes(self.session.bench.rule))

    def leave(self) -> None:
        leave = partial(self.app.routes.to, "lab")
        if self.unsaved():
            text = "Changes that you have not saved as a sheet or a house rule will be lost."
            self.app.push(Notice(self.app, "Leave the workbench?", text, "Stay", ("Leave", leave)))
        else:
            leave()

    def shortcuts(self) -> dict[Input, Callable[[], object]]:
        return {Input.PICK_RULE: self.rule_panel.open_picker}

    def update(self, dt: float) -> None:
        dated = bool(self.news) and self.app.now > self._news_until
        if dated:
            self.news = ""
        if any([self.session.follow_files(self.app.now), self.session.work_out(), dated]):
            self.layout()
            self.app.redraw()

    def close(self) -> None:
        self.session.rest()
