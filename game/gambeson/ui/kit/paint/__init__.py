"""Drawing in the game's look: text, shapes, icons and panels."""

from gambeson.ui.kit.paint.fonts import Typeface
from gambeson.ui.kit.paint.icons import Icon
from gambeson.ui.kit.paint.painter import CENTRE, LEFT, RIGHT, Painter

__all__ = ["CENTRE", "LEFT", "RIGHT", "Icon", "Painter", "Typeface"]
