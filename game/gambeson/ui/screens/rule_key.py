"""The symbols in a rule's text, explained in a line."""

import re

from gambeson.rules.rule import Rule

SYMBOLS = {
    "W": "weapon damage",
    "W*": "weapon damage + m",
    "m": "the modifier for position",
    "armor12": "armor as a target for a d12",
    "ac": "armor class",
    "T": "armor tier, 0 to 4",
    "M": "armor’s magic",
    "S": "1 with a shield",
}


def key_to(rule: Rule) -> str:
    text = " ".join((rule.procedure, *rule.rulings))
    text += "".join(f" {meaning}" for symbol, meaning in SYMBOLS.items() if _uses(text, symbol))
    return "; ".join(f"{symbol} = {meaning}" for symbol, meaning in SYMBOLS.items() if _uses(text, symbol))


def _uses(text: str, symbol: str) -> bool:
    return bool(re.search(rf"(?<![\w']){re.escape(symbol)}(?![\w*])", text))
