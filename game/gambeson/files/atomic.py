"""Writing a user's file so that a crash leaves the old one or the new one, never part of either."""

import os
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from gambeson.errors import BadInput

DAMAGED = ".damaged"  # in the stem of a file that has been set aside
STALE_SECONDS = 3600  # no write takes as long


def write_atomically(path: Path, content: str | bytes) -> None:
    """Makes the folder if need be. A link is followed, and the file keeps its permissions."""
    raw = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def set_aside(path: Path) -> Path:
    """Renames a damaged file to a name that nothing else has, and returns that."""
    marks = (f"{DAMAGED}-{number}" if number > 1 else DAMAGED for number in count(1))
    names = (path.with_stem(path.stem + mark) for mark in marks)
    try:
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    except OSError as error:
        raise BadInput(f"{path}: cannot be renamed: {error.strerror}") from None


def sweep_drafts(folder: Path) -> None:
    """Deletes what was left half written by a process that was killed."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlast a power cut. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
