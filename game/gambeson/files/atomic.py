"""Writing a user's file so that a crash leaves the old one or the new one, never part of either."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from gambeson.errors import BadInput
from gambeson.files.windows_names import target_of

DAMAGED = ".damaged"  # in the stem of a file that has been set aside
STALE_SECONDS = 3600  # no write takes as long
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds between tries at a file that another program has open
_THIS_RUN = os.urandom(2).hex()  # so that what an earlier run could not save is never written over

T = TypeVar("T")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Makes the folder if need be. A link is followed, and the file keeps its permissions."""
    raw = content.encode() if isinstance(content, str) else content
    target = target_of(path)
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        try:
            patiently(lambda: draft.replace(target))
        except PermissionError:
            if not (target.is_file() and os.access(target, os.W_OK)):
                draft.chmod(0o600)  # Windows would not delete it while it is read-only too
                raise
            _write_in_place(path, target, draft, raw)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def patiently(step: Callable[[], T]) -> T:
    """Windows refuses to move or delete a file that is open, as each new one briefly is in a scanner."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def _write_in_place(path: Path, target: Path, draft: Path, raw: bytes) -> None:
    """Most programs that keep a file open allow this. It can be cut short, so a whole copy stands by."""
    copy = target.with_stem(f"{target.stem}.unsaved-{_THIS_RUN}")
    patiently(lambda: draft.replace(copy))
    try:
        with patiently(lambda: target.open("r+b")) as file:
            file.write(raw)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        cause = "another program has it open" if isinstance(error, PermissionError) else error.strerror
        raise BadInput(f"{path}: cannot be written: {cause}. It is saved as {copy.name} instead") from None
    with suppress(OSError):
        patiently(copy.unlink)


def set_aside(path: Path) -> Path:
    """Renames a damaged file to a name that nothing else has, and returns that."""
    marks = (f"{DAMAGED}-{number}" if number > 1 else DAMAGED for number in count(1))
    names = (path.with_stem(path.stem + mark) for mark in marks)
    free = next(name for name in names if not os.path.lexists(name))
    try:
        return patiently(lambda: path.rename(free))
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
