"""The one error that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_NAMES_LISTED = 20


class BadInput(Exception):
    """Something a user supplied is wrong. The message says where and why, and needs no traceback."""

    def within(self, place: object) -> "BadInput":
        """The same complaint, with the file, key or flag it came from in front."""
        return BadInput(f"{place}: {self}")


def too_new(kind: str, version: int, newest: int) -> BadInput:
    """A complaint about a file from a later Gambeson."""
    return BadInput(f"this {kind} has version {version}; this Gambeson reads up to {newest}, so update it")


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """A complaint about a mistyped name that offers the nearest right one."""
    names = {each.casefold(): each for each in known}
    few = len(names) <= MOST_NAMES_LISTED
    nearest = get_close_matches(str(name).casefold(), names, n=1, cutoff=0.6 if few else 0)
    if nearest:
        return BadInput(f"unknown {kind} {name!r}; did you mean {names[nearest[0]]!r}?")
    return BadInput(f"unknown {kind} {name!r}; choose from {', '.join(names.values()) or 'none'}")
