"""One fighter's sheet and its numbers under a rule, as a plain document."""

from pathlib import Path
from typing import Any

from gambeson.files.prices import price
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.files.sheet_tables import full_table
from gambeson.files.sheets import load_fighter
from gambeson.lab.words.provenance import sheet_numbers, terms_behind
from gambeson.rules.trial import try_numbers


def fighter(
    sheet: str | Path, rule: str | Path | None = None, settings: Settings | None = None
) -> dict[str, Any]:
    """What `gambeson fighters SHEET --json` prints."""
    loaded, rules = load_fighter(sheet), RuleChoice(rule, settings=settings).rules()
    try_numbers(rules[0], [loaded])
    return full_table(loaded) | {
        "price": price(loaded),
        "rule": rules[0].id,
        "numbers": [each._asdict() for each in sheet_numbers(loaded, rules[0])],
        "terms": [each._asdict() for each in terms_behind(loaded, rules[0])],
        "warnings": choice_warnings(rules, [loaded]),
    }
