"""Which of a map's own pictures lie on each cell and which stand up, and how each cell then looks."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import ceil, cos, floor, radians, sin

import pygame
from pygame import FRect, Surface

from gambeson.field.board import OWN_CELL, Board, Picture
from gambeson.field.geometry import Cell
from gambeson.ui.board.tile_images import TileImages, scaled
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size, cached_while_alive

SIDE = 192  # pictures are laid one over another at this size
_BARE_EARTH = "#6b5a44"
_TALL = 1.25  # cells: a picture any taller may stand up
_BACKDROP = 8  # cells: a picture any larger is a painted piece of ground
_MOST_OVERLAPS = 300_000  # of a picture and a cell; once they are spent, each picture keeps to its own cell

Pictures = tuple[Picture, ...]


class Artwork:
    """The pictures that it gives for a cell are bottom first, and have their boxes measured from there."""

    def __init__(self, board: Board) -> None:
        self.images = TileImages()
        self._square = cached_by_size(48, bytes_of)(self._part)
        self.standing: dict[Cell, Pictures] = {}
        lying: dict[Cell, Pictures] = {}
        everything: dict[Cell, Pictures] = {}
        for cell, tile in board.tiles.items():
            if tile.pictures:
                everything[cell] = lying[cell] = pictures = tile.pictures
                if up := [each for at, each in enumerate(pictures) if self._stands(each, pictures[:at])]:
                    self.standing[cell] = tuple(up)
                    lying[cell] = tuple(each for each in pictures if each not in up)
        self.grounded = {cell for cell, pictures in everything.items() if not pictures[0].loose}
        self.lying = _spread(lying, board)
        self.from_above = _spread(everything, board) if self.standing else self.lying

    def square(self, pictures: Pictures, ground: pygame.typing.ColorLike = _BARE_EARTH) -> Surface:
        """A cell from above, north at the top. Tile objects with no tile under them lie on `ground`."""
        square = Surface((SIDE, SIDE), depth=32)
        square.fill(ground if pictures and pictures[0].loose else _BARE_EARTH)
        square.fblits([(self._square(picture), (0, 0)) for picture in pictures])
        return square

    def _stands(self, picture: Picture, under: Pictures) -> bool:
        _, _, width, height = picture.box
        if picture.isometric:
            return self.images.towers(picture)
        if picture.loose and (not under or under[0].loose):  # the game's own ground takes no pictures
            return True
        if height <= _TALL or max(width, height) > _BACKDROP or picture.rotation:
            return False
        # A large tile of floor is solid and no taller than it is wide, or else has no floor under it.
        return height > width or (not self.images.solid(picture) and any(map(self.images.solid, under)))

    def _part(self, picture: Picture) -> Surface:
        """As much of a picture as falls on one cell."""
        image, box = self.images.flat(picture), _reach(picture)
        part = Surface((SIDE, SIDE), pygame.SRCALPHA)
        if not (box.width and box.height):
            return part
        across, down = image.width / box.width, image.height / box.height  # pixels to a cell
        left, top = floor(-box.left * across), floor(-box.top * down)
        right, bottom = ceil((1 - box.left) * across), ceil((1 - box.top) * down)
        if source := image.get_rect().clip(left, top, right - left, bottom - top):
            left, right = (_pixel(box.left + x / across) for x in (source.left, source.right))
            top, bottom = (_pixel(box.top + y / down) for y in (source.top, source.bottom))
            part.blit(scaled(image.subsurface(source), (right - left, bottom - top)), (left, top))
        return part


@cached_while_alive
def artwork_of(board: Board) -> Artwork:
    return Artwork(board)


def mark_blocked(square: Surface) -> None:
    """Dims and hatches a cell's picture, since a map may block a cell that is painted like any other."""
    square.blit(_hatching(square.width))


@cached_by_size(2, bytes_of)
def _hatching(side: int) -> Surface:
    veil = Surface((side, side), pygame.SRCALPHA)
    veil.fill((10, 12, 20, 36))
    gap, thick = side / 2, max(round(side / 12), 1)
    for step in range(-2, 3):
        # A light line beside each dark one shows on dark art.
        for shift, colour in ((0, (10, 12, 20, 90)), (thick, (200, 200, 210, 30))):
            x = step * gap + shift
            pygame.draw.line(veil, colour, (x, side), (x + side, 0), thick)
    return veil


def _pixel(cells: float) -> int:
    """Kept near the square, for a picture so stretched that one of its pixels covers many cells."""
    return round(pygame.math.clamp(cells, -1, 2) * SIDE)


def _reach(picture: Picture) -> FRect:
    """The rectangle that a picture takes up when it lies flat."""
    if picture.isometric:
        return FRect(OWN_CELL)
    box = FRect(picture.box)
    along, across = abs(cos(radians(picture.rotation))), abs(sin(radians(picture.rotation)))
    width, height = box.width * along + box.height * across, box.width * across + box.height * along
    return box.inflate(width - box.width, height - box.height)


def _spread(anchored: dict[Cell, Pictures], board: Board) -> dict[Cell, Pictures]:
    """Gives each picture to every cell that it overlaps, in the order in which Tiled draws them."""
    found: dict[Cell, list[Picture]] = defaultdict(list)
    room = _MOST_OVERLAPS
    for x, y in sorted(anchored, key=lambda cell: cell[::-1]):
        for picture in anchored[x, y]:
            if picture.isometric or room <= 0 or (picture.box == OWN_CELL and not picture.rotation):
                found[x, y].append(picture)
                continue
            left, top, width, height = picture.box
            for column, row in _cells_under(_reach(picture).move(x, y), board):
                box = left + x - column, top + y - row, width, height
                found[column, row].append(picture._replace(box=box))
                room -= 1
    return {cell: tuple(sorted(all_, key=lambda picture: picture.order)) for cell, all_ in found.items()}


def _cells_under(area: FRect, board: Board) -> Iterator[Cell]:
    columns = range(max(floor(area.left + 0.001), 0), min(ceil(area.right - 0.001), board.width))
    rows = range(max(floor(area.top + 0.001), 0), min(ceil(area.bottom - 0.001), board.height))
    return product(columns, rows)
