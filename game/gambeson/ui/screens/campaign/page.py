"""What the campaign's screens have in common."""

from pathlib import Path

from gambeson.campaign import Campaign, Journal, story
from gambeson.ui.hud.bar import back_button, titled_screen
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, align, column, lay_out, row, scroll
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import road
from gambeson.ui.words.campaign_text import days_left
from gambeson.ui.words.saves import DOT


class Card(Button):
    """A choice that is laid out at length: put it `behind` its content."""

    def paint(self, painter: Painter, attention: Attention) -> None:
        lit = attention.hovered and not self.refusal
        edge: Colour = palette.BRASS if lit else palette.LINE if self.refusal else palette.OLD_BRASS
        fill = palette.HOVERED if lit else palette.BAR if self.refusal else palette.RAISED
        painter.box(self.rect, fill, 6, edge)
        if attention.focused:
            self.draw_focus(painter)


def banner(title: str, words: str, ink: Colour = palette.BRASS, size: float = 40) -> Node:
    name = Text(title.upper(), size, ink, Typeface.BOLD, CENTRE)
    name.tracking = size / 6
    told = Paragraph(words, 17, palette.TEXT, Typeface.ITALIC, CENTRE)
    return column(name, align(seam(ink).sized(400)), align(told.sized(860)))


class Page(Scene):
    """The bar and the road, over a body that is the screen's own."""

    smallest_view = TIGHT_VIEW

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
        app, campaign = self.app, self.campaign
        days = Painted(
            lambda painter, place: road.paint_days(painter, place, campaign, self.spending),
            road.DAYS_WIDTH if app.view.width >= 1200 else 200,
            shows=lambda: self.spending,
        )
        way = Painted(lambda painter, place: road.paint_road(painter, place, campaign), height=road.HEIGHT)
        short = app.view.height < 600  # the road gives way, and the bar tells the days
        head = None if short else row(way.grow(), None if campaign.ending else days, gap=20)
        page = scroll("Page", head, *body)
        back = back_button(app, self._leave)
        back.tooltip = "The campaign is saved after every action."
        terms = Text(f"{campaign.rule.name}{DOT}{campaign.level.capitalize()}", 14, palette.DIM)
        if short and not campaign.ending:
            terms.text = f"{terms.words}{DOT}{days_left(campaign)}"
        self.controls.replace(
            lay_out(titled_screen(app, story().title, back, page, terms), app.painter, app.view)
        )

    def _leave(self) -> None:
        self.app.routes.to_campaign()

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event) and event.action is Input.CANCEL:
            self._leave()

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        super().draw(painter)
