"""A fighter's portrait, on its side's colour."""

import pygame
from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.sheet import Sheet
from gambeson.ui import palette
from gambeson.ui.miniatures import portrait
from gambeson.ui.paint import Painter, shapes

_SKY = "#1a2130"
_GROUND = {Side.A: "#35517e", Side.B: "#7a4524"}


def paint_likeness(painter: Painter, place: FRect, sheet: Sheet, side: Side, fallen: bool = False) -> None:
    size = painter.pixels(place).size
    image = shapes.gradient(size, _SKY, _GROUND[side])
    image.blit(portrait(sheet, side, size))
    painter.picture(pygame.transform.grayscale(image) if fallen else image, place, 5)
    if fallen:
        painter.box(place, palette.faded(palette.NIGHT, 0.35), 5)
