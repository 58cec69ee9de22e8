"""Everything on a map that might mark its walls, and how likely each is to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from gambeson.field.geometry import Cell
from gambeson.files.forms import squeezed
from gambeson.files.tiled.drawing import Drawing
from gambeson.files.tiled.values import Painting, Stamp, TiledShape, TileLayer
from gambeson.files.walls import words
from gambeson.files.walls.footprints import along_the_grid, footprint, is_point
from gambeson.files.walls.masks import is_mask, open_tiles

SHAPES, NOT = "shapes", "not "
MOST_TILES = 12  # of a layer, to offer one by one
Painted = Mapping[int, list[Cell]]  # where a layer has each of its stamps


class Likelihood(IntEnum):
    PLAIN = 0  # it can mean nothing else
    LIKELY = 1  # it is taken, unless something plain marks the same walls
    DOUBTFUL = 2  # it is about walking, but may mean either
    SLIGHT = 3
    REMOTE = 4  # one value of a property, or one tile


@dataclass(eq=False)
class WallMark:
    name: str  # as `--walls` takes it
    what: str  # for a sentence
    likelihood: Likelihood
    painted: set[Cell] = field(default_factory=set)
    objects: list[TiledShape] = field(default_factory=list)
    masks: set[str] = field(default_factory=set)  # layers that are not drawn once it is taken
    guessed: bool = False  # which of a mask's tiles are open


class WallMarks:
    def __init__(self, drawing: Drawing, painting: Painting, objects: Sequence[TiledShape]) -> None:
        self._drawing, self._stamps = drawing, painting.stamps
        self._layers = [(layer, _painted(layer)) for layer in painting.layers]
        self._found: dict[tuple[str, str, Likelihood], WallMark] = {}
        self._cells: dict[WallMark, frozenset[Cell]] = {}
        self._under: dict[int, list[Cell]] = {}
        self._coats: dict[Cell, int] = defaultdict(int)  # how many layers have a tile there
        for _, painted in self._layers:
            for cell in (cell for cells in painted.values() for cell in cells):
                self._coats[cell] += 1
        self.board = frozenset(self._coats)
        for layer, painted in self._layers:
            self._add_layer(layer, painted)
            self._add_tiles(layer, painted)
        # Where the walls on a layer are each called so, its other objects are monsters and the like.
        self._labelled = {shape.layer for shape in objects if words.flags_a_wall(shape.kind or shape.name)}
        for shape in objects:
            if not is_point(shape):
                self._add_object(shape)

    @cached_property
    def all(self) -> list[WallMark]:
        """The likeliest first."""
        return sorted(self._found.values(), key=lambda mark: mark.likelihood)

    def cells(self, mark: WallMark) -> frozenset[Cell]:
        if mark not in self._cells:
            cells = mark.painted.union(*map(self._cells_under, mark.objects))
            self._cells[mark] = self.board - cells if mark.name.startswith(NOT) else self.board & cells
        return self._cells[mark]

    def named(self, name: str) -> list[WallMark]:
        """Those that answer to a name, which may also be "not NAME", or "LAYER:N" for one tile."""
        if found := [mark for mark in self.all if squeezed(mark.name) == squeezed(name)]:
            return found
        if name.casefold().startswith(NOT) and (kept := self.named(name[len(NOT) :].strip())):
            cells = set[Cell]().union(*map(self.cells, kept))
            masks = set[str]().union(*(mark.masks for mark in kept))
            return [
                WallMark(NOT + kept[0].name, f"all but {kept[0].what}", Likelihood.SLIGHT, cells, masks=masks)
            ]
        wanted, _, number = name.rpartition(":")
        return [
            WallMark(
                name,
                f"tile {number} of {wanted!r}",
                Likelihood.SLIGHT,
                set(cells),
                masks=self._masks(layer, all_),
            )
            for layer, all_ in self._layers
            if squeezed(layer.name) == squeezed(wanted)
            for key, cells in all_.items()
            if str(self._stamps[key].number) == number.strip()
        ]

    def _cells_under(self, shape: TiledShape) -> list[Cell]:
        if id(shape) not in self._under:
            parts = shape.stamp.shapes if shape.stamp and shape.stamp.shapes else (shape,)
            solid = (part for part in parts if not along_the_grid(part) and not is_point(part))
            self._under[id(shape)] = [cell for part in solid for cell in self._drawing.cells_under(part)]
        return self._under[id(shape)]

    def _mark(self, sort: str, name: str, likelihood: Likelihood, what: str = "") -> WallMark:
        key = sort, squeezed(name), likelihood
        if key not in self._found:
            self._found[key] = WallMark(name, what or f"the {sort} {name!r}", likelihood)
        return self._found[key]

    def _masks(self, layer: TileLayer, painted: Painted) -> set[str]:
        cells = [cell for each in painted.values() for cell in each]
        overlies = 2 * sum(self._coats[cell] > 1 for cell in cells) > len(cells)
        return {layer.name} if is_mask(layer, [self._stamps[key] for key in painted], overlies) else set()

    def _add_layer(self, layer: TileLayer, painted: Painted) -> None:
        stamps = {key: self._stamps[key] for key in painted}
        masks = self._masks(layer, painted)
        everywhere = {cell for cells in painted.values() for cell in cells}
        about_walls = _layer_likelihood(layer.name, not layer.visible) < Likelihood.SLIGHT
        telling = about_walls and bool(masks or not layer.visible)
        said_open = {key for key, stamp in stamps.items() if _says_open(stamp)}
        guessed_open: set[int] = set()
        if everywhere == self.board and any(map(self._says_wall, stamps.values())):
            said_open = {key for key, stamp in stamps.items() if not self._says_wall(stamp)}
        elif telling and not said_open:
            guessed_open = open_tiles(stamps, painted, self.board)
        left_out = said_open | guessed_open if about_walls else set()
        cells = {cell for key in painted.keys() - left_out for cell in painted[key]}
        marks = [
            *self._of_layer(layer.name, layer.groups, layer.kind, not layer.visible),
            *self._of_properties(layer.properties),
        ]
        for mark in marks:
            mark.painted |= everywhere if mark.name.startswith(NOT) else cells
            mark.masks |= masks
            mark.guessed |= bool(guessed_open)
        if guessed_open or everywhere == self.board:
            likelihood = Likelihood.DOUBTFUL if about_walls and not said_open else Likelihood.REMOTE
            for key in sorted(painted, key=lambda key: -len(painted[key]))[:MOST_TILES]:
                what = f"tile {stamps[key].number} of the layer {layer.name!r}"
                mark = self._mark("tile", f"{layer.name}:{stamps[key].number}", likelihood, what)
                mark.painted.update(painted[key])
                mark.masks |= masks

    def _says_wall(self, stamp: Stamp) -> bool:
        return any(mark.likelihood is Likelihood.PLAIN for mark in self._of_tile(stamp))

    def _of_tile(self, stamp: Stamp) -> list[WallMark]:
        return [*self._of_properties(stamp.properties, stamp.blank), *self._of_class(stamp.kind)]

    def _add_tiles(self, layer: TileLayer, painted: Painted) -> None:
        # A tree's crown may be painted with the same tiles as its trunk.
        overhead = bool(words.words(layer.name) & words.OVERHEAD)
        masks = self._masks(layer, painted)
        for key, cells in painted.items():
            stamp = self._stamps[key]
            for mark in () if overhead else self._of_tile(stamp):
                mark.painted.update(cells)
                mark.masks |= masks
            if not overhead and (steps := footprint(stamp.shapes)):
                mark = self._of_shapes(stamp)
                mark.painted.update((x + dx, y + dy) for x, y in cells for dx, dy in steps)
                mark.masks |= masks

    def _add_object(self, shape: TiledShape) -> None:
        label = shape.kind or shape.name
        walled = words.means_collision(label) or words.means_wall(label)
        passed = not walled and bool(words.words(label) & words.PASSED_THROUGH)
        stranger = not walled and bool(label) and shape.layer in self._labelled
        by_layer = list(self._of_layer(shape.layer, shape.groups, "", not shape.stamp or not shape.visible))
        marks = [
            *self._of_properties(shape.properties, shape.stamp.blank if shape.stamp else ()),
            *self._of_class(label),
        ]
        if not (passed or stranger or _says_open(shape)):
            marks += by_layer
        if shape.stamp and shape.stamp.shapes and not passed:
            marks.append(self._of_shapes(shape.stamp))
        for mark in marks:
            mark.objects.append(shape)
            if shape.stamp and is_mask(shape.on, [shape.stamp], overlies=False):
                mark.masks.add(shape.layer)

    def _of_shapes(self, stamp: Stamp) -> WallMark:
        likelihood = Likelihood.SLIGHT if _says_open(stamp) else Likelihood.PLAIN
        return self._mark("shapes", SHAPES, likelihood, "the tiles' collision shapes")

    def _of_layer(self, name: str, groups: Sequence[str], kind: str, unseen: bool) -> Iterator[WallMark]:
        for each in filter(None, (name, *groups)):
            yield self._mark("layer", each, _layer_likelihood(each, unseen))
            if words.means_walkable(each):
                yield self._mark("layer", NOT + each, Likelihood.DOUBTFUL, f"all but the layer {each!r}")
        yield from self._of_class(kind)

    def _of_class(self, kind: str) -> Iterator[WallMark]:
        if kind:
            yield self._mark(
                "class", kind, Likelihood.PLAIN if words.flags_a_wall(kind) else Likelihood.SLIGHT
            )

    def _of_properties(self, properties: Mapping[str, str], blank: Sequence[str] = ()) -> Iterator[WallMark]:
        for name, value in {**dict.fromkeys(blank, ""), **properties}.items():
            truth = words.truth(value)
            if words.means_walkable(name) and words.is_bare(name):
                if truth is False:
                    yield self._mark(
                        "property", name, Likelihood.PLAIN, f"the property {name!r} where it is false"
                    )
                elif truth:
                    yield self._mark("property", NOT + name, Likelihood.DOUBTFUL, f"whatever lacks {name!r}")
            elif truth:
                plain = words.flags_a_wall(name) or (name, value) == ("c", "")
                yield self._mark("property", name, Likelihood.PLAIN if plain else Likelihood.SLIGHT)
            elif truth is None and words.flags_a_wall(name):  # such as collision = "full", or "one way"
                whole = words.flags_a_wall(value) or squeezed(value) in ("full", "all")
                yield self._mark("property", name, Likelihood.PLAIN if whole else Likelihood.DOUBTFUL)
            if truth is None:
                sorts = squeezed(name) in ("type", "kind", "class", "tiletype") and words.flags_a_wall(value)
                yield self._mark(
                    "property", f"{name}={value}", Likelihood.PLAIN if sorts else Likelihood.REMOTE
                )


def _painted(layer: TileLayer) -> Painted:
    cells = defaultdict(list)
    for y, row in enumerate(layer.rows):
        for x, key in enumerate(row):
            if key:
                cells[key].append((x, y))
    return cells


def _layer_likelihood(name: str, unseen: bool) -> Likelihood:
    if words.means_collision(name):
        return Likelihood.DOUBTFUL if words.words(name) & words.PASSED_THROUGH else Likelihood.PLAIN
    if words.means_wall(name):
        return Likelihood.PLAIN if unseen else Likelihood.LIKELY
    return (
        Likelihood.DOUBTFUL
        if words.means_walkable(name) or words.words(name) & words.HINTS
        else Likelihood.SLIGHT
    )


def _says_open(thing: Stamp | TiledShape) -> bool:
    return any(
        words.truth(value) is (not words.flags_a_wall(name))
        for name, value in thing.properties.items()
        if words.flags_a_wall(name) or (words.means_walkable(name) and words.is_bare(name))
    )
