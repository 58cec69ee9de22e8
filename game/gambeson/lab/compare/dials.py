"""Whatever a sweep or `solve` can turn: a rule's setting, a field of one side's sheets, or its pool."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput, unknown
from gambeson.files.forms import squeezed, whole_number
from gambeson.files.house_form import setting_name
from gambeson.lab.compare.sheet_fields import EVERY_VALUE, FIELDS, field_name, with_field, with_stat
from gambeson.rules.catalog import all_rules, reconfigured
from gambeson.rules.combatant import Combatant
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Override, Sheet

ALL = "all"
DIVISION = "division"
MOST_DICE = 1000

Divisions = tuple[int | None, int | None]  # each side's attack dice; None for the even division


class Matchup(NamedTuple):
    """All that one row measures. Side a is the first sheet, and side b the others or else its twin."""

    rule: Rule
    sheets: Sequence[Sheet]
    scenario: Scenario | None = None
    divisions: Divisions = (None, None)

    @property
    def everyone(self) -> list[Sheet]:
        return [*self.sheets, *(each.sheet for each in (self.scenario.placements if self.scenario else ()))]

    def duellists(self, side: Side) -> Sequence[Sheet]:
        return self.sheets[:1] if side is Side.A else self.sheets[1:] or self.sheets

    def pool_size(self, side: Side) -> int:
        """Of the side's largest pool, or 0 if the rule has none."""
        pools = (Combatant.fresh(each, self.rule).pool for each in self.duellists(side))
        return max((each.size for each in pools if each), default=0)

    def changing(self, side: Side, change: Callable[[Sheet], Sheet]) -> "Matchup":
        """The side's duellists, and its whole squad. A twin on the other side stays as it was."""
        sheets = [change(each) if by is side else each for by in Side for each in self.duellists(by)]
        scenario = self.scenario and replace(
            self.scenario,
            placements=tuple(
                each._replace(sheet=change(each.sheet)) if each.side is side else each
                for each in self.scenario.placements
            ),
        )
        return self._replace(sheets=sheets, scenario=scenario)


class Turns(Enum):
    SETTING = auto()  # of the rule or the field, for both sides
    FIELD = auto()  # of a sheet
    STAT = auto()
    NUMBER = auto()  # of the rule, for one side
    DIVISION = auto()


class Dial(NamedTuple):
    turns: Turns
    what: str
    side: Side = Side.A

    @property
    def name(self) -> str:
        return self.what if self.turns is Turns.SETTING else f"{self.side}.{self.what}"

    def fits(self, rule: Rule) -> bool:
        if self.turns is Turns.DIVISION:
            return type(rule).pool is not Rule.pool
        if self.turns is Turns.NUMBER:
            return rule.reads(self.what)
        return self.turns is not Turns.SETTING or has_setting(rule, self.what)

    def every_value(self, matchups: Sequence[Matchup]) -> tuple[str, ...]:
        """What `all` stands for."""
        if self.turns is Turns.DIVISION:
            return tuple(str(dice + 1) for dice in range(max(each.pool_size(self.side) for each in matchups)))
        if self.turns is Turns.FIELD and self.what in EVERY_VALUE:
            return EVERY_VALUE[self.what]
        raise BadInput(f"{self.name} has no list of all its values; give a range or name them")

    def turned(self, matchup: Matchup, value: object) -> Matchup:
        rule, typed = matchup.rule, str(value)
        if self.turns is Turns.SETTING:
            return matchup._replace(rule=reconfigured(rule, rule.settings | {self.what: typed}))
        try:
            if self.turns is Turns.DIVISION:
                dice, (a, b) = whole_number(typed, 1, MOST_DICE, " attack dice"), matchup.divisions
                return matchup._replace(divisions=(dice, b) if self.side is Side.A else (a, dice))
            return matchup.changing(self.side, lambda sheet: self._changed(sheet, rule, typed))
        except BadInput as error:
            raise error.within(f"{self.name}={typed}") from None

    def _changed(self, sheet: Sheet, rule: Rule, typed: str) -> Sheet:
        if self.turns is Turns.NUMBER:
            rule.check_override(self.what, typed)
            return replace(sheet, overrides=(*sheet.overrides, Override(rule.id, self.what, typed)))
        return (with_field if self.turns is Turns.FIELD else with_stat)(sheet, self.what, typed)


def dial_named(
    typed: str, rules: Sequence[Rule], sheets: Sequence[Sheet], values: Sequence[str] = ()
) -> Dial:
    """A bare name is a setting if one of the rules has it, and otherwise side a's.

    Some rules have a number called armor or shield, so there the `values` tell which is meant.
    """
    prefix, dot, rest = (part.strip() for part in typed.rpartition("."))
    if dot and prefix.lower() not in tuple(Side):
        raise BadInput(f"{typed}: a side is a or b, as in a.{rest}")
    name, side = setting_name(rest), Side(prefix.lower() or Side.A)
    field = field_name(name)
    words = {ALL, "yes", "no", *EVERY_VALUE[field]} if field in ("armor", "shield") else set()
    if not (dot or words & set(map(squeezed, values))) and any(has_setting(each, name) for each in rules):
        return Dial(Turns.SETTING, name)
    if field in FIELDS:
        return Dial(Turns.FIELD, field, side)
    if name == DIVISION:
        dial = Dial(Turns.DIVISION, name, side)
        if not any(map(dial.fits, rules)):
            raise BadInput(f"{typed}: none of these rules has a pool to divide, as dice-pool has")
        return dial
    stats = [stat for each in sheets for stat in each.all_stats]
    if name in stats:
        return Dial(Turns.STAT, name, side)
    if any(each.reads(name) for each in rules):
        return Dial(Turns.NUMBER, name, side)
    if any(has_setting(each, name) for each in rules):
        raise BadInput(f"{typed}: both sides share {name}, so leave out the {side}.")
    if having := [each.id for each in all_rules() if has_setting(each, name)]:
        own = dict.fromkeys(each for rule in rules for each in (*rule.named_numbers, *rule.options()))
        lacking = " or ".join(dict.fromkeys(rule.id for rule in rules))
        raise BadInput(f"{name} belongs to {some_rules(having)}, not {lacking}; choose from {', '.join(own)}")
    raise unknown("setting or field", name, [*setting_names(rules), *FIELDS, DIVISION, *stats])


def has_setting(rule: Rule, name: str) -> bool:
    return name in rule.options() or name in FIELD_OPTIONS or rule.reads(name)


def setting_names(rules: Sequence[Rule]) -> list[str]:
    return [*(each for rule in rules for each in (*rule.options(), *rule.named_numbers)), *FIELD_OPTIONS]


def some_rules(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= 5 else f"{len(names)} of the rules"
