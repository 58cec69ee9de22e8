"""Fighters by name, from the roster or the user's fighters folder, or by the path of a sheet."""

from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.folders import fighters_folder, files_in
from gambeson.files.forms import slug, squeezed
from gambeson.files.reading import is_file, read_toml
from gambeson.files.sheet_form import SheetForm
from gambeson.rules.sheet import Sheet
from gambeson.shipped import ASSETS

SUFFIX = ".toml"
ROSTER = ASSETS / "roster"


class FighterShelf(NamedTuple):
    sheets: dict[str, Sheet]  # by id: the roster, then the user's own
    problems: list[str]  # one message for each file in the fighters folder that cannot be used


def roster() -> dict[str, Sheet]:
    """The fighters that come with the game, by id."""
    return {name: load_fighter(path) for name, path in shipped_in(ROSTER, SUFFIX).items()}


def fighter_id(path: Path) -> str:
    """Of a sheet in the fighters folder. One that is named after a roster fighter does not take its place."""
    name = slug(path.stem) or "fighter"
    return f"my-{name}" if squeezed(name) in map(squeezed, shipped_in(ROSTER, SUFFIX)) else name


def own_files() -> list[Path]:
    return files_in(fighters_folder(), SUFFIX)


def fighter_files() -> dict[str, Path]:
    """Every sheet that has a name, by that."""
    files = shipped_in(ROSTER, SUFFIX)
    for path in own_files():
        files.setdefault(fighter_id(path), path)
    return files


def fighter_shelf() -> FighterShelf:
    """Every fighter that a menu offers. The folder is read anew."""
    shelf, files = FighterShelf(roster(), []), fighter_files()
    for path in own_files():
        name = fighter_id(path)
        try:
            if files.get(name, path) != path:
                raise BadInput(f"{path}: {files[name].name} already has the id {name!r}; rename one of them")
            shelf.sheets[name] = load_fighter(path)
        except BadInput as error:
            shelf.problems.append(str(error))
    return shelf


def load_fighter(name_or_path: str | Path, beside: Path | None = None) -> Sheet:
    """A fighter by name, or a sheet. A relative path starts from `beside`: a folder, or a file in it."""
    folder = Path() if beside is None else beside.parent if is_file(beside) else beside
    try:
        path = find_file("fighter", name_or_path, shipped_in(ROSTER, SUFFIX), SUFFIX, folder)
    except BadInput:  # the user's own come last, so that they never change who stands on someone's map
        path = find_file("fighter", name_or_path, fighter_files(), SUFFIX, folder)
    try:
        return SheetForm.read(read_toml(path)).sheet()
    except BadInput as error:
        raise error.within(path) from None
