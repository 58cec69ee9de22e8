"""Settling which of a map's marks are its walls, and saying so."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from gambeson.errors import BadInput, unknown
from gambeson.field.geometry import Cell
from gambeson.files.forms import squeezed
from gambeson.files.walls.footprints import along_the_grid
from gambeson.files.walls.marks import Likelihood, WallMark, WallMarks

AUTO, NONE = "auto", "none"
MOST_CANDIDATES, MOST_NAMED = 30, 8
HOW = "with --walls NAME, or under Walls in set-up"
NO_CANDIDATE = "Give the wall tiles a property 'solid' in Tiled"


class Walls(NamedTuple):
    cells: frozenset[Cell] = frozenset()
    masks: frozenset[str] = frozenset()  # the names of layers that are not drawn
    taken: tuple[str, ...] = ()  # names, as `--walls` takes them
    candidates: tuple[str, ...] = ()  # the likeliest first


class WallChoice(NamedTuple):
    typed: str | None
    remembered: bool = False  # it comes from set-up, and the map may have changed since


def settled_walls(
    marks: Callable[[], WallMarks], choice: WallChoice, warnings: list[str], *, assume: bool, expected: bool
) -> Walls | None:
    """None if nothing was chosen and nothing may be assumed."""
    if choice.typed is not None and squeezed(choice.typed) != AUTO:
        try:
            walls = _chosen(marks(), choice.typed)
        except BadInput as error:
            if not choice.remembered:
                raise error.within("--walls") from None
            warnings.append(f"the walls chosen in set-up no longer fit the map: {error}")
        else:
            if choice.remembered:
                warnings.append(f"the walls are {choice.typed!r}, as chosen in set-up")
            if any(mark.guessed for name in walls.taken for mark in marks().named(name)):
                warnings.append(
                    f"which tile of the mask is open ground is a guess. {_offer(walls.candidates)}"
                )
            return walls
    return _assumed(marks(), warnings, expected) if assume else None


def _chosen(marks: WallMarks, typed: str) -> Walls:
    """`typed` is one name, or several with commas between."""
    taken = marks.named(typed.strip())
    if not taken and squeezed(typed) != NONE:
        for name in map(str.strip, typed.split(",")):
            if not (found := marks.named(name)):
                raise unknown("layer, property or class", name, _names(_candidates(marks)))
            taken += found
    walls = _walls(marks, taken)
    if taken and not walls.cells:
        raise BadInput(f"{typed!r} marks no cell of the map")
    if walls.cells == marks.board:
        raise BadInput(f"{typed!r} marks every cell of the map. {_offer(walls.candidates)}".rstrip(". "))
    return walls


def _assumed(marks: WallMarks, warnings: list[str], expected: bool) -> Walls:
    """The plain forms. `expected` is whether a map with no walls at all is worth a warning."""
    taken = _usable(marks, Likelihood.PLAIN)
    plain = _cells(marks, taken)
    # Where something plain lies on a layer of wall art, it knows better which parts of that art block.
    taken += [
        mark
        for mark in _usable(marks, Likelihood.LIKELY)
        if 4 * len(marks.cells(mark) & plain) < len(marks.cells(mark))
    ]
    if _cells(marks, taken) == marks.board:
        taken = []
    walls = _walls(marks, taken)
    doubtful = [name for name in _names(_usable(marks, Likelihood.DOUBTFUL)) if name not in walls.taken]
    if taken:
        sources = " and ".join(islice(dict.fromkeys(map(_described, taken)), MOST_NAMED))
        others = f" {_offer(doubtful)}." if doubtful else ""
        warnings.append(f"{_count(walls)} taken for walls, from {sources}.{others} Choose others {HOW}")
    elif expected or doubtful:
        advice = f"{_offer(walls.candidates)}. Choose {HOW}"
        warnings.append(f"nothing on this map blocks. {advice if walls.candidates else NO_CANDIDATE}")
    lines = {
        shape.place
        for mark in marks.all
        if mark.likelihood is Likelihood.PLAIN
        for shape in mark.objects
        if along_the_grid(shape)
    }
    if lines:
        warnings.append(f"collision lines that run between cells are left out ({len(lines)} of them)")
    return walls


def unassumed_walls(marks: WallMarks, warnings: list[str], blocked: set[Cell]) -> Walls:
    """For a map that has this game's terrain, where other marks count only if they are chosen."""
    missed = _names(mark for mark in _usable(marks, Likelihood.PLAIN) if marks.cells(mark) - blocked)
    if not missed:
        return Walls()
    warnings.append(
        f"the map has this game's own terrain, so no other walls are assumed. {_offer(missed)}. Choose {HOW}"
    )
    return _walls(marks, [])


def _walls(marks: WallMarks, taken: Sequence[WallMark]) -> Walls:
    # A mask is no art, whichever marks are taken.
    hiding = [*taken, *(mark for mark in marks.all if mark.likelihood < Likelihood.SLIGHT)]
    masks = frozenset[str]().union(*(mark.masks for mark in hiding))
    return Walls(_cells(marks, taken), masks, _names(taken), _names(_candidates(marks)))


def _cells(marks: WallMarks, taken: Iterable[WallMark]) -> frozenset[Cell]:
    return frozenset[Cell]().union(*map(marks.cells, taken))


def _divides(marks: WallMarks, mark: WallMark) -> bool:
    return 0 < len(marks.cells(mark)) < len(marks.board)


def _usable(marks: WallMarks, likelihood: Likelihood) -> list[WallMark]:
    return [mark for mark in marks.all if mark.likelihood is likelihood and _divides(marks, mark)]


def _candidates(marks: WallMarks) -> list[WallMark]:
    return list(islice((mark for mark in marks.all if _divides(marks, mark)), MOST_CANDIDATES))


def _names(marks: Iterable[WallMark]) -> tuple[str, ...]:
    return tuple({squeezed(mark.name): mark.name for mark in marks}.values())


def _described(mark: WallMark) -> str:
    return f"{mark.what} (by a guess at which of its tiles is open ground)" if mark.guessed else mark.what


def _count(walls: Walls) -> str:
    return "1 cell is" if len(walls.cells) == 1 else f"{len(walls.cells)} cells are"


def _offer(names: Sequence[str]) -> str:
    listed = ", ".join(map(repr, names[:MOST_NAMED])) + " and more" * (len(names) > MOST_NAMED)
    return listed and f"The walls might be {listed}"
