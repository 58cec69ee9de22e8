"""Going on from a moment of a replay: under which rule, and with whom playing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.record import last_order
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import View
from gambeson.files.saves import SavedBattle, missing
from gambeson.match.setup import Setup
from gambeson.rules.catalog import all_rules
from gambeson.rules.rule import Rule
from gambeson.ui.battle.panels.top_bar import status
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.hud.player_row import player_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.projector import Projector

WIDTH = 620
RULE_TOP, PLAYERS_TOP, ROW = 112, 196, 46
NAME_ROOM = 104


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


class _Rules(RuleChooser):
    def __init__(
        self, app: App, rules: tuple[Rule, Rule], scenario: Scenario, on_change: Callable[[], object]
    ) -> None:
        self._rules, self._scenario, self._on_change = rules, scenario, on_change
        super().__init__(app)

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self._rules

    @property
    def scenario(self) -> Scenario:
        return self._scenario

    def apply(self, a: Rule, b: Rule) -> None:
        self._rules = a, b
        self._on_change()


class TakeOver(Dialog):
    smallest_view = SNUG_VIEW

    def __init__(
        self, app: App, saved: SavedBattle, position: int, view: View, rules: tuple[Rule, Rule]
    ) -> None:
        super().__init__(app)
        self._saved, self._position, self._view = saved, position, view
        self._rules = _Rules(app, rules, view.scenario, self.layout)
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
        inside = self.centre(WIDTH, 448 if self._rows else 324)
        width = (inside.width + 8) / len(self._rules.groups)
        first = FRect(inside.left, inside.top + RULE_TOP - 12, width - 8, 42)
        steppers = self._rules.steppers("Armor rule", (first, first.move(width, 0)))
        for index, row in enumerate(self._rows.values()):
            top = inside.top + PLAYERS_TOP + index * ROW
            row.rect = FRect(inside.left + NAME_ROOM, top, inside.width - NAME_ROOM, 38)
        self._play.rect = FRect(inside.right - 180, inside.bottom - 46, 180, 46)
        back = Button("Keep watching", self.dismiss, self._play.rect.move(-192, 0))
        back.tooltip = f"Back to the replay  ({self.app.keys.label(Input.CANCEL)})"
        self.controls.replace([*steppers, *self._rows.values(), back, self._play, self.close_button()])

    def paint(self, painter: Painter) -> None:
        inside, progress = self.inside, self._view.progress
        left, top = inside.topleft
        painter.text("Take over", (left, top + 10), 24, face=Typeface.BOLD)
        x = painter.text(f"Round {progress.round}  ·  ", (left, top + 42), 15, palette.SOFT)
        whose, colour = status(self._view)
        painter.text(whose, (x, top + 42), 15, colour, Typeface.BOLD)
        painter.caps("Armor rule", (left, top + RULE_TOP - 30), palette.BRASS)
        if self._rows:
            painter.caps("Who plays", (left, top + PLAYERS_TOP - 18), palette.BRASS)
        for side, row in self._rows.items():
            colour, y = palette.SIDE_COLOUR[side], row.rect.centery
            painter.dot((left + 6, y), 6, colour)
            painter.text(palette.SIDE_NAME[side], (left + 20, y), 16, colour, Typeface.BOLD)
        note = "This starts a battle of its own, and the replay stays as it is."
        if progress.choice:
            note += " Under another rule it goes back to just before this attack."
        else:
            note += " Under another rule, each fighter keeps its share of health."
        painter.paragraph(note, (left, inside.bottom - 90), inside.width, 13, palette.DIM)
