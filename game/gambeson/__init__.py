"""Gambeson: one skirmish, many rules for what armor does."""

import importlib
import os
from typing import TYPE_CHECKING, Any

from gambeson.errors import BadInput

if TYPE_CHECKING:
    from gambeson.files.bestiary.importing import import_bestiary
    from gambeson.lab.compare.run import compare
    from gambeson.lab.duel import duel
    from gambeson.lab.fighter import fighter
    from gambeson.lab.odds import odds
    from gambeson.lab.sim import simulate
    from gambeson.lab.solve.run import solve
    from gambeson.ui.film.export import film

__all__ = ["BadInput", "compare", "duel", "fighter", "film", "import_bestiary", "odds", "simulate", "solve"]

# pygame greets on standard output when imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_HOMES = {
    "compare": "gambeson.lab.compare.run",
    "duel": "gambeson.lab.duel",
    "fighter": "gambeson.lab.fighter",
    "film": "gambeson.ui.film.export",
    "import_bestiary": "gambeson.files.bestiary.importing",
    "odds": "gambeson.lab.odds",
    "simulate": "gambeson.lab.sim",
    "solve": "gambeson.lab.solve.run",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that no command pays for another's libraries.
    if name not in _HOMES:
        raise AttributeError(f"module 'gambeson' has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
