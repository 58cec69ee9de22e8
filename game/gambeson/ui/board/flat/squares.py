"""The picture of one cell from above: its ground, its height, and any cover or hazard."""

from itertools import compress
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from gambeson.field.terrain import Terrain
from gambeson.ui.board.artwork import Artwork, Pictures, mark_blocked
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour, faded, mixed

SIDE = 64  # a square is drawn in these units, whatever its pixels
GROUNDS = {
    "grass": "#3c5538",
    "dirt": "#5c4c39",
    "rough": "#54473a",
    "stone": "#5d5b56",
    "stairs": "#5d5b56",
    "wood": "#66492f",
    "cave": "#45434d",
    "water": "#1d5269",
    "chasm": "#06080d",
}
PROPS = {"tree": "#1c3d22", "crystal": "#3f9db0", "crates": "#8a6238", "brazier": "#b5561c"}
ROUND = ("tree", "crystal", "pillar", "boulder", "brazier")
MASONRY, LOW_MASONRY = "#23262d", "#8d8a82"
_EDGES = ("top", "right", "bottom", "left")


class Square(NamedTuple):
    terrain: Terrain
    floor: str
    level: int
    height: float  # from 0 on the board's lowest ground to 1 on its highest
    drops: tuple[int, ...]  # how many levels lower the next cell is: above, right, below and left
    pictures: Pictures = ()  # the map's own
    quarters: int = 0  # how far they are turned
    open_sides: tuple[bool, ...] = ()  # of a blocked cell with pictures: where the next one is not like it


def picture_of(artwork: Artwork, square: Square, pixels: int) -> Surface:
    terrain, whole = square.terrain, FRect(0, 0, SIDE, SIDE)
    painter = Painter(Surface((pixels, pixels), depth=32), pixels / SIDE)
    ground = GROUNDS.get(terrain.name) or GROUNDS.get(square.floor, GROUNDS["grass"])
    if terrain.name != "chasm":
        ground = mixed(ground, "#e8e2cc", 0.36 * square.height)
    painter.surface.fill(ground)
    if square.pictures:
        art = pygame.transform.rotate(artwork.square(square.pictures, ground), -90 * square.quarters)
        painter.surface.blit(pygame.transform.smoothscale(art, (pixels, pixels)))
        painter.box(whole, None, 0, faded(palette.NIGHT, 0.25), SIDE / pixels)
    else:
        pygame.draw.rect(painter.surface, mixed(ground, palette.NIGHT, 0.3), painter.surface.get_rect(), 1)
    _paint_texture(painter, terrain, ground)
    if square.open_sides:
        _paint_block(painter, square)
    elif terrain.blocked and terrain.name != "chasm":
        colour = PROPS.get(terrain.name, MASONRY if terrain.tall else LOW_MASONRY)
        inset = 4 if terrain.name == "wall" else 10 if terrain.tall else 18
        painter.box(whole.inflate(-inset, -inset), colour, 27 if terrain.name in ROUND else 4, palette.INK, 2)
    for index in range(terrain.cover):
        at = (
            Vector2(32 + 18 * index - 9 * (terrain.cover - 1), 32)
            if terrain.blocked
            else Vector2(53, 11 + 14 * index)
        )
        painter.icon(Icon.SHIELD, at, palette.INK, 22 if terrain.blocked else 17)
        painter.icon(Icon.SHIELD, at, palette.TEXT, 17 if terrain.blocked else 13)
    for drop, edge in zip(square.drops, _EDGES, strict=True):
        if drop > 0:  # a step is a fine line, and a drop that cannot be climbed is a heavy one
            _paint_edge(painter, edge, 2 if drop == 1 else 5, palette.NIGHT)
    if square.level and not terrain.blocked:
        painter.text(str(square.level), (6, 12), 12, faded(palette.TEXT, 0.85), Typeface.BOLD)
    return painter.surface


def _paint_block(painter: Painter, square: Square) -> None:
    """Hatching over the map's own art, and a line round each stretch of it: heavy if it stops missiles."""
    mark_blocked(painter.surface)
    thick = 5 if square.terrain.tall else 2
    for width, colour in ((thick + 2, LOW_MASONRY), (thick, palette.NIGHT)):
        for edge in compress(_EDGES, square.open_sides):
            _paint_edge(painter, edge, width, colour)


def _paint_edge(painter: Painter, edge: str, thick: float, colour: Colour) -> None:
    strip = FRect(0, 0, SIDE, thick) if edge in ("top", "bottom") else FRect(0, 0, thick, SIDE)
    painter.box(strip.move_to(**{edge: getattr(FRect(0, 0, SIDE, SIDE), edge)}), colour)


def _paint_texture(painter: Painter, terrain: Terrain, ground: Colour) -> None:
    light, dark = mixed(ground, "#ffffff", 0.22), mixed(ground, palette.NIGHT, 0.35)
    if terrain.name == "water":
        for left, y in ((12, 24), (26, 42)):
            painter.line([(left + 6 * step, y + 3 * (step % 2)) for step in range(5)], light, 1.5)
    elif terrain.name == "stairs":
        for inset in (14, 30, 46):
            painter.box(FRect(0, 0, SIDE, SIDE).inflate(-inset, -inset), None, 0, dark, 1.5)
    elif terrain.name == "chasm":
        painter.icon(Icon.SKULL, (32, 32), "#5a2622", 24)
    elif terrain.name == "trap":
        for left in (14, 26, 38):
            painter.polygon([(left, 42), (left + 6, 22), (left + 12, 42)], palette.WOUND_TEXT)
    elif terrain.name == "brush":
        for at in ((22, 38), (40, 42), (32, 26)):
            painter.dot(at, 12, "#2f6b32", PROPS["tree"], 1.5)
    elif terrain.cost > 1:
        for at in ((18, 28), (42, 20), (30, 46), (48, 42)):
            painter.dot(at, 3.5, light, dark)
