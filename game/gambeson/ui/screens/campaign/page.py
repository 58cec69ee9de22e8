"""What the campaign's screens have in common."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from gambeson.campaign import Campaign, Journal, story
from gambeson.ui.hud.bar import BAR_HEIGHT, back_button, paint_bar
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Painter
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import road
from gambeson.ui.words.saves import DOT

LARGEST = (1760, 1000)


def page_of(view: FRect) -> FRect:
    room = FRect(0, BAR_HEIGHT, view.width, view.height - BAR_HEIGHT).inflate(-40, -28)
    return room.clip(FRect((0, 0), LARGEST).move_to(center=room.center))


class Card(Button):
    """A choice that is laid out at length. All of it can be clicked."""

    def __init__(
        self, label: str, press: Callable[[], object], rect: FRect, paint: Callable[[Painter, FRect], object]
    ) -> None:
        super().__init__(label, press, rect)
        self._paint_face = paint

    def draw(self, painter: Painter, attention: Attention) -> None:
        lit = attention.hovered and not self.refusal
        edge: Colour = palette.BRASS if lit else palette.LINE if self.refusal else palette.OLD_BRASS
        fill = palette.HOVERED if lit else palette.BAR if self.refusal else palette.RAISED
        painter.box(self.rect, fill, 6, edge)
        self._paint_face(painter, self.rect)
        if attention.focused:
            self.draw_focus(painter)


class Page(Scene):
    """The bar and the road, over a `body` that is the screen's own."""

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
    def body(self) -> FRect:
        page = page_of(self.app.view)
        return FRect(page.left, page.top + road.HEIGHT + 8, page.width, page.height - road.HEIGHT - 8)

    def back_button(self) -> Button:
        button = back_button(self.app, self._leave)
        button.tooltip = "The campaign is saved after every action."
        return button

    def _leave(self) -> None:
        self.app.routes.to_campaign()

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event) and event.action is Input.CANCEL:
            self._leave()

    def paint_head(self, painter: Painter, spending: int = 0) -> None:
        view, campaign, page = self.app.view, self.campaign, page_of(self.app.view)
        paint_bar(painter, view.width, story().title)
        terms = f"{campaign.rule.name}{DOT}{campaign.level.capitalize()}"
        painter.text(terms, (view.right - 160, BAR_HEIGHT / 2), 14, palette.DIM, align=RIGHT)
        if campaign.ending:
            road.paint_road(painter, page, campaign)
            return
        road.paint_road(painter, page.move_to(width=page.width - road.DAYS_WIDTH - 20), campaign)
        days = FRect(page.right - road.DAYS_WIDTH, page.top, road.DAYS_WIDTH, road.HEIGHT)
        road.paint_days(painter, days, campaign, spending)
