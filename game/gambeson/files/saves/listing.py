"""The saves in a folder, from their first lines alone."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.atomic import sweep_drafts
from gambeson.files.folders import user_folder
from gambeson.files.reading import is_file, read_bytes
from gambeson.files.saves.document import ENDING, FORMAT, SUFFIX, Summary, parsed, read_summary

LONGEST_HEAD = 256 * 1024


class ListedSave(NamedTuple):
    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""  # why it has no summary


def saves_folder() -> Path:
    return user_folder("saves")


def list_saves(folder: Path) -> list[ListedSave]:
    """Newest first. Damage between a file's first line and its last shows only when it is loaded."""
    sweep_drafts(folder)
    entries = []
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            with suppress(OSError):  # it has just been deleted
                if path.suffix.lower() == SUFFIX and not path.name.startswith(".") and is_file(path):
                    entries.append(_entry(path))
    return sorted(entries, key=lambda entry: -entry.modified)


def is_save(path: Path) -> bool:
    """Whether it means to be one, as opposed to a map that Tiled saved as JSON."""
    with suppress(OSError):
        if is_file(path):
            with path.open("rb") as file:
                start = file.read(LONGEST_HEAD)
            return f'"{FORMAT}"'.encode() in start or b'"mustered"' in start
    return False


def _entry(path: Path) -> ListedSave:
    modified = path.stat().st_mtime
    with suppress(BadInput, OSError), path.open("rb") as file:
        head = file.readline(LONGEST_HEAD)
        file.seek(-len(ENDING), os.SEEK_END)
        if file.read() == ENDING:
            return ListedSave(path, modified, read_summary(parsed(head.rstrip(b",\n") + b"}")))
    try:  # it is damaged, or another program has laid it out differently
        return ListedSave(path, modified, read_summary(parsed(read_bytes(path))))
    except BadInput as error:
        return ListedSave(path, modified, None, f"{path}: {error}")
