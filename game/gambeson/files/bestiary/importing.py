"""Writes a sheet for each monster of a bestiary."""

import os
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w

from gambeson.errors import BadInput
from gambeson.files.bestiary.reading import read_entries
from gambeson.files.folders import files_in
from gambeson.files.forms import squeezed
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheets import SUFFIX, fighter_id
from gambeson.files.windows_names import target_of
from gambeson.files.writing import safe_stem
from gambeson.rules.sheet import Sheet

LONGEST_NAME = 200


def import_bestiary(
    file: str | os.PathLike[str], folder: str | os.PathLike[str], columns: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Write a sheet into `folder` for each monster in `file`. `columns` says what headers mean."""
    target_of(Path(folder))  # refuses a name that no folder can have
    warnings: list[str] = []
    try:
        entries = read_entries(Path(file), columns or {}, warnings)
    except BadInput as error:
        raise error.within(Path(file)) from None
    shelf = _Shelf(Path(folder))
    written, skipped, readable = [], [], False
    for entry in entries:
        try:
            if len(entry.name) > LONGEST_NAME:
                raise BadInput(f"its name is longer than the limit of {LONGEST_NAME} characters")
            table = entry.monster().table()
            sheet = SheetForm.read(table).sheet()
            text = _as_bytes(table | {"name": sheet.name})
            readable = True
            path = shelf.place_for(sheet, warnings)
        except BadInput as error:
            skipped.append(
                {"name": entry.name[:LONGEST_NAME] or entry.place, "why": f"{entry.place}: {error}"}
            )
            continue
        _write_new(path, text)
        written.append({"name": sheet.name, "path": str(path), "left_out": list(sheet.left_out)})
    if not readable:
        raise BadInput(f"{file}: no monster in it can be read. The first is {skipped[0]['why']}")
    return {"written": written, "skipped": skipped, "warnings": list(dict.fromkeys(warnings))}


class _Shelf:
    """Hands out files whose ids differ from one another, and from those already in the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.there = {_identity(path): path for path in files_in(folder, SUFFIX)}
        self.given: set[str] = set()
        self.namesakes: Counter[str] = Counter()

    def place_for(self, sheet: Sheet, warnings: list[str]) -> Path:
        encoding = sys.getfilesystemencoding()  # which may not have every letter
        stem = safe_stem(sheet.name.encode(encoding, "ignore").decode(encoding), "fighter")
        path = self.folder / f"{stem}{SUFFIX}"
        while (identity := _identity(path)) in self.given:
            self.namesakes[stem] += 1
            path = self.folder / f"{stem}-{self.namesakes[stem] + 1}{SUFFIX}"
        self.given.add(identity)
        if identity in self.there or os.path.lexists(path):
            raise BadInput(
                f"{self.there.get(identity, path).name} is already there, and is never overwritten"
            )
        if path.stem != stem:
            warnings.append(f"{sheet.name!r} has the file name of an earlier monster, so it is {path.name}")
        return path


def _identity(path: Path) -> str:
    return squeezed(fighter_id(path))


def _as_bytes(table: dict[str, Any]) -> bytes:
    return tomli_w.dumps(table).encode(errors="replace")  # JSON can hold half of a character


def _write_new(path: Path, content: bytes) -> None:
    """Not `write_atomically`, which would replace a file, and waits for the disk each time."""
    made = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            made = True
            file.write(content)
    except OSError as error:
        if made:
            path.unlink(missing_ok=True)
        cause = "this is a file, not a folder" if path.parent.is_file() else error.strerror
        raise BadInput(f"{path.parent}: cannot be written: {cause}") from None
