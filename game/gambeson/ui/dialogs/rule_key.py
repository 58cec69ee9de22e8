"""The symbols in a rule's text, explained in a line, and its names as the screens give them."""

import re

from gambeson.rules.rule import Rule
from gambeson.rules.terms import DERIVED, GIVEN
from gambeson.ui.words.phrases import spoken, titled

SYMBOLS = {
    "W": "weapon damage",
    "W*": "weapon damage + m",
    "m": "the modifier for position",
    "armor12": "the d12 roll that gets through it",
    "ac": "armor class",
    "T": "armor tier, 0 to 4",
    "M": "armor’s magic",
    "S": "1 with a shield",
}


def key_to(rule: Rule) -> str:
    text = " ".join((rule.procedure, *rule.rulings))
    text += "".join(f" {meaning}" for symbol, meaning in SYMBOLS.items() if _uses(text, symbol))
    return "; ".join(f"{spoken(sign)} = {meaning}" for sign, meaning in SYMBOLS.items() if _uses(text, sign))


def readable(text: str, rule: Rule) -> str:
    """An option goes by the label of its control, and a number or a track by its label on the card."""
    known = {*rule.named_numbers, *GIVEN, *DERIVED, *(track.name for track in rule.tracks)}
    options = rule.options().keys() - known

    def said(found: re.Match[str]) -> str:
        name, marked = found[0].strip("`"), found[0].startswith("`")
        if name in options and (marked or "_" in name):
            return f"“{titled(name)}”"
        if "_" in name:
            return f"“{spoken(name)}”"  # or its words would run into the sentence
        return spoken(name) if name in known else name

    return re.sub(r"`\w+`|\w+", said, text).replace("`", "")


def _uses(text: str, symbol: str) -> bool:
    return bool(re.search(rf"(?<![\w']){re.escape(symbol)}(?![\w*])", text))
