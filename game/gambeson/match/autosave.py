"""Saving a battle after every command."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.errors import BadInput
from gambeson.files.locks import Hold
from gambeson.files.saves import Draft, Recorder, SavedBattle, SaveWriter, shelf
from gambeson.files.saves.document import Players


class Autosaver:
    """A window's autosaves."""

    def __init__(self) -> None:
        self.writer = SaveWriter()
        self.hold = Hold()
        self.trouble: BadInput | None = None
        self.autosave: Autosave | None = None  # of the battle on the screen
        self.opening: Path | None = None  # a save that is on its way there
        self._complained = False

    def complaint(self) -> BadInput | None:
        """The first failure to save, once. Every later command would bring the same."""
        trouble = self.writer.trouble() or self.trouble
        if self._complained or not trouble:
            return None
        self._complained = True
        return trouble


class Autosave:
    """One battle's file. Without an `autosaver` nothing is written until it is asked for."""

    def __init__(
        self, autosaver: Autosaver | None, battle: Battle, players: Players, context: Mapping[str, object]
    ) -> None:
        self.path = shelf.new_autosave()
        self.more_context: Callable[[], dict[str, object]] = dict  # what changes as the battle goes on
        self._autosaver = autosaver
        self.battle, self._players, self._first_context = battle, players, context
        self._begun = False  # a battle in which nothing has happened is not worth a file
        self._good: Draft | None = None
        if autosaver:
            autosaver.autosave = self
            self._draft(autosaver)

    @cached_property
    def _kept_recorder(self) -> Recorder:
        return Recorder(self.battle, self._players)

    @property
    def context(self) -> dict[str, object]:
        return {**self._first_context, **self.more_context()}

    @property
    def _recorder(self) -> Recorder:
        self._kept_recorder.context = self.context
        return self._kept_recorder

    @property
    def in_memory(self) -> SavedBattle:
        """What loading it would give, whether or not the disk took it."""
        return SavedBattle(self.path, self.battle.record, self._players, self.context)

    def take_over(self, path: Path | None) -> None:
        """Goes on in the file that the battle came from, unless it is named, brought or open elsewhere."""
        if path and (path.parent != self.path.parent or shelf.is_set_aside(path)):
            return
        if path and self._autosaver and not self._autosaver.hold.take(path):
            return
        self.path = path or self.path
        self.note()  # which makes it the one to continue

    def note(self) -> None:
        """Call it only when a command has gone through, so that no half-made change is ever written."""
        if self._autosaver and (draft := self._draft(self._autosaver)):
            self._autosaver.writer.write(self.path, draft)
            self._begun = True

    def _draft(self, autosaver: Autosaver) -> Draft | None:
        try:
            self._good = self._recorder.draft()
        except BadInput as error:
            autosaver.trouble = error
            return None
        return self._good

    def save_as(self, path: Path) -> None:
        self._recorder.save(path)
        if self._begun:
            self.note()  # or Continue would open the named one, and leave this behind unfinished

    def secure(self) -> bool:
        """Whether leaving now would lose nothing."""
        if not self._autosaver:
            return False
        try:
            if self._begun or self.battle.view.progress.verdict or self._autosaver.trouble:
                self._autosaver.writer.flush()
                self._recorder.save(self.path)
        except BadInput:
            return False
        return True

    def rescue(self) -> Path:
        """Writes the last state known to be good. The battle itself may be spoilt, and is not looked at."""
        if not (self._autosaver and self._good):
            raise BadInput("it is too large")
        writer = self._autosaver.writer
        writer.flush()
        writer.trouble()  # only this last try counts
        writer.write(self.path, self._good)
        writer.flush()
        if trouble := writer.trouble():
            raise trouble
        return self.path

    def close(self) -> None:
        if autosaver := self._autosaver:
            autosaver.writer.flush()
            if autosaver.autosave is self:
                autosaver.autosave = None
            if self._begun:
                shelf.prune()
