"""Where the fighters of a generated map stand, and who they are."""

from collections.abc import Iterable

from gambeson.field.geometry import Cell, steps_between
from gambeson.field.terrain import FLOORS
from gambeson.landscape.canvas import Canvas

BAND = ("knight", "barbarian", "archer", "healer", "spearman", "rogue")
# Each in the order of the places: the chief, three for the front, and two archers.
FOES = (
    ("ogre", "orc", "goblin", "orc", "skeleton-archer", "skeleton-archer"),
    ("knight", "spearman", "rogue", "spearman", "archer", "arbalester"),
    ("barbarian", "orc", "orc", "orc", "archer", "archer"),
)


def take_places(canvas: Canvas, wanted: Iterable[Cell], barred: Iterable[Cell]) -> list[Cell]:
    """The nearest plain cell to each, where nothing tall hides a fighter from the camera."""
    tiles, barred = canvas.tiles, set(barred)

    def hidden(x: int, y: int) -> bool:
        return any(each in tiles and tiles[each].terrain.tall for each in ((x + 1, y + 1), (x + 2, y + 2)))

    inside = (cell for cell in tiles if min(cell) > 0)  # the back edges are for scenery
    plain = [cell for cell in inside if tiles[cell].terrain.name in FLOORS and cell not in barred]
    places = []
    for ideal in wanted:
        place = min((steps_between(cell, ideal) + 3 * hidden(*cell), cell) for cell in plain)[1]
        plain.remove(place)
        places.append(place)
    canvas.kept.update(places)
    return places
