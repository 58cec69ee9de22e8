"""One attack and all that follows from it between two fighters. Battle, odds, AI and duel share this."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from gambeson.dice.exhaustive import chances
from gambeson.dice.played import PlayedDice, Rolled
from gambeson.dice.roll import Dice, Role
from gambeson.rules.combatant import Attacker, Combatant
from gambeson.rules.outcome import Outcome
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Blow, Harm, Hazard, Peril

CERTAIN = Fraction(1)


class Stroke(NamedTuple):
    """One blow of an exchange."""

    by: Role
    outcome: Outcome
    rolls: tuple[Rolled, ...] = ()  # in play


class Exchange(NamedTuple):
    strokes: tuple[Stroke, ...]  # the attack, then any answer to it
    attacker: Combatant  # afterwards
    target: Combatant

    @property
    def outcome(self) -> Outcome:
        return self.strokes[0].outcome


Resolver = Callable[[Attacker, Combatant, Situation], Iterable[tuple[Outcome, tuple[Rolled, ...], Fraction]]]


def play_exchange(attacker: Combatant, target: Combatant, situation: Situation, dice: PlayedDice) -> Exchange:
    def roll(
        *blow: *tuple[Attacker, Combatant, Situation],
    ) -> list[tuple[Outcome, tuple[Rolled, ...], Fraction]]:
        return [(blow[1].rule.strike(Blow(*blow), dice), dice.gather(), CERTAIN)]

    return _exchange(attacker, target, situation, roll)[0][0]


def exchange_odds(
    attacker: Combatant, target: Combatant, situation: Situation
) -> list[tuple[Exchange, Fraction]]:
    """Every way that an exchange can go, with its exact chance."""

    def count(
        *blow: *tuple[Attacker, Combatant, Situation],
    ) -> list[tuple[Outcome, tuple[Rolled, ...], Fraction]]:
        return [(outcome, (), chance) for outcome, chance in strike_odds(*blow).items()]

    return _exchange(attacker, target, situation, count)


def _exchange(
    attacker: Combatant, target: Combatant, situation: Situation, resolve: Resolver
) -> list[tuple[Exchange, Fraction]]:
    return [
        (Exchange((Stroke(Role.ATTACKER, outcome, rolls),), attacker, target.having(outcome.state)), chance)
        for outcome, rolls, chance in resolve(attacker.as_attacker, target, situation)
    ]


@lru_cache(maxsize=8192)
def strike_odds(attacker: Attacker, target: Combatant, situation: Situation) -> dict[Outcome, Fraction]:
    """The odds of a single blow under its target's rule. The result is shared: do not change it."""
    return chances(partial(target.rule.strike, Blow(attacker, target, situation)))


def suffer(harm: Harm, target: Combatant, dice: Dice) -> Outcome:
    """Harm that is not an attack, as the target's rule treats it."""
    rule = target.rule
    treat = {Peril.FALL: rule.fall, Peril.TRAP: rule.trap}.get(harm.peril, rule.blast)
    return treat(Hazard(harm, target), dice)


@lru_cache(maxsize=2048)
def harm_odds(harm: Harm, target: Combatant) -> dict[Outcome, Fraction]:
    return chances(partial(suffer, harm, target))
