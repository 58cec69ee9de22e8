"""The first screen."""

from functools import partial

from pygame import FRect

from gambeson.files.saves.shelf import entries
from gambeson.match.setup import Setup, players_for
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.title.continuing import continue_button

MENU_WIDTH = 420
HEAD_HEIGHT = 276
GAP, PITCH = 10, 56
MODES = (
    ("solo", "Fight the computer", Icon.STRIKE),
    ("hotseat", "Fight a friend", Icon.PERSON),
    ("watch", "Watch a battle", Icon.EYE),
)


class TitleScene(Scene):
    smallest_view = SNUG_VIEW

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.preview = Preview(app)
        self.column = FRect()

    @property
    def animating(self) -> bool:
        return self.preview.animating

    def layout(self) -> None:
        view = self.app.view
        spare = max(view.width - view.height * 16 / 9, 0) / 2  # on a very wide screen, stay together
        first, *others = self._entries()
        height = HEAD_HEIGHT + 132 + PITCH * ((len(others) + 1) // 2)
        self.column = FRect(spare + view.height * 0.08, view.centery - height / 2, MENU_WIDTH, height)
        left = self.column.right + 10
        self.preview.show(None, FRect(left, 0, view.right - spare - left, view.height))
        row = FRect(self.column.left, self.column.top + HEAD_HEIGHT, MENU_WIDTH, 60)
        first.rect, first.style = row, ButtonStyle.PRIMARY
        for index, button in enumerate(others):
            line, column = divmod(index, 2)
            width = MENU_WIDTH if button is others[-1] and not column else (MENU_WIDTH - GAP) / 2
            button.rect = FRect(row.left + column * (width + GAP), row.bottom + GAP + line * PITCH, width, 46)
        buttons = [first, *others]
        place = FRect(row.left, others[-1].rect.bottom + 22, 0, 40)
        for label, press, width in (
            ("How to play", self._explain, 160),
            ("Settings", lambda: self.app.push(SettingsMenu(self.app)), 136),
            ("Quit", self.app.quit, 104),
        ):
            buttons.append(Button(label, press, place.move_to(width=width)))
            place.left += width + 10
        self.controls.replace(buttons)

    def _entries(self) -> list[Button]:
        """The first is the widest, and the rest go two abreast. There is room for nine."""
        resume = continue_button(self.app) if self.app.autosaver else None
        new = bool(self.app.autosaver) and not (self.app.preferences.tutorial_seen or entries())
        label = "New here? Play the tutorial" if new else "Tutorial"
        tutorial = Button(label, self.app.routes.to_tutorial, icon=Icon.STAR)
        tutorial.tooltip = "Five short lessons, learnt by playing."
        solo, *others = (Button(label, partial(self._set_up, mode), icon=icon) for mode, label, icon in MODES)
        return [
            *([resume] if resume else []),
            *([tutorial] if new else []),
            solo,
            Button("Campaign", self.app.routes.to_campaign, icon=Icon.SHIELD),
            *others,
            *([] if new else [tutorial]),
            Button("Designer’s lab", self.app.routes.to_lab, icon=Icon.DIE),
            Button("Saved battles", self.app.routes.to_saved_battles, icon=Icon.FLAG),
        ]

    def _set_up(self, mode: str) -> None:
        from gambeson.ui.hud import map_list  # the map loader is slow to import

        scenario = map_list.showpiece()
        self.app.routes.to_setup(Setup(scenario, map_list.suggested_rules(scenario), players_for(mode)))

    def _explain(self) -> None:
        self.app.push(HowToPlay(self.app))

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event) and event.action is Input.HELP:
            self._explain()

    def update(self, dt: float) -> None:
        self.preview.update(dt)

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        self.preview.draw(painter)
        middle, top = self.column.centerx, self.column.top
        painter.glow(
            FRect(0, 0, 60, 60).move_to(center=(middle, top + 44)), palette.faded(palette.BRASS, 0.2), 44
        )
        painter.icon(Icon.GUARD, (middle, top + 44), palette.BRASS, 72)
        for drop, colour in ((3, "#000000a0"), (0, palette.BRASS)):
            painter.text(
                "GAMBESON", (middle, top + 128 + drop), 54, colour, Typeface.BOLD, CENTRE, tracking=9
            )
        stitched_rule(painter, (middle, top + 176), 390)
        motto = "One skirmish, and many answers to\nan old question: what should armor do?"
        painter.paragraph(motto, (middle, top + 210), 400, 17, palette.SOFT, Typeface.ITALIC, CENTRE)
        self.controls.draw(painter)
