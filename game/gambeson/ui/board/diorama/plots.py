"""The board as a model maker reads it: what lies under each thing, and which way stairs and bridges run."""

from collections import Counter
from dataclasses import dataclass, replace

from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import FACINGS, Cell, Facing, ahead, neighbours
from gambeson.field.terrain import FLOORS, WALL_LEVELS
from gambeson.ui.board.artwork import Artwork, artwork_of
from gambeson.ui.board.diorama.projection import LEVEL, WATERLINE, Turn

HOLLOWS = ("water", "chasm")
STEPS_PER_CELL = 3
BLOCKS = {"block": 0.42, "low-block": 0.17}  # their heights, too low to hide a fighter
_USUAL_FLOOR = {"rough": "dirt", "tree": "grass", "brush": "grass", "boulder": "grass", "stairs": "stone"}


@dataclass(frozen=True, slots=True)
class Flight:
    """A cell's worth of stairs, with the levels of its two ends."""

    up: Facing
    low: float
    high: float

    def tread(self, step: int) -> float:
        return self.low + (self.high - self.low) * (step + 0.7) / STEPS_PER_CELL


@dataclass(frozen=True, slots=True)
class Plot:
    cell: Cell  # on the board
    terrain: str
    level: int
    bed: str  # what covers the ground: one of FLOORS or HOLLOWS
    bed_level: int  # lower than `level` under a bridge or stairs
    tall: bool = False
    blocked: bool = False
    flight: Flight | None = None
    pictures: tuple[Picture, ...] = ()  # those that lie on it
    cut_outs: tuple[Picture, ...] = ()  # those that stand on it

    @property
    def block(self) -> str:
        """One of BLOCKS, if the map closes ground for which the game has no piece of its own."""
        if self.terrain == "ground" and self.blocked and (self.tall or self.bed == "ground"):
            return "block" if self.tall else "low-block"
        return ""

    @property
    def raised(self) -> float:
        """How high its flat top is above its level."""
        return WALL_LEVELS * LEVEL if self.terrain == "wall" else BLOCKS.get(self.block, 0)

    @property
    def bridge(self) -> bool:
        return self.terrain == "wood" and self.bed in HOLLOWS

    @property
    def standing_level(self) -> float:
        if self.flight:
            return self.flight.tread(1) + (self.flight.high - self.flight.low) / 8
        return self.level + (WATERLINE / LEVEL if self.terrain == "water" else 0.0)

    @property
    def top(self) -> float:
        """The height of the highest thing here, roughly."""
        if self.terrain in ("tree", "pillar", "crystal"):
            return self.level * LEVEL + 2.2
        if self.flight:
            return self.flight.high * LEVEL
        if self.block:
            return self.level * LEVEL + self.raised
        standing_out = self.blocked and self.terrain != "chasm"
        return (self.level + (WALL_LEVELS if standing_out else 0)) * LEVEL


Plots = dict[Cell, Plot]


def read_plots(board: Board, turn: Turn) -> Plots:
    """Every tile's plot, by its cell in the view."""
    plots, artwork = {}, artwork_of(board)
    for cell, tile in board.tiles.items():
        plot = _read(board, cell, tile, artwork)
        if plot.flight:
            plot = replace(plot, flight=replace(plot.flight, up=plot.flight.up.turned(turn.quarters)))
        plots[turn.view_cell(cell)] = plot
    return plots


def _read(board: Board, cell: Cell, tile: Tile, artwork: Artwork) -> Plot:
    if cell in artwork.grounded:  # the map's own art takes the place of the game's
        tile = tile._replace(terrain=tile.terrain._replace(name="ground"))
    name = tile.terrain.name
    flight = _flight(board, cell) if tile.stairs else None
    bed, bed_level = _bed(board, cell, tile)
    if flight:
        bed_level = int(flight.low)
    if bed == "ground" and cell not in artwork.grounded:
        bed = "grass"
    pictures = artwork.lying.get(cell, ()) if bed == "ground" else ()
    tall, blocked, cut_outs = tile.terrain.tall, tile.terrain.blocked, artwork.standing.get(cell, ())
    return Plot(cell, name, tile.level, bed, bed_level, tall, blocked, flight, pictures, cut_outs)


def _bed(board: Board, cell: Cell, tile: Tile) -> tuple[str, int]:
    name = tile.terrain.name
    if name == "wood" and (hollow := _spanned(board, cell)):
        return hollow.terrain.name, min(hollow.level, tile.level)
    if name in FLOORS or name in HOLLOWS:
        return name, tile.level
    if tile.floor:
        return tile.floor, tile.level
    if name in _USUAL_FLOOR:
        return _USUAL_FLOOR[name], tile.level
    around = [board.tiles[beside] for beside in neighbours(cell) if beside in board.tiles]
    floors = Counter(
        other.terrain.name for other in around if other.level == tile.level and other.terrain.name in FLOORS
    )
    return (floors.most_common(1)[0][0] if floors else "stone"), tile.level


def _spanned(board: Board, cell: Cell) -> Tile | None:
    """The water or chasm beside a wooden cell, if the wood is narrow enough to be a bridge over it."""
    for facing in FACINGS:
        beside = board.tiles.get(ahead(cell, facing))
        if beside is None or beside.terrain.name not in HOLLOWS:
            continue
        for cells in (1, 2, 3):
            across = board.tiles.get(ahead(cell, facing, -cells))
            if across is None or across.terrain.name in HOLLOWS:
                return beside
            if across.terrain.name != "wood":
                break
    return None


def _flight(board: Board, cell: Cell) -> Flight:
    """Stairs rise to a higher neighbour, by choice one that has a lower one opposite."""
    level = board.level(cell)

    def climb(facing: Facing) -> float:
        """How far this cell's edge must rise to meet a neighbour: stairs come half way."""
        beside = ahead(cell, facing)
        if not board.standable(beside) or abs(board.level(beside) - level) > 1:
            return 0.0
        return (board.level(beside) - level) / (2 if board.tiles[beside].stairs else 1)

    def fitness(facing: Facing) -> tuple[int, bool]:
        behind = ahead(cell, facing, -1)
        return 2 * (climb(facing) > 0) + (climb(facing.turned(2)) < 0), board.standable(behind)

    up = max(FACINGS, key=fitness)
    low, high = level + min(climb(up.turned(2)), 0), level + max(climb(up), 0)
    return Flight(up, low, max(high, low + 0.4))
