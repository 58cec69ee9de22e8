"""A rule as plain data, from which another process or a later run rebuilds it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from gambeson.errors import BadInput
from gambeson.files.folders import rules_folder
from gambeson.files.forms import Form, Name, version_up_to
from gambeson.files.house_form import Settings, VariantForm
from gambeson.files.house_rules import LONGEST_CHAIN, PYTHON, id_of, installed_files, open_rule
from gambeson.rules.catalog import book_ids, find_rule, reconfigured
from gambeson.rules.house.variant import extended, lineage
from gambeson.rules.rule import Rule

VERSION = 1

Recipe = dict[str, Any]


class EmbeddedForm(VariantForm):
    id: Name


class RecipeForm(Form):
    version: Annotated[int, version_up_to(VERSION, "rule")]
    procedure: Name
    house: tuple[EmbeddedForm, ...] = Field(default=(), max_length=LONGEST_CHAIN)
    settings: Settings = Field(default_factory=dict)


def recipe(rule: Rule) -> Recipe:
    """TOML house rules are embedded whole. A `.py` one is only named, so that a recipe never carries code."""
    procedure, variants = lineage(rule)
    return {
        "version": VERSION,
        "procedure": procedure.id,
        "house": [
            {"id": each.id, "name": each.name, "summary": each.summary, "set": dict(each.settings)}
            | ({"tip": each.tip} if each.tip else {})
            for each in variants
        ],
        "settings": dict(rule.settings),
    }


def rebuilt(written: object, scripts: Iterable[Path] = ()) -> Rule:
    """The rule of a recipe. `scripts` are `.py` files that the user named; others must be installed."""
    form = RecipeForm.read(written)
    rule = _procedure(form.procedure, scripts)
    for each in form.house:
        rule = extended(rule, each.variant(each.id))
    return reconfigured(rule, form.settings)


def _procedure(rule_id: str, scripts: Iterable[Path]) -> Rule:
    if rule_id in book_ids():
        return find_rule(rule_id)
    for path in (*scripts, *installed_files()):
        if path.suffix.lower() == PYTHON and id_of(path) == rule_id:
            return open_rule(path, by_user=True)
    raise BadInput(f"the rule {rule_id!r} is not installed; its {PYTHON} file belongs in {rules_folder()}")
