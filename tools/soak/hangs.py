"""Finding work that never ends. It goes by CPU time, so a busy machine raises no false alarm."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


class Hang(BaseException):
    """Not an Exception, so that nothing in the game swallows it."""


@contextmanager
def watched(seconds: float) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise Hang(f"no answer in {seconds} s of CPU")

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
