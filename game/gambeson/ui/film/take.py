"""Which stretch of a recorded battle is filmed."""

import re
from typing import NamedTuple

from gambeson.battle.record import Record
from gambeson.errors import BadInput

Span = str | int | tuple[int, int]  # "2..4", 2 or (2, 4)


class Take(NamedTuple):
    """What happened between two positions of a replay. A position is a number of steps behind it."""

    record: Record
    start: int = 0
    end: int | None = None  # None for the end of the record

    @property
    def steps(self) -> range:
        return range(self.start + 1, len(self.record.steps) if self.end is None else self.end + 1)

    @property
    def rounds(self) -> tuple[int, int]:
        """The first and the last."""
        return round_of(self.record, self.steps[0]), round_of(self.record, self.steps[-1])


def round_of(record: Record, step: int) -> int:
    """The round in which its command was given."""
    return record.steps[step - 1].progress.round


def of_rounds(record: Record, first: int, last: int) -> Take:
    steps = [step for step in Take(record).steps if first <= round_of(record, step) <= last]
    return Take(record, steps[0] - 1, steps[-1]) if steps else Take(record, 0, 0)


def chosen(record: Record, rounds: Span | None, steps: Span | None) -> Take:
    """The stretch that a user has asked for, which is all of it unless they say."""
    take = Take(record)
    if not take.steps:
        raise BadInput("nothing has happened in this battle yet")
    if rounds is not None and steps is not None:
        raise BadInput("give --rounds or --steps, not both")
    if rounds is not None:
        take = of_rounds(record, *_ends("rounds", rounds, take.rounds[1]))
    elif steps is not None:
        first, last = _ends("steps", steps, take.steps[-1])
        take = Take(record, first - 1, last)
    return take


def _ends(name: str, span: Span, most: int) -> tuple[int, int]:
    text = "..".join(map(str, span)) if isinstance(span, tuple | list) else str(span)
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:(\.\.|[-–])\s*([0-9]{1,9})?\s*)?", text)
    if not found:
        raise BadInput(f"--{name} is like 2, 2..4 or 2.., not {text!r}")
    first = int(found[1])
    last = int(found[3] or most) if found[2] else first
    if not (1 <= first <= most and last <= most):
        raise BadInput(f"--{name} {text}: this battle has {name} 1 to {most}")
    if first > last:
        raise BadInput(f"--{name} {text}: it ends before it starts")
    return first, last
