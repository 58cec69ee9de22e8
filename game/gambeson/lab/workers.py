"""Numbered pieces of work, done in this process or in several, with the results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from gambeson.files.forms import whole_number

MOST_JOBS = 61  # as many as Windows can wait for
AHEAD = 16  # pieces handed out for each process, so that one slow piece leaves none idle

T = TypeVar("T")


class Interrupted(KeyboardInterrupt):
    """Ctrl+C, with the document of what had finished."""

    def __init__(self, document: dict[str, Any]) -> None:
        super().__init__()
        self.document = document


def cores() -> int:
    """How many processes are worth starting."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def checked_jobs(jobs: object) -> int:
    return min(whole_number(jobs, 1, 1000, place="jobs"), MOST_JOBS)


def in_order(work: Callable[[int], T], pieces: int, jobs: int) -> Generator[T, None, None]:
    """`work(0)`, `work(1)` and so on. Closing the generator stops the processes at once.

    In order, so that a run cut short is the start of the whole run, rather than its quickest pieces.
    """
    jobs = min(jobs, pieces)
    if jobs <= 1:
        yield from map(work, range(pieces))
        return
    others = set(multiprocessing.active_children())
    # Spawned, not forked: the same on every system, and safe beside SDL's and rich's threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _take_on, (work,))
    waiting: deque[Future[T]] = deque()
    try:
        for number in range(pieces):
            with _holding_interrupts():
                waiting.append(pool.submit(_do, number))
            if len(waiting) >= AHEAD * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback at an early Ctrl+C."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# A worker is sent its work once, so that what it has cached about a board serves every battle.
_assigned: Callable[[int], Any]


def _take_on(work: Callable[[int], Any]) -> None:
    global _assigned
    _assigned = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer


def _do(number: int) -> Any:
    return _assigned(number)
