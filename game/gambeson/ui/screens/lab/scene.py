"""The menu of the designer's lab."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.files.sheets import load_fighter
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.ui.hud.bar import BAR_HEIGHT, TitledScreen
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.hud.ornament import seam
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Node,
    Painted,
    Paragraph,
    Text,
    align,
    behind,
    column,
    pad,
    row,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.paint.painter import SHADOW_REACH
from gambeson.ui.kit.widgets import Attention, Button, Widget
from gambeson.ui.kit.window import App

ARENA = "Watch up to four rules play the same duel or skirmish side by side, from the same seed."
BENCH = "Change a fighter, the situation or a rule’s numbers, and see the exact odds follow."
TOUR = "New to the argument? A dozen short scenes go through the families of rules."
SANDBOX = "Place fighters on any map, set their wounds and choose what the dice will show."


class Door(Button):
    """The panel behind a room's picture and words."""

    reach = SHADOW_REACH

    def paint(self, painter: Painter, attention: Attention) -> None:
        painter.panel(self.rect)
        if attention.hovered or attention.focused:
            painter.box(self.rect, palette.faded(palette.BRASS, 0.06), 6, palette.BRASS, 1.5)


def _door(
    name: str, enter: Callable[[], object], icon: Icon, picture: Node, question: str, about: str
) -> Node:
    sign = Painted(lambda painter, place: painter.icon(icon, place.center, palette.BRASS, 26), 26)
    well = Painted(lambda painter, place: painter.gradient(place, palette.RAISED, palette.WELL, 5))
    content = column(
        behind(well, picture).grow(),
        row(sign, Text(name, 28, face=Typeface.BOLD), justify=CENTRE),
        Paragraph(question, 16, palette.BRASS, Typeface.ITALIC, CENTRE).sized(height=24),
        Paragraph(about, 15, align=CENTRE).sized(height=66),
    )
    return behind(Door(name, enter), content, 14).sized(0).grow()


def open_lab(app: App) -> None:
    app.show(LabMenu(app))


class LabMenu(TitledScreen):
    title = "Designer’s lab"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._duel = duel_scenario(load_fighter("knight"), load_fighter("skeleton"))
        self._duel_picture, self._map_picture = Preview(app), Preview(app)

    @property
    def animating(self) -> bool:
        return self._duel_picture.animating or self._map_picture.animating

    def layout(self) -> None:
        app, routes = self.app, self.app.routes
        duel, field = Widget("Duel picture"), Widget("Map picture")
        doors = row(
            _door(
                "Arena", partial(routes.to, "arena"), Icon.STRIKE, duel, "Which rule suits my game?", ARENA
            ),
            _door(
                "Workbench",
                partial(routes.to, "workbench"),
                Icon.GUARD,
                Painted(self._paint_bench),
                "What is plate worth?",
                BENCH,
            ),
            _door(
                "Sandbox",
                partial(routes.to, "sandbox"),
                Icon.DIE,
                field,
                "How does a rare result look?",
                SANDBOX,
            ),
            gap=min(app.view.width / 80, 28),
        )
        heading = Text("Ask the rules a question", 34, face=Typeface.BOLD, align=CENTRE)
        tour = row(
            Text(TOUR, 15),
            Button("Take the tour", partial(routes.to, "tour"), icon=Icon.FLAG),
            justify=CENTRE,
            align=CENTRE,
            gap=14,
        )
        page = column(heading, align(seam().sized(460)), pad(doors, (0, 10, 0, 8)).grow(), tour, gap=4)
        body = align(page.sized(1320, min(app.view.height - BAR_HEIGHT - 28, 620)))
        self.present(body)
        self._duel_picture.show(self._duel, duel.rect)
        self._map_picture.show(None, field.rect)

    def update(self, dt: float) -> None:
        self._duel_picture.update(dt)
        self._map_picture.update(dt)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        self._duel_picture.draw(painter)
        self._map_picture.draw(painter)

    def _paint_bench(self, painter: Painter, area: FRect) -> None:
        """Two fighters, each over a few sliders."""
        size = min(area.width * 0.37, area.height / 2)
        for each, way, shares in zip(
            self._duel.placements, (-1, 1), ((0.8, 0.45, 0.62), (0.35, 0.7, 0.5)), strict=True
        ):
            place = FRect(0, 0, size, size).move_to(center=area.move(way * size * 0.6, -size * 0.3).center)
            paint_likeness(painter, place, each.sheet, each.side)
            for number, share in enumerate(shares, 1):
                track = FRect(place.left, place.bottom + size * 0.19 * number, size, 5)
                painter.box(track, palette.LINE, 2.5)
                painter.box(track.move_to(width=size * share), palette.SIDE_COLOUR[each.side], 2.5)
                painter.dot((track.left + size * share, track.centery), size / 20, palette.TEXT, palette.INK)
