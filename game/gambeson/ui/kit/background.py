"""Work that is too slow for the frame loop, done in one other process."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from gambeson.errors import BadInput

Answer = TypeVar("Answer")
Job = tuple[Callable[..., Any], tuple[object, ...]]

PATIENCE = 3.0  # seconds; past that, a new process is likelier to answer first than one on an outdated job
LOST = "The process that works out the numbers stopped before it had an answer."


class Finished(NamedTuple, Generic[Answer]):
    answer: Answer | None
    error: str = ""  # why there is no answer


class Background(Generic[Answer]):
    """Only the latest request is answered. A scene calls `poll` in its `update` and `close` in its own.

    A job is a function at the top of a module, best one that does not import pygame. Its arguments and its
    answer are pickled, so a rule travels as its recipe.
    """

    def __init__(self, inline: bool = False) -> None:
        """`inline` does each job within `poll`, in this process."""
        self._inline = inline
        self._waiting: Job | None = None
        self._started: float | None = None  # when the job in hand was sent
        self._worker: tuple[BaseProcess, Connection] | None = None

    @property
    def busy(self) -> bool:
        return self._waiting is not None or self._started is not None

    def request(self, job: Callable[..., Answer], *arguments: object) -> None:
        self._waiting = job, arguments

    def poll(self) -> Finished[Answer] | None:
        """The outcome of the latest request, once."""
        if self._inline:
            job, self._waiting = self._waiting, None
            return _attempt(job) if job else None
        finished = self._collect()
        if self._waiting is None:
            return finished
        if self._started is not None and monotonic() - self._started > PATIENCE:
            self._dismiss()
        if self._started is None:
            self._send(self._waiting)
            self._waiting = None
        return None

    def close(self) -> None:
        """Ends the process, even in the middle of a job. A later request starts another."""
        self._waiting = None
        self._dismiss()

    def _collect(self) -> Finished[Answer] | None:
        if self._worker is None or self._started is None:
            return None
        try:
            if not self._worker[1].poll():
                return None
            finished: Finished[Answer] = self._worker[1].recv()
        except (EOFError, OSError):
            self._dismiss()
            return Finished(None, LOST)
        self._started = None
        return finished

    def _send(self, job: Job) -> None:
        if self._worker is None or not self._worker[0].is_alive():
            self._dismiss()
            # Spawned, not forked: the same on every system, and safe beside SDL's threads.
            context = multiprocessing.get_context("spawn")
            near, far = context.Pipe()
            process = context.Process(target=_serve, args=(far,), daemon=True)
            process.start()
            far.close()
            self._worker = process, near
        with suppress(OSError):  # it has just died, as the next poll will find
            self._worker[1].send(job)
        self._started = monotonic()

    def _dismiss(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
        self._worker = self._started = None


def _attempt(job: Job) -> Finished[Any]:
    try:
        return Finished(job[0](*job[1]))
    except BadInput as error:
        return Finished(None, str(error))


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    with suppress(EOFError, ConnectionError):  # the window has gone
        while True:
            pipe.send(_attempt(pipe.recv()))
