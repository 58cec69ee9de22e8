"""Which pieces of scenery a board needs, and where each goes."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from gambeson.field.board import Picture
from gambeson.field.geometry import FACINGS, STEPS, Cell, Facing, ahead
from gambeson.field.terrain import TERRAINS
from gambeson.ui.board.diorama.plots import BLOCKS, HOLLOWS, STEPS_PER_CELL, Flight, Plot, Plots
from gambeson.ui.board.diorama.projection import LEVEL, Turn

FRONT = (Facing.EAST, Facing.SOUTH)  # the two sides of anything that face the camera
WALLS = ("wall", "arrow-slit", "low-wall")
PROPS = ("rough", "brush", "trap", "boulder", "crates", "brazier", "pillar", "tree", "crystal")
_SURFACE = {"stone": "flagstones", "wood": "planks", "water": "water", "cave": "bedrock"}
_FACE = {"stone": "masonry", "wood": "timber"}
_TREAD = {"stone": "stone", "wood": "wooden"}


class Setting(NamedTuple):
    """A piece in its place in the view."""

    kind: str
    variant: int  # any number: it wraps around the variants that exist
    u: float
    v: float
    height: float
    pictures: tuple[Picture, ...] = ()


def arrange(plots: Plots, turn: Turn) -> list[Setting]:
    return [setting for spot in plots for setting in dress(plots, spot, turn)]


def dress(plots: Plots, spot: Cell, turn: Turn) -> Iterator[Setting]:
    return _Dresser(plots, spot, turn).settings()


def _axis(facing: Facing) -> str:
    return "u" if facing in (Facing.EAST, Facing.WEST) else "v"


class _Dresser:
    """Dresses one plot. The board's cell seeds its dice, so a tree stays itself as the camera turns."""

    def __init__(self, plots: Plots, spot: Cell, turn: Turn) -> None:
        self.plots, self.spot, self.turn = plots, spot, turn
        self.plot = plots[spot]
        self.dice = random.Random(self.plot.cell[0] * 7919 + self.plot.cell[1] * 104729)
        self.beside = {facing: plots.get(ahead(spot, facing)) for facing in FACINGS}

    def settings(self) -> Iterator[Setting]:
        plot = self.plot
        if plot.terrain in PROPS:
            yield self.put(plot.terrain, plot.level)
        elif plot.terrain in WALLS:
            yield from self.wall()
        elif plot.flight:
            yield from self.stairs(plot.flight)
        elif plot.bridge:
            yield from self.bridge()
        elif plot.block:
            yield self.put(plot.block, plot.level)._replace(pictures=plot.pictures)
        if plot.blocked and not (plot.block or TERRAINS[plot.terrain].blocked):
            # Open ground that the map closes must look closed.
            yield self.put("pillar" if plot.tall else "boulder", plot.level)
        yield from map(self.cut_out, plot.cut_outs)
        if plot.bed != "chasm":
            yield from () if plot.block else self.surface()
            yield from self.faces()
            yield from self.lips()
        yield from self.plinth()

    def put(self, kind: str, level: float, du: float = 0, dv: float = 0) -> Setting:
        return Setting(kind, self.dice.getrandbits(16), self.spot[0] + du, self.spot[1] + dv, level * LEVEL)

    def cut_out(self, picture: Picture) -> Setting:
        """It stands where its foot is in Tiled, but behind any fighter who shares its cell."""
        left, top, width, height = picture.box
        dx, dy = left + width / 2 - 0.5, top + height - 1
        if picture.isometric:  # whose box is measured on the screen, down to its diamond's near corner
            dx, dy = dy + dx, dy - dx
        x, y = self.plot.cell
        u, v = self.turn.to_view(x + max(-0.5, min(dx, 0.5)), y + max(-0.5, min(dy, 0.5)))
        forward = 0 if picture.isometric else 0.15 if self.plot.blocked else -0.15
        if self.plot.terrain in WALLS:  # which would hide it
            forward = 0.5
        ground = self.plot.level * LEVEL + BLOCKS.get(self.plot.block, 0)
        return Setting("cut-out", 0, u + forward, v + forward, ground, (picture,))

    def surface(self) -> Iterator[Setting]:
        plot = self.plot
        if plot.bed in _SURFACE:
            yield self.put(_SURFACE[plot.bed], plot.bed_level)
        else:
            turf = self.put("turf", plot.bed_level)
            yield turf._replace(variant=sum(plot.cell) % 2, pictures=plot.pictures)
        if plot.flight:
            return
        if plot.bed == "grass":
            yield from self.scatter("tuft", 5, 0.85)
            yield from self.scatter("flowers", 1, 0.3)
            yield from self.scatter("pebbles", 1, 0.15)
        elif plot.bed == "dirt":
            yield from self.scatter("pebbles", 2, 0.75)
        elif plot.bed == "cave":
            yield from self.scatter("shards", 1, 0.3, reach=0.42)
        elif plot.terrain == "stone":
            yield from self.scatter("tuft", 1, 0.25, reach=0.49)
        elif plot.terrain == "water":
            yield from self.scatter("lilies", 1, 0.18, reach=0.25)

    def scatter(self, kind: str, tries: int, chance: float, reach: float = 0.38) -> Iterator[Setting]:
        """Small things keep towards a cell's edges, clear of whoever stands in it."""
        for _ in range(tries):
            if self.dice.random() < chance:
                du, dv = self.dice.uniform(-reach, reach), self.dice.choice((-reach, reach))
                if self.dice.random() < 0.5:
                    du, dv = dv, du
                for _ in range(self.turn.quarters):
                    du, dv = -dv, du
                yield self.put(kind, self.plot.level, du, dv)

    def faces(self) -> Iterator[Setting]:
        """One course of rock or masonry for each level that shows, so that height can be counted."""
        plot = self.plot
        for facing in FRONT:
            other = self.beside[facing]
            lowest = _lowest_course(plot, other)
            for level in range(lowest, plot.bed_level + 1):
                if plot.bed == "water" and level == plot.bed_level:
                    yield self.put(f"bed-{facing}", level)
                    continue
                built = level > 0 and plot.bed in _FACE
                yield self.put(f"{_FACE[plot.bed] if built else 'cliff'}-{facing}", level)
            if other and other.bed == "chasm":
                yield self.put(f"deep-{facing}", 0)
            if lowest > plot.bed_level:
                continue
            if plot.bed == "grass":
                yield self.put(f"fringe-{facing}", plot.bed_level)
            elif plot.bed == "water" and other and other.bed in HOLLOWS:
                foot = -5 if other.bed == "chasm" else other.bed_level
                yield self.put(f"spill-{facing}", plot.bed_level)
                yield from (self.put(f"fall-{facing}", level) for level in range(foot + 1, plot.bed_level))
            elif plot.terrain == "stone" and plot.level > lowest and self.dice.random() < 0.3:
                yield self.put(f"ivy-{facing}", plot.level)

    def lips(self) -> Iterator[Setting]:
        """Stones along shores, and along the far edges whose drop the camera cannot see."""
        if self.plot.bed not in ("grass", "dirt", "cave") or self.plot.flight:
            return
        for facing, other in self.beside.items():
            if other is None or other.bridge or other.flight:
                continue
            hidden_drop = facing not in FRONT and (other.level < self.plot.level or other.bed == "chasm")
            if hidden_drop or (other.bed == "water" and other.level == self.plot.level):
                du, dv = STEPS[facing]
                yield self.put(f"lip-{_axis(facing.turned(1))}", self.plot.level, du * 0.48, dv * 0.48)

    def stairs(self, flight: Flight) -> Iterator[Setting]:
        du, dv = STEPS[flight.up]
        across = _axis(flight.up.turned(1))
        for step in range(STEPS_PER_CELL):
            along = (step + 0.5) / STEPS_PER_CELL - 0.5
            level = flight.tread(step)
            yield self.put(
                f"{_TREAD.get(self.plot.bed, 'earth')}-tread-{across}", level, du * along, dv * along
            )
            while level > self.plot.bed_level + 0.1:
                yield self.put(f"riser-{across}", level, du * along, dv * along)
                level -= 0.5

    def bridge(self) -> Iterator[Setting]:
        plot = self.plot
        sides = self.sides_with(*HOLLOWS)
        yield self.put(f"deck-{_axis(sides[0])}", plot.level)
        for facing in sides:
            du, dv = STEPS[facing]
            # A rail would promise safety where a fighter can be shoved to its death.
            edge = "kerb" if facing in self.sides_with("chasm") else "rail"
            yield self.put(f"{edge}-{_axis(facing.turned(1))}", plot.level, du * 0.46, dv * 0.46)
        if plot.bed == "water":
            yield from (self.put("piles", level) for level in range(plot.bed_level, plot.level + 1))

    def wall(self) -> Iterator[Setting]:
        plot = self.plot
        joins = self.sides_with(*WALLS) or self.sides_with("pillar")[:1]
        held = self.sides_with("wall", "arrow-slit", "pillar")
        axes = {_axis(facing) for facing in joins} or {_axis(Facing.EAST.turned(self.turn.quarters))}
        if plot.terrain == "wall" and self.in_solid_wall():
            yield self.put("wall-block", plot.level)
        elif plot.terrain == "wall" and len(held) == 1 and axes == {_axis(held[0])}:
            yield self.put(f"wall-end-{held[0].turned(2)}", plot.level)
        elif len(axes) == 1 or plot.terrain == "arrow-slit":
            through = [_axis(facing) for facing in joins if facing.turned(2) in joins]
            yield self.put(f"{plot.terrain}-{min(through or axes)}", plot.level)
        else:
            yield self.put(f"{plot.terrain}-post", plot.level)
            for facing in joins:
                du, dv = STEPS[facing]
                yield self.put(f"{plot.terrain}-arm-{_axis(facing)}", plot.level, du * 0.3, dv * 0.3)

    def sides_with(self, *terrains: str) -> list[Facing]:
        """In the board's order, so that the first is the same side from every view."""
        facings = (facing.turned(self.turn.quarters) for facing in FACINGS)
        return [facing for facing in facings if (other := self.beside[facing]) and other.terrain in terrains]

    def in_solid_wall(self) -> bool:
        """Whether this is one of a square of four wall cells."""
        for facing in FACINGS:
            side = ahead(self.spot, facing)
            square = (side, ahead(side, facing.turned(1)), ahead(self.spot, facing.turned(1)))
            if all(spot in self.plots and self.plots[spot].terrain == "wall" for spot in square):
                return True
        return False

    def plinth(self) -> Iterator[Setting]:
        for facing, other in self.beside.items():
            if other is None:
                yield self.put(f"plinth-{facing}", 0)
                if self.beside[facing.turned(1)] is None:
                    yield self.put(f"plinth-corner-{facing}", 0)


def _lowest_course(plot: Plot, front: Plot | None) -> int:
    """The lowest level of a plot's side that the plot in front leaves bare."""
    if front is None or front.bed == "chasm":
        return 0
    sunken = front.bed == "water" and plot.bed != "water"
    return front.bed_level + (0 if sunken else 1)
