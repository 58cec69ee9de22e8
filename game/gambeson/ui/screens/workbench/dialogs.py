"""Naming a sheet or a house rule that is saved from the bench."""

from collections.abc import Callable
from functools import partial

from gambeson.errors import BadInput
from gambeson.files.writing import DraftFile
from gambeson.ui.dialogs.name_dialog import NameDialog
from gambeson.ui.kit.window import App


class DraftDialog(NameDialog):
    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        draft: Callable[[str], DraftFile],
        on_saved: Callable[[DraftFile], object],
    ) -> None:
        super().__init__(app, title, name)
        self._draft_for, self._on_saved = draft, on_saved
        self.draft: DraftFile | None = None
        self.renamed()

    @property
    def advice(self) -> str:
        return f"On the command line it will be {self.draft.id}.\n{self.draft.path}" if self.draft else ""

    def renamed(self) -> None:
        try:
            self.draft, self.error = self._draft_for(self.name.text), ""
        except BadInput as error:
            self.draft, self.error = None, str(error) if self.name.text.strip() else "Give it a name."
        self.name.faulty = bool(self.error)

    def save(self) -> None:
        self.renamed()  # the file may have appeared since
        if not (draft := self.draft):
            return
        finish = partial(self.finish, draft.write, partial(self._on_saved, draft))
        if draft.replaces:
            text = f"{draft.path.name} already exists. What it says now will be lost."
            self.ask_to_replace("Replace that file?", text, finish)
        else:
            finish()
