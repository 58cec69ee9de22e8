"""The isometric diorama: any board, assembled from pre-rendered pieces."""

from gambeson.ui.diorama.camera import Camera
from gambeson.ui.diorama.diorama import Diorama
from gambeson.ui.diorama.figures import Figure
from gambeson.ui.diorama.highlights import Highlight, Style
from gambeson.ui.diorama.opening import opening_figures, still

__all__ = ["Camera", "Diorama", "Figure", "Highlight", "Style", "opening_figures", "still"]
