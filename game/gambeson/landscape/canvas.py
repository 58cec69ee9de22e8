"""A map while it is being painted."""

from collections.abc import Iterable
from heapq import heappop, heappush

from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Cell, neighbours
from gambeson.field.paths import steps_on
from gambeson.field.terrain import FLOORS, TERRAINS, TRAP
from gambeson.landscape.countries import Country
from gambeson.landscape.draws import Draws
from gambeson.landscape.pieces import DOOR, HEART, SetPiece

OPEN, ROAD, WATER = ".", ",", "~"
_BARE = {"_": "stone", "=": "wood", WATER: "water", "v": "chasm"}
_BUILT = {
    "/": "stairs",
    "^": "trap",
    "-": "low-wall",
    "x": "crates",
    "i": "brazier",
    "!": "arrow-slit",
    "#": "wall",
    "I": "pillar",
}


class Misfit(Exception):
    """This attempt at a map will not do, so another is made."""


class Canvas:
    def __init__(self, width: int, height: int, country: Country, draws: Draws) -> None:
        self.width, self.height, self.country, self.draws = width, height, country, draws
        self.tiles = {(x, y): Tile(TERRAINS[country.turf]) for y in range(height) for x in range(width)}
        self.kept: set[Cell] = set()  # later work leaves these alone

    def board(self) -> Board:
        return Board(self.width, self.height, dict(self.tiles))

    def free(self, cell: Cell) -> bool:
        return cell in self.tiles and cell not in self.kept

    def free_cells(self) -> list[Cell]:
        return [cell for cell in self.tiles if cell not in self.kept]

    def lift(self, cell: Cell, levels: int) -> None:
        tile = self.tiles[cell]
        self.tiles[cell] = tile._replace(level=max(0, tile.level + levels))

    def paint(self, cell: Cell, sign: str, level: int | None = None, floor: str = "") -> None:
        country = self.country
        wild = {"T": country.tree, "*": country.brush, "o": "boulder", ":": "rough"}
        floor = floor or country.turf
        bare = _BARE | {OPEN: country.turf, ROAD: country.road, DOOR: country.road, HEART: floor}
        if sign in bare:
            tile = Tile(TERRAINS[bare[sign]])
        elif sign in wild:
            tile = Tile(TERRAINS[wild[sign]], floor=country.turf)
        else:
            tile = Tile(TERRAINS[_BUILT[sign]], floor=floor)
        level = self.tiles[cell].level if level is None else level
        self.tiles[cell] = tile._replace(level=0 if tile.chasm else level)
        self.kept.add(cell)

    def stamp(self, piece: SetPiece, corner: Cell, level: int = 0) -> dict[str, list[Cell]]:
        """Paints a piece, and returns where each of its signs fell."""
        fell: dict[str, list[Cell]] = {}
        for (x, y), sign, rise in piece.marks:
            if (cell := (corner[0] + x, corner[1] + y)) in self.tiles:
                self.paint(cell, sign, level + rise, piece.floor)
                fell.setdefault(sign, []).append(cell)
        return fell

    def level_for(self, piece: SetPiece, corner: Cell) -> int | None:
        """The level of the ground there, if it is free and flat."""
        cells = [(corner[0] + x, corner[1] + y) for (x, y), _, _ in piece.marks]
        if not all(map(self.free, cells)):
            return None
        levels = {self.tiles[cell].level for cell in cells}
        return levels.pop() if len(levels) == 1 else None

    def lay_road(self, start: Cell, ends: Iterable[Cell]) -> None:
        """To the nearest of the ends, by ground that is already trodden where it can."""
        board, ends = self.board(), set(ends)
        queue: list[tuple[float, Cell, tuple[Cell, ...]]] = [(0, start, ())]
        seen = set()
        while queue:
            cost, cell, path = heappop(queue)
            if cell in ends:
                for step in filter(self.free, (*path, cell)):
                    self.paint(step, ROAD)
                return
            if cell not in seen:
                seen.add(cell)
                for step in neighbours(cell):
                    if board.joined(cell, step):
                        tile = self.tiles[step]
                        easy = tile.terrain.name in FLOORS or tile.stairs
                        price = 1 + self.draws.fraction() if self.free(step) else 1 if easy else 6
                        heappush(queue, (cost + price, step, (*path, cell)))
        raise Misfit

    def transpose(self) -> None:
        """North becomes west, so whatever is tall stays at the back."""
        self.width, self.height = self.height, self.width
        self.tiles = {(y, x): tile for (x, y), tile in self.tiles.items()}
        self.kept = {(y, x) for x, y in self.kept}

    def opposite(self, cell: Cell) -> Cell:
        return cell[0], self.height - 1 - cell[1]

    def mirror(self) -> None:
        """The north half becomes the image of the south."""
        south = {cell: tile for cell, tile in self.tiles.items() if cell[1] >= self.height // 2}
        self.tiles = {self.opposite(cell): tile for cell, tile in south.items()} | south
        self.kept = {each for cell in self.kept if cell in south for each in (cell, self.opposite(cell))}


def walking_costs(board: Board, starts: Iterable[Cell]) -> dict[Cell, int]:
    """The movement that it takes to get to each cell, with no leap and over no trap."""
    steps, costs = steps_on(board), {}
    queue = sorted((0, cell) for cell in starts)
    while queue:
        cost, cell = heappop(queue)
        if cell not in costs:
            costs[cell] = cost
            if board.tiles[cell].terrain != TRAP:
                for hop in steps[cell]:
                    if not hop.fall:
                        heappush(queue, (cost + hop.cost, hop.to))
    return costs
