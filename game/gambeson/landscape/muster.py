"""Where the fighters of a generated map stand, and who they are."""

from collections.abc import Iterable

from gambeson.field.geometry import Cell, steps_between
from gambeson.field.terrain import FLOORS
from gambeson.landscape.canvas import Canvas

BAND = ("knight", "barbarian", "archer", "healer", "spearman", "rogue")
# Each costs about as much as the band, and is in the order of the places: chief, front and archers.
FOES = (
    ("ogre", "barbarian", "ogre", "orc", "stone-thrower", "archer"),
    ("knight", "knight", "rogue", "spearman", "archer", "arbalester"),
    ("golem", "skeleton", "ogre", "skeleton", "skeleton-archer", "skeleton-archer"),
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
