"""Numbered pieces of work, done in this process or in several, with the results in order."""

import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from gambeson.errors import BadInput
from gambeson.files.forms import whole_number

MOST_JOBS = 61  # as many as Windows can wait for
AHEAD = 16  # pieces that each process may run ahead, so that one slow piece leaves none idle

T = TypeVar("T")


class Interrupted(KeyboardInterrupt):
    """Ctrl+C, with the document of what had finished."""

    def __init__(self, document: dict[str, Any]) -> None:
        super().__init__()
        self.document = document


class CutShort(BadInput):
    """The run cannot go on, as when a worker has died, but what had finished is sound."""

    document: dict[str, Any]  # given by `keeping`


@contextmanager
def keeping(document: Callable[[], dict[str, Any]]) -> Iterator[None]:
    """Goes around a run, so that `Interrupted` or `CutShort` comes out with the document so far.

    A command catches both, prints `stop.document`, and ends with `cli.output.stopped`.
    """
    try:
        yield
    except KeyboardInterrupt:
        raise Interrupted(document()) from None
    except CutShort as stop:
        stop.document = document()
        raise


def cores() -> int:
    """How many processes are worth starting."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def checked_jobs(jobs: object) -> int:
    return min(whole_number(jobs, 1, 1000, place="jobs"), MOST_JOBS)


def in_order(work: Callable[[int], T], pieces: int, jobs: int) -> Generator[T, None, None]:
    """`Workers.in_order`, for one lot of work. Closing the generator stops the processes at once."""
    with closing(Workers()) as workers:
        yield from workers.in_order(work, pieces, jobs)


class Workers:
    """Processes that are kept from one lot of work to the next, as starting one takes a second.

    Each has a pipe to itself. The standard pools share one, and hang if a writer dies in mid-message.
    """

    def __init__(self) -> None:
        self._processes: dict[Connection, BaseProcess] = {}

    def in_order(self, work: Callable[[int], T], pieces: int, jobs: int) -> Iterator[T]:
        """`work(0)`, `work(1)` and so on. If they are not all taken, close the workers.

        In order, so that a run cut short is the start of the whole run, rather than its quickest pieces.
        If a process dies, the pieces before its own are still given, and then `CutShort` is raised.
        """
        workers, jobs = self._processes, min(jobs, pieces)
        if jobs <= 1 and not workers:
            yield from map(work, range(pieces))
            return
        self._start(jobs)
        for line in workers:
            _tell(line, work)  # once, so that what it has cached about a board serves every battle
        idle, handed_out = list(workers), 0
        busy: dict[Any, int] = {}
        answers: dict[int, T | BaseException] = {}
        for due in range(pieces):
            while due not in answers:
                while idle and handed_out < min(pieces, due + AHEAD * len(workers)):
                    _tell(idle[-1], handed_out)
                    busy[idle.pop()] = handed_out
                    handed_out += 1
                ready = wait(list(busy))
                for line in (each for each in workers if each in ready):
                    number = busy.pop(line)
                    try:
                        answers[number] = line.recv()
                        idle.append(line)
                    except (EOFError, OSError):
                        answers[number] = _death_of(workers[line])
            answer = answers.pop(due)
            if isinstance(answer, BaseException):
                raise answer
            yield answer

    def close(self) -> None:
        for worker in self._processes.values():
            worker.kill()
        for line, worker in self._processes.items():
            worker.join()
            line.close()

    def _start(self, jobs: int) -> None:
        # Spawned, not forked: the same on every system, and safe beside SDL's and rich's threads.
        spawning: Any = multiprocessing.get_context("spawn")
        while len(self._processes) < jobs:
            try:
                ours, theirs = spawning.Pipe()
                with theirs, _holding_interrupts():
                    worker = spawning.Process(target=_serve, args=(theirs, gc.get_threshold()), daemon=True)
                    worker.start()
                    self._processes[ours] = worker
            except OSError as error:
                raise BadInput(f"{jobs} jobs cannot be started: {error.strerror}") from None


def _tell(line: Connection, message: object) -> None:
    with suppress(OSError):  # a death is noticed when the answer is awaited
        line.send(message)


def _death_of(worker: BaseProcess) -> CutShort:
    worker.join(5)
    status = worker.exitcode or 0
    if status < 0:
        return CutShort(f"a worker process was killed by signal {-status}; if memory ran out, use fewer jobs")
    return CutShort(f"a worker process ended unexpectedly, with status {status}")


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback at an early Ctrl+C."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # or the first worker would start it, which lifts the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(line: Connection, gc_threshold: tuple[int, ...]) -> None:
    gc.set_threshold(*gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        work = line.recv()
        while True:
            told = line.recv()
            if callable(told):  # the next lot
                work = told
                continue
            try:
                answer = work(told)
            except BaseException as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                answer = error
            line.send(answer)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, and one piece may take minutes."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
