"""Asking what a saved battle is to be called."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.saves import SUFFIX, saves_folder, shelf
from gambeson.files.writing import LONGEST_STEM
from gambeson.match.autosave import Autosave
from gambeson.ui.dialogs.name_dialog import NameDialog
from gambeson.ui.kit.window import App


def suggested_name(title: str, round_: int) -> str:
    """One that is free, so that the mouse alone can save without replacing anything."""
    base = f"{shelf.as_name(title)[: LONGEST_STEM - 18].strip() or 'Battle'}, round {round_}"
    name, copy = base, 1
    while os.path.lexists(saves_folder() / f"{name}{SUFFIX}"):
        copy += 1
        name = f"{base} ({copy})"
    return name


def ask_to_save(app: App, autosave: Autosave, tell: Callable[[str], object]) -> None:
    battle = autosave.battle
    name = suggested_name(battle.scenario.title, battle.view.progress.round)
    app.push(
        BattleNameDialog(
            app, "Save this battle", name, autosave.save_as, lambda path: tell(f"Saved as “{path.stem}”")
        )
    )


class BattleNameDialog(NameDialog):
    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        write: Callable[[Path], object],
        on_saved: Callable[[Path], object],
        own: Path | None = None,
    ) -> None:
        """`own` is the file that the battle has now, if it is being renamed."""
        super().__init__(app, title, name)
        self.name.longest = LONGEST_STEM
        self._write, self._on_saved, self._own = write, on_saved, own
        self._untouched = True

    @property
    def advice(self) -> str:
        return "A battle with a name stays under Saved battles until you delete it."

    def layout(self) -> None:
        super().layout()
        if self._untouched:  # so that typing replaces the suggestion
            self.name.select_all()

    def renamed(self) -> None:
        self.error, self.name.faulty, self._untouched = "", False, False

    def save(self) -> None:
        try:
            path = shelf.named(self.name.text)
        except BadInput as error:
            self.error, self.name.faulty = str(error), True
            return
        finish = partial(self.finish, partial(self._write, path), partial(self._on_saved, path))
        if os.path.lexists(path) and path != self._own:
            text = f"There is already a battle called “{path.stem}”. It will be lost."
            self.ask_to_replace("Replace that battle?", text, finish)
        else:
            finish()
