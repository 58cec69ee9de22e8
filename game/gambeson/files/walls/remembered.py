"""The walls that were chosen in set-up. Each map's choice is a file, so two windows never undo each other."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import user_folder
from gambeson.files.reading import is_file, read_text


def remembered_walls(map_path: Path) -> str | None:
    with suppress(BadInput):  # a choice that is lost can be made again
        if is_file(path := _path(map_path)):
            return read_text(path).strip() or None
    return None


def remember_walls(map_path: Path, walls: str) -> None:
    write_atomically(_path(map_path), walls + "\n")


def _path(map_path: Path) -> Path:
    key = hashlib.sha256(os.fsencode(os.path.normcase(map_path.resolve()))).hexdigest()[:16]
    return user_folder("walls") / f"{key}.txt"
