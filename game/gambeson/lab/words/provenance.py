"""One fighter's numbers under one rule, and where each came from."""

from typing import NamedTuple

from gambeson.lab.words.formulas import in_words
from gambeson.rules.formula import TABLES, formula
from gambeson.rules.numbers import Numbers
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.terms import DERIVED, printed_terms, terms_of, unprinted

_SET_BY = {"sheet": "set by the sheet for this rule", "settings": "set by the rule's settings"}


class SheetNumber(NamedTuple):
    name: str
    value: int
    origin: str


def sheet_numbers(sheet: Sheet, rule: Rule) -> list[SheetNumber]:
    """The rule's named numbers."""
    numbers = rule.numbers(sheet)
    return [SheetNumber(name, numbers[name], origin_of(numbers, name)) for name in rule.named_numbers]


def terms_behind(sheet: Sheet, rule: Rule) -> list[SheetNumber]:
    """The terms which those numbers rest on and which follow from something printed."""
    numbers, terms = rule.numbers(sheet), terms_of(sheet)
    waiting = [term for name in rule.named_numbers for term in formula(numbers.source(name).formula).names]
    shown = {name for name in rule.named_numbers if numbers.source(name).formula == name}
    found = []
    for name in waiting:
        term = "T" if name == "by_armor" else name
        if term in shown:
            continue
        shown.add(term)
        if origin := from_print(sheet, term):
            found.append(SheetNumber(term, terms[term], origin))
        elif term in DERIVED:
            waiting += formula(DERIVED[term].formula).names
    return found


def origin_of(numbers: Numbers, name: str) -> str:
    text, set_by, terms = numbers.source(name)
    sheet = numbers.sheet
    if set_by == "stat":
        return f"a stat of the {sheet.stat_holder(name)}"
    if set_by == "printed":
        return from_print(sheet, name)
    words = in_words(text)
    if values := [f"{term} is {value}" for term, value in terms.items() if term not in TABLES]:
        words += f", where {', '.join(values)}"
    if set_by == "scaled":
        words += f"; times {sheet.hp}/{_usual(sheet, 'hp')}, its printed hp over the usual for its like"
    return f"{words}; {_SET_BY[set_by]}" if set_by in _SET_BY else words


def _usual(sheet: Sheet, term: str) -> int:
    return terms_of(unprinted(sheet))[term]


def from_print(sheet: Sheet, term: str) -> str:
    """Empty for a term that owes nothing to a printed number."""
    if term in ("T", "M") and sheet.ac is not None:
        what = f"the tier of {sheet.armor}" if term == "T" else "what is left over after the tier"
        return f"{what}, as the printed ac of {sheet.ac} has {sheet.armor_points} beyond dex and shield"
    if term not in printed_terms(sheet):
        return ""
    match term:
        case "body" | "fight":
            shares = f"{_usual(sheet, 'body')} to {_usual(sheet, 'fight')}"
            return f"its share of the printed {sheet.hp} hp, with body and fight as {shares}"
        case "skill":
            return "the best printed to_hit, less str (or dex, for a missile)"
        case "attack":
            return f"the printed to_hit of its {sheet.weapon.name}"
        case "soak":
            return "that of scale, as one more point of printed ac must not soak more than chain"
    return "as printed"
