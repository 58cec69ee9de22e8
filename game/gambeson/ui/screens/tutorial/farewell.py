"""Where to go when the lessons are over."""

from gambeson.match.setup import Setup, players_for
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud import map_list
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Paragraph, column
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App


class Farewell(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.prefer(tutorial_seen=True)

    def layout(self) -> None:
        app, key = self.app, self.app.keys.label
        words = (
            f"In any battle, press {key(Input.PICK_RULE)} to read the rules, {key(Input.WHAT_IF)} to see "
            f"an aimed blow under every one of them, and {key(Input.HELP)} for help. Good luck!"
        )
        buttons = [
            Button("Fight a first battle", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE),
            Button("Begin the campaign", app.routes.to_campaign, icon=Icon.SHIELD),
            Button("Title screen", app.routes.to_title),
        ]
        title = Paragraph("Ready for the field", 26, palette.BRASS, Typeface.BOLD, CENTRE)
        choices = (button.sized(height=46) for button in buttons)
        self.present(
            column(title, seam(), Paragraph(words, 15, align=CENTRE), *choices, gap=12), 500, close=False
        )

    def _fight(self) -> None:
        scenario = map_list.showpiece()
        self.app.routes.to_battle(
            Setup(scenario, map_list.suggested_rules(scenario), players_for("solo", "easy"))
        )
