"""Keeping a campaign's file safe."""

from pathlib import Path

from gambeson.campaign import Journal
from gambeson.errors import BadInput
from gambeson.ui.kit.window import App


def claim(app: App, path: Path) -> None:
    """Keeps the campaign to this window, or the two would write over each other's progress."""
    if app.autosaver and not app.autosaver.hold.take(path):
        raise BadInput("It is open in another window. Leave it there first.")


def warn_if_unsaved(app: App, journal: Journal) -> None:
    if journal.problem:
        text = f"{journal.problem}\n\nYou can play on. Saving is tried again after every action."
        app.routes.notify("This campaign is not being saved", text)
