"""What the log is made of: lines in which a name carries its side."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter


class Tone(Enum):
    HEADING = auto()  # a round, a turn, the end
    STORY = auto()
    ASIDE = auto()  # what decided nothing, such as a move
    ROLL = auto()
    LOSS = auto()
    GAIN = auto()


class Run(NamedTuple):
    """A stretch of a line. A name carries its side."""

    text: str
    side: Side | None = None


class Line(NamedTuple):
    tone: Tone
    runs: tuple[Run, ...]

    def __str__(self) -> str:
        return "".join(run.text for run in self.runs)


Lines = Iterator[Line]


def say(tone: Tone, story: str, **named: Fighter | str) -> Line:
    """Names go in after the story is split, so that braces in one stay as they are."""
    names = {
        f"{{{role}}}": Run(each) if isinstance(each, str) else Run(each.name, each.side)
        for role, each in named.items()
    }
    parts = re.split(r"(\{\w+\})", story)
    return Line(tone, tuple(names.get(part) or Run(part) for part in parts if part))
