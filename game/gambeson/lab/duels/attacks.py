"""What attacks do to the states of two duellists."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import repeat
from typing import NamedTuple

from gambeson.dice.exhaustive import float_chances
from gambeson.dice.roll import Dice, Role
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import run_cost
from gambeson.lab.duels.duel_odds import Sighting, sightings_of
from gambeson.lab.duels.states import Link, States, Term, product
from gambeson.lab.duels.turn import Doing, Duellist, strikes
from gambeson.lab.duels.upkeep import Upkeep
from gambeson.rules.aftermath import (
    IN_THE_EXCHANGE,
    HitHook,
    Lasting,
    consequences,
    hit_hooks,
    share_of,
    suffering,
)
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import FREE_ATTACK, attacker_after, draws_answer
from gambeson.rules.outcome import Effect, Offer, Outcome
from gambeson.rules.reuse import Blows, Odds, blows_between
from gambeson.rules.riders import Rider
from gambeson.rules.routine import IN_HAND
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Blow

Tag = tuple[tuple[Effect | Rider, ...], bool, Offer | None]


def _tag(outcome: Outcome) -> Tag:
    return outcome.following, outcome.damage > 0, outcome.offer


def blows_in(attackers: States, targets: States, situation: Situation) -> Blows[Tag]:
    attacker, target = attackers.fighters[0], targets.fighters[0]
    return blows_between(attacker.sheet, target.sheet, target.rule, situation, _tag)


@lru_cache(maxsize=256)
def _paths(attacker: Combatant, target: Combatant, situation: Situation) -> int:
    """How many times a rule is run for the odds of one blow."""
    return float_chances(partial(target.rule.strike, Blow(attacker.as_attacker, target, situation)))[1]


def _merged(terms: Iterable[Term]) -> list[Term]:
    """Those that do the same to the other duellist make one term."""
    merged: dict[object, Term] = {}
    for mover, other in terms:
        key = other.indptr.tobytes(), other.indices.tobytes(), other.data.tobytes()
        merged[key] = Term(merged[key].mover + mover if key in merged else mover, other)
    return list(merged.values())


class Sequel(NamedTuple):
    """All of a blow that bears on its attacker or on the answer. Blows that share one make one term."""

    attacker: Attacker
    situation: Situation
    effects: tuple[Effect, ...]  # those that the exchange sees to
    on_attacker: Lasting
    until_answered: Lasting | None  # what waits for the answer, if there is one


class Attacks:
    """A rule sees so little of an attacker that all its states fall into a few groups that strike alike."""

    def __init__(
        self,
        bout: Bout,
        by: int,
        attackers: States,
        targets: States,
        answering: Lasting | None = None,
        weapon: str = IN_HAND,
    ) -> None:
        """An answer is given what lasts of the blow that drew it, which comes only after the exchange."""
        self._bout, self._by, self._attackers, self._targets = bout, by, attackers, targets
        self._weapon = weapon
        self._free, self._waiting = answering is not None, answering or ()
        self._alike: dict[Attacker, list[int]] = defaultdict(list)
        self._resting: list[int] = []
        self._grouped = 0
        self._rule, self._budget = targets.fighters[0].rule, targets.budget
        self._paid: dict[int, Odds[Tag]] = {}  # by id: they are kept so that no other can take it
        self._tried: dict[Attacker, int] = defaultdict(int)  # how many of the target's states
        self._on_target: dict[Sequel, list[Link]] = defaultdict(list)
        self._on_attacker: dict[Sequel, list[Link]] = defaultdict(list)
        self._answers: dict[Lasting, tuple[Attacks, Upkeep]] = {}
        self._sightings: set[Sighting] = set()

    @property
    def sightings(self) -> set[Sighting]:
        return self._sightings.union(*(each.sightings for each, _ in self._answers.values()))

    def explore(self) -> None:
        """Follows every attack between the states that are known, which may find more."""
        self._group()
        for attacker in self._alike:
            self._strike_each_state(attacker)
        for sequel in self._on_target:
            self._follow_through(sequel)
            if sequel.until_answered is not None and sequel.until_answered not in self._answers:
                self._answers[sequel.until_answered] = self._answering(sequel.until_answered)
        for answer, unanswered in self._answers.values():
            answer.explore()
            unanswered.explore()

    def _group(self) -> None:
        states = self._attackers
        for number in states.standing[self._grouped :]:
            if self._free or strikes(states.fighters[number], states.doing[number]):
                self._alike[states.attacker(number, self._weapon, self._rule)].append(number)
            else:
                self._resting.append(number)
        self._grouped = len(states.standing)

    def _strike_each_state(self, attacker: Attacker) -> None:
        targets, blows = self._targets, cache(partial(blows_in, self._attackers, self._targets))
        known: dict[object, dict[Tag, tuple[list[Link], Lasting]]] = defaultdict(dict)
        while self._tried[attacker] < len(targets.standing):
            number = targets.standing[self._tried[attacker]]
            self._tried[attacker] += 1
            target = targets.fighters[number]
            situation = FREE_ATTACK if self._free else self._bout.situation(self._by, attacker, target)
            held = targets.conditions[number]
            hooks = hit_hooks(attacker, held) if held or attacker.conditions else ()
            filed = known[situation, hooks]
            odds = blows(situation).odds(attacker, target)
            self._pay_for(odds, attacker)
            for tag, chances in odds.by_tag.items():
                if tag not in filed:
                    filed[tag] = self._file(attacker, situation, hooks, tag)
                links, lasting = filed[tag]
                links += zip(
                    repeat(number), targets.struck(number, chances, lasting, self._free), chances.values()
                )

    def _pay_for(self, odds: Odds[Tag], attacker: Attacker) -> None:
        """Looks ahead to the states that are known, so that a hopeless duel is given up early."""
        targets, each_state = self._targets, 20.0
        if not odds.runs:
            first = self._attackers.fighters[0].wielding(self._weapon)
            each_state += run_cost(self._rule) * _paths(
                first, targets.fighters[0], self._bout.situations[self._by]
            )
        elif id(odds) not in self._paid:
            self._paid[id(odds)] = odds
            self._budget.note(run_cost(self._rule) * odds.runs)
        self._budget.note(each_state + 1.5 * len(odds))
        self._budget.expect((each_state + 2 * len(odds)) * (len(targets.standing) - self._tried[attacker]))

    def _file(
        self, attacker: Attacker, situation: Situation, hooks: tuple[HitHook, ...], tag: Tag
    ) -> tuple[list[Link], Lasting]:
        """Where the links of such a blow belong, and what its target suffers at once."""
        following, damaged, offer = tag
        effects = tuple(each for each in following if isinstance(each, Effect))
        self._sightings.update(sightings_of(self._by, following, None if self._free else offer))
        lasting = consequences(hooks if damaged else (), following)
        exchanged = tuple(each for each in effects if each in IN_THE_EXCHANGE)
        if draws_answer(situation, effects):
            return self._on_target[Sequel(attacker, situation, exchanged, (), lasting)], ()
        on_attacker = share_of(self._waiting, Role.TARGET) + share_of(lasting, Role.ATTACKER)
        on_target = share_of(self._waiting, Role.ATTACKER) + share_of(lasting, Role.TARGET)
        return self._on_target[Sequel(attacker, situation, exchanged, on_attacker, None)], on_target

    def _follow_through(self, sequel: Sequel) -> None:
        states, links = self._attackers, self._on_attacker[sequel]
        for number in self._alike[sequel.attacker][len(links) :]:
            self._budget.spend(25 if sequel.on_attacker else 8)
            after = attacker_after(states.fighters[number], sequel.situation, sequel.effects)
            after = suffering(after, sequel.on_attacker, its_turn=not self._free)
            links.append((number, states.number(after, states.doing[number]), 1.0))

    def _answering(self, waiting: Lasting) -> "tuple[Attacks, Upkeep]":
        """The answer, and what the target suffers when there is nobody left to answer."""
        targets, its_share = self._targets, share_of(waiting, Role.TARGET)

        def unanswered(target: Combatant, doing: Doing, dice: Dice) -> Duellist:
            return suffering(target, its_share, its_turn=False), doing

        answer = Attacks(self._bout, 1 - self._by, targets, self._attackers, waiting)
        return answer, Upkeep(targets, unanswered, targets.standing if its_share else [])

    def terms(self) -> list[Term]:
        attackers, targets = self._attackers, self._targets
        terms, budget = [], self._budget
        if self._resting:
            terms.append(Term(attackers.keeping(self._resting), targets.keeping(targets.standing)))
        answers = {waiting: self._answer_terms(*each) for waiting, each in self._answers.items()}
        for sequel, links in self._on_target.items():
            blow = Term(attackers.matrix(self._on_attacker[sequel]), targets.matrix(links))
            if sequel.until_answered is None:
                terms.append(blow)
            else:
                then = answers[sequel.until_answered]
                terms += [
                    Term(product(blow.mover, each.other, budget), product(blow.other, each.mover, budget))
                    for each in then
                ]
        return _merged(term for term in terms if term.mover.nnz and term.other.nnz)

    def _answer_terms(self, answer: "Attacks", unanswered: Upkeep) -> list[Term]:
        """With the target as their mover. There is no answer once either is out."""
        attackers, targets = self._attackers, self._targets
        target_out = Term(targets.keeping(targets.out), attackers.keeping(range(len(attackers))))
        return [*answer.terms(), target_out, unanswered.term(attackers, attackers.out)]
