"""The flourish under the game's headings."""

from pygame.typing import Point

from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Painted
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.palette import Colour


def stitched_rule(painter: Painter, centre: Point, width: float, colour: Colour = palette.BRASS) -> None:
    """A seam with three quilted diamonds, as on the padded jacket that the game is named for."""
    x, y = centre[0], centre[1]
    for offset, size in ((-13, 4), (0, 6.5), (13, 4)):
        middle = x + offset
        painter.polygon(
            [(middle - size, y), (middle, y - size), (middle + size, y), (middle, y + size)], colour
        )
    reach = int(width / 2)
    for distance in range(26, reach - 7, 12):
        thread = palette.faded(colour, 0.8 - 0.65 * distance / reach)
        painter.divider((x + distance, y - 0.5), 7, thread)
        painter.divider((x - distance - 7, y - 0.5), 7, thread)


def seam(colour: Colour = palette.BRASS) -> Painted:
    """The stitched rule, across a column."""
    return Painted(
        lambda painter, place: stitched_rule(painter, place.center, place.width, colour), height=14
    )
