"""One attack and any answer to it, between two fighters. Battle, odds, AI and duel share this."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple, cast

from gambeson.dice.exhaustive import chances
from gambeson.dice.played import PlayedDice, Rolled
from gambeson.dice.roll import Dice, Role
from gambeson.rules.aftermath import HitHook, consequences, hit_hooks, share_of, suffering
from gambeson.rules.combatant import Combatant
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Blow, Harm, Hazard, Peril
from gambeson.rules.tracks import Status

CERTAIN = Fraction(1)
FREE_ATTACK = Situation(free=True)


class Stroke(NamedTuple):
    """One blow of an exchange."""

    by: Role
    outcome: Outcome
    rolls: tuple[Rolled, ...] = ()  # in play
    hooks: tuple[HitHook, ...] = ()  # which run once the exchange is over


class Exchange(NamedTuple):
    strokes: tuple[Stroke, ...]  # the attack, then any answer to it
    attacker: Combatant  # afterwards
    target: Combatant

    @property
    def outcome(self) -> Outcome:
        return self.strokes[0].outcome

    def off_the_grid(self) -> tuple[Combatant, Combatant]:
        """The attacker and the target, after all that lasts of it."""
        attacker, target = self.attacker, self.target
        for by, outcome, _, hooks in self.strokes:
            if hooks or outcome.following:
                lasting = consequences(hooks, outcome.following)
                other = Role.TARGET if by is Role.ATTACKER else Role.ATTACKER
                attacker = suffering(attacker, share_of(lasting, by), its_turn=True)
                target = suffering(target, share_of(lasting, other), its_turn=False)
        return attacker, target


_Ways = list[tuple[Outcome, tuple[Rolled, ...], Fraction]]
_Resolve = Callable[[Attacker, Combatant, Situation], _Ways]


def play_blow(rule: Rule, blow: Blow, dice: PlayedDice) -> Outcome:
    """Only the story and the offer are taken from `embellish`, so that it cannot falsify the odds."""
    outcome = rule.strike(blow, dice)
    told = rule.embellish(blow, outcome, dice)
    return outcome if told is outcome else outcome._replace(story=told.story, offer=told.offer)


def play_exchange(
    attacker: Combatant,
    target: Combatant,
    situation: Situation,
    dice: PlayedDice,
    first: Stroke | None = None,
) -> Exchange:
    """`first` is the attack itself, if that has been rolled already."""
    rolled = [first] if first else []

    def roll(striker: Attacker, struck: Combatant, met: Situation) -> _Ways:
        if rolled:
            _, outcome, rolls, _ = rolled.pop()
            return [(outcome.settled, rolls, CERTAIN)]
        return [(play_blow(struck.rule, Blow(striker, struck, met), dice).settled, dice.gather(), CERTAIN)]

    return _exchange(attacker, target, situation, roll)[0][0]


def exchange_odds(
    attacker: Combatant, target: Combatant, situation: Situation
) -> list[tuple[Exchange, Fraction]]:
    """Every way that an exchange can go, with its exact chance."""
    return _exchange(attacker, target, situation, _every_way)


def _every_way(attacker: Attacker, target: Combatant, situation: Situation) -> _Ways:
    return [(outcome, (), chance) for outcome, chance in strike_odds(attacker, target, situation).items()]


def _exchange(
    attacker: Combatant, target: Combatant, situation: Situation, resolve: _Resolve
) -> list[tuple[Exchange, Fraction]]:
    endings = []
    striker, held = attacker.as_attacker, target.all_conditions
    hooks = hit_hooks(striker, held) if held or striker.conditions else ()
    as_usual = attacker_after(attacker, situation, ())
    for outcome, rolls, chance in resolve(striker, target, situation):
        strokes = (Stroke(Role.ATTACKER, outcome, rolls, hooks if outcome.damage else ()),)
        after = attacker_after(attacker, situation, outcome.effects) if outcome.effects else as_usual
        exchange = Exchange(strokes, after, target.having(outcome.state))
        if outcome.effects and draws_answer(situation, outcome.effects) and _can_answer(exchange):
            for answer, further in _exchange(exchange.target, exchange.attacker, FREE_ATTACK, resolve):
                reply = answer.strokes[0]._replace(by=Role.TARGET)
                endings.append(
                    (Exchange((*strokes, reply), answer.target, answer.attacker), chance * further)
                )
        else:
            endings.append((exchange, chance))
    return endings


def attacker_after(attacker: Combatant, situation: Situation, effects: tuple[Effect, ...]) -> Combatant:
    for condition in attacker.all_conditions:
        attacker = cast(Combatant, condition.after_attacking(attacker, situation))
    if effects and (Effect.ATTACKER_FALLS in effects or Effect.ATTACKER_SPENT in effects):
        leaving = int(Effect.ATTACKER_FALLS not in effects)
        attacker = attacker.having(attacker.rule.felled(attacker.numbers, attacker.state, leaving))
    return attacker


def draws_answer(situation: Situation, effects: tuple[Effect, ...]) -> bool:
    return Effect.FREE_ATTACK in effects and not (situation.free or situation.prone)


def _can_answer(exchange: Exchange) -> bool:
    return Status.OUT not in (exchange.target.status, exchange.attacker.status)


@lru_cache(maxsize=8192)
def strike_odds(attacker: Attacker, target: Combatant, situation: Situation) -> dict[Outcome, Fraction]:
    """The odds of a single blow under its target's rule. The result is shared: do not change it."""
    return chances(partial(target.rule.strike, Blow(attacker, target, situation)))


def suffer(harm: Harm, target: Combatant, dice: Dice) -> Outcome:
    """Harm that is not an attack, as the target's rule treats it."""
    rule = target.rule
    treat = {Peril.FALL: rule.fall, Peril.TRAP: rule.trap}.get(harm.peril, rule.blast)
    return treat(Hazard(harm, target), dice).settled


@lru_cache(maxsize=2048)
def harm_odds(harm: Harm, target: Combatant) -> dict[Outcome, Fraction]:
    return chances(partial(suffer, harm, target))
