"""The Rule interface. A rule declares its text, tracks, numbers and options, and defines `strike`."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from gambeson.dice.played import PlayedDice
from gambeson.dice.roll import Dice
from gambeson.errors import BadInput, unknown
from gambeson.rules.combatant import Condition, Pool
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.formula import formula
from gambeson.rules.marks import OPENING_BONUS, Mark
from gambeson.rules.numbers import LUCK, USUAL_LUCK, Numbers
from gambeson.rules.options import Option, Setting
from gambeson.rules.outcome import Outcome
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Intent, Modifier
from gambeson.rules.terms import DERIVED, GIVEN
from gambeson.rules.threat import Blow, Hazard, Peril, Threat
from gambeson.rules.tracks import HP, Gauge, Refill, Status, Track
from gambeson.rules.weapons import Band

BLAST_SAVE = 12
FIELD_NUMBERS = ("attack", "guard")  # the field's contests read these under every rule

_RANGE = {Band.CLOSE: Modifier("Close range", edge=1), Band.LONG: Modifier("Long range", edge=-1)}
_MARKED = {
    Mark.SHAKEN: Modifier("Shaken", edge=-1),
    Mark.PRESSING: Modifier("Pressing", edge=1),
    Mark.OPENING: Modifier("Opening", m=OPENING_BONUS),
    Mark.DENTED: Modifier("Dented helmet", m=-1),
}


class Family(StrEnum):
    HARDER_TO_HIT = "Armor makes you harder to hit"
    GUARD_THEN_ARMOR = "First your guard, then your armor"
    EVERY_SWING_TELLS = "Every swing tells"
    STOPS_BLOWS = "Armor as a thing that stops blows"
    ONE_ROLL = "One roll decides"
    HOUSE = "House rules"


def terms(*names: str) -> dict[str, str]:
    """Named numbers that are just the rulebook's terms."""
    return {name: name for name in names}


class Rule(ABC):
    """A subclass's docstring is its procedure, as one would read it out at the table.

    An instance is a rule with its settings. It never changes, and is compared by identity.
    """

    id: str
    name: str
    family: Family = Family.HOUSE
    motto: str = ""  # one short line, for the battle screen
    summary: str = ""  # two sentences
    notice: str = ""  # what to watch for in play
    after_melee: str = ""  # what may follow a melee hit and is not in the odds, for the forecast to say
    credit: str = ""  # where the idea comes from
    rulings: tuple[str, ...] = ()  # gaps in the source that we filled

    intents: ClassVar[tuple[Intent, ...]] = ()  # those it resolves itself, in place of the field's contests
    field_defaults: ClassVar[Mapping[str, Setting]] = {}
    scars: ClassVar[Mapping[str, Refill]] = {}  # state that is no track, such as dents, and what mends it
    kills: ClassVar[bool] = False  # whoever it puts out is dead, with no save and no tending
    minds_company: ClassVar[bool] = False  # whether it asks if the two are alone

    def __init__(self, settings: Mapping[str, Setting] | None = None) -> None:
        given = dict(settings or {})
        self.settings: dict[str, Setting] = {}  # all that was set, as plain data
        self.field: dict[str, Setting] = {}
        self.overrides: dict[str, str] = {}
        # Options come first, because they decide which named numbers there are.
        for name, option in self.options().items():
            if name in given:
                self.settings[name] = vars(self)[name] = option.parse(given.pop(name))
        for name, value in given.items():
            if name in FIELD_OPTIONS:
                self.settings[name] = self.field[name] = FIELD_OPTIONS[name].parse(value)
            else:
                self.check_override(name, str(value), also=(*self.options(), *FIELD_OPTIONS))
                self.settings[name] = self.overrides[name] = str(value).strip()

    def __repr__(self) -> str:
        return f"<rule {self.id} {self.settings}>" if self.settings else f"<rule {self.id}>"

    # What a rule defines.

    @abstractmethod
    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        """One attack. It may depend on nothing but the blow and the dice."""

    @abstractmethod
    def formulas(self) -> dict[str, str]:
        """Its named numbers. Each track's maximum is one of them."""

    def layout(self) -> tuple[Track, ...]:
        """Its tracks, outermost first."""
        return (HP,)

    def status(self, fighter: Numbers, state: Counts) -> Status:
        return Status.OK if self.gauge(self.health_tracks[-1], fighter, state).left else Status.OUT

    def modifiers(self, blow: Blow) -> list[Modifier]:
        """What counts for or against a blow, besides position."""
        modifiers = self.range_modifiers(blow) if blow.missile else []
        if blow.situation.crowded:
            modifiers.append(Modifier("Enemy adjacent", edge=-1))
        if blow.attacker_injured:
            modifiers.append(Modifier("Injured", edge=-1))
        if blow.attacker_marks:
            marked = (modifier for mark, modifier in _MARKED.items() if blow.attacker_marks[mark] == 1)
            modifiers += [modifier for modifier in marked if not (modifier.m and blow.situation.free)]
        return modifiers

    def embellish(self, blow: Blow, outcome: Outcome, dice: PlayedDice) -> Outcome:
        """In play alone, a story or an offer that the odds leave out. `after_melee` tells of the offer."""
        return outcome

    def aim_bonus(self) -> int:
        """Added to m for an attacker who has not moved this turn."""
        return 0

    def pool(self, fighter: Numbers, marks: Counts) -> Pool | None:
        """The dice that a fighter divides between attack and defense, if the rule has such."""
        return None

    def range_modifiers(self, blow: Blow) -> list[Modifier]:
        return [_RANGE[blow.situation.band]] if blow.situation.band in _RANGE else []

    def defenses(self, blow: Blow) -> dict[str, int]:
        """The defenses that the target may declare before the roll, each with its bonus."""
        return {}

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        return fall.deals(fall.roll(dice))

    def trap(self, trap: Hazard, dice: Dice) -> Outcome:
        return trap.deals(trap.roll(dice))

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        """A fireball, a breath or a collision."""
        return blast.deals(self.blast_damage(blast, dice) - self.subtracts(blast, dice))

    def blast_damage(self, blast: Hazard, dice: Dice) -> int:
        damage = blast.roll(dice)
        return damage // 2 if self.dodges_blast(blast, dice) else damage

    def dodges_blast(self, blast: Hazard, dice: Dice, bonus: int = 0) -> bool:
        plus = blast.target.dex + bonus
        return blast.peril is Peril.BLAST and blast.saves(dice, plus=plus, against=BLAST_SAVE, label="dodge")

    def subtracts(self, threat: Threat, dice: Dice) -> int:
        """What armor takes off a blast or a collision."""
        return 0

    def catch_breath(self, fighter: Numbers, state: Counts, dice: Dice) -> Counts:
        """The state after withdrawing from beside an enemy to beside none."""
        return state

    def working_gear(self, sheet: Sheet, state: Counts) -> Sheet:
        return sheet

    def marks(self, fighter: Numbers, state: Counts) -> Counts:
        """The marks that a state puts on its owner's attacks, under whichever rule resolves them."""
        return NOTHING

    def maximum(self, track: Track, fighter: Numbers, state: Counts) -> int:
        return max(int(track.health), fighter[track.limit or track.name])

    # What follows from those.

    @classmethod
    def options(cls) -> dict[str, Option[Any]]:
        declared = {name: each for base in reversed(cls.__mro__) for name, each in vars(base).items()}
        return {name: each for name, each in declared.items() if isinstance(each, Option)}

    @property
    def procedure(self) -> str:
        return inspect.cleandoc(type(self).__doc__ or "")

    @cached_property
    def answers_to(self) -> tuple[str, ...]:
        """The `[rules.ID]` tables of a sheet that apply under it. A later one wins over an earlier."""
        return (self.id,)

    @cached_property
    def named_numbers(self) -> dict[str, str]:
        return self.formulas()

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        return self.layout()

    @cached_property
    def health_tracks(self) -> tuple[Track, ...]:
        return tuple(track for track in self.tracks if track.health)

    def formula_of(self, name: str) -> str:
        """A named number's formula before any override, with a plain term spelt out."""
        text = self.named_numbers.get(name, name)
        return DERIVED[text].formula if text in DERIVED else text

    def check_override(self, name: str, text: str, also: tuple[str, ...] = ()) -> None:
        """A sheet may override any of the rulebook's terms, even one that this rule never reads."""
        if not self.reads(name) and (also or name not in DERIVED):
            raise unknown(f"setting of {self.id}", name, [*self.named_numbers, *also])
        known = [*GIVEN, *DERIVED, *self.named_numbers]
        try:
            for term in formula(text).names:
                if term not in known and term != LUCK:
                    raise unknown("term", term, known)
        except BadInput as error:
            raise error.within(name) from None

    def reads(self, number: str) -> bool:
        """Whether overriding a number can change anything, under these options or any others."""
        if number in self.named_numbers or number in FIELD_NUMBERS:
            return True
        variants = ({name: value} for name, option in self.options().items() for value in option.samples)
        return any(number in type(self)(variant).named_numbers for variant in variants)

    def numbers(self, sheet: Sheet, rear: bool = False, state: Counts = NOTHING) -> Numbers:
        return _numbers(self, sheet, rear, state[LUCK] or USUAL_LUCK)

    def condition(self, sheet: Sheet, state: Counts) -> Condition:
        return _condition(self, sheet, state)

    def gauge(self, track: Track, fighter: Numbers, state: Counts) -> Gauge:
        return Gauge(track, state[track.name], self.maximum(track, fighter, state))

    def start(self, sheet: Sheet, luck: int = USUAL_LUCK) -> Counts:
        """A whole fighter's state. `luck` is its d6, kept only if some number reads it."""
        texts = [*self.named_numbers.values(), *self.overrides.values()]
        texts += [each.formula for each in sheet.overrides if each.rule in self.answers_to]
        state = Counts({LUCK: luck}) if any(LUCK in formula(text).names for text in texts) else NOTHING
        return self.refilled(sheet, state, *Refill)

    def refilled(self, sheet: Sheet, state: Counts, *when: Refill) -> Counts:
        fighter = self.numbers(sheet, state=state)
        for scar, mended in self.scars.items():
            if mended in when:
                state = state.having(scar, 0)
        for track in reversed(self.tracks):
            if track.refills in when:
                state = state.having(
                    track.name, 0 if track.counts_up else self.maximum(track, fighter, state)
                )
        return state

    def drain(self, fighter: Numbers, state: Counts, damage: int) -> Counts:
        """Damage off the health tracks, outer ones first."""
        for track in self.health_tracks:
            if track.counts_up:
                taken = min(damage, self.gauge(track, fighter, state).left)
                state = state.plus(track.name, taken)
            else:
                taken = min(damage, state[track.name])
                state = state.plus(track.name, -taken)
            damage -= taken
        return state

    def healed(self, fighter: Numbers, state: Counts, points: int) -> Counts:
        """Health restored, inner tracks first."""
        for track in reversed(self.health_tracks):
            gauge = self.gauge(track, fighter, state)
            restored = min(points, gauge.most - gauge.left)
            state = state.plus(track.name, -restored if track.counts_up else restored)
            points -= restored
        return state

    def within_limits(self, sheet: Sheet, state: Counts) -> Counts:
        """A state cut down to the maxima that a change of gear has left."""
        for gauge in self.condition(sheet, state).gauges:
            state = state.having(gauge.track.name, min(gauge.value, gauge.most))
        return state

    def felled(self, fighter: Numbers, state: Counts, leaving: int = 0) -> Counts:
        """The state of one who is put out at a stroke, or left with a last point."""
        left = sum(self.gauge(track, fighter, state).left for track in self.health_tracks)
        return self.drain(fighter, state, max(0, left - leaving))


@lru_cache(maxsize=4096)
def _numbers(rule: Rule, sheet: Sheet, rear: bool, luck: int) -> Numbers:
    return Numbers(rule, sheet, rear, luck)


@lru_cache(maxsize=16384)
def _condition(rule: Rule, sheet: Sheet, state: Counts) -> Condition:
    fighter = rule.numbers(sheet, state=state)
    gauges = tuple([rule.gauge(track, fighter, state) for track in rule.tracks])
    left, worth = 0, 0.0
    for gauge in gauges:
        worth += gauge.left * gauge.track.weight
        if gauge.track.health:
            left += gauge.left
    health = _share_of_health(rule, fighter, state[LUCK], left)
    gear = rule.working_gear(sheet, state)
    return Condition(rule.status(fighter, state), gauges, health, worth, gear, rule.marks(fighter, state))


@lru_cache(maxsize=4096)
def _share_of_health(rule: Rule, fighter: Numbers, luck: int, left: int) -> Fraction:
    whole = NOTHING.having(LUCK, luck)
    return Fraction(left, sum(rule.maximum(track, fighter, whole) for track in rule.health_tracks))
