"""How the window is shared between the foot of the battle screen and the panels in its corners."""

from pygame import FRect

from gambeson.ui.hud import card

ROOMY_WIDTH = 1500
NARROW_WIDTH = 1240


def folded(window: FRect) -> bool:
    """Whether the card and the dice tray take their narrow forms."""
    return window.width < ROOMY_WIDTH


def inside(window: FRect) -> FRect:
    margin = 10 if folded(window) else 20
    return window.inflate(-2 * margin, -2 * margin)


def foot_room(window: FRect) -> FRect:
    """Between the corners. In a narrow window it takes the right one too."""
    room, corner = inside(window), (card.FOLDED_WIDTH if folded(window) else card.WIDTH) + 8
    corners = 1 if window.width < NARROW_WIDTH else 2
    return FRect(room.left + corner, room.top, room.width - corners * corner, room.height)
