"""Where the user's own files are kept."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GAMBESON_HOME"


def user_folder(name: str) -> Path:
    """One of the user's folders, such as "rules". It may not exist yet."""
    home = os.environ.get(HOME_VARIABLE) or platformdirs.user_data_path("gambeson", appauthor=False)
    return Path(home).expanduser() / name


def rules_folder() -> Path:
    return user_folder("rules")


def fighters_folder() -> Path:
    return user_folder("fighters")


def config_folder() -> Path:
    home = os.environ.get(HOME_VARIABLE) or platformdirs.user_config_path("gambeson", appauthor=False)
    return Path(home).expanduser()
