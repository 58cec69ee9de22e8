"""Loading something again when any file that went into it is saved."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Generic, TypeVar

from gambeson.errors import BadInput

POLL_SECONDS = 0.5
SETTLING_SECONDS = 0.2

T = TypeVar("T")
Stamp = tuple[int, int, int] | None  # time, size and inode; None while there is no such file
Stamps = Mapping[Path, Stamp]

_listeners: ContextVar[tuple[dict[Path, Stamp], ...]] = ContextVar("listeners", default=())


def stamp(path: Path) -> Stamp:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_mtime_ns, facts.st_size, facts.st_ino


def note(path: Path) -> None:
    """Called just before a file is read or looked for, so that a save in the midst of a load is noticed."""
    for stamps in _listeners.get():
        stamps.setdefault(path.absolute(), stamp(path))


@contextmanager
def noting_reads() -> Iterator[Stamps]:
    """Every file that is read meanwhile, as it stood then."""
    stamps: dict[Path, Stamp] = {}
    token = _listeners.set((*_listeners.get(), stamps))
    try:
        yield stamps
    finally:
        _listeners.reset(token)


class Watcher:
    """Editors save by renaming, or empty a file and then fill it, so a change counts once it has settled."""

    def __init__(self, stamps: Stamps) -> None:
        self.stamps = stamps
        self._unsettled: Stamps | None = None
        self._due = 0.0

    def saved(self, now: float) -> bool:
        """True once for each save. `now` is in seconds; most calls do not touch the disk."""
        if now < self._due:
            return False
        found = {path: stamp(path) for path in self.stamps}
        settled = found == self._unsettled
        if settled:
            self.stamps = found
        self._unsettled = None if found == self.stamps else found
        self._due = now + (SETTLING_SECONDS if self._unsettled else POLL_SECONDS)
        return settled


class Watched(Generic[T]):
    """The last good result of a load, and what is wrong with the files now, if anything."""

    def __init__(self, load: Callable[[], T], loaded: tuple[T, Stamps] | None = None) -> None:
        """Unless it has been `loaded` already it is now, and that may raise `BadInput`."""
        if loaded is None:
            with noting_reads() as stamps:
                loaded = load(), stamps
        self.value = loaded[0]
        self.error = ""
        self._load = load
        self._watcher = Watcher(loaded[1])

    def poll(self, now: float) -> bool:
        """Call it every frame. True if it has loaded again, which sets `value` or `error`."""
        if not self._watcher.saved(now):
            return False
        with noting_reads() as stamps:
            try:
                self.value, self.error = self._load(), ""
            except BadInput as error:
                self.error = str(error)
        # A load that failed never reached some of its files, and the cure may be in one of those.
        self._watcher.stamps = {**self._watcher.stamps, **stamps} if self.error else stamps
        return True
