"""A number that comes with armor or a shield, when the aim is what that gear is worth."""

from typing import NamedTuple

from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet


class GearNumber(NamedTuple):
    """A plain `soak=3` would go to the twin with no armor too, and leave plate worth nothing."""

    number: str
    gear: str  # a tier of armor, or "shield"

    @property
    def where(self) -> str:
        return "with a shield" if self.gear == "shield" else f"in {self.gear}"

    def formula(self, value: object) -> str:
        """That value with the gear, and the rule's own without it."""
        if self.gear == "shield":
            return f"{value} if S else {self.number}"
        return f"by_armor({self.gear}={value}, other={self.number})"


def gear_number(number: str, measure: str, rule: Rule, sheet: Sheet) -> GearNumber | None:
    """None unless the measure is the worth of some gear that changes this number."""
    gear = measure.removeprefix("worth_")
    if number not in rule.named_numbers or number in rule.options():
        return None
    if gear == "shield":
        twins = [altered(sheet, shield=each) for each in (True, False)]
    elif gear in tuple(Armor):
        twins = [altered(sheet, armor=each, armor_magic=0) for each in (Armor(gear), Armor.NONE)]
    else:
        return None
    having, lacking = (rule.numbers(each).before_overrides(number) for each in twins)
    return GearNumber(number, gear) if having != lacking else None
