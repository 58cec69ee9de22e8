"""Sheets and TOML house rules as files for the user's folders."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import tomli_w

from gambeson.errors import BadInput
from gambeson.files import house_form, sheet_form
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import fighters_folder, rules_folder
from gambeson.files.forms import slug, squeezed
from gambeson.files.house_rules import TOML, id_of, installed_files, installed_ids, locate, open_rule
from gambeson.files.sheet_tables import sheet_table
from gambeson.files.sheets import fighter_id, own_files
from gambeson.files.windows_names import is_device
from gambeson.rules.house.variant import extended, lineage
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet

LONGEST_STEM = 48  # letters; at four bytes each they still fit any file system


class DraftFile(NamedTuple):
    """A file that has been checked, and not yet written."""

    id: str  # the name that it will load by
    path: Path
    text: str

    @property
    def replaces(self) -> bool:
        return os.path.lexists(self.path)

    def write(self) -> None:
        write_atomically(self.path, self.text)


def sheet_draft(sheet: Sheet, name: str) -> DraftFile:
    table = sheet_table(sheet) | {"name": name}
    table["name"] = sheet_form.SheetForm.read(table).sheet().name
    path = _place(name, "fighter", fighters_folder(), own_files(), fighter_id)
    return DraftFile(fighter_id(path), path, tomli_w.dumps(table))


def house_rule_draft(rule: Rule, name: str) -> DraftFile:
    path = _place(name, "rule", rules_folder(), installed_files(), id_of)
    if path.suffix.lower() != TOML:
        raise BadInput(f"{path.name} in your rules folder already has that name")
    procedure, variants = lineage(rule)
    base_id, texts = procedure.id, {}
    for variant in variants:
        if variant.id == id_of(path):  # a rule cannot extend itself, or one that extends it
            texts = {"summary": variant.summary, "tip": variant.tip}
            break
        if variant.id in installed_ids():
            base_id = variant.id
    base = open_rule(locate(base_id), by_user=False)
    settings = {key: value for key, value in rule.settings.items() if base.settings.get(key) != value}
    table = {"version": house_form.VERSION, "name": name, "extends": base_id}
    table |= {key: text for key, text in texts.items() if text}
    table["set"] = settings
    form = house_form.HouseForm.read(table)
    extended(base, form.variant(id_of(path)))
    return DraftFile(id_of(path), path, tomli_w.dumps(table | {"name": form.name}))


def safe_stem(name: str, kind: str) -> str:
    """A name as the stem of a file that every system allows."""
    stem = slug(name)[:LONGEST_STEM].strip("-") or f"my-{kind}"
    return f"{stem}-{kind}" if is_device(stem) else stem


def _place(name: str, kind: str, folder: Path, there: Iterable[Path], id_for: Callable[[Path], str]) -> Path:
    """The file that already answers to this name, or else a new one directly in the folder."""
    path = folder / f"{safe_stem(name, kind)}{TOML}"
    path = path.with_stem(id_for(path))  # they differ if something shipped has the name
    return next((each for each in there if squeezed(id_for(each)) == squeezed(id_for(path))), path)
