"""Drawing in the game's look: text, shapes, icons and panels."""

from gambeson.ui.paint.cached import Cached
from gambeson.ui.paint.icons import Icon
from gambeson.ui.paint.lettering import Face
from gambeson.ui.paint.painter import CENTRE, LEFT, RIGHT, Painter

__all__ = ["CENTRE", "LEFT", "RIGHT", "Cached", "Face", "Icon", "Painter"]
