"""Where saved battles are kept. A named one is its file's name; autosaves have a folder to themselves."""

import os
import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.atomic import patiently
from gambeson.files.saves.document import SUFFIX, Summary
from gambeson.files.saves.listing import ListedSave, list_saves, saves_folder
from gambeson.files.windows_names import FORBIDDEN_SIGN, is_device
from gambeson.files.writing import LONGEST_STEM

AUTOSAVES = "auto"
KEPT = 20  # autosaves of each kind that is pruned
_SET_ASIDE = re.compile(r"\.damaged(-\d+)?$")


def is_automatic(path: Path) -> bool:
    return path.parent.name == AUTOSAVES


def is_set_aside(path: Path) -> bool:
    return bool(_SET_ASIDE.search(path.stem))


def new_autosave() -> Path:
    return saves_folder() / AUTOSAVES / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}{SUFFIX}"


def as_name(words: str) -> str:
    """Words that the game suggests, made fit to name a file."""
    return " ".join(FORBIDDEN_SIGN.sub(" ", words).split())[:LONGEST_STEM].strip(". ")


def named(name: str) -> Path:
    name = " ".join(name.split())
    if not name:
        raise BadInput("Give it a name.")
    if sign := FORBIDDEN_SIGN.search(name):
        raise BadInput(f"A name cannot contain {sign[0]}")
    path = saves_folder() / f"{name}{SUFFIX}"
    if name.startswith(".") or is_device(name) or is_set_aside(path):
        raise BadInput(f"A save cannot be called “{name}”.")
    return path


def entries() -> list[ListedSave]:
    """The newest first."""
    found = [*list_saves(saves_folder()), *list_saves(saves_folder() / AUTOSAVES)]
    return sorted(found, key=lambda entry: -entry.modified)


def to_continue() -> ListedSave | None:
    sound = (each for each in entries() if not is_set_aside(each.path))
    return next((each for each in sound if each.summary and not each.summary.verdict), None)


def is_kept_for_good(summary: Summary) -> bool:
    """A person's unfinished battle. A sandbox never ends, so it does not count as one."""
    return None in summary.players and not (summary.verdict or summary.sandbox)


def prune() -> None:
    """Each kind is counted apart, so that battles that were only watched crowd out none that were played."""
    seen: Counter[tuple[bool, bool, bool]] = Counter()
    for entry in list_saves(saves_folder() / AUTOSAVES):
        if (summary := entry.summary) and not (is_set_aside(entry.path) or is_kept_for_good(summary)):
            kind = bool(summary.verdict), summary.sandbox, None in summary.players
            seen[kind] += 1
            if seen[kind] > KEPT:
                with suppress(OSError):
                    entry.path.unlink()


def delete(path: Path) -> None:
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise BadInput(f"{path}: cannot be deleted: {error.strerror}") from None


def rename(path: Path, new: Path) -> None:
    try:
        patiently(lambda: path.replace(new))
    except OSError as error:
        raise BadInput(f"{path}: cannot be renamed: {error.strerror}") from None
