"""Gets miniatures ready before they are needed, so that a first blow drops no frame."""

from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS
from gambeson.ui.board.miniatures import Pose, in_person, miniature, sit_for_portrait
from gambeson.ui.kit.spare_time import Chores

_TURNING = (Pose.READY, Pose.WINDUP, Pose.STRIKE, Pose.GUARD, Pose.OUT)  # the most often seen first
MOST_READY = 30 * 2**20  # bytes; any more would push the first out of the cache


def rehearsal(view: View, zoom: float) -> Chores:
    cast = [each for each in view.fighters.values() if not each.gone]
    for fighter in cast:
        sit_for_portrait(in_person(fighter), fighter.side)
        yield None
    yield from _poses(cast, zoom)


def _poses(fighters: list[Fighter], zoom: float) -> Chores:
    """Every fighter in every common pose and facing, as far as there is room."""
    made, held = set(), 0
    for pose in _TURNING:
        for fighter in fighters:
            for facing in FACINGS:
                sprite = miniature(in_person(fighter), fighter.side, facing, zoom, pose)
                held += 0 if sprite in made else sprite.weight
                made.add(sprite)
                if held > MOST_READY:
                    return
                yield sprite
