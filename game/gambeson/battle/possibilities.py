"""Each way that an attack can go, with dice that make it go so."""

import re
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gambeson.battle.steps.striking import Swing, Wrestle
from gambeson.dice.loading import Loading, loadings
from gambeson.rules.exchange import play_blow
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.tracks import Status


class Example(NamedTuple):
    outcome: Outcome | bool  # of a plain contest, whether it is won
    loading: Loading


class Possibility(NamedTuple):
    """Outcomes that differ only in their numbers."""

    examples: tuple[Example, ...]  # least damage first
    status: Status | None = None  # the target's, where it becomes injured or is put out

    @property
    def chance(self) -> Fraction:
        return sum((each.loading.chance for each in self.examples), Fraction(0))


def possibilities(attack: Swing | Wrestle) -> list[Possibility]:
    """Worst first. The dice are for the blow itself; whatever follows from it is left to chance."""
    if isinstance(attack, Wrestle):
        ends = loadings(lambda dice: attack.sure or attack.contest.roll(dice))
        return [Possibility((Example(won, ends[won]),)) for won in sorted(ends)]
    target, blow, rule = attack.on, attack.blow, attack.on.combatant.rule
    outcomes = loadings(partial(rule.strike, blow), partial(play_blow, rule, blow))
    kinds: dict[tuple[Status | None, Outcome], list[Example]] = {}
    for outcome in sorted(
        outcomes, key=lambda each: (list(Result).index(each.result), each.critical, each.damage)
    ):
        status = target.combatant.having(outcome.state).status
        worse = status in (Status.INJURED, Status.OUT) and status is not target.combatant.status
        story = re.sub(r"\d+", "", outcome.story)
        kind = outcome._replace(state=target.combatant.state, damage=bool(outcome.damage), story=story)
        kinds.setdefault((status if worse else None, kind), []).append(Example(outcome, outcomes[outcome]))
    return [Possibility(tuple(found), status) for (status, _), found in kinds.items()]
