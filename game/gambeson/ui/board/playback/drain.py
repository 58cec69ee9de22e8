"""What a bar needs to show a change as it happens."""

from typing import NamedTuple

from gambeson.rules.tracks import Gauge


class Drain(NamedTuple):
    """A fighter's tracks as they were a moment ago."""

    before: tuple[Gauge, ...]
    share: float = 0  # of its time that has passed
