"""Painted miniatures for any sheet, put together from pre-rendered layers."""

from gambeson.ui.board.miniatures.faces import in_person
from gambeson.ui.board.miniatures.figures import (
    WEDGE_ALPHA,
    dropped,
    facing_wedge,
    making_miniature,
    miniature,
    portrait,
    showpiece,
    sit_for_portrait,
)
from gambeson.ui.board.miniatures.sprite import Sprite
from gambeson.ui.board.miniatures.stances import Pose, resting_pose
from gambeson.ui.board.miniatures.tilting import tilted

__all__ = [
    "WEDGE_ALPHA",
    "Pose",
    "Sprite",
    "dropped",
    "facing_wedge",
    "in_person",
    "making_miniature",
    "miniature",
    "portrait",
    "resting_pose",
    "showpiece",
    "sit_for_portrait",
    "tilted",
]
