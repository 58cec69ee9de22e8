"""What the campaign's screens have in common."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from gambeson.campaign import Action, Campaign, Journal, story
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, align, column, row, scroll
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.saving import warn_if_unsaved
from gambeson.ui.words import campaign_text


class Card(Button):
    """A choice that is laid out at length: put it `behind` its content."""

    def paint(self, painter: Painter, attention: Attention) -> None:
        lit = attention.hovered and not self.refusal
        edge: Colour = palette.BRASS if lit else palette.LINE if self.refusal else palette.OLD_BRASS
        fill = palette.HOVERED if lit else palette.BAR if self.refusal else palette.RAISED
        if self.selected:
            edge, fill = palette.BRIGHT_BRASS, palette.mixed(palette.BAR, palette.OLD_BRASS, 0.3)
        painter.box(self.rect, fill, 6, edge, 2 if self.selected else 1)
        if attention.focused:
            self.draw_focus(painter)


def banner(title: str, words: str, ink: Colour = palette.BRASS, size: float = 40) -> Node:
    name = Text(title.upper(), size, ink, Typeface.BOLD, CENTRE)
    name.tracking = size / 6
    told = Paragraph(words, 17, palette.TEXT, Typeface.ITALIC, CENTRE)
    return column(name, align(seam(ink).sized(400)), align(told.sized(860)))


class Page(TitledScreen):
    """The bar, with the gold and the days, over a body that is the screen's own."""

    title = story().title
    back_tooltip = "The campaign is saved after every action."
    offers_road = True

    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app)
        self.journal = journal

    @property
    def saves_to(self) -> Path:
        return self.journal.path

    @property
    def campaign(self) -> Campaign:
        return self.journal.campaign

    @property
    def spending(self) -> int:
        """The days that the player is thinking of giving up."""
        return 0

    def show(self, *body: Node | None) -> None:
        self.frame(scroll("Page", *body))

    def frame(self, body: Node) -> None:
        app, campaign = self.app, self.campaign
        road = Button("The road", self.look_at_road, icon=Icon.SIGNPOST, key=app.keys.label(Input.PICK_RULE))
        road.tooltip = "Every stop, with its law, its foes and its prize."
        extras = (
            Text(campaign_text.terms(campaign), 14, palette.DIM) if app.view.width >= 1200 else None,
            *(() if campaign.over else (self._gold(), self._days())),
            road.sized(height=36) if self.offers_road else None,
        )
        self.present(body, *extras)

    def _gold(self) -> Node:
        coins = Painted(lambda painter, place: painter.icon(Icon.COINS, place.center, palette.BRASS, 18), 18)
        return row(coins, Text(f"{self.campaign.gold} gold", 16, face=Typeface.BOLD), gap=7)

    def _days(self) -> Node:
        def paint(painter: Painter, place: FRect) -> None:
            left, whole = self.campaign.days_left, self.campaign.road.days
            words = campaign_text.days_left(self.campaign)
            painter.text(words, (place.left, place.top + 9), 15, face=Typeface.BOLD)
            pitch = (place.width + 2) / whole
            for day in range(whole):
                ink = (
                    palette.LINE
                    if day >= left
                    else palette.BAD
                    if day >= left - self.spending
                    else palette.BRASS
                )
                painter.box((place.left + day * pitch, place.bottom - 8, pitch - 2, 7), ink, 2)

        note = "For the whole road. Foes gather as they pass."
        return align(Painted(paint, 150, 32, shows=lambda: self.spending, tooltip=note))

    def act(self, action: Action) -> None:
        """Does it, saves, and goes on to another screen if the campaign has moved on."""
        stage = self.campaign.stage
        self.journal.act(action)
        if self.campaign.stage is stage:
            self.layout()
            warn_if_unsaved(self.app, self.journal)
        else:
            self.app.routes.to_campaign_stage(self.journal)

    def look_at_road(self) -> None:
        """From a camp, that is also where the band chooses its way and marches."""
        self.app.routes.to_campaign_road(self.journal)

    def leave(self) -> None:
        self.app.routes.to_campaign()

    def shortcuts(self) -> dict[Input, Callable[[], object]]:
        return {Input.PICK_RULE: self.look_at_road} if self.offers_road else {}
