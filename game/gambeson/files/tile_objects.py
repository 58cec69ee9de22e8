"""Puts the pictures of a map's tile objects on its board."""

from collections import defaultdict
from collections.abc import Iterable
from math import cos, floor, radians, sin

from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import Cell
from gambeson.field.terrain import GROUND, TERRAINS
from gambeson.files.forms import squeezed
from gambeson.files.ground import MARKER
from gambeson.files.placements import FIGHTER, ZONE
from gambeson.files.tiled.grid import Grid
from gambeson.files.tiled.values import Sprite, bounded, tint_of

_DRAWN = {squeezed(name) for name in TERRAINS if name != GROUND.name}


def with_tile_objects(board: Board, sprites: Iterable[Sprite], grid: Grid) -> Board:
    """Each goes to the cell that it stands on, or else to one that it covers."""
    added: dict[Cell, list[Picture]] = defaultdict(list)
    for sprite in sprites:
        picture, cell = sprite.stamp.picture, _cell_of(sprite, board, grid)
        if picture and cell and _shows(sprite, board.tiles[cell]):
            added[cell].append(_placed(picture, sprite, cell, grid))
    if not added:
        return board
    tiles = dict(board.tiles)
    for cell, pictures in added.items():
        tiles[cell] = tiles[cell]._replace(pictures=(*tiles[cell].pictures, *pictures))
    return Board(board.width, board.height, tiles)


def _shows(sprite: Sprite, under: Tile) -> bool:
    """The game has its own pictures of fighters and zones, and of the terrain that a tile names."""
    kinds = {squeezed(sprite.shape.kind), squeezed(sprite.stamp.kind)}
    said = {squeezed(name): squeezed(text) for name, text in sprite.stamp.properties.items()}
    replaced = said.get("terrain") in _DRAWN and not under.pictures
    return sprite.opacity > 0 and not kinds & {MARKER, FIGHTER, ZONE} and not replaced


def _cell_of(sprite: Sprite, board: Board, grid: Grid) -> Cell | None:
    x, y = sprite.foot
    if grid.isometric:
        x, y = x - 0.5, y - 0.5
    else:
        y -= min(sprite.size[1] / grid.tile_height, 1) / 2
    columns, rows = zip(*sprite.shape.outline, strict=True)
    # Its foot may be over the board's edge, or over a hole.
    near = max(0, min(floor(x), board.width - 1)), max(0, min(floor(y), board.height - 1))
    for column, row in (near, sprite.shape.cell):
        touches = min(columns) - 1 < column < max(columns) and min(rows) - 1 < row < max(rows)
        if (column, row) in board.tiles and (touches or (column, row) == (floor(x), floor(y))):
            return column, row
    return None


def _placed(picture: Picture, sprite: Sprite, cell: Cell, grid: Grid) -> Picture:
    (width, height), turn = sprite.size, radians(sprite.rotation)
    x, y = grid.from_cells(sprite.foot[0] - cell[0], sprite.foot[1] - cell[1])
    left = x + sin(turn) * height / 2 - width / 2 - grid.tile_anchor[0]
    top = y - cos(turn) * height / 2 - height / 2
    return picture._replace(
        tint=tint_of(sprite.shape.on.tint, sprite.opacity),
        box=bounded((left, top, width, height), grid),
        rotation=sprite.rotation % 360,
        order=sprite.shape.on.order,
        loose=True,
    )
