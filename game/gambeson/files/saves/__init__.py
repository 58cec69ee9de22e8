"""Saved battles, which are also replays. docs/saves.md describes the format."""

from gambeson.files.saves.document import SUFFIX, Damaged, Summary
from gambeson.files.saves.listing import Entry, is_save, list_saves, saves_folder
from gambeson.files.saves.loading import load, load_or_set_aside
from gambeson.files.saves.recorder import Draft, Recorder
from gambeson.files.saves.saved import SavedBattle
from gambeson.files.saves.writer import SaveWriter
from gambeson.files.saves.missing_rules import missing

Scribe = SaveWriter

__all__ = [
    "SUFFIX",
    "Damaged",
    "Draft",
    "Entry",
    "Recorder",
    "SavedBattle",
    "SaveWriter",
    "Scribe",
    "missing",
    "Summary",
    "is_save",
    "list_saves",
    "load",
    "load_or_set_aside",
    "saves_folder",
]
