"""Where the user's own files are kept."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GAMBESON_HOME"
MAP_SUFFIXES = (".tmx", ".tmj")


def user_folder(name: str) -> Path:
    """One of the user's folders, such as "rules". It may not exist yet."""
    home = os.environ.get(HOME_VARIABLE) or platformdirs.user_data_path("gambeson", appauthor=False)
    return Path(home).expanduser() / name


def rules_folder() -> Path:
    return user_folder("rules")


def fighters_folder() -> Path:
    return user_folder("fighters")


def maps_folder() -> Path:
    return user_folder("maps")


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Those of some kinds, but for any that a leading dot or underscore sets aside."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        path for path in paths if path.suffix.lower() in suffixes and not path.name.startswith((".", "_"))
    ]


def config_folder() -> Path:
    home = os.environ.get(HOME_VARIABLE) or platformdirs.user_config_path("gambeson", appauthor=False)
    return Path(home).expanduser()
