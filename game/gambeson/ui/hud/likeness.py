"""A fighter's portrait, greyed if it has fallen."""

import pygame
from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.sheet import Sheet
from gambeson.ui.board.miniatures import portrait
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Painted
from gambeson.ui.kit.paint import Painter


def paint_likeness(painter: Painter, place: FRect, sheet: Sheet, side: Side, fallen: bool = False) -> None:
    image = portrait(sheet, side, painter.pixels(place).size)
    painter.picture(pygame.transform.grayscale(image) if fallen else image, place, 5)
    if fallen:
        painter.box(place, palette.faded(palette.NIGHT, 0.35), 5)


def likeness(sheet: Sheet, side: Side, size: float, fallen: bool = False, tooltip: str = "") -> Painted:
    return Painted(
        lambda painter, place: paint_likeness(painter, place, sheet, side, fallen),
        size,
        size,
        tooltip=tooltip,
    )
