"""What attacks and the passing of turns do to the states of two duellists."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scipy.sparse import csr_array

from gambeson.lab.duels.states import Effects, Link, States
from gambeson.rules.combatant import Attacker, Combatant
from gambeson.rules.exchange import EXCHANGE_EFFECTS, FREE_ATTACK, attacker_after
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.reuse import blows_between
from gambeson.rules.situation import Situation


class Term(NamedTuple):
    """One part of a step, in which each duellist's state changes without regard to the other's."""

    mover: csr_array
    other: csr_array


Passing = Callable[[Combatant, bool], Iterator[tuple[Combatant, bool, float]]]


class Upkeep:
    """Something that happens to one duellist alone."""

    def __init__(self, states: States, passing: Passing) -> None:
        self._states, self._passing = states, passing
        self._links: list[Link] = []
        self._done = 0

    def explore(self) -> None:
        states = self._states
        while self._done < len(states.standing):
            number = states.standing[self._done]
            self._done += 1
            for fighter, breathing, chance in self._passing(
                states.fighters[number], states.breathing[number]
            ):
                self._links.append((number, states.number(fighter, breathing), chance))

    def terms(self, other: States) -> list[Term]:
        return [Term(self._states.matrix(self._links), other.keeping(other.standing))]


def off_the_grid(outcome: Outcome) -> Effects:
    return tuple(each for each in outcome.effects if each in EXCHANGE_EFFECTS)


class Attacks:
    """A rule sees so little of an attacker that all its states fall into a few groups that strike alike."""

    def __init__(self, attackers: States, targets: States, situation: Situation) -> None:
        self._attackers, self._targets, self._situation = attackers, targets, situation
        target = targets.fighters[0]
        self._blows = blows_between(
            attackers.fighters[0].sheet, target.sheet, target.rule, situation, off_the_grid
        )
        self._alike: dict[Attacker, list[int]] = defaultdict(list)
        self._resting: list[int] = []
        self._grouped = 0
        self._tried: dict[Attacker, int] = defaultdict(int)  # how many of the target's states
        self._on_target: dict[tuple[Attacker, Effects], list[Link]] = defaultdict(list)
        self._on_attacker: dict[tuple[Attacker, Effects], list[Link]] = defaultdict(list)
        self._answers: Attacks | None = None

    def explore(self) -> None:
        """Follows every attack between the states that are known, which may find more."""
        self._group()
        for attacker in self._alike:
            self._strike_each_state(attacker)
        for attacker, effects in self._on_target:
            self._follow_through(attacker, effects)
            if self._answered(effects) and not self._answers:
                self._answers = Attacks(self._targets, self._attackers, FREE_ATTACK)
        if self._answers:
            self._answers.explore()

    def _group(self) -> None:
        states = self._attackers
        for number in states.standing[self._grouped :]:
            if states.breathing[number] and not self._situation.free:
                self._resting.append(number)
            else:
                self._alike[states.fighters[number].as_attacker].append(number)
        self._grouped = len(states.standing)

    def _strike_each_state(self, attacker: Attacker) -> None:
        targets = self._targets
        while self._tried[attacker] < len(targets.standing):
            number = targets.standing[self._tried[attacker]]
            self._tried[attacker] += 1
            links: dict[Effects, list[Link]] = defaultdict(list)
            for change, effects, chance in self._blows.odds(attacker, targets.fighters[number]):
                links[effects].append((number, targets.struck(number, change, effects), chance))
            for effects, found in links.items():
                self._on_target[attacker, effects] += found

    def _follow_through(self, attacker: Attacker, effects: Effects) -> None:
        states, links = self._attackers, self._on_attacker[attacker, effects]
        for number in self._alike[attacker][len(links) :]:
            after = attacker_after(states.fighters[number], self._situation, effects)
            links.append((number, states.number(after, states.breathing[number]), 1.0))

    def _answered(self, effects: Effects) -> bool:
        return Effect.FREE_ATTACK in effects and not self._situation.free

    def terms(self) -> list[Term]:
        attackers, targets = self._attackers, self._targets
        unchanged = targets.keeping(targets.standing)
        terms = [Term(attackers.keeping(self._resting), unchanged)] if self._resting else []
        answers: list[Term] = []
        if self._answers:
            answers = [Term(each.other, each.mover) for each in self._answers.terms()]
            # There is no answer once either is out.
            answers.append(Term(attackers.keeping(range(len(attackers))), targets.keeping(targets.out)))
            answers.append(Term(attackers.keeping(attackers.out), unchanged))
        for key, links in self._on_target.items():
            blow = Term(attackers.matrix(self._on_attacker[key]), targets.matrix(links))
            if self._answered(key[1]):
                terms += [Term(blow.mover @ each.mover, blow.other @ each.other) for each in answers]
            else:
                terms.append(blow)
        return [term for term in terms if term.mover.nnz and term.other.nnz]
