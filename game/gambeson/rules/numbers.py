"""One fighter's named numbers under one rule."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.rules.formula import TABLES, MissingStat, formula
from gambeson.rules.sheet import Sheet
from gambeson.rules.terms import DERIVED, GIVEN, printed_terms, scaled, terms_of

_TERMS = {*GIVEN, *DERIVED}


class Formulas(NamedTuple):
    """All that a rule says about its numbers."""

    rule: str
    named: Mapping[str, str]
    overrides: Mapping[str, str]  # from its settings
    answers_to: tuple[str, ...]
    own_scale: tuple[str, ...] = ()  # health that does not follow from hp, and grows with a printed one
    built_in: frozenset[str] = frozenset()  # a stat that happens to share such a name means something else

    def spelt_out(self, name: str) -> str:
        """A named number's formula before any override, with a plain term spelt out."""
        text = self.named.get(name, name)
        return DERIVED[text].formula if text in DERIVED else text


class NumberSource(NamedTuple):
    """Where a number comes from."""

    formula: str
    set_by: str  # "rule", "settings", "sheet", "stat", "printed", or "scaled" by a printed hp
    terms: dict[str, int]  # the values that the formula read


class Numbers:
    """Read as attributes: `target.defense`, and the rulebook's terms too, such as `target.S`.

    An override replaces one final number and nothing is derived from it, so formulas always read the
    numbers as they were before any override.
    """

    def __init__(self, formulas: Formulas, sheet: Sheet, rear: bool, luck: int) -> None:
        self.sheet = sheet
        self._formulas = formulas
        self._terms = terms_of(sheet, rear)
        self._luck = luck
        self._own = {
            each.number: each.formula for each in sheet.overrides if each.rule in formulas.answers_to
        }

    def __getattr__(self, name: str) -> int:
        if name.startswith("_"):
            raise AttributeError(name)
        value = self[name]
        setattr(self, name, value)
        return value

    def __getitem__(self, name: str) -> int:
        known: int | None = self.__dict__.get(name)
        if known is not None:
            return known
        override = self._own.get(name) or self._formulas.overrides.get(name)
        if not (override or self._knows(name)):
            raise AttributeError(
                f"the rule {self._formulas.rule!r} has no number {name!r}, and {self.sheet.name} has no such "
                "stat; give it a default in formulas()"
            )
        try:
            value = formula(override).value(_Scope(self._unchanged)) if override else self._unchanged(name)
        except BadInput as error:
            raise error.within(f"{name} of {self.sheet.name}") from None
        self.__dict__[name] = value
        return value

    def overridden(self, name: str) -> bool:
        return name in self._own or name in self._formulas.overrides

    def set_by_sheet(self, name: str) -> bool:
        return name in self._own

    def before_overrides(self, name: str) -> int:
        return self._unchanged(name)

    def armored(self, number: str) -> bool:
        """Whether a number that comes with armor applies: an overridden one works without any."""
        return bool(self.T) or self.overridden(number)

    def source(self, name: str) -> NumberSource:
        if self.overridden(name):
            text, read = self._own.get(name) or self._formulas.overrides[name], self._unchanged
            set_by = "sheet" if name in self._own else "settings"
        elif self._is_stat(name):
            return NumberSource(str(self[name]), "stat", {})
        elif self._formulas.named.get(name, name) == name and name in printed_terms(self.sheet):
            return NumberSource(name, "printed", {})
        else:
            text, read = self._formulas.spelt_out(name), self._term
            set_by = "scaled" if name in self._formulas.own_scale and self.sheet.hp else "rule"
        return NumberSource(
            text, set_by, {term: read(term) for term in formula(text).names if term not in TABLES}
        )

    def _unchanged(self, name: str) -> int:
        text = self._formulas.named.get(name, name)
        if text == name or self._is_stat(name):
            return self._term(name)
        parsed = formula(text)
        value = parsed.value(self._terms if parsed.reads <= _TERMS else _Scope(self._term))
        return scaled(value, self.sheet) if name in self._formulas.own_scale else value

    def _is_stat(self, name: str) -> bool:
        return name not in self._formulas.built_in and name in self.sheet.all_stats

    def _names(self) -> list[str]:
        return [*GIVEN, *DERIVED, LUCK, *self._formulas.named, *self.sheet.all_stats]

    def _knows(self, name: str) -> bool:
        return name in self._formulas.named or name in GIVEN or name in self._names()

    def _term(self, name: str) -> int:
        """In a rule's formulas a term keeps the rulebook's meaning, so `defense - 5` can define `defense`."""
        if name in GIVEN or name in DERIVED:
            return self._terms[name]
        if name == LUCK:
            return self._luck
        if self._is_stat(name):
            return self.sheet.all_stats[name]
        if self._formulas.named.get(name, name) == name:
            nearest = get_close_matches(name, set(self._names()) - {name}, n=1, cutoff=0.75)
            hint = f"; did you mean {nearest[0]!r}?" if nearest else "."
            raise MissingStat(
                f"unknown term {name!r}{hint} If it is a stat, put it on this sheet, "
                f"or write stat({name}, 0) to give it a default"
            )
        return self._unchanged(name)


LUCK = "d6"  # a die that each fighter rolls once, on taking the field
USUAL_LUCK = 4  # what it counts as off the field


class _Scope(dict[str, int]):
    def __init__(self, read: Callable[[str], int]) -> None:
        self._read = read

    def __missing__(self, name: str) -> int:
        return self._read(name)
