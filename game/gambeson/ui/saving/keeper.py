"""Saving a battle after every command."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.errors import BadInput
from gambeson.files.locks import Hold
from gambeson.files.saves import Draft, Recorder, SavedBattle, Scribe
from gambeson.ui.match import Match
from gambeson.ui.saving import shelf


class Keeper:
    """A window's autosaves."""

    def __init__(self) -> None:
        self.scribe = Scribe()
        self.hold = Hold()
        self.trouble: BadInput | None = None
        self.autosave: Autosave | None = None  # of the battle on the screen
        self.opening: Path | None = None  # a save that is on its way there
        self._complained = False

    def complaint(self) -> BadInput | None:
        """The first failure to save, once. Every later command would bring the same."""
        trouble = self.scribe.trouble() or self.trouble
        if self._complained or not trouble:
            return None
        self._complained = True
        return trouble


class Autosave:
    """One battle's file. Without a `keeper` nothing is written until it is asked for."""

    def __init__(self, keeper: Keeper | None, match: Match, battle: Battle) -> None:
        self.path = shelf.new_autosave()
        self.more_context: Callable[[], dict[str, object]] = dict  # what changes as the battle goes on
        self._keeper = keeper
        self._match, self.battle = match, battle
        self._begun = False  # a battle in which nothing has happened is not worth a file
        self._good: Draft | None = None
        if keeper:
            keeper.autosave = self
            self._draft(keeper)

    @cached_property
    def _kept_recorder(self) -> Recorder:
        return Recorder(self.battle, self._match.players)

    @property
    def _context(self) -> dict[str, object]:
        return {**self._match.context, **self.more_context()}

    @property
    def _recorder(self) -> Recorder:
        self._kept_recorder.context = self._context
        return self._kept_recorder

    @property
    def in_memory(self) -> SavedBattle:
        """What loading it would give, whether or not the disk took it."""
        return SavedBattle(self.path, self.battle.record, self._match.players, self._context)

    def take_over(self, path: Path | None) -> None:
        """Goes on in the file that the battle came from, unless it is named, brought or open elsewhere."""
        if path and (path.parent != self.path.parent or shelf.is_set_aside(path)):
            return
        if path and self._keeper and not self._keeper.hold.take(path):
            return
        self.path = path or self.path
        self.note()  # which makes it the one to continue

    def note(self) -> None:
        """Call it only when a command has gone through, so that no half-made change is ever written."""
        if self._keeper and (draft := self._draft(self._keeper)):
            self._keeper.scribe.write(self.path, draft)
            self._begun = True

    def _draft(self, keeper: Keeper) -> Draft | None:
        try:
            self._good = self._recorder.draft()
        except BadInput as error:
            keeper.trouble = error
            return None
        return self._good

    def save_as(self, path: Path) -> None:
        self._recorder.save(path)
        if self._begun:
            self.note()  # or Continue would open the named one, and leave this behind unfinished

    def secure(self) -> bool:
        """Whether leaving now would lose nothing."""
        if not self._keeper:
            return False
        try:
            if self._begun or self.battle.view.progress.verdict or self._keeper.trouble:
                self._keeper.scribe.flush()
                self._recorder.save(self.path)
        except BadInput:
            return False
        return True

    def rescue(self) -> Path:
        """Writes the last state known to be good. The battle itself may be spoilt, and is not looked at."""
        if not (self._keeper and self._good):
            raise BadInput("it is too large")
        scribe = self._keeper.scribe
        scribe.flush()
        scribe.trouble()  # only this last try counts
        scribe.write(self.path, self._good)
        scribe.flush()
        if trouble := scribe.trouble():
            raise trouble
        return self.path

    def close(self) -> None:
        if keeper := self._keeper:
            keeper.scribe.flush()
            if keeper.autosave is self:
                keeper.autosave = None
            if self._begun:
                shelf.prune()
