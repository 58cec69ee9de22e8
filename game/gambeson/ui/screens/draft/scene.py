"""The draft: the list to choose from, between the two squads."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.sheets import fighter_shelf
from gambeson.match.draft import Draft
from gambeson.match.setup import Setup
from gambeson.rules.catalog import STARTERS, find_rule
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.fighter_search import FighterSearch, nobody_found
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Divider, Node, Paragraph, Text, column, panel, row
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Row, ScrollList, ScrollPane
from gambeson.ui.kit.window import App
from gambeson.ui.screens.draft.offers import paint_details, paint_offer
from gambeson.ui.screens.draft.squads import drafted_squad

FIGHTER_ROW, RULE_ROW = 50, 66  # a rule's tip may take two lines


def open_draft(app: App, match: Setup) -> None:
    app.show(DraftScene(app, match))


class DraftScene(TitledScreen):
    title = "Draft"

    def __init__(self, app: App, match: Setup) -> None:
        super().__init__(app)
        self.draft = Draft(match, fighter_shelf().sheets)
        self.search = FighterSearch(app, self.draft.sheets)
        self.found = self._rows()
        self.list = ScrollList(
            "Offers", self.found, self._paint_row, self._choose, FIGHTER_ROW, shows=self._state
        )
        self.details = ScrollPane(
            "Details", self._paint_details, shows=lambda: (self._state(), self.list.current)
        )
        self.fight = Button("Fight", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        self.controls.focus(self.list)

    def _state(self) -> object:
        return self.draft.picks, self.draft.strikes

    def _rows(self) -> list[Row[str]]:
        """Whatever has been chosen keeps its row, so that nothing moves under the pointer."""
        draft = self.draft
        if not draft.picking:
            return [Row(rule, find_rule(rule).name) for rule in STARTERS]
        budget, by_price = draft.budget, sorted(draft.prices, key=lambda name: -draft.prices[name])
        return self.search.narrowed([Row(name, name) for name in by_price if draft.prices[name] <= budget])

    def layout(self) -> None:
        app, draft, wide = self.app, self.draft, self.app.view.width >= 1100
        listed, details = column(self.list.grow()), column(self.details.grow())  # sized anew each time
        if not self.found:
            offers = nobody_found()
        elif wide:
            offers = row(listed.sized(0).grow(), Divider(upright=True), details.sized(270), gap=14)
        else:
            offers = column(listed.grow(), Divider(), details.sized(height=112), gap=6)
        search = self.search.sized(height=32) if draft.picking else None
        middle = panel(column(self._heading(), search, offers.grow()), 14)
        blue, orange = (drafted_squad(draft, side).sized(230 if wide else 176) for side in Side)
        undo = Button("Take back", self._take_back, icon=Icon.UNDO, key=app.keys.label(Input.UNDO))
        undo.refusal = "" if draft.picks else "Nothing has been picked yet."
        body = row(blue, middle.sized(0).grow(), orange, gap=12)
        self.present(body, undo.sized(height=36))

    def _heading(self) -> Node:
        draft = self.draft
        if not draft.turn:
            rule = Paragraph(find_rule(draft.rules_left[0]).name, 20, palette.BRASS, Typeface.BOLD)
            return row(rule.grow(), self.fight.sized(150, 44))
        if draft.picking:
            deed, note = "picks a fighter", "There is one of each. Pick until your points run out."
            deed = "picks again" if draft.picks and draft.picks[-1].side is draft.turn else deed
        else:
            deed, note = "strikes out a rule", f"{len(draft.rules_left)} are left. You fight under the last."
        words = f"{palette.SIDE_NAME[draft.turn]} {deed}"
        title = Text(words, 20, palette.SIDE_COLOUR[draft.turn], Typeface.BOLD)
        return column(title, Text(note, 13, palette.DIM), gap=0).sized(height=44)

    def _paint_row(self, painter: Painter, name: str, place: FRect, current: bool) -> None:
        paint_offer(painter, place, self.draft, name)

    def _paint_details(self, painter: Painter, area: FRect) -> float:
        return paint_details(painter, area, self.draft, self.list.current)

    def _choose(self, name: str) -> None:
        if not self.draft.refusal(name):  # which the details show
            self._change(self.draft.choose(name), name)

    def _take_back(self) -> None:
        if chosen := self.draft.strikes or self.draft.picks:
            self._change(self.draft.taken_back(), chosen[-1].name)

    def _change(self, draft: Draft, marked: str) -> None:
        self.draft, self.search.text = draft, ""
        searching = draft.picking and self.controls.focused is self.search
        rows = self.found = self._rows()
        if rows != self.list.rows:
            self.list.row_height = FIGHTER_ROW if draft.picking else RULE_ROW
            self.list.show(rows)
        names = [each.value for each in rows]
        marked = marked if draft.turn else draft.rules_left[0]
        self.layout()
        self.list.go_to(names.index(marked) if marked in names else 0)
        self.controls.focus(self.search if searching else self.list if draft.turn else self.fight)

    def _filter(self) -> None:
        self.found = self._rows()
        if self.found:
            self.list.show(self.found)
            self.list.go_to(self.search.best(self.found) if self.search.text else 0)
        self.layout()

    def _fight(self) -> None:
        try:
            match = self.draft.settled()
            try_numbers(match.rules[0], (each.sheet for each in match.scenario.placements))
            self.app.routes.to_battle(match)
        except BadInput as error:
            self.app.push(Notice(self.app, "This battle cannot start", str(error)))

    def leave(self) -> None:
        back = partial(self.app.routes.to_setup, self.draft.match)
        if self.draft.picks:
            self.app.push(
                Notice(self.app, "Leave the draft?", "The picks will be lost.", "Stay", ("Leave", back))
            )
        else:
            back()

    def shortcuts(self) -> dict[Input, Callable[[], object]]:
        return {Input.UNDO: self._take_back, Input.HELP: lambda: self.app.push(HowToPlay(self.app))}

    def handle(self, event: InputEvent) -> None:
        query, draft = self.search.text, self.draft
        if query and event.action is Input.CANCEL:
            self.search.text = ""
        elif action := self.search.list_key(event):
            if self.found:
                self.list.act(action)
        else:
            super().handle(event)
        if self.search.text != query and self.draft is draft:
            self._filter()

    def close(self) -> None:
        self.app.input.want_text(False)
