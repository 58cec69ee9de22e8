"""Keeping a file to one window at a time."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _try_lock(file: BinaryIO) -> bool:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _try_lock(file: BinaryIO) -> bool:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


class Hold:
    """On one file at most. The system ends it with the process, so a window that is killed blocks nothing."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._lock: BinaryIO | None = None

    def take(self, path: Path) -> bool:
        """In place of the file held so far. False, with nothing changed, if another window has it."""
        if path == self._path:
            return True
        lock = None
        with suppress(OSError):  # where nothing can be locked, play goes on
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = _beside(path).open("ab")
            if not _try_lock(lock):
                lock.close()
                return False
        self.release()
        self._path, self._lock = path, lock
        return True

    def release(self) -> None:
        if self._path and self._lock:
            self._lock.close()
            with suppress(OSError):
                _beside(self._path).unlink()
        self._path = self._lock = None


def _beside(path: Path) -> Path:
    """What is locked in its stead, since every write replaces the file itself."""
    return path.with_name(f".{path.name}.lock")
