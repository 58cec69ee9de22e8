"""House rules on disk: a file that the user names, and those in the user's rules folder.

A `.py` file is code. It runs only if the user named it or it is in the rules folder, so whatever follows a
name that came out of another file passes `by_user=False`.
"""

from pathlib import Path, PurePath
from weakref import WeakKeyDictionary

from gambeson.errors import BadInput, unknown
from gambeson.files.folders import files_in, rules_folder
from gambeson.files.forms import slug, squeezed
from gambeson.files.house_form import HouseForm
from gambeson.files.reading import MOST_TYPED_MEGABYTES, is_file, read_text, read_toml
from gambeson.files.watching import Stamps, noting_reads
from gambeson.rules.catalog import book_ids, find_rule
from gambeson.rules.house.variant import extended
from gambeson.rules.rule import Rule

TOML, PYTHON = ".toml", ".py"
LONGEST_CHAIN = 20  # of house rules that extend one another

_origins: WeakKeyDictionary[type[Rule], tuple[Path, Stamps]] = WeakKeyDictionary()


def origin_of(rule: Rule) -> tuple[Path, Stamps] | None:
    """A TOML house rule's file, and all the files that went into it as they stood then."""
    return _origins.get(type(rule))


def id_of(path: PurePath) -> str:
    """A house rule's id is its file's name, so that it can be found without running anything."""
    name = slug(path.stem) or "house-rule"
    # One that is named after a rule of the book does not take its place.
    return f"house-{name}" if squeezed(name) in map(squeezed, book_ids()) else name


def installed_files() -> list[Path]:
    return files_in(rules_folder(), TOML, PYTHON)


def installed_ids() -> list[str]:
    return list(dict.fromkeys(map(id_of, installed_files())))


def by_id(typed: str) -> str | Path | None:
    """The id of the book's rule, or the installed file, that answers to an id however it is typed."""
    wanted = squeezed(typed)
    in_the_book = next((rule_id for rule_id in book_ids() if squeezed(rule_id) == wanted), None)
    return in_the_book or next((path for path in installed_files() if squeezed(id_of(path)) == wanted), None)


def locate(typed: str | Path, folder: Path = Path()) -> str | Path:
    """The id of the book's rule, or the house rule's file, that a name stands for. Nothing is read or run."""
    if isinstance(typed, Path):
        return folder / typed
    if found := by_id(typed):
        return found
    path = folder / typed.strip().replace("\\", "/")
    if is_file(Path(f"{path}{TOML}")):
        return Path(f"{path}{TOML}")
    if any(mark in typed for mark in "./\\"):
        return path
    raise unknown("rule", typed, [*book_ids(), *installed_ids()])


def open_rule(found: str | Path, *, by_user: bool, within: tuple[Path, ...] = ()) -> Rule:
    """The rule that `locate` found. `within` holds the files that led to it."""
    if isinstance(found, str):
        return find_rule(found)
    try:
        if not _is_rule_file(found):
            raise BadInput(f"a house rule's file ends in {TOML} or {PYTHON}")
        if found.suffix.lower() == TOML:
            with noting_reads() as stamps:
                rule = _variant(found, within)
            _origins[type(rule)] = found.absolute(), stamps
            return rule
        if not by_user and found.absolute() not in map(Path.absolute, installed_files()):
            raise BadInput(
                "this is code, which runs only if you name it yourself with --rule "
                f"or put it in {rules_folder()}"
            )
        from gambeson.rules.house.script import scripted

        return scripted(read_text(found, MOST_TYPED_MEGABYTES), found.absolute(), id_of(found))
    except BadInput as error:
        # A script's own complaints begin with its file and line.
        raise (error if str(error).startswith(str(found.absolute())) else error.within(found)) from None


def _variant(path: Path, within: tuple[Path, ...]) -> Rule:
    form = HouseForm.read(read_toml(path))
    chain = (*within, path.resolve())
    if chain[-1] in within:
        raise BadInput(f"house rules extend each other in a loop: {' > '.join(each.name for each in chain)}")
    if len(chain) > LONGEST_CHAIN:
        raise BadInput(f"more than {LONGEST_CHAIN} house rules extend one another")
    try:
        base = open_rule(locate(form.extends, path.parent), by_user=False, within=chain)
    except BadInput as error:
        raise error.within("extends") from None
    try:
        return extended(base, form.variant(id_of(path)))
    except BadInput as error:
        raise error.within("set") from None


def _is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in (TOML, PYTHON)
