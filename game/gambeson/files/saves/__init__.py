"""Saved battles, which are also replays. docs/saves.md describes the format."""

from gambeson.files.saves.document import SUFFIX, Damaged, Summary
from gambeson.files.saves.listing import ListedSave, is_save, list_saves, saves_folder
from gambeson.files.saves.loading import load, load_or_set_aside
from gambeson.files.saves.missing_rules import missing
from gambeson.files.saves.recorder import Draft, Recorder
from gambeson.files.saves.saved import SavedBattle
from gambeson.files.saves.writer import SaveWriter

__all__ = [
    "SUFFIX",
    "Damaged",
    "Draft",
    "ListedSave",
    "Recorder",
    "SaveWriter",
    "SavedBattle",
    "Summary",
    "is_save",
    "list_saves",
    "load",
    "load_or_set_aside",
    "missing",
    "saves_folder",
]
