"""Gets miniatures ready before they are needed, so that a blow drops no frame."""

from collections.abc import Iterable, Iterator
from itertools import chain

from gambeson.battle.view import View
from gambeson.field.geometry import FACINGS, Facing
from gambeson.ui.board.diorama import Camera
from gambeson.ui.board.miniatures import Pose, in_person, making_miniature, sit_for_portrait
from gambeson.ui.board.playback.script import Beat
from gambeson.ui.kit.spare_time import Chores

MOST_READY = 10 * 2**20  # bytes; any more would push the first out of the cache
_MOMENTS = (0, 0.5, 1)  # of a beat, which between them show all of its poses

_Wanted = tuple[int, Facing, Pose]  # of a fighter, by its id


def making_portraits(view: View) -> Chores:
    for fighter in view.fighters.values():
        sit_for_portrait(in_person(fighter), fighter.side)
        yield None


def making_poses(view: View, camera: Camera, beats: Iterable[Beat]) -> Chores:
    """Those that some beats will show, and then the likeliest to follow, as far as there is room."""
    made, held = set(), 0
    for id_, facing, pose in chain(_shown_by(beats, view), _likely(view)):
        fighter, seen = view.fighters[id_], camera.seen_facing(facing)
        sprite = yield from making_miniature(
            in_person(fighter), fighter.side, seen, camera.arrived().zoom, pose
        )
        held += 0 if sprite in made else sprite.weight
        made.add(sprite)
        if held > MOST_READY:
            return
        yield None


def _shown_by(beats: Iterable[Beat], view: View) -> Iterator[_Wanted]:
    facings: dict[int, Facing] = {}
    for beat in beats:
        for id_, posing in (each for moment in _MOMENTS for each in beat.show(moment).posings.items()):
            facings[id_] = posing.facing or view.fighters[id_].facing
            yield id_, facings[id_], beat.fells.get(id_) or posing.pose or Pose.READY
    for id_, facing in facings.items():  # whoever walks or turns is about to strike
        yield id_, facing, Pose.WINDUP


def _likely(view: View) -> Iterator[_Wanted]:
    """How a walk or a blow may begin, for either party. What follows those is seen coming."""
    squad = [each for each in view.squad(view.progress.turn) if each.can_act or each.can_move]
    yield from ((each.id, each.facing, Pose.WINDUP) for each in squad)
    yield from ((each.id, each.facing, Pose.GUARD) for each in view.squad(view.progress.turn.enemy))
    yield from ((each.id, facing, Pose.READY) for each in squad for facing in FACINGS)
