"""From a saved battle's file to the screen."""

from dataclasses import replace
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.saves import load, load_or_set_aside, saves_folder
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.window import App


def open_save(app: App, path: Path) -> None:
    """Plays on, or shows the replay of a battle that is over. A file that cannot be used gets a notice."""
    if autosaver := app.autosaver:
        autosaver.writer.flush()
        autosaver.opening = path
    try:
        _open(app, path)
    except BadInput as error:
        if app.scenes:
            app.scene.layout()  # the file may have been set aside
        else:
            app.routes.to_title()
        app.push(Notice(app, "That battle cannot be opened", str(error)))
    if autosaver:
        autosaver.opening = None


def _open(app: App, path: Path) -> None:
    # A file from elsewhere is not ours to rename.
    saved = load_or_set_aside(path) if path.is_relative_to(saves_folder()) else load(path)
    if saved.record.steps[-1].progress.verdict:
        app.routes.to_replay(path)
        return
    if saved.unplayable:
        raise BadInput(saved.unplayable)
    battle = saved.battle()
    match = replace(Setup.of(battle, saved.players), context=saved.context)
    app.routes.to_battle_under_way(match, battle, path)


def open_dropped(app: App, path: Path) -> None:
    def confirm() -> None:
        app.pop()
        open_save(app, path)

    if any(scene.unsaved() for scene in app.scenes):
        text = "What is on the screen now has not been saved, and will be lost."
        app.push(Notice(app, "Open that battle?", text, "Go back", ("Open it", confirm)))
    else:
        open_save(app, path)
