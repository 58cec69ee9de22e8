"""Telling the name of something that ships with the game from the path of a user's file."""

from collections.abc import Mapping
from pathlib import Path

from gambeson.files.forms import pick
from gambeson.files.reading import is_file


def shipped_in(folder: Path, suffix: str) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in folder.glob(f"*{suffix}")))


def find_file(kind: str, wanted: str | Path, shipped: Mapping[str, Path], suffix: str, folder: Path) -> Path:
    """A shipped name wins. Anything else is looked for in `folder`, with or without its suffix."""
    if isinstance(wanted, Path):
        return folder / wanted
    typed = wanted.strip()
    if typed in shipped:
        return shipped[typed]
    path = folder / typed.replace("\\", "/")
    for candidate in (path, Path(f"{path}{suffix}")):
        if is_file(candidate):
            return candidate
    looks_like_a_path = any(mark in typed for mark in "./\\")
    return path if looks_like_a_path else shipped[pick(kind, typed, shipped)]
