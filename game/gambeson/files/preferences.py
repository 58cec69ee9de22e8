"""The player's settings and their file. It is read before the window opens, so pydantic is kept out."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import config_folder
from gambeson.files.reading import MOST_TYPED_MEGABYTES, read_text
from gambeson.files.setting_values import INSTANT
from gambeson.files.settings_text import KEYS, KeyNames, KeyReader, SettingsText

__all__ = ["INSTANT", "SPEEDS", "KeyNames", "Preferences", "PreferencesFile"]

VERSION = 1
FILE_NAME = "settings.toml"
SPEEDS = (0.5, 1.0, 2.0, 4.0, INSTANT)
MOST_LINES = 1000
MOST_FAULTS_TOLD = 3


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
        self._read_keys: KeyReader = dict
        self._told_unsaved = False

    def load(self, read_keys: KeyReader = dict) -> Preferences:
        self._read_keys = read_keys
        try:
            text = self._text()
        except BadInput as error:
            self._tell_unsaved(
                f"{error}.\nThe file is left alone, and the usual settings apply. "
                "Until it is mended or deleted, your changes last only until you quit."
            )
            return Preferences()
        if faults := text.faults:
            untold = len(faults) - MOST_FAULTS_TOLD
            told = [*faults[:MOST_FAULTS_TOLD], *([f"and {untold} more"] if untold > 0 else [])]
            skipped = "That line is" if len(faults) == 1 else "Those lines are"
            self.complaints.append(
                "\n".join([f"{self.path}:", *told, f"{skipped} skipped, and your other settings apply."])
            )
        values = {name: value for name, value in text.values.items() if name != "version"}
        self._known = Preferences(**values, keys=text.keys)
        return self._known

    def save(self, preferences: Preferences) -> None:
        """Lays this window's changes over whatever a person or another window has written meanwhile."""
        now = vars(preferences)
        changes = {name: value for name, value in now.items() if value != getattr(self._known, name)}
        try:
            text = self._text()
            if not (text.values or text.keys or text.faults):  # a new file shows all that can be set
                changes = dict(now)
            if "version" not in text.values:
                changes = {"version": VERSION} | changes
            if changes.get("speed") == INSTANT:
                changes["speed"] = "instant"
            keys = changes.pop(KEYS, None)
            write_atomically(self.path, text.changed(changes, keys))
            self._known = preferences
        except BadInput as error:
            self._tell_unsaved(f"{error}.\nYour changes will last until you quit.")

    def _text(self) -> SettingsText:
        try:
            exists = os.path.exists(self.path)  # noqa: PTH110 (Path.exists raises in a forbidden folder)
            typed = read_text(self.path, MOST_TYPED_MEGABYTES) if exists else ""
            if typed.count("\n") > MOST_LINES:
                raise BadInput(f"the file is over the limit of {MOST_LINES:,} lines")
            text = SettingsText(typed, self._read_keys)
            if (version := text.values.get("version", VERSION)) > VERSION:
                raise BadInput(
                    f"it is version {version}, from a newer Gambeson; this one reads version {VERSION}"
                )
        except BadInput as error:
            raise error.within(self.path) from None
        return text

    def _tell_unsaved(self, complaint: str) -> None:
        if not self._told_unsaved:
            self.complaints.append(complaint)
        self._told_unsaved = True
