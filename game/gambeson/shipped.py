"""Where the assets and maps that come with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    # A wheel holds the folders inside the package; a checkout holds them at its root.
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parents[1] / name


ASSETS = _folder("assets")
MAPS = _folder("maps")
