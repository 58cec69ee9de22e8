"""The isometric diorama: any board, assembled from pre-rendered pieces."""

from gambeson.ui.board.diorama.camera import Camera
from gambeson.ui.board.diorama.diorama import Diorama
from gambeson.ui.board.diorama.figures import Figure
from gambeson.ui.board.diorama.highlights import Highlight, Style
from gambeson.ui.board.diorama.opening import opening_figures, still

__all__ = ["Camera", "Diorama", "Figure", "Highlight", "Style", "opening_figures", "still"]
