"""Draw the designer's tileset: maps/tileset.png, and maps/tileset.tsx, which says what each tile means.

Run `python tools/tileset.py`. Maps refer to tiles by position, so add new ones in the gaps or at the end.
"""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame
from pygame import Color, Surface, draw

from gambeson.battle.scenario import Side
from gambeson.field.board import HIGHEST_LEVEL
from gambeson.field.geometry import STEPS, Facing
from gambeson.field.terrain import TERRAINS

MAPS = Path(__file__).resolve().parents[1] / "maps"
TILE = 48
COLUMNS = 8
CANVAS = 192  # tiles are drawn large, then shrunk for smooth edges
MIDDLE = (CANVAS // 2, CANVAS // 2)
INK = "#20242c"
SIDE_COLOURS = {Side.A: "#3f7fe0", Side.B: "#e8802c"}

Painter = Callable[[Surface], None]


class Entry(NamedTuple):
    paint: Painter
    properties: dict[str, str | int]
    kind: str = ""


def shade(colour: str, amount: float) -> Color:
    return Color(colour).lerp("white" if amount > 0 else "black", abs(amount))


def speckled(tile: Surface, colour: str, size: int = 5) -> None:
    tile.fill(colour)
    scatter = random.Random(colour)
    for _ in range(28):
        spot = scatter.randrange(12, 180), scatter.randrange(12, 180)
        draw.circle(tile, shade(colour, scatter.uniform(-0.14, 0.12)), spot, size)
    draw.rect(tile, shade(colour, -0.15), tile.get_rect(), 3)


def courses(tile: Surface, colour: str, area: tuple[int, int, int, int], block: tuple[int, int]) -> None:
    """Blocks laid in staggered rows."""
    bounds = pygame.Rect(area)
    scatter = random.Random(colour)
    tile.fill(shade(colour, -0.4), bounds)
    for row, top in enumerate(range(bounds.top, bounds.bottom, block[1])):
        for left in range(bounds.left - row % 2 * block[0] // 2, bounds.right, block[0]):
            face = pygame.Rect((left, top), block).clip(bounds).inflate(-6, -6)
            draw.rect(tile, shade(colour, scatter.uniform(-0.08, 0.1)), face, border_radius=5)


def disc(tile: Surface, colour: str, centre: tuple[float, float], radius: int) -> None:
    draw.circle(tile, shade(colour, -0.45), centre, radius)
    draw.circle(tile, colour, centre, radius - 5)
    draw.circle(tile, shade(colour, 0.14), (centre[0] - radius / 5, centre[1] - radius / 5), radius / 2)


def water(tile: Surface) -> None:
    speckled(tile, "#3d8fb5")
    for left, top in ((20, 40), (100, 84), (36, 140)):
        ripple = [(left + step * 6, top + 7 * math.sin(step)) for step in range(13)]
        draw.lines(tile, "#bfe6f2", False, ripple, 5)


def chasm(tile: Surface) -> None:
    for inset in range(0, 40, 8):
        tile.fill(shade("#2b3140", -inset / 48), tile.get_rect().inflate(-2 * inset, -2 * inset))


def stairs(tile: Surface) -> None:
    for step in range(4):
        tile.fill(shade("#d5cdb8", -0.08 * step), (0, step * 48, CANVAS, 48))
        tile.fill("#6d675a", (0, step * 48 + 38, CANVAS, 10))


def rough(tile: Surface) -> None:
    for x, y, radius in (
        (44, 50, 20),
        (126, 38, 15),
        (98, 102, 22),
        (156, 112, 16),
        (48, 142, 17),
        (124, 160, 14),
    ):
        disc(tile, "#968f82", (x, y), radius)


def brush(tile: Surface) -> None:
    for centre in ((58, 62), (134, 70), (66, 134), (130, 136)):
        disc(tile, "#8fb63e", centre, 36)


def trap(tile: Surface) -> None:
    draw.rect(tile, "#4a2420", (22, 22, 148, 148), border_radius=14)
    draw.rect(tile, "#d9483b", (22, 22, 148, 148), 7, border_radius=14)
    for x in (58, 96, 134):
        for y in (70, 108, 146):
            draw.polygon(tile, "#e6e6e0", ((x - 12, y), (x + 12, y), (x, y - 30)))


def boulder(tile: Surface) -> None:
    corners = ((26, 110), (50, 42), (116, 24), (168, 74), (158, 146), (80, 168))
    draw.polygon(tile, "#7d8088", corners)
    draw.polygon(tile, "#a4a7ad", (*corners[:3], (124, 88), (76, 116)))
    draw.polygon(tile, INK, corners, 6)


def crates(tile: Surface) -> None:
    for box in (pygame.Rect(18, 20, 96, 96), pygame.Rect(90, 90, 84, 84)):
        tile.fill("#c08a48", box)
        draw.line(tile, "#5d3c1c", box.topleft, box.bottomright, 8)
        draw.line(tile, "#5d3c1c", box.topright, box.bottomleft, 8)
        draw.rect(tile, "#5d3c1c", box, 9)


def brazier(tile: Surface) -> None:
    disc(tile, "#4b4a50", MIDDLE, 62)
    disc(tile, "#f07820", MIDDLE, 42)
    draw.circle(tile, "#ffe070", MIDDLE, 20)


def arrow_slit(tile: Surface) -> None:
    courses(tile, "#6a6f7c", (0, 30, CANVAS, 132), (64, 44))
    tile.fill("#f3dc8a", (87, 44, 18, 104))
    tile.fill("#f3dc8a", (64, 87, 64, 18))


def pillar(tile: Surface) -> None:
    courses(tile, "#6a6f7c", (20, 20, 152, 152), (152, 152))
    disc(tile, "#cfc8b8", MIDDLE, 60)


def tree(tile: Surface) -> None:
    for bough in range(8):
        turn = math.tau * bough / 8
        disc(tile, "#27603a", (96 + 54 * math.cos(turn), 96 + 54 * math.sin(turn)), 36)
    disc(tile, "#327546", MIDDLE, 56)


def crystal(tile: Surface) -> None:
    for x, foot, half, tall in ((52, 160, 24, 86), (142, 164, 24, 100), (96, 176, 32, 162)):
        shoulder, tip = foot - tall + half, (x, foot - tall)
        corners = ((x - half, foot), (x - half, shoulder), tip, (x + half, shoulder), (x + half, foot))
        draw.polygon(tile, "#3fa9dc", corners)
        draw.polygon(tile, "#a8f0fa", (*corners[:3], (x, foot)))
        draw.polygon(tile, INK, corners, 5)


def level_marker(tile: Surface, level: int) -> None:
    """A pale wash, so that higher ground looks lighter, and the number in a corner."""
    tile.fill((255, 244, 200, min(130, level * 18)))
    draw.rect(tile, INK, (4, 4, 76, 64), border_radius=14)
    digits = pygame.Font(None, 80).render(str(level), True, "#ffe9a8")
    tile.blit(digits, digits.get_rect(center=(42, 39)))


def token(tile: Surface, side: Side, facing: Facing) -> None:
    ahead = pygame.Vector2(STEPS[facing])
    nose = [MIDDLE + ahead.rotate(angle) * length for angle, length in ((0, 94), (42, 56), (-42, 56))]
    draw.polygon(tile, "white", nose)
    draw.polygon(tile, INK, nose, 5)
    disc(tile, SIDE_COLOURS[side], MIDDLE, 60)
    letter = pygame.Font(None, 110).render(side, True, "white")
    tile.blit(letter, letter.get_rect(center=MIDDLE))


WHOLE = (0, 0, CANVAS, CANVAS)
# Floors fill their cell. The rest are see-through, to be painted on a layer above a floor.
PAINTERS: dict[str, Painter] = {
    "grass": partial(speckled, colour="#6b9a48"),
    "dirt": partial(speckled, colour="#a07c52"),
    "stone": partial(courses, colour="#b0aba0", area=WHOLE, block=(96, 96)),
    "wood": partial(courses, colour="#b07f48", area=WHOLE, block=(384, 48)),
    "water": water,
    "chasm": chasm,
    "stairs": stairs,
    "ground": partial(speckled, colour="#8f9474"),
    "rough": rough,
    "brush": brush,
    "trap": trap,
    "low-wall": partial(courses, colour="#8a8e98", area=(0, 56, CANVAS, 80), block=(64, 40)),
    "boulder": boulder,
    "crates": crates,
    "brazier": brazier,
    "arrow-slit": arrow_slit,
    "wall": partial(courses, colour="#555a66", area=WHOLE, block=(96, 48)),
    "pillar": pillar,
    "tree": tree,
    "crystal": crystal,
    "cave": partial(speckled, colour="#4d4c5e", size=9),
}
FIRST_LEVEL = 3 * COLUMNS
FIRST_TOKEN = 5 * COLUMNS


def entries() -> dict[int, Entry]:
    """Every tile by its id."""
    if missing := TERRAINS.keys() - PAINTERS.keys():
        raise SystemExit(f"no picture for the terrain {', '.join(sorted(missing))}")
    tiles = dict(enumerate(Entry(paint, {"terrain": name}) for name, paint in PAINTERS.items()))
    for level in range(HIGHEST_LEVEL + 1):
        tiles[FIRST_LEVEL + level] = Entry(partial(level_marker, level=level), {"level": level}, "marker")
    for index, (side, facing) in enumerate((side, facing) for side in Side for facing in Facing):
        properties: dict[str, str | int] = {"facing": facing, "fighter": "knight", "side": side}
        tiles[FIRST_TOKEN + index] = Entry(partial(token, side=side, facing=facing), properties, "fighter")
    return tiles


def picture(tiles: dict[int, Entry]) -> Surface:
    sheet = Surface((COLUMNS * TILE, (max(tiles) // COLUMNS + 1) * TILE), pygame.SRCALPHA)
    for index, entry in tiles.items():
        canvas = Surface((CANVAS, CANVAS), pygame.SRCALPHA)
        entry.paint(canvas)
        row, column = divmod(index, COLUMNS)
        sheet.blit(pygame.transform.smoothscale(canvas, (TILE, TILE)), (column * TILE, row * TILE))
    return sheet


def description(tiles: dict[int, Entry], sheet: Surface) -> Element:
    width, height = sheet.size
    root = Element("tileset", version="1.8", name="gambeson", tilewidth=str(TILE), tileheight=str(TILE))
    root.attrib.update(tilecount=str(COLUMNS * height // TILE), columns=str(COLUMNS))
    SubElement(root, "image", source="tileset.png", width=str(width), height=str(height))
    for index, entry in tiles.items():
        tile = SubElement(root, "tile", {"id": str(index)} | ({"type": entry.kind} if entry.kind else {}))
        holder = SubElement(tile, "properties")
        for name, value in entry.properties.items():
            typed = {"type": "int"} if isinstance(value, int) else {}
            SubElement(holder, "property", {"name": name} | typed, value=str(value))
    ElementTree.indent(root, " ")
    return root


def main() -> None:
    pygame.font.init()
    tiles = entries()
    sheet = picture(tiles)
    pygame.image.save(sheet, MAPS / "tileset.png")
    text = ElementTree.tostring(description(tiles, sheet), encoding="UTF-8", xml_declaration=True)
    (MAPS / "tileset.tsx").write_bytes(text + b"\n")


if __name__ == "__main__":
    main()
