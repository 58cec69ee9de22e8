"""A campaign that keeps its file up to date, and the campaigns in a folder."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from gambeson.battle.battle import Battle
from gambeson.campaign.action import Action, act
from gambeson.campaign.aftermath import leave_battle, take_in
from gambeson.campaign.campaign import Campaign, Phase
from gambeson.campaign.document import FORMAT, read, written
from gambeson.errors import BadInput
from gambeson.files.atomic import DAMAGED, set_aside, sweep_drafts, write_atomically
from gambeson.files.folders import files_in, user_folder
from gambeson.files.reading import MOST_TYPED_MEGABYTES, as_utf8, read_bytes
from gambeson.files.saves import Damaged

SUFFIX = ".json"


class ListedCampaign(NamedTuple):
    path: Path
    modified: float
    campaign: Campaign | None  # None if it cannot be opened


class Journal:
    def __init__(self, path: Path, campaign: Campaign) -> None:
        self.path, self.campaign = path, campaign
        self.problem = ""  # why the last write failed. Play goes on, and the next one tries again

    @classmethod
    def start(cls, campaign: Campaign, folder: Path | None = None) -> Self:
        """In a new file."""
        paths = ((folder or campaigns_folder()) / f"campaign-{number}{SUFFIX}" for number in count(1))
        journal = cls(next(path for path in paths if not os.path.lexists(path)), campaign)
        journal._keep(campaign)
        return journal

    @classmethod
    def open(cls, path: Path) -> Self:
        """A damaged file is renamed, and any other that cannot be used is left alone."""
        try:
            return cls(path, load(path))
        except Damaged as error:
            raise BadInput(f"{path}: damaged: {error}. It is kept as {set_aside(path).name}") from None
        except BadInput as error:
            raise error.within(path) from None

    def act(self, action: Action) -> Campaign:
        return self._keep(act(self.campaign, action))

    def take_in(self, battle: Battle) -> Campaign:
        after = take_in(self.campaign, battle)
        return after if after is self.campaign else self._keep(after)

    def leave_battle(self, battle: Battle) -> Campaign:
        after = leave_battle(self.campaign, battle)
        return after if after is self.campaign else self._keep(after)

    def _keep(self, campaign: Campaign) -> Campaign:
        self.campaign, self.problem = campaign, ""
        try:
            write_atomically(self.path, written(campaign))
        except BadInput as error:
            self.problem = str(error)
        return campaign


def campaigns_folder() -> Path:
    return user_folder("campaigns")


def list_campaigns(folder: Path | None = None) -> list[ListedCampaign]:
    """Newest first, without those that have been kept aside."""
    return sorted(listed(campaign_files(folder)), key=lambda entry: -entry.modified)


def campaign_files(folder: Path | None = None) -> list[Path]:
    folder = folder or campaigns_folder()
    sweep_drafts(folder)
    return [path for path in files_in(folder, SUFFIX) if DAMAGED not in path.stem]


def listed(paths: Iterable[Path]) -> Iterator[ListedCampaign]:
    """Each is read only when it is reached."""
    for path in paths:
        with suppress(OSError):  # it has just been deleted
            yield _entry(path)


def has_ended(path: Path) -> bool:
    """From a glance at the file, which is far quicker than reading its road."""
    return _mentions(path, rf'"stage"\s*:\s*"({Phase.WON}|{Phase.LOST})"')


def is_campaign(path: Path) -> bool:
    """Whether a file means to be one, even if it is damaged."""
    return _mentions(path, rf'"format"\s*:\s*"{FORMAT}"')


def _mentions(path: Path, pattern: str) -> bool:
    try:
        text = as_utf8(read_bytes(path, MOST_TYPED_MEGABYTES))
    except BadInput:
        return False
    return bool(re.search(pattern, text))


def _entry(path: Path) -> ListedCampaign:
    modified = path.stat().st_mtime
    try:
        return ListedCampaign(path, modified, load(path))
    except BadInput:
        return ListedCampaign(path, modified, None)


def load(path: Path) -> Campaign:
    """It leaves even a damaged file as it is."""
    return read(read_bytes(path, MOST_TYPED_MEGABYTES))
