"""Fighters by roster name or by the path of a sheet."""

from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.reading import is_file, read_toml
from gambeson.files.sheet_form import SheetForm
from gambeson.rules.sheet import Sheet
from gambeson.shipped import ASSETS

SUFFIX = ".toml"
ROSTER = ASSETS / "roster"


def roster() -> dict[str, Sheet]:
    """The fighters that come with the game, by id."""
    return {name: load_fighter(path) for name, path in shipped_in(ROSTER, SUFFIX).items()}


def load_fighter(name_or_path: str | Path, beside: Path | None = None) -> Sheet:
    """A roster fighter, or a sheet. A relative path starts from `beside`: a folder, or a file in it."""
    folder = Path() if beside is None else beside.parent if is_file(beside) else beside
    path = find_file("fighter", name_or_path, shipped_in(ROSTER, SUFFIX), SUFFIX, folder)
    try:
        return SheetForm.read(read_toml(path)).sheet()
    except BadInput as error:
        raise error.within(path) from None
