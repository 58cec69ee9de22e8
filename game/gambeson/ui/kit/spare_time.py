"""Work done a little at a time, between frames or within them."""

import time
from collections.abc import Iterator

Chores = Iterator[object]  # each `next` does a few milliseconds of work


def work_on(chores: Chores, seconds: float) -> bool:
    """Does at least one step, and more while time lasts. True when none was left."""
    deadline = time.perf_counter() + seconds
    return not any(time.perf_counter() >= deadline for _ in chores)
