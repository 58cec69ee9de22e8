"""The field's contests and saves, which are the same under every rule."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gambeson.dice.exhaustive import chances
from gambeson.dice.roll import Dice, Role
from gambeson.rules.combatant import Combatant
from gambeson.rules.situation import Intent
from gambeson.rules.threat import D20
from gambeson.rules.tracks import Status

PER_SIZE_STEP = 2


class Save(NamedTuple):
    """d20 + `plus`, meeting `against`."""

    label: str
    plus: int
    against: int
    edge: int

    def roll(self, dice: Dice) -> bool:
        label, plus, against, edge = self
        return dice.check(20, at_least=against, label=label, plus=plus, edge=edge, by=Role.TARGET)


class Contest(NamedTuple):
    """A d20 each, with a tie to the defender."""

    intent: Intent
    attack: int
    attack_edge: int
    resist: int
    resist_edge: int

    def roll(self, dice: Dice) -> bool:
        """Whether the attacker wins."""
        attack = dice.roll(D20, str(self.intent), plus=self.attack, edge=self.attack_edge)
        return not Save("resist", self.resist, attack.total, self.resist_edge).roll(dice)


def save(fighter: Combatant, ability: str, against: int) -> Save:
    edge = 0 if ability == "wis" else _edge(fighter)
    return Save(f"{ability} save", fighter.numbers[ability], against, edge)


def contest(intent: Intent, attacker: Combatant, target: Combatant, m: int) -> Contest:
    ours, theirs = attacker.numbers, target.numbers
    if intent is Intent.DISARM:
        return Contest(intent, ours.attack + m, _edge(attacker), theirs.attack, _edge(target))
    larger = PER_SIZE_STEP * (attacker.sheet.size.rank - target.sheet.size.rank)
    attack = attacker.sheet.strength + ours.guard + m + max(0, larger)
    resist = target.sheet.dex + theirs.guard + max(0, -larger)
    return Contest(intent, attack, _edge(attacker), resist, _edge(target))


@lru_cache(maxsize=1024)
def chance_of(check: Save | Contest) -> Fraction:
    return chances(check.roll).get(True, Fraction(0))


def _edge(fighter: Combatant) -> int:
    return -1 if fighter.status is Status.INJURED else 0
