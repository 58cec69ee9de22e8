"""A fighter from above: its side, its facing and who it is."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from gambeson.battle.scenario import Side
from gambeson.field.geometry import STEPS, Facing
from gambeson.rules.sheet import Sheet
from gambeson.ui.board.flat.squares import SIDE
from gambeson.ui.board.miniatures import portrait
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

MIDDLE = Vector2(32, 27)  # a little high, to leave room for the bars
RADIUS, TIP = 18, 28
RIMS = {Side.A: "#3b7be0", Side.B: "#f08222"}
IVORY = "#fff6e0"
NAME_SIZE, NAME_WIDTH = 9.5, 46


class Token(NamedTuple):
    sheet: Sheet
    name: str
    side: Side
    facing: Facing | None  # as seen; the fallen have none
    outline: Colour | None
    dim: bool


@cached_by_size(6, bytes_of)
def picture_of(token: Token, pixels: int) -> Surface:
    painter = Painter(Surface((pixels, pixels), pygame.SRCALPHA), pixels / SIDE)
    rim = palette.mixed(RIMS[token.side], palette.INK, 0.45 * (token.dim or not token.facing))
    if not token.facing:
        painter.dot(MIDDLE, 13, palette.faded(palette.INK, 0.7), rim, 2)
        painter.icon(Icon.CLOSE, MIDDLE, rim, 16)
        return painter.surface
    painter.dot(MIDDLE, RADIUS + (4.5 if token.outline else 1.5), token.outline or palette.INK)
    if token.side is Side.B:  # toothed, like its base
        teeth = (Vector2(RADIUS + (-1 if step % 2 else 4), 0).rotate(15 * step) for step in range(24))
        painter.polygon([MIDDLE + each for each in teeth], rim)
    painter.dot(MIDDLE, RADIUS, rim)
    face = FRect(0, 0, 2 * RADIUS - 6, 2 * RADIUS - 6).move_to(center=MIDDLE)
    bust = portrait(token.sheet, token.side, painter.pixels(face).size)
    painter.picture(pygame.transform.grayscale(bust) if token.dim else bust, face, face.width / 2)
    name = _short(painter, token.name)
    band = FRect(0, 0, min(painter.measure(name, NAME_SIZE, Typeface.BOLD), NAME_WIDTH) + 4, 10)
    # On whichever side of the face the wedge is not.
    band.center = MIDDLE + Vector2(0, -18 if token.facing is Facing.SOUTH else 17)
    painter.box(band, palette.INK, 3)
    painter.text(name, band.center, NAME_SIZE, palette.TEXT, Typeface.BOLD, CENTRE, width=NAME_WIDTH)
    ahead = Vector2(STEPS[token.facing])
    root, across = MIDDLE + ahead * (RADIUS - 3), ahead.rotate(90) * 10
    wedge = [root + across, MIDDLE + ahead * (TIP + 3 * abs(ahead.x)), root - across]
    painter.line([*wedge, wedge[0]], palette.INK, 2.5)
    painter.polygon(wedge, IVORY)
    return painter.surface


def _short(painter: Painter, name: str) -> str:
    """A long name keeps what tells it from others: "Aldith", or "Skel 2"."""
    words = name.split()
    if len(words) < 2 or painter.measure(name, NAME_SIZE, Typeface.BOLD) <= NAME_WIDTH:
        return name
    return f"{words[0][:4]} {words[-1]}" if words[-1].isdigit() else words[-1]
