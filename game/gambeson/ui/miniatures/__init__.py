"""Painted miniatures for any sheet, put together from pre-rendered layers."""

from gambeson.ui.miniatures.figures import dropped, miniature, portrait, sit_for_portrait
from gambeson.ui.miniatures.sprite import Sprite
from gambeson.ui.miniatures.stances import Pose
from gambeson.ui.miniatures.tilting import tilted

__all__ = ["Pose", "Sprite", "dropped", "miniature", "portrait", "sit_for_portrait", "tilted"]
