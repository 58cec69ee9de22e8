"""A scene's figures, and the list of scenes."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.lab.tour.figures import TourFigure
from gambeson.lab.tour.scenes import tour
from gambeson.ui.battle.panels.places import foot_room
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, Paragraph, Text, align, column, lay_out, panel, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button, Row, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.words.phrases import percent

WIDEST = 720


def figure_text(figure: TourFigure) -> str:
    return percent(figure.value) if figure.is_chance else f"{float(figure.value):.4g}"


def figures_panel(app: App, figures: Sequence[TourFigure], buttons: Sequence[Button]) -> list[Widget]:
    """In the place of the action bar."""
    cells = (
        column(
            Text(figure_text(each), 24, palette.BRIGHT_BRASS, Typeface.BOLD, align=CENTRE),
            Paragraph(each.label, 13, align=CENTRE),
            gap=0,
        )
        .sized(0)
        .grow()
        for each in figures
    )
    tree = row(*cells, column(*(each.sized(112, 28) for each in buttons), gap=4))
    card = panel(tree, (12, 8), label="Figures", opacity=1).sized(WIDEST)
    return lay_out(align(card, CENTRE, 1), app.painter, foot_room(app.view))


class SceneList(ListDialog[int]):
    title = "The tour"
    width = 620

    def __init__(self, app: App, go: Callable[[int], object]) -> None:
        rows = [Row(number, stop.title, stop.rules[0].family) for number, stop in enumerate(tour())]
        super().__init__(app, "Scenes", rows)
        self._go = go

    def paint_row(self, painter: Painter, value: int, place: FRect, current: bool) -> None:
        stop, left, room = tour()[value], place.left + 12, place.width - 24
        title = f"{value + 1}. {stop.title}"
        painter.text(title, (left, place.centery - 9), 15, palette.TEXT, Typeface.BOLD, width=room)
        painter.text(stop.claim, (left, place.centery + 11), 13, palette.DIM, width=room)

    def pick(self, value: int) -> None:
        self.dismiss()
        self._go(value)
