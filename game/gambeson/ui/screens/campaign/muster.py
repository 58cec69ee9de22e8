"""A new campaign: who goes, how hard it is, under which laws, and on which road."""

from collections.abc import Callable, Iterator
from functools import partial

from gambeson.campaign import DIFFICULTIES, Campaign, Journal, Member, begin, story
from gambeson.campaign.people import BAND_AT_FIRST, candidates
from gambeson.campaign.perks import PERKS
from gambeson.campaign.road_making import laid_stops
from gambeson.campaign.under_way import forget_battle
from gambeson.errors import BadInput
from gambeson.match.setup import fresh_seed
from gambeson.rules.catalog import find_rule
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.rule_chooser import ChosenRules
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.hud.map_list import showpiece
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    CENTRE,
    Caps,
    Node,
    Paragraph,
    Text,
    behind,
    column,
    grid,
    panel,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.band import figure
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.words import campaign_text
from gambeson.ui.words.phrases import sheet_gear_text

LAWS = [Option(False, "By land"), Option(True, "One rule")]
BY_LAND = "Each land has its own law of armor. Plate is a fortune in one valley and a trap in the next."


class MusterScene(TitledScreen):
    title = "A new campaign"

    def __init__(self, app: App, like: Campaign | None = None, same_road: bool = False) -> None:
        """It starts with the band, the difficulty and the laws of the campaign that it is `like`."""
        super().__init__(app)
        self.band = [each.name for each in candidates()[:BAND_AT_FIRST]]
        went = {each.name for each in (*like.band, *(one.member for one in like.fallen))} if like else set()
        if len(again := [each.name for each in candidates() if each.name in went]) == BAND_AT_FIRST:
            self.band = again
        self.difficulty = like.difficulty if like else "normal"
        self.one_rule = bool(like and like.road.one_rule)
        rule = like.rule if like and self.one_rule else find_rule(story().rule)
        self.choice = ChosenRules(app, (rule, rule), showpiece(), partial(self._set, "one_rule", True))
        self.choice.one_for_both = True
        self._starting: Iterator[str] | None = None
        self._news = ""  # of the road that is being made
        self.seed = NumberEntry(app, "Seed", "A new road", "The same seed makes the same road.")
        self.seed.text = str(like.seed) if like and same_road else ""

    def layout(self) -> None:
        app, opening = self.app, not self.controls.widgets
        roomy = app.view.height >= 700 and app.view.width >= 1200
        people = grid(
            *(self._person(each, roomy).grow() for each in candidates()),
            columns=5,
            least=90,
            gap=10 if roomy else 6,
        )
        heading = row(
            Text(f"Choose {BAND_AT_FIRST} to set out", 24 if roomy else 17, palette.BRASS, Typeface.BOLD),
            Text(", ".join(self.band), 15 if roomy else 13, palette.SOFT).grow(),
            gap=18,
        )
        start = Button("Set out", self._set_out, style=ButtonStyle.PRIMARY, icon=Icon.FLAG)
        if missing := BAND_AT_FIRST - len(self.band):
            start.refusal = f"Choose {missing} more for the band."
        terms = column(
            scroll("Terms", *self._terms(roomy), gap=10 if roomy else 4).grow(),
            start.sized(height=52 if roomy else 42),
        )
        body = row(
            column(heading, scroll("People", people.grow()).grow()).sized(0).grow(),
            panel(terms, 16 if roomy else 12).sized(360 if roomy else 270),
            gap=20 if roomy else 12,
        )
        self.present(body)
        if opening:
            self.controls.focus(start)

    def _person(self, person: Member, roomy: bool) -> Node:
        sheet, going = person.sheet, person.name in self.band
        perks = [PERKS[each] for each in person.perks]
        card = Card(person.name, partial(self._toggle, person.name), selected=going)
        gear, moves = sheet_gear_text(sheet), ", ".join(each.name for each in person.moves)
        meanings = [f"{each.name}: {each.meaning}" for each in perks]
        meanings += [f"{each.name}: {each.meaning}" for each in person.moves]
        card.tooltip = "\n".join(dict.fromkeys(meanings if roomy else (sheet.about, gear, *meanings)))
        details = (
            Paragraph(gear, 13, palette.TEXT, align=CENTRE),
            Paragraph(
                ", ".join(filter(None, (*(each.name for each in perks if not each.move), moves))),
                13,
                palette.GOOD,
                align=CENTRE,
            ),
            space(height=4),
            Paragraph(sheet.about, 13, palette.DIM, Typeface.ITALIC, CENTRE),
        )
        content = column(
            figure(in_person(person), (1.15 if self.app.view.height >= 860 else 0.75) if roomy else 0.68),
            Text(
                person.name,
                19 if roomy else 14,
                palette.BRIGHT_BRASS if going else palette.TEXT,
                Typeface.BOLD,
                CENTRE,
            ),
            Paragraph(sheet.name, 13 if roomy else 12, palette.DIM, align=CENTRE),
            *(details if roomy else ()),
            gap=1,
        )
        return behind(card, content, (10, 14) if roomy else (3, 8))

    def _terms(self, roomy: bool) -> list[Node | None]:
        levels, size = [Option(id, each.name) for id, each in DIFFICULTIES.items()], 14 if roomy else 12
        rule = self.choice.rules[0]
        mending = (f"{harm}: {how}." for harm, how in campaign_text.mending(rule))
        one_rule = [*self.choice.steppers("Rule"), Paragraph("\n".join((rule.summary, *mending)), size)]
        return [
            Caps("Difficulty", palette.BRASS),
            ChoiceRow("Difficulty", levels, self.difficulty, partial(self._set, "difficulty")),
            Paragraph(DIFFICULTIES[self.difficulty].line, size),
            space(height=6 if roomy else 0),
            Caps("The law of armor", palette.BRASS),
            ChoiceRow("Laws", LAWS, self.one_rule, partial(self._set, "one_rule")),
            *(one_rule if self.one_rule else [Paragraph(BY_LAND, size)]),
            space(height=6 if roomy else 0),
            row(Caps("Seed", palette.BRASS), self.seed.grow(), gap=14),
        ]

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.layout()

    def _toggle(self, name: str) -> None:
        """One too many sends home whoever was chosen first."""
        others = [each for each in self.band if each != name]
        self.band = others if name in self.band else [*others, name][-BAND_AT_FIRST:]
        self.layout()

    def _set_out(self) -> None:
        self._starting = self._begin()
        self._news = next(self._starting)

    @property
    def animating(self) -> bool:
        return super().animating or self._starting is not None

    def update(self, dt: float) -> None:
        """Making a road takes a second or two, so each frame makes one stop."""
        if starting := self._starting:
            self._starting, self._news = None, next(starting, "")
            self._starting = starting if self._news else None
            self.app.redraw()

    def _begin(self) -> Iterator[str]:
        seed = fresh_seed() if self.seed.number is None else self.seed.number
        band = [each.name for each in candidates() if each.name in self.band]
        rule = self.choice.rules[0] if self.one_rule else None
        yield "Finding the road…"
        try:
            for stop in laid_stops(seed, DIFFICULTIES[self.difficulty], rule):
                yield f"Finding the road: leg {stop.leg + 1}…"
            journal = Journal.start(begin(seed, self.difficulty, rule, band))
        except BadInput as error:
            self.app.push(Notice(self.app, "This campaign cannot start", str(error)))
            return
        forget_battle(journal.path)  # left by a deleted campaign of the same name
        self.app.routes.to_campaign_stage(journal)

    def handle(self, event: InputEvent) -> None:
        if self._starting:
            if event.action is Input.CANCEL:
                self._starting = None
                self.app.redraw()
        else:
            super().handle(event)

    def shortcuts(self) -> dict[Input, Callable[[], object]]:
        return {Input.PICK_RULE: self.choice.open_picker}

    def leave(self) -> None:
        self.app.routes.to_campaign()

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self._starting:
            painter.box(self.app.view, palette.faded(palette.NIGHT, 0.7))
            painter.pill(self._news, self.app.view.center, palette.BRASS, 22)
