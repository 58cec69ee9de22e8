"""The player's settings and their file. It is read before the window opens, so pydantic is kept out."""

import json
import math
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput, unknown
from gambeson.files.atomic import set_aside, write_atomically
from gambeson.files.folders import config_folder
from gambeson.files.reading import read_toml

VERSION = 1
FILE_NAME = "settings.toml"
INSTANT = math.inf
SPEEDS = (0.5, 1.0, 2.0, 4.0, INSTANT)
LONGEST_SIDE = 16384

KeyNames = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Preferences:
    volume: float = 0.8
    ambience: float = 0.5  # as a share of the volume
    speed: float = 1.0  # of animations, up to INSTANT
    reduced_motion: bool = False
    ui_scale: float = 1.0
    full_screen: bool = False
    window_size: tuple[int, int] | None = None  # None fits the desktop
    tutorial_seen: bool = False  # until then the title screen puts it first
    keys: KeyNames = field(default_factory=dict)  # by action, for those that have been changed


class PreferencesFile:
    """Nothing here raises: the game goes on, and `complaints` holds what the player should be told."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or config_folder() / FILE_NAME
        self.complaints: list[str] = []
        self._known = Preferences()  # this window's, as last loaded or saved
        self._untouchable = False
        self._has_failed = False

    def load(self, check_keys: Callable[[KeyNames], object] = lambda keys: None) -> Preferences:
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises in a forbidden folder)
            return Preferences()
        try:
            table = read_toml(self.path)
            version = table.pop("version", None)
            if type(version) is not int or version < 1:
                raise BadInput(f"version: must be a whole number, such as {VERSION}")
            if version > VERSION:
                self._leave_alone(
                    f"it is version {version}, from a newer Gambeson; this one reads version {VERSION}"
                )
                return Preferences()
            preferences = _from_table(table)
            check_keys(preferences.keys)
        except BadInput as error:
            self._set_aside(error)
            return Preferences()
        self._known = preferences
        return preferences

    def save(self, preferences: Preferences) -> None:
        if self._untouchable:
            return
        try:
            write_atomically(self.path, _to_text(self._merged(preferences)))
            self._known = preferences
        except BadInput as error:
            if not self._has_failed:
                self.complaints.append(f"{error}.\nYour changes will last until you quit.")
            self._has_failed = True

    def _merged(self, preferences: Preferences) -> Preferences:
        """This window's changes, laid over whatever another has written meanwhile."""
        changes = {
            name: value for name, value in vars(preferences).items() if value != getattr(self._known, name)
        }
        with suppress(BadInput):
            table = read_toml(self.path)
            if table.pop("version", None) == VERSION:
                return replace(_from_table(table), **changes)
        return preferences

    def _set_aside(self, error: BadInput) -> None:
        try:
            kept = set_aside(self.path)
        except BadInput:
            self._leave_alone(str(error))
        else:
            self.complaints.append(
                f"{self.path}: {error}\nThe file is kept as {kept.name}, and the usual settings apply."
            )

    def _leave_alone(self, cause: str) -> None:
        self._untouchable = True
        self.complaints.append(
            f"{self.path}: {cause}\nThe file is left alone. "
            "The usual settings apply, and your changes will last until you quit."
        )


def _between(least: float, most: float, besides: str = "") -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if type(value) not in (int, float) or not least <= value <= most:
            raise BadInput(f"must be a number from {least} to {most}{besides}")
        return float(value)

    return read


def _speed(value: Any) -> float:
    return INSTANT if value == "instant" else _between(0.25, 16, ', or "instant"')(value)


def _switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadInput("must be true or false")
    return value


def _size(value: Any) -> tuple[int, int]:
    pair = isinstance(value, list) and len(value) == 2
    if not (pair and all(type(side) is int and 0 < side <= LONGEST_SIDE for side in value)):
        raise BadInput("must be a width and a height in pixels, such as [1600, 900]")
    return value[0], value[1]


def _keys(value: Any) -> KeyNames:
    if not isinstance(value, dict):
        raise BadInput("must be a table")
    for action, names in value.items():
        if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
            raise BadInput(f'{action}: must be a list of keys, such as ["ctrl+z"]')
    return {action: tuple(names) for action, names in value.items()}


_READERS: dict[str, Callable[[Any], Any]] = {
    "volume": _between(0, 1),
    "ambience": _between(0, 1),
    "speed": _speed,
    "reduced_motion": _switch,
    "ui_scale": _between(0.5, 2),
    "full_screen": _switch,
    "window_size": _size,
    "tutorial_seen": _switch,
    "keys": _keys,
}


def _from_table(table: dict[str, Any]) -> Preferences:
    values = {}
    for name, value in table.items():
        if name not in _READERS:
            raise unknown("setting", name, _READERS)
        try:
            values[name] = _READERS[name](value)
        except BadInput as error:
            raise error.within(name) from None
    return Preferences(**values)


def _to_text(preferences: Preferences) -> str:
    def lines(table: Mapping[str, object]) -> list[str]:
        # For numbers, switches, short strings and lists of them, JSON is also TOML.
        return [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in table.items()]

    table = {name: value for name, value in asdict(preferences).items() if value is not None}
    keys = table.pop("keys")
    if preferences.speed == INSTANT:
        table["speed"] = "instant"
    return "\n".join([*lines({"version": VERSION} | table), "", "[keys]", *lines(keys), ""])
