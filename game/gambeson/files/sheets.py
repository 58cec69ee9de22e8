"""Fighters by roster name or by the path of a sheet."""

from functools import cache
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.forms import pick
from gambeson.files.reading import is_file, read_toml
from gambeson.files.sheet_form import SheetForm
from gambeson.rules.sheet import Sheet
from gambeson.shipped import ASSETS

SUFFIX = ".toml"


def roster() -> dict[str, Sheet]:
    """The fighters that come with the game, by id."""
    return {name: _shipped(name) for name in _roster_paths()}


def load_fighter(name_or_path: str | Path, beside: Path | None = None) -> Sheet:
    """A roster fighter, or a sheet. A relative path starts from `beside`: a folder, or a file in it."""
    typed = str(name_or_path).strip()
    if isinstance(name_or_path, str) and typed in _roster_paths():
        return _shipped(typed)
    folder = Path() if beside is None else beside.parent if is_file(beside) else beside
    path = folder / typed.replace("\\", "/")
    for candidate in (path, Path(f"{path}{SUFFIX}")):
        if is_file(candidate):
            return read_sheet(candidate)
    if isinstance(name_or_path, Path) or any(mark in typed for mark in "./\\"):
        return read_sheet(path)
    return _shipped(pick("fighter", typed, _roster_paths()))


def read_sheet(path: Path) -> Sheet:
    try:
        return SheetForm.read(read_toml(path)).sheet()
    except BadInput as error:
        raise error.within(path) from None


@cache
def _roster_paths() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in (ASSETS / "roster").glob(f"*{SUFFIX}")))


@cache
def _shipped(name: str) -> Sheet:
    return read_sheet(_roster_paths()[name])
