"""Painted miniatures for any sheet, put together from pre-rendered layers."""

from gambeson.ui.board.miniatures.figures import dropped, miniature, portrait, sit_for_portrait
from gambeson.ui.board.miniatures.sprite import Sprite
from gambeson.ui.board.miniatures.stances import Pose
from gambeson.ui.board.miniatures.tilting import tilted

__all__ = ["Pose", "Sprite", "dropped", "miniature", "portrait", "sit_for_portrait", "tilted"]
