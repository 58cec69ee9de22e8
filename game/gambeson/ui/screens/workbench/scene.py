"""The workbench's screen: two fighters, the numbers and the rule, side by side."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.lab.bench import BenchReading
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.match.setup import Setup, WayBack, players_for
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.hud.bar import BAR_HEIGHT, back_button, paint_bar
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Cached, Icon, Painter
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.workbench.fighter_panel import FighterPanel
from gambeson.ui.screens.workbench.readout import Readout
from gambeson.ui.screens.workbench.rule_panel import BenchRulePanel
from gambeson.ui.screens.workbench.session import Session

MARGIN, GAP = 16, 12
LARGEST_PAGE = (1800, 1000)
FIGHTER_SHARE, RULE_SHARE = 0.2, 0.24  # of the page's width
FOOT = 52
NEWS_SECONDS = 5
FIGHT_HINT = (
    "Play Blue in this duel, with these sheets, tracks and settings. "
    "Position, the rear and range are then whatever the field makes them."
)


class WorkbenchScene(Scene):
    def __init__(self, app: App, work: Background[BenchReading] | None = None) -> None:
        super().__init__(app)
        self.session = Session(work or Background())
        self.fighters = [FighterPanel(self, self.session, side, self._tell) for side in Side]
        self.readout = Readout(self.session)
        self.rule_panel = BenchRulePanel(self, self.session, self._tell)
        self.news = ""
        self._news_until = 0.0
        self._bar = Cached(margin=0)

    def layout(self) -> None:
        view = self.app.view
        room = FRect(0, BAR_HEIGHT, view.width, view.height - BAR_HEIGHT).inflate(-2 * MARGIN, -2 * MARGIN)
        page = room.clip(FRect((0, 0), LARGEST_PAGE).move_to(center=room.center))
        place = FRect(page.topleft, (round(page.width * FIGHTER_SHARE), page.height))
        widgets: list[Widget] = []
        for fighter in self.fighters:
            widgets += fighter.layout(place)
            place = place.move(place.width + GAP, 0)
        rule = FRect(place.topleft, (round(page.width * RULE_SHARE), page.height - FOOT - GAP))
        widgets += self.rule_panel.layout(rule)
        self.readout.rect = FRect(rule.right + GAP, page.top, page.right - rule.right - GAP, page.height)
        foot = FRect(rule.left, page.bottom - FOOT, rule.width, FOOT)
        back = back_button(self.app, self._leave)
        self.controls.replace([*widgets, *self._foot(foot), self.readout, *self._baseline_buttons(), back])

    def _foot(self, place: FRect) -> list[Widget]:
        options = [
            Option(side, f"{name} first", tooltip=f"{name} strikes first in every round")
            for side, name in palette.SIDE_NAME.items()
        ]
        first = self.session.bench.first
        order = ChoiceRow("Order", options, first, self._start_with, colour=palette.SIDE_COLOUR[first])
        order.rect = FRect(place.left, place.top + 6, 204, place.height - 12)
        fight = Button(
            "Fight it", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE, tooltip=FIGHT_HINT
        )
        fight.rect = FRect(
            order.rect.right + GAP, place.top, place.right - order.rect.right - GAP, place.height
        )
        return [order, fight]

    def _baseline_buttons(self) -> list[Widget]:
        session, place = self.session, self.readout.parts()["Baseline"]
        refusal = "This is the baseline." if session.bench == session.baseline else ""
        pin = Button("Pin this", self._pin, icon=Icon.FLAG, refusal=refusal, tooltip="Make this the baseline")
        pin.rect = FRect(place.right - 104, place.top + 10, 104, 28)
        hint = "Put the baseline back on the bench"
        restore = Button("Restore", self._restore, icon=Icon.UNDO, refusal=refusal, tooltip=hint)
        restore.rect = pin.rect.move(-112, 0)
        return [restore, pin]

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

    def _fight(self) -> None:
        bench = self.session.bench
        ground = duel_scenario(bench.corners[0].sheet, bench.corners[1].sheet, bench.first)
        placements = tuple(each._replace(tracks=bench.corner(each.side).tracks) for each in ground.placements)
        back = WayBack("Back to the workbench", partial(self.app.show, self))
        scenario = replace(ground, placements=placements)
        self.app.routes.to_battle(Setup(scenario, (bench.rule, bench.rule), players_for("solo"), back=back))

    def unsaved(self) -> bool:
        return any(map(self.session.edited, Side)) or bool(changes(self.session.bench.rule))

    def _leave(self) -> None:
        leave = self.app.routes.to_lab
        if self.unsaved():
            text = "Changes that you have not saved as a sheet or a house rule will be lost."
            self.app.push(Notice(self.app, "Leave the workbench?", text, "Stay", ("Leave", leave)))
        else:
            leave()

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event):
            match event.action:
                case Input.CANCEL:
                    self._leave()
                case Input.PICK_RULE:
                    self.rule_panel.open_picker()

    def update(self, dt: float) -> None:
        if self.session.follow_files(self.app.now):
            self.layout()
            self.app.redraw()
        if self.session.work_out():
            self.app.redraw()
        if self.news and self.app.now > self._news_until:
            self.news = ""
            self.app.redraw()

    def draw(self, painter: Painter) -> None:
        width = self.app.view.width
        painter.backdrop()
        self._bar.draw(
            painter, (0, 0, width, BAR_HEIGHT + 2), None, lambda on: paint_bar(on, width, "Workbench")
        )
        if self.news:
            painter.pill(self.news, (width / 2, BAR_HEIGHT / 2), palette.GOOD, 14, CENTRE)
        for fighter in self.fighters:
            fighter.draw(painter)
        self.rule_panel.draw(painter)
        self.readout.show(painter)
        self.controls.draw(painter)

    def close(self) -> None:
        self.session.rest()
