"""A rule's numbers, terms and tracks in words."""

import re
from typing import NamedTuple

from gambeson.lab.words.formulas import in_words
from gambeson.rules.formula import TABLES, formula
from gambeson.rules.numbers import LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.terms import DERIVED, GIVEN
from gambeson.rules.track_rule import FIELD_NUMBERS
from gambeson.rules.tracks import Layer, Refill, Track

SHORTHAND = {
    "m": "the net modifier from position: height, flank, rear, a prone target, cover",
    "W": "the weapon's dice, plus str in melee; at least 1",
    "W*": "W + m, at least 0; advantage or disadvantage throws the weapon's dice twice and keeps one total",
}
PIECES = {
    "attack roll": "d20 + attack + m, to meet a target; a natural 20 always does, a natural 1 never",
    "advantage": "throw twice and keep the higher; disadvantage keeps the lower, and together they cancel",
    "spill": "damage that fight has no room for goes on to body",
    "split": "body takes half the damage, rounded up, and fight takes the rest, which spills",
    "injured": "at a disadvantage on attacks, on contests and on str, dex and con saves",
    "save": "d20 plus a modifier, which must meet a number",
}
_LUCK = "a d6 thrown on taking the field; it counts as 4 in odds"
_LAYERS = {
    Layer.GEAR: "gear that wears out",
    Layer.GUARD: "what keeps blows off",
    Layer.FLESH: "harm to the body",
    Layer.LIMB: "a hit location",
    Layer.READINESS: "used up by defending",
}
_REFILLS = {
    Refill.ROUND: "each round",
    Refill.BATTLE: "after a battle",
    Refill.REST: "with a rest",
    Refill.TOWN: "in a town",
    Refill.DAILY: "a point a day",
}


class ExplainedNumber(NamedTuple):
    name: str
    words: str  # how it is worked out; empty for what is read straight off the sheet
    meaning: str = ""
    changed: bool = False  # by the rule's settings

    @property
    def text(self) -> str:
        return f"{self.words} ({self.meaning})" if self.words and self.meaning else self.words or self.meaning


def numbers_of(rule: Rule) -> list[ExplainedNumber]:
    """Its named numbers under its present settings."""
    replaced = _replaced(rule)
    return [
        ExplainedNumber(name, "", GIVEN[name].meaning)
        if name == text and name in GIVEN
        else ExplainedNumber(name, in_words(text, replaced), _meaning(rule, name), name in rule.overrides)
        for name, text in _formulas(rule).items()
    ]


def terms_of(rule: Rule) -> list[ExplainedNumber]:
    """The terms that its numbers rest on, and the shorthand of its procedure."""
    shown, replaced = _formulas(rule), _replaced(rule)
    found: dict[str, ExplainedNumber] = {}
    waiting = [name for text in shown.values() for name in formula(text).names]
    waiting += [name for name in ("T", "M", "S") if re.search(rf"(?<![A-Za-z]){name}\b", rule.procedure)]
    for name in waiting:
        if name in found or name in TABLES or (name in shown and name not in replaced):
            continue
        called = f"usual {name}" if name in replaced else name
        if name in GIVEN or name == LUCK:
            found[name] = ExplainedNumber(called, "", _LUCK if name == LUCK else GIVEN[name].meaning)
        elif name not in DERIVED and name not in rule.named_numbers:
            found[name] = ExplainedNumber(name, "", "a stat, which each fighter's sheet must have")
        else:
            found[name] = ExplainedNumber(
                called, in_words(_usual(rule, name), replaced), _meaning(rule, name)
            )
            waiting += formula(_usual(rule, name)).names
    return [*found.values(), *shorthand_in(" ".join(rule.procedure.split()))]


def shorthand_in(text: str) -> list[ExplainedNumber]:
    """The letters and shared pieces that a text uses, with those that they use in turn."""
    glossary = SHORTHAND | PIECES
    used = [name for name in glossary if _mentions(text, name)]
    for name in used:
        used += [
            other for other in (*SHORTHAND, "spill") if other not in used and _mentions(glossary[name], other)
        ]
    return [ExplainedNumber(name, "", meaning) for name, meaning in glossary.items() if name in used]


def track_in_words(track: Track) -> str:
    counting = f"counts up to {track.limit or 'its maximum'}" if track.counts_up else "counts down"
    return f"{_LAYERS[track.layer]}; {counting}, and recovers {_REFILLS[track.refills]}"


def _mentions(text: str, name: str) -> bool:
    if name in SHORTHAND:
        return bool(re.search(rf"(?<![\w']){re.escape(name)}(?![\w*])", text))
    return bool(re.search(rf"(?<!`){name}", text, re.IGNORECASE))


def _formulas(rule: Rule) -> dict[str, str]:
    names = [*rule.named_numbers, *(name for name in FIELD_NUMBERS if name in rule.overrides)]
    return {name: rule.overrides.get(name) or rule.all_formulas.spelt_out(name) for name in names}


def _usual(rule: Rule, name: str) -> str:
    """What a name stands for inside a formula, which no override changes."""
    if name in GIVEN:
        return name
    return DERIVED[name].formula if name in DERIVED else rule.named_numbers[name]


def _replaced(rule: Rule) -> set[str]:
    return {name for name, text in _formulas(rule).items() if text != _usual(rule, name)}


def _meaning(rule: Rule, name: str) -> str:
    """A term's meaning holds only where the rule has not given the name to something else."""
    return DERIVED[name].meaning if name in DERIVED and rule.named_numbers.get(name, name) == name else ""
