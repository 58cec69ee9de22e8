"""The door to the designer's lab. Its rooms are imported only when they are entered."""

from collections.abc import Callable

from pygame import FRect

from gambeson.files.sheets import load_fighter
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.ui.hud.bar import BAR_HEIGHT, back_button, paint_bar
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.kit.window import App

DOOR_SIZE = (420, 500)
GAP = 28
PICTURE_HEIGHT = 290


class Door(Button):
    def __init__(
        self, label: str, icon: Icon, question: str, about: str, enter: Callable[[], object]
    ) -> None:
        super().__init__(label, enter, icon=icon)
        self.question, self.about = question, about

    @property
    def picture(self) -> FRect:
        return FRect(self.rect.left + 16, self.rect.top + 16, self.rect.width - 32, PICTURE_HEIGHT)

    def draw(self, painter: Painter, attention: Attention) -> None:
        lit, (middle, top) = attention.hovered or attention.focused, self.picture.midbottom
        painter.panel(self.rect)
        painter.gradient(self.picture, palette.HOVERED if lit else palette.RAISED, palette.WELL, 5)
        if lit:
            painter.box(self.rect, None, 6, palette.BRASS, 1.5)
        ink = palette.BRIGHT_BRASS if lit else palette.TEXT
        painter.text(self.label, (middle + 17, top + 38), 28, ink, Typeface.BOLD, CENTRE)
        if self.icon:
            left = middle - painter.measure(self.label, 28, Typeface.BOLD) / 2
            painter.icon(self.icon, (left - 6, top + 38), palette.BRASS, 26)
        painter.text(self.question, (middle, top + 76), 16, palette.BRASS, Typeface.ITALIC, CENTRE)
        painter.paragraph(self.about, (middle, top + 112), self.rect.width - 64, 15, align=CENTRE)


class LabMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.doors = (
            Door(
                "Arena",
                Icon.STRIKE,
                "Which rule suits my game?",
                "Watch up to four rules play the same duel or skirmish side by side, from the same seed.",
                self.app.routes.to_arena,
            ),
            Door(
                "Workbench",
                Icon.GUARD,
                "What is plate worth?",
                "Change a fighter, the situation or a rule’s numbers, and see the exact odds follow.",
                self.app.routes.to_workbench,
            ),
            Door(
                "Sandbox",
                Icon.DIE,
                "What does that rare result look like?",
                "Place fighters on any map, set their wounds and choose what the dice will show.",
                self.app.routes.to_sandbox,
            ),
        )
        self._duel = duel_scenario(load_fighter("knight"), load_fighter("skeleton"))
        self._duel_picture, self._map_picture = Preview(app), Preview(app)

    @property
    def animating(self) -> bool:
        return self._duel_picture.animating or self._map_picture.animating

    def layout(self) -> None:
        view = self.app.view
        for index, door in enumerate(self.doors):
            middle = view.centerx + (index - 1) * (DOOR_SIZE[0] + GAP), view.centery + BAR_HEIGHT / 2 + 62
            door.rect = FRect((0, 0), DOOR_SIZE).move_to(center=middle)
        self._duel_picture.show(self._duel, self.doors[0].picture)
        self._map_picture.show(None, self.doors[2].picture)
        self.controls.replace([*self.doors, back_button(self.app, self._leave)])

    def _leave(self) -> None:
        self.app.routes.to_title()

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event) and event.action is Input.CANCEL:
            self._leave()

    def update(self, dt: float) -> None:
        self._duel_picture.update(dt)
        self._map_picture.update(dt)

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        paint_bar(painter, self.app.view.width, "Designer’s lab")
        middle, top = self.doors[1].rect.midtop
        painter.text("Ask the rules a question", (middle, top - 106), 34, palette.TEXT, Typeface.BOLD, CENTRE)
        stitched_rule(painter, (middle, top - 56), 460)
        self.controls.draw(painter)
        self._duel_picture.draw(painter)
        self._map_picture.draw(painter)
        self._draw_bench(painter, self.doors[1].picture)

    def _draw_bench(self, painter: Painter, area: FRect) -> None:
        """Two fighters, each over a few sliders."""
        for column, each in enumerate(self._duel.placements):
            place = FRect(area.left + 34 + column * 176, area.top + 28, 144, 144)
            paint_likeness(painter, place, each.sheet, each.side)
            for row, share in enumerate(((0.8, 0.45, 0.62), (0.35, 0.7, 0.5))[column]):
                track = FRect(place.left, place.bottom + 26 + 28 * row, place.width, 5)
                painter.box(track, palette.LINE, 2.5)
                painter.box(track.move_to(width=track.width * share), palette.SIDE_COLOUR[each.side], 2.5)
                painter.dot((track.left + track.width * share, track.centery), 7, palette.TEXT, palette.INK)
