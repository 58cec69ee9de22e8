"""Paints the board from above, and says which cell a pixel shows."""

from collections.abc import Iterable
from functools import partial
from math import ceil, floor

import pygame
from pygame import Surface

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, ahead
from gambeson.ui.board.artwork import artwork_of
from gambeson.ui.board.diorama import Camera, Highlight
from gambeson.ui.board.diorama.highlights import from_above
from gambeson.ui.board.flat.squares import Square, picture_of
from gambeson.ui.kit.paint.shapes import backdrop
from gambeson.ui.kit.spare_time import Chores
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

_EDGES = (Facing.NORTH, Facing.EAST, Facing.SOUTH, Facing.WEST)


class Chart:
    def __init__(self, board: Board) -> None:
        self._board = board
        levels = [tile.level for tile in board.tiles.values()] or [0]
        self._lowest, self._span = min(levels), max(max(levels) - min(levels), 3)
        self._squares: dict[tuple[Cell, int], Square] = {}  # by cell and the camera's quarter turns
        self._artwork = artwork_of(board)
        self._picture = cached_by_size(32, bytes_of)(partial(picture_of, self._artwork))

    def cell_at(self, camera: Camera, pixel: tuple[float, float]) -> Cell | None:
        x, y = camera.to_board(pixel)
        return cell if (cell := (round(x), round(y))) in self._board.tiles else None

    def draw(self, surface: Surface, camera: Camera, highlights: Iterable[Highlight]) -> None:
        """Paint the whole window."""
        surface.blit(backdrop(surface.size))
        side, corners = camera.cell, {}
        for cell in self._seen(camera, surface.size):
            x, y = camera.to_screen(*cell, 0)
            corners[cell] = x - side // 2, y - side // 2
        surface.fblits(
            [(self._picture(self._square(camera, cell), side), at) for cell, at in corners.items()]
        )
        surface.fblits(
            [
                (from_above(int(pygame.Color(colour)), style, side), corners[cell])
                for cell, colour, style in highlights
                if cell in corners
            ]
        )

    def making(self, camera: Camera, size: tuple[int, int]) -> Chores:
        for cell in self._seen(camera, size):
            yield self._picture(self._square(camera, cell), camera.cell)

    def _seen(self, camera: Camera, size: tuple[int, int]) -> list[Cell]:
        board = self._board
        xs, ys = zip(camera.to_board((0, 0)), camera.to_board(size), strict=True)
        across = range(max(floor(min(xs)), 0), min(ceil(max(xs)) + 1, board.width))
        down = range(max(floor(min(ys)), 0), min(ceil(max(ys)) + 1, board.height))
        return [(x, y) for x in across for y in down if (x, y) in board.tiles]

    def _square(self, camera: Camera, cell: Cell) -> Square:
        if (key := (cell, camera.turn.quarters)) not in self._squares:
            tiles, tile = self._board.tiles, self._board.tiles[cell]
            beside = [tiles.get(ahead(cell, camera.board_facing(edge)), tile) for edge in _EDGES]
            drops = tuple(pygame.math.clamp(tile.level - other.level, 0, 2) for other in beside)
            height = (tile.level - self._lowest) / self._span
            square = Square(tile.terrain, tile.floor, tile.level, height, tuple(map(int, drops)))
            if pictures := self._artwork.from_above.get(cell):
                square = square._replace(pictures=pictures, quarters=camera.turn.quarters)
                if tile.terrain.blocked and cell in self._artwork.grounded:
                    square = square._replace(
                        open_sides=tuple(each.terrain != tile.terrain for each in beside)
                    )
            self._squares[key] = square
        return self._squares[key]
