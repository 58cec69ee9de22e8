"""Fighters by name, from the roster or the user's fighters folder, or by the path of a sheet."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.folders import fighters_folder, files_in
from gambeson.files.forms import slug, squeezed
from gambeson.files.reading import MOST_TYPED_MEGABYTES, is_file, read_text
from gambeson.files.sheet_form import SheetForm
from gambeson.files.typed_toml import parse_toml
from gambeson.rules.sheet import Sheet
from gambeson.shipped import ASSETS

SUFFIX = ".toml"
ROSTER = ASSETS / "roster"


class FighterShelf(NamedTuple):
    sheets: dict[str, Sheet]  # by id: the roster, then the user's own
    problems: list[str]  # one message for each file in the fighters folder that cannot be used


@cache
def _roster_files() -> dict[str, Path]:
    return shipped_in(ROSTER, SUFFIX)


@cache
def _roster_names() -> set[str]:
    return set(map(squeezed, _roster_files()))


def roster() -> dict[str, Sheet]:
    """The fighters that come with the game, by id."""
    return {name: load_fighter(path) for name, path in _roster_files().items()}


def fighter_id(path: Path) -> str:
    """Of a sheet in the fighters folder. One that is named after a roster fighter does not take its place."""
    name = slug(path.stem) or "fighter"
    return f"my-{name}" if squeezed(name) in _roster_names() else name


def own_files() -> list[Path]:
    return files_in(fighters_folder(), SUFFIX)


def fighter_files() -> dict[str, Path]:
    """Every sheet that has a name, by that."""
    files = dict(_roster_files())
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


def find_sheet(name_or_path: str | Path, beside: Path | None = None) -> Path:
    """The file of a fighter. A relative path starts from `beside`: a folder, or a file in it."""
    folder = Path() if beside is None else beside.parent if is_file(beside) else beside
    try:
        return find_file("fighter", name_or_path, _roster_files(), SUFFIX, folder)
    except BadInput:  # the user's own come last, so that they never change who stands on someone's map
        return find_file("fighter", name_or_path, fighter_files(), SUFFIX, folder)


def load_fighter(name_or_path: str | Path, beside: Path | None = None) -> Sheet:
    path = find_sheet(name_or_path, beside)
    try:
        form, sheet = _parsed(read_text(path, MOST_TYPED_MEGABYTES))
        return form.sheet() if form.rules else sheet  # overrides depend on which rules are installed now
    except BadInput as error:
        raise error.within(path) from None


@lru_cache(maxsize=8192)
def _parsed(text: str) -> tuple[SheetForm, Sheet]:
    form = SheetForm.read(parse_toml(text))
    return form, form.sheet()
