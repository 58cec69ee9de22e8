"""Gets miniatures ready before they are needed, so that a first blow or a zoom drops no frame."""

from collections.abc import Iterable

from gambeson.battle.view import Fighter
from gambeson.field.geometry import FACINGS
from gambeson.ui.chores import Chores
from gambeson.ui.miniatures import Pose, miniature, sit_for_portrait

_TURNING = (Pose.READY, Pose.WINDUP, Pose.STRIKE, Pose.GUARD, Pose.OUT)  # the most often seen first
MOST_READY = 40 * 2**20  # bytes; any more would push the first out of the cache


def rehearsal(fighters: Iterable[Fighter], zoom: float) -> Chores:
    cast = list(fighters)
    yield from _poses(cast, zoom)
    for fighter in cast:  # last, or the poses would push these layers out
        sit_for_portrait(fighter.sheet, fighter.side)
        yield None


def _poses(fighters: list[Fighter], zoom: float) -> Chores:
    """Every fighter in every common pose and facing, as far as there is room."""
    made, held = set(), 0
    for pose in _TURNING:
        for fighter in fighters:
            for facing in FACINGS:
                sprite = miniature(fighter.sheet, fighter.side, facing, zoom, pose)
                held += 0 if sprite in made else sprite.weight
                made.add(sprite)
                if held > MOST_READY:
                    return
                yield sprite
