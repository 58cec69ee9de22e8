"""After an unexpected error: the battle is saved, a report written, and the player told of both."""

import platform
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from importlib import metadata
from pathlib import Path

import pygame

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import user_folder
from gambeson.ui.app.opening import open_save
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App

FAILED = 1  # the exit status
MOST_HASTY, HASTY_SECONDS = 3, 0.1  # errors in a row that came too soon for the player to have caused them


class CrashNotice(Notice):
    """Playing on may meet the same error, so the replay offers a way in at an earlier moment."""

    WIDTH = 760
    closes_on_click = False

    def __init__(self, app: App, text: str, save: Path | None) -> None:
        super().__init__(app, "Something went wrong", text)
        self.buttons = [Button("Title screen", self.dismiss), Button("Quit", app.quit)]
        if save:
            hint = "Opens the replay, where you can take the battle over at any moment."
            self.buttons[:0] = [
                Button("Play on", partial(open_save, app, save)),
                Button("Go back earlier", partial(app.routes.to_replay, save), tooltip=hint),
            ]
        self.buttons[0].style = ButtonStyle.PRIMARY

    def dismiss(self) -> None:
        self.app.routes.to_title()


def run_guarded(app: App, begin: Callable[[App], object]) -> None:
    """Opens the first scene and runs the window until it is closed."""
    try:
        begin(app)
    except BadInput:
        raise  # for the command line to report
    except Exception as error:
        survive(app, error)
    hasty = 0
    while app.running and app.scenes:
        since = app.now
        try:
            app.run()
        except Exception as error:
            hasty = hasty + 1 if app.now - since < HASTY_SECONDS else 0
            survive(app, error)
        if hasty == MOST_HASTY:
            raise SystemExit(FAILED)


def survive(app: App, error: Exception) -> None:
    """Puts a notice in place of every open scene, or exits if not even that can be shown."""
    save, battle = _rescue(app)
    text = "\n\n".join(filter(None, ("This is a fault in Gambeson.", battle, _report(error, battle))))
    print("gambeson: " + text.replace(":\n", ": ").replace("\n\n", "\n"), file=sys.stderr)
    while app.scenes:
        with suppress(Exception):
            app.pop()  # which takes the scene off before anything can fail
    app.window.get_surface().set_clip(None)
    app.input.discard_presses()  # meant for what has just gone
    try:
        app.show(CrashNotice(app, text, save))
        app.step(0)
    except Exception:
        raise SystemExit(FAILED) from None


def _rescue(app: App) -> tuple[Path | None, str]:
    if not (autosaver := app.autosaver):
        return None, ""
    opening, autosaver.opening = autosaver.opening, None
    autosave, autosaver.autosave = autosaver.autosave, None
    try:
        save = opening or (autosave.rescue() if autosave else None)
    except Exception as error:
        return None, f"The battle’s latest moves could not be saved:\n{error}"
    return save, f"The battle is saved in:\n{save}" if save else ""


def _report(error: Exception, battle: str) -> str:
    """Returns what to say of it."""
    now, trace = datetime.now(), "".join(traceback.format_exception(error))
    lines = (
        f"gambeson {_version()}, {now:%Y-%m-%d %H:%M:%S}",
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}",
        battle.replace("\n", " ") or "No battle was open.",
        "",
        trace,
    )
    path = user_folder("reports") / f"error-{now:%Y-%m-%d-%H%M%S-%f}.txt"
    try:
        write_atomically(path, "\n".join(lines).encode(errors="backslashreplace"))
    except BadInput as trouble:
        print(trace, file=sys.stderr)
        return f"The report went to standard error instead of a file:\n{trouble}"
    return f"A report is in:\n{path}"


def _version() -> str:
    try:
        return metadata.version("gambeson")
    except metadata.PackageNotFoundError:
        return "(not installed)"
