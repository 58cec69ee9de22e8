"""Keeping a file to one window at a time."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class Hold:
    """On one file at most. The system ends it with the process, so a window that is killed blocks nothing."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._lock: BaseFileLock | None = None

    def take(self, path: Path) -> bool:
        """In place of the file held so far. False, with nothing changed, if another window has it."""
        if path == self._path:
            return True
        # A file beside it is locked, since every write replaces the file itself.
        lock = FileLock(path.with_name(f".{path.name}.lock"), blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # where nothing can be locked, play goes on
        self.release()
        self._path, self._lock = path, lock
        return True

    def release(self) -> None:
        if self._lock and self._lock.is_locked:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
        self._path = self._lock = None
