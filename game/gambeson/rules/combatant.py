"""A fighter as the rules see it: no position, only a sheet and what has happened to it."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, cast

from gambeson.dice.exhaustive import chances
from gambeson.dice.roll import Dice
from gambeson.rules.condition import NONE, Bearer, Condition, Conditions
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.printed import altered
from gambeson.rules.refitting import refitted
from gambeson.rules.routine import disarmed, weapon_named
from gambeson.rules.rule import Pool, Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.threat import Attacker
from gambeson.rules.track_rule import Standing
from gambeson.rules.tracks import Gauge, Refill, Status
from gambeson.rules.weapons import Weapon


class Combatant(NamedTuple):
    sheet: Sheet
    rule: Rule
    state: Counts
    conditions: Conditions = NONE  # those that it has gained, and that need no grid

    @classmethod
    def fresh(cls, sheet: Sheet, rule: Rule) -> "Combatant":
        return cls(sheet, rule, rule.start(sheet))

    @property
    def standing(self) -> Standing:
        return self.rule.standing(self.sheet, self.state)

    @property
    def all_conditions(self) -> Conditions:
        """With its traits, and those that follow from its state."""
        return self.conditions.joined(self.rule.standing(self.sheet, self.state).conditions)

    @property
    def status(self) -> Status:
        return self.rule.standing(self.sheet, self.state).status

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        """Its tracks, outermost first."""
        return self.standing.gauges

    @property
    def numbers(self) -> Numbers:
        return self.rule.numbers(self.standing.sheet, state=self.state)

    @property
    def as_attacker(self) -> Attacker:
        standing = self.standing
        conditions = self.conditions.joined(standing.conditions)
        unhurt = standing.health_left == standing.whole_health
        seen = standing.sheet, standing.status is Status.INJURED, conditions, unhurt
        own = self.rule.own_parts
        return Attacker(*seen, own.seen_of(self.state), own.file) if own.reads_attacker else Attacker(*seen)

    @property
    def pool(self) -> Pool | None:
        return self.rule.pool(self.numbers, self.conditions)

    @property
    def dismayed(self) -> bool:
        """Hurt enough to count against morale: in the flesh, or by half where there is only hp."""
        health = [gauge for gauge in self.gauges if gauge.track.health]
        flesh = health[-1]
        if len(health) > 1 or flesh.track.counts_up:
            return flesh.left < flesh.most
        return 2 * flesh.left <= flesh.most or self.status is Status.INJURED

    @property
    def can_catch_breath(self) -> bool:
        return _can_catch_breath(self)

    def breath(self, dice: Dice) -> Counts:
        """Its state after catching breath."""
        return self.rule.catch_breath(self.numbers, self.state, dice)

    def odds_under(self, hook: Callable[[Bearer, Dice], Bearer]) -> "dict[Combatant, Fraction]":
        """What a condition's hook may make of it."""
        return chances(lambda dice: cast(Combatant, hook(self, dice)))

    def refreshed(self) -> "Combatant":
        """As a new round finds it."""
        return self.having(self.rule.refilled(self.sheet, self.state, Refill.ROUND))

    def having(self, state: Counts) -> "Combatant":
        return Combatant(self.sheet, self.rule, state, self.conditions)

    def has(self, kind: type[Condition]) -> int:
        return self.all_conditions.count_of(kind)

    def changing(self, name: str, by: int) -> "Combatant":
        """A track stays within its range. Only a house rule's fighter keeps any other name."""
        most = {gauge.track.name: gauge.most for gauge in self.gauges}
        if name not in most and not self.rule.own_parts.file:
            return self
        count = max(0, self.state[name] + by)
        return self.having(self.state.having(name, min(count, most.get(name, count))))

    def drained(self, points: int) -> "Combatant":
        return self.having(self.rule.drain(self.numbers, self.state, points))

    def healed(self, points: int) -> "Combatant":
        return self.having(self.rule.healed(self.numbers, self.state, points))

    def under(self, conditions: Conditions) -> "Combatant":
        return Combatant(self.sheet, self.rule, self.state, conditions.off_grid)

    def gaining(self, condition: Condition | type[Condition], its_turn: bool = False) -> "Combatant":
        gained = condition() if isinstance(condition, type) else condition
        if gained.from_a_house_rule and gained.id not in self.rule.own_parts.conditions:
            return self
        return self.under(self.conditions.gaining(gained, its_turn))

    def without(self, kind: type[Condition]) -> "Combatant":
        return self.under(self.conditions.having(kind(0)))

    def can_lose(self, shield: bool) -> bool:
        """Its shield, or else its weapon."""
        sheet = self.standing.sheet
        return sheet.shield if shield else sheet.weapon.droppable

    @lru_cache(maxsize=1024)  # noqa: B019  (a combatant is a value, so holding on to it leaks nothing)
    def losing(self, shield: bool) -> "Combatant":
        if not self.can_lose(shield):
            return self
        return self.equipped(self.sheet.weapon, False) if shield else self.refitted(disarmed(self.sheet))

    def holding(self, weapon: Weapon) -> "Combatant":
        """For one blow, which leaves its tracks as they are."""
        return self._replace(sheet=with_gear(self.sheet, weapon, self.sheet.shield, self.sheet.armor))

    def wielding(self, name: str) -> "Combatant":
        """Holding the weapon of one blow of its routine."""
        return self.holding(weapon_named(self.sheet, name)) if name else self

    def in_armor(self, armor: Armor) -> "Combatant":
        return self.refitted(with_gear(self.sheet, self.sheet.weapon, self.sheet.shield, armor))

    def equipped(self, weapon: Weapon, shield: bool, spent: Counts = NOTHING) -> "Combatant":
        """Gear that is regained brings its points with it, less those that were `spent`."""
        return self.refitted(with_gear(self.sheet, weapon, shield, self.sheet.armor), spent)

    def refitted(self, sheet: Sheet, spent: Counts = NOTHING) -> "Combatant":
        state = self.rule.within_limits(sheet, refitted(self.rule, self.state, self.sheet, sheet, spent))
        return Combatant(sheet, self.rule, state, self.conditions)


@lru_cache(maxsize=4096)
def _can_catch_breath(fighter: Combatant) -> bool:
    return list(chances(fighter.breath)) != [fighter.state]


def with_gear(sheet: Sheet, weapon: Weapon, shield: bool, armor: Armor) -> Sheet:
    unchanged = (weapon, shield, armor) == (sheet.weapon, sheet.shield, sheet.armor)
    return sheet if unchanged else _with_gear(sheet, weapon, shield, armor)


@lru_cache(maxsize=1024)
def _with_gear(sheet: Sheet, weapon: Weapon, shield: bool, armor: Armor) -> Sheet:
    return altered(sheet, weapon=weapon, shield=shield, armor=armor)
