"""Where to go when the lessons are over."""

from pygame import FRect

from gambeson.match.setup import Setup, players_for
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud import map_list
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App


class Farewell(Dialog):
    smallest_view = SNUG_VIEW

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.prefer(tutorial_seen=True)

    def layout(self) -> None:
        inside, app = self.centre(500, 440), self.app
        buttons = [
            Button("Fight a first battle", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE),
            Button("Begin the campaign", app.routes.to_campaign, icon=Icon.SHIELD),
            Button("Title screen", app.routes.to_title),
        ]
        for index, button in enumerate(buttons):
            button.rect = FRect(inside.left, inside.bottom - 158 + index * 56, inside.width, 46)
        self.controls.replace(buttons)

    def _fight(self) -> None:
        scenario = map_list.showpiece()
        self.app.routes.to_battle(
            Setup(scenario, map_list.suggested_rules(scenario), players_for("solo", "easy"))
        )

    def paint(self, painter: Painter) -> None:
        middle, top, width, key = self.inside.centerx, self.inside.top, self.inside.width, self.app.keys.label
        painter.icon(Icon.GUARD, (middle, top + 26), palette.BRASS, 48)
        painter.text("Ready for the field", (middle, top + 78), 26, face=Typeface.BOLD, align=CENTRE)
        stitched_rule(painter, (middle, top + 112), width)
        words = (
            f"In any battle, press {key(Input.PICK_RULE)} to read the rules, {key(Input.WHAT_IF)} to see "
            f"an aimed blow under every one of them, and {key(Input.HELP)} for help. Good luck!"
        )
        painter.paragraph(words, (middle, top + 144), width, 15, align=CENTRE)
