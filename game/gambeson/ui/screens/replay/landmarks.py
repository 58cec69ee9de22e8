"""The moments of a recorded battle that are worth finding again."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Side
from gambeson.ui.words.event_text import tell


class LandmarkKind(Enum):
    ROUND = auto()
    RULE = auto()
    FALL = auto()
    END = auto()


class Landmark(NamedTuple):
    position: int  # the number of commands after which it has happened
    kind: LandmarkKind
    words: str
    side: Side | None = None
    round: int = 0


_KINDS: dict[type, LandmarkKind] = {
    ev.RulesChanged: LandmarkKind.RULE,
    ev.Left: LandmarkKind.FALL,
    ev.Ended: LandmarkKind.END,
}


def landmarks(replay: Replay) -> Iterator[Landmark]:
    view = replay.view(replay.last)  # it names everyone who has ever been on the board
    for position, step in enumerate(replay.record.steps):
        for event in step.events:
            if isinstance(event, ev.RoundBegan):
                yield Landmark(position, LandmarkKind.ROUND, f"Round {event.round}", round=event.round)
            elif kind := _KINDS.get(type(event)):
                frame = Frame(event, view)
                yield Landmark(position, kind, str(tell(frame)[0]), _side(frame))


def _side(frame: Frame) -> Side | None:
    if isinstance(frame.event, ev.Left):
        return frame.view.fighters[frame.event.fighter].side
    return frame.event.verdict.winner if isinstance(frame.event, ev.Ended) else None
