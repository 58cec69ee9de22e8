"""Going on from a moment of a replay: under which rule, and with whom playing."""

from functools import partial

from gambeson.battle.record import last_order
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.files.saves import SavedBattle, missing
from gambeson.match.setup import Setup
from gambeson.rules.catalog import all_rules
from gambeson.rules.rule import Rule
from gambeson.ui.battle.panels.top_bar import status
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.dialogs.rule_chooser import ChosenRules
from gambeson.ui.hud.player_row import player_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Paragraph,
    Text,
    column,
    grid,
    row,
    space,
)
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.projector import Projector

WIDTH = 620


def offer_take_over(app: App, saved: SavedBattle, projector: Projector) -> None:
    over = projector.progress_at(projector.position).verdict  # then only the last blow is left to play
    projector.seek(last_order(saved.record.steps) - 1 if over else projector.position)
    view = projector.playback.view
    a, b = (all_rules()[0] if missing((rule, rule)) else rule for rule in view.progress.rules)
    dialog = TakeOver(app, saved, projector.position, view, (a, b))

    def use_another_rule() -> None:
        app.pop()
        app.push(dialog)

    if why := missing(view.progress.rules):
        way_on = "Use another rule", use_another_rule
        app.push(
            Notice(app, "It cannot be played on as it is", why[:1].upper() + why[1:], "Keep watching", way_on)
        )
    else:
        app.push(dialog)


class TakeOver(Dialog):
    def __init__(
        self, app: App, saved: SavedBattle, position: int, view: View, rules: tuple[Rule, Rule]
    ) -> None:
        super().__init__(app)
        self._saved, self._position, self._view = saved, position, view
        self._rules = ChosenRules(app, rules, view.scenario, self.layout)
        self._players = dict(zip(Side, saved.players, strict=True))
        if all(saved.players):  # whoever takes over from two computers means to play
            self._players[view.decider] = None
        sides = () if view.scenario.sandbox else Side  # in a sandbox the designer moves everyone
        self._rows = {
            side: player_row(side, self._players[side], partial(self._players.__setitem__, side))
            for side in sides
        }
        self._play = Button("Play on", self._play_on, style=ButtonStyle.PRIMARY)
        self.controls.focus(self._play)

    def handle(self, event: InputEvent) -> None:
        if event.menu_action is Input.PICK_RULE:
            self._rules.open_picker()
        else:
            super().handle(event)

    def _play_on(self) -> None:
        players = self._players[Side.A], self._players[Side.B]
        battle = self._saved.take_over(self._position, self._rules.rules, players)
        self.app.routes.to_battle_under_way(Setup.of(battle, players), battle)

    def layout(self) -> None:
        progress, (whose, colour) = self._view.progress, status(self._view)
        players = [
            row(
                Text(palette.SIDE_NAME[side], 16, palette.SIDE_COLOUR[side], Typeface.BOLD).sized(80),
                choice.grow(),
            )
            for side, choice in self._rows.items()
        ]
        note = "This starts a battle of its own, and the replay stays as it is. Under another rule"
        note += (
            " it goes back to just before this attack."
            if progress.choice
            else ", each fighter keeps its share of health."
        )
        hint = f"Back to the replay  ({self.app.keys.label(Input.CANCEL)})"
        content = column(
            self.heading(
                "Take over",
                Text(f"Round {progress.round}", 15, palette.SOFT),
                Text(whose, 15, colour, Typeface.BOLD),
            ),
            Caps("Armor rule", palette.BRASS),
            grid(*self._rules.steppers("Armor rule")),
            Caps("Who plays", palette.BRASS) if players else None,
            *players,
            Paragraph(note, 13, palette.DIM),
            row(
                space(),
                Button("Keep watching", self.dismiss, tooltip=hint).sized(180, 46),
                self._play.sized(180, 46),
            ),
            gap=12,
        )
        self.present(content, WIDTH)
