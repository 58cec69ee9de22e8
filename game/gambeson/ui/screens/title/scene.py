"""The first screen."""

from functools import partial

from pygame import FRect

from gambeson.files.saves.shelf import entries
from gambeson.match.setup import Setup, players_for
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.hud.ornament import seam
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Node,
    Painted,
    Paragraph,
    Text,
    align,
    column,
    grid,
    lay_out,
    pad,
    row,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.title.continuing import continue_button

MENU_WIDTH = 420
MOTTO = "One skirmish, and many answers to\nan old question: what should armor do?"
MODES = (
    ("solo", "Fight the computer", Icon.STRIKE),
    ("hotseat", "Fight a friend", Icon.PERSON),
    ("watch", "Watch a battle", Icon.EYE),
)


class TitleScene(Scene):
    smallest_view = TIGHT_VIEW

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.preview = Preview(app)

    @property
    def animating(self) -> bool:
        return self.preview.animating

    def layout(self) -> None:
        view = self.app.view
        first, *others = self._entries()
        first.style = ButtonStyle.PRIMARY
        last = others.pop().sized(height=46) if len(others) % 2 else None
        menu = column(
            first.sized(height=60),
            grid(*(each.sized(height=46) for each in others), least=100, columns=2, gap=10),
            last,
            space(height=2),
            row(
                Button("How to play", self._explain).grow(),
                Button("Settings", lambda: self.app.push(SettingsMenu(self.app))).grow(),
                Button("Quit", self.app.quit).grow(),
                gap=10,
            ),
            gap=10,
        )
        picture = self.preview.of(None).grow()
        if view.height < 680:  # the name moves over the picture, to leave the menu its height
            tree = pad(row(align(menu.sized(MENU_WIDTH)), column(_head(40), picture).grow(), gap=16), 16)
        else:
            spare = max(view.width - view.height * 16 / 9, 0) / 2  # on a very wide screen, stay together
            left = align(column(_head(54), menu, gap=28).sized(MENU_WIDTH))
            tree = pad(row(left, picture, gap=10), (spare + view.height * 0.08, 0, spare, 0))
        self.controls.replace(lay_out(tree, self.app.painter, view))

    def _entries(self) -> list[Button]:
        """The first is the widest, and the rest go two abreast."""
        resume = continue_button(self.app) if self.app.autosaver else None
        new = bool(self.app.autosaver) and not (resume or self.app.preferences.tutorial_seen or entries())
        label = "New here? Play the tutorial" if new else "Tutorial"
        tutorial = Button(label, partial(self.app.routes.to, "tutorial"), icon=Icon.STAR)
        tutorial.tooltip = "Six short lessons, learnt by playing."
        solo, *others = (Button(label, partial(self._set_up, mode), icon=icon) for mode, label, icon in MODES)
        return [
            *([resume] if resume else []),
            *([tutorial] if new else []),
            solo,
            Button("Campaign", self.app.routes.to_campaign, icon=Icon.SHIELD),
            *others,
            *([] if new else [tutorial]),
            Button("Designer’s lab", partial(self.app.routes.to, "lab"), icon=Icon.DIE),
            Button("Saved battles", partial(self.app.routes.to, "saved_battles"), icon=Icon.FLAG),
        ]

    def _set_up(self, mode: str) -> None:
        from gambeson.ui.hud import map_list  # the map loader is slow to import

        scenario = map_list.fair_ground() if mode == "hotseat" else map_list.showpiece()
        self.app.routes.to_setup(Setup(scenario, map_list.suggested_rules(scenario), players_for(mode)))

    def _explain(self) -> None:
        self.app.push(HowToPlay(self.app))

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event) and event.action is Input.HELP:
            self._explain()

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        super().draw(painter)


def _head(size: float) -> Node:
    name = Text("GAMBESON", size, palette.BRASS, Typeface.BOLD, CENTRE)
    name.tracking = size / 6
    crest = Painted(_paint_crest, height=size * 4 / 3)
    crest.reach = 48  # it glows
    return column(crest, name, pad(seam(), (15, 0)), Paragraph(MOTTO, 17, face=Typeface.ITALIC, align=CENTRE))


def _paint_crest(painter: Painter, place: FRect) -> None:
    painter.glow(FRect(0, 0, 60, 60).move_to(center=place.center), palette.faded(palette.BRASS, 0.2), 44)
    painter.icon(Icon.GUARD, place.center, palette.BRASS, place.height)
