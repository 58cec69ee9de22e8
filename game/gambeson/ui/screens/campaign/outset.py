"""Beginning a campaign, or going back to one."""

from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.campaign import Journal, ListedCampaign, begin, next_scenario, story
from gambeson.campaign.under_way import campaigns, forget_battle
from gambeson.errors import BadInput
from gambeson.match.setup import USUAL_LEVEL, fresh_seed
from gambeson.rules.catalog import find_rule
from gambeson.rules.rule import Rule
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.dialogs.rule_text import paint_gist
from gambeson.ui.hud.bar import back_button, titled_screen
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Paragraph,
    Text,
    align,
    column,
    grid,
    lay_out,
    panel,
    row,
    scroll,
)
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, ScrollList, ScrollPane
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import shelf
from gambeson.ui.screens.campaign.band import figure
from gambeson.ui.screens.campaign.journey import go_on, resume
from gambeson.ui.screens.campaign.page import banner
from gambeson.ui.words import campaign_text

MOST_ROWS = 3
LEVELS = [Option(level, level.capitalize()) for level in ("easy", "normal", "hard")]


class _Choice(RuleChooser):
    one_for_both = True

    def __init__(self, scene: "OutsetScene") -> None:
        self._scene = scene
        self.rule = find_rule(story().rule)
        self._first = next_scenario(begin(self.rule, 0))
        super().__init__(scene.app)

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self.rule, self.rule

    @property
    def scenario(self) -> Scenario:
        return self._first

    def apply(self, a: Rule, b: Rule) -> None:
        self.rule = a
        self._scene.explanation.scroll_to(0)
        self._scene.layout()


class OutsetScene(Scene):
    smallest_view = TIGHT_VIEW

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choice, self.level = _Choice(self), USUAL_LEVEL
        self.entries = campaigns()
        self.diorama = Preview(app)
        self.explanation = ScrollPane("Explanation", self._paint_explanation, shows=lambda: self.choice.rule)

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def layout(self) -> None:
        app, told = self.app, story()
        people = (
            column(
                figure(in_person(each), 0.85),
                Text(each.name, 17, face=Typeface.BOLD, align=CENTRE),
                Paragraph(each.sheet.about, 13, palette.DIM, align=CENTRE),
                gap=0,
            )
            for each in told.band
        )
        picture = self.diorama.of(self.choice.scenario).grow()
        tale = scroll(
            "Tale",
            banner(told.title, told.opening, size=min(app.view.width / 30, 40)),
            picture,
            grid(*people, least=150, gap=20),
        )
        start = Button("Set out", self._begin, style=ButtonStyle.PRIMARY, icon=Icon.FLAG)
        start.tooltip = "Your other campaigns are kept." if self.entries else ""
        new = column(
            Caps("A new campaign, under", palette.BRASS),
            *self.choice.steppers("Rule"),
            self.explanation.grow(),
            row(
                Caps("Difficulty"),
                ChoiceRow("Difficulty", LEVELS, self.level, self._set_level).grow(),
                gap=16,
            ),
            start.sized(height=52),
            gap=10,
        )
        choices = scroll("Choices", self._begun(), panel(new).grow(), gap=12)
        body = row(tale.sized(0).grow(), choices.sized(440 if app.view.width >= 1000 else 340), gap=24)
        tree = titled_screen(app, "Campaign", back_button(app, app.routes.to_title), body)
        opening = not self.controls.widgets
        widgets = lay_out(tree, app.painter, app.view)
        self.controls.replace(widgets)
        if opening:
            self.controls.focus(next((each for each in widgets if isinstance(each, ScrollList)), start))

    def _begun(self) -> Node | None:
        if not self.entries:
            return None
        rows = shelf.rows_of(self.entries)
        saved = ScrollList("Campaigns", rows, shelf.paint_entry, self._resume, shelf.ROW_HEIGHT, shows=tuple)
        saved.sized(height=min(len(rows), MOST_ROWS) * shelf.ROW_HEIGHT)
        delete = Button("Delete…", partial(shelf.ask_to_delete, self.app, self.entries, self._list_again))
        heading = Caps("Continue a campaign", palette.BRASS)
        return panel(column(heading, saved, align(delete.sized(height=28), RIGHT), gap=6), (16, 12))

    def _list_again(self) -> None:
        self.entries = campaigns()
        self.layout()

    def _set_level(self, level: str) -> None:
        self.level = level

    def _resume(self, entry: ListedCampaign) -> None:
        resume(self.app, entry.path)

    def _begin(self) -> None:
        try:
            journal = Journal.start(begin(self.choice.rule, fresh_seed(), self.level))
        except BadInput as error:
            self.app.push(Notice(self.app, "This campaign cannot start", str(error)))
            return
        forget_battle(journal.path)  # left by a deleted campaign of the same name
        go_on(self.app, journal)

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event):
            match event.action:
                case Input.CANCEL:
                    self.app.routes.to_title()
                case Input.PICK_RULE:
                    self.choice.open_picker()

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        super().draw(painter)

    def _paint_explanation(self, painter: Painter, area: FRect) -> float:
        y = paint_gist(painter, area, self.choice.rule, 14) + 24
        painter.caps("How its harm mends", (area.left, y), palette.BRASS)
        y += 26
        lines = [f"{harm}: {how}." for harm, how in campaign_text.mending(self.choice.rule)]
        for line in (*lines, "The dead stay dead, and one defeat ends the campaign."):
            y = painter.paragraph(line, (area.left, y), area.width, 14, palette.TEXT) + 4
        return y - 10
