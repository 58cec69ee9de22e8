"""Beginning a campaign, or going back to one."""

from functools import partial

from pygame import FRect, Vector2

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
from gambeson.ui.hud.bar import back_button, paint_bar
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, ScrollList, ScrollPane, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import shelf
from gambeson.ui.screens.campaign.band import paint_figure
from gambeson.ui.screens.campaign.journey import go_on, resume
from gambeson.ui.screens.campaign.page import page_of
from gambeson.ui.words import campaign_text

COLUMN, MOST_ROWS = 440, 3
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
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choice, self.level = _Choice(self), USUAL_LEVEL
        self.entries = campaigns()
        self.diorama = Preview(app)
        self.explanation = ScrollPane("Explanation", self._paint_explanation)
        self._tale = self._new = self._old = FRect()

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def update(self, dt: float) -> None:
        self.diorama.update(dt)

    def layout(self) -> None:
        page = page_of(self.app.view)
        self._tale = tale = page.move_to(width=page.width - COLUMN - 24)
        self.diorama.show(
            self.choice.scenario, FRect(tale.left, tale.top + 150, tale.width, tale.height - 350)
        )
        rows = min(len(self.entries), MOST_ROWS)
        self._old = old = FRect(page.right - COLUMN, page.top, COLUMN, rows and 60 + rows * shelf.ROW_HEIGHT)
        top = old.bottom + 12 * bool(rows)
        self._new = new = FRect(old.left, top, COLUMN, page.bottom - top)
        line = FRect(new.left + 18, new.top + 46, COLUMN - 36, 40)
        self.explanation.rect = FRect(line.left + 2, line.bottom + 8, COLUMN - 28, new.height - 228)
        levels = ChoiceRow("Difficulty", LEVELS, self.level, self._set_level)
        levels.rect = FRect(line.left + 100, new.bottom - 120, line.width - 100, 38)
        place = line.move_to(top=new.bottom - 70, height=52)
        start = Button("Set out", self._begin, place, style=ButtonStyle.PRIMARY, icon=Icon.FLAG)
        start.tooltip = "Your other campaigns are kept." if rows else ""
        widgets: list[Widget] = [start, *self.choice.steppers("Rule", [line]), self.explanation, levels]
        if rows:
            listed = shelf.rows_of(self.entries)
            saved = ScrollList("Campaigns", listed, shelf.paint_entry, self._resume, shelf.ROW_HEIGHT)
            saved.rect = FRect(old.left + 12, old.top + 48, COLUMN - 24, rows * shelf.ROW_HEIGHT)
            ask = partial(shelf.ask_to_delete, self.app, self.entries, self._list_again)
            widgets[:0] = saved, Button("Delete…", ask, FRect(old.right - 106, old.top + 12, 94, 28))
        self.controls.replace([*widgets, back_button(self.app, self.app.routes.to_title)])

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
        self.diorama.draw(painter)
        paint_bar(painter, self.app.view.width, "Campaign")
        self._paint_tale(painter, self._tale)
        for panel, heading in ((self._old, "Continue a campaign"), (self._new, "A new campaign, under")):
            if panel.height:
                painter.panel(panel)
                painter.caps(heading, (panel.left + 20, panel.top + 26), palette.BRASS)
        painter.caps("Difficulty", (self._new.left + 20, self._new.bottom - 101))
        self.controls.draw(painter)

    def _paint_tale(self, painter: Painter, area: FRect) -> None:
        told, (middle, top) = story(), area.midtop
        painter.text(
            told.title.upper(), (middle, top + 34), 40, palette.BRASS, Typeface.BOLD, CENTRE, tracking=7
        )
        stitched_rule(painter, (middle, top + 72), 460)
        painter.paragraph(told.opening, (middle, top + 102), 800, 17, palette.TEXT, Typeface.ITALIC, CENTRE)
        pitch = min(area.width / len(told.band), 260)
        for index, person in enumerate(told.band):
            feet = Vector2(middle + pitch * (index - (len(told.band) - 1) / 2), area.bottom - 112)
            paint_figure(painter, in_person(person), feet, 0.85)
            painter.text(person.name, (feet.x, feet.y + 38), 17, face=Typeface.BOLD, align=CENTRE)
            painter.paragraph(
                person.sheet.about, (feet.x, feet.y + 60), pitch - 24, 13, palette.DIM, align=CENTRE
            )

    def _paint_explanation(self, painter: Painter, area: FRect) -> float:
        y = paint_gist(painter, area, self.choice.rule, 14) + 24
        painter.caps("How its harm mends", (area.left, y), palette.BRASS)
        y += 26
        lines = [f"{harm}: {how}." for harm, how in campaign_text.mending(self.choice.rule)]
        for line in (*lines, "The dead stay dead, and one defeat ends the campaign."):
            y = painter.paragraph(line, (area.left, y), area.width, 14, palette.TEXT) + 4
        return y - 10
