"""The Rule interface. A rule declares its text, tracks, numbers and options, and defines `strike`."""

import inspect
from abc import abstractmethod
from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar, NamedTuple

from gambeson.dice.notation import Handful
from gambeson.dice.played import PlayedDice
from gambeson.dice.roll import Dice
from gambeson.rules.condition import Conditions
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import Setting
from gambeson.rules.outcome import Outcome
from gambeson.rules.situation import Intent, Modifier
from gambeson.rules.threat import Blow, Danger, Hazard, Peril, Resolver
from gambeson.rules.tracks import Track
from gambeson.rules.weapons import Band, Weapon

BLAST_SAVE = 12

_RANGE = {Band.CLOSE: Modifier("Close range", edge=1), Band.LONG: Modifier("Long range", edge=-1)}


class Family(StrEnum):
    HARDER_TO_HIT = "Armor makes you harder to hit"
    GUARD_THEN_ARMOR = "First your guard, then your armor"
    EVERY_SWING_TELLS = "Every swing tells"
    STOPS_BLOWS = "Armor as a thing that stops blows"
    ONE_ROLL = "One roll decides"
    HOUSE = "House rules"


class Pool(NamedTuple):
    """A fighter's own dice, as it has divided them."""

    attack: int
    defense: int

    @property
    def size(self) -> int:
        return self.attack + self.defense

    @property
    def even_attack(self) -> int:
        return (self.size + 1) // 2


def terms(*names: str) -> dict[str, str]:
    """Named numbers that are just the rulebook's terms."""
    return {name: name for name in names}


class Rule(Resolver):
    """A subclass's docstring is its procedure, as one would read it out at the table."""

    name: str
    family: Family = Family.HOUSE
    motto: str = ""  # one short line, for the battle screen
    summary: str = ""  # two sentences
    tip: str = ""  # one line on how to win under it
    notice: str = ""  # what to watch for in play
    after_melee: str = ""  # what may follow a melee hit and is not in the odds, for the forecast to say
    credit: str = ""  # where the idea comes from
    rulings: tuple[str, ...] = ()  # gaps in the source that we filled

    intents: ClassVar[tuple[Intent, ...]] = ()  # those it resolves itself, in place of the field's contests
    field_defaults: ClassVar[Mapping[str, Setting]] = {}
    kills: ClassVar[bool] = False  # whoever it puts out is dead, with no save and no tending
    minds_company: ClassVar[bool] = False  # whether it asks if the two are alone
    minds_footwork: ClassVar[bool] = False  # whether it asks if the field has moves

    @abstractmethod
    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        """One attack. It may depend on nothing but the blow and the dice."""

    def modifiers(self, blow: Blow) -> list[Modifier]:
        """What counts for or against a blow, besides position and conditions."""
        modifiers = self.range_modifiers(blow) if blow.missile else []
        if blow.situation.crowded:
            modifiers.append(Modifier("Enemy adjacent", edge=-1))
        if blow.attacker_injured:
            modifiers.append(Modifier("Injured", edge=-1))
        return modifiers

    def embellish(self, blow: Blow, outcome: Outcome, dice: PlayedDice) -> Outcome:
        """In play alone, a story or an offer that the odds leave out. `after_melee` tells of the offer."""
        return outcome

    def aim_bonus(self) -> int:
        """Added to m for an attacker who has not moved this turn."""
        return 0

    def weapon_dice(self, weapon: Weapon) -> Handful:
        """Those that a forecast names, for a rule that changes them whoever the target is."""
        return weapon.damage

    def pool(self, fighter: Numbers, conditions: Conditions) -> Pool | None:
        """The dice that a fighter divides between attack and defense, if the rule has such."""
        return None

    def range_modifiers(self, blow: Blow) -> list[Modifier]:
        return [_RANGE[blow.situation.band]] if blow.situation.band in _RANGE else []

    def defenses(self, blow: Blow) -> dict[str, int]:
        """The defenses that the target may declare before the roll, each with its bonus."""
        return {}

    def spends(self, blow: Blow) -> Track | None:
        """What the target would use up on this blow. `strike` keeps it if the situation is `held_back`."""
        return None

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

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        """What armor takes off a blast or a collision."""
        return 0

    def catch_breath(self, fighter: Numbers, state: Counts, dice: Dice) -> Counts:
        """The state after withdrawing from beside an enemy to beside none."""
        return state

    @property
    def procedure(self) -> str:
        return inspect.cleandoc(type(self).__doc__ or "")
