"""Each way that an attack can go, with dice that make it go so."""

import re
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gambeson.battle.aiming import aim, blow_of, contested, ranked_defenses
from gambeson.battle.commands import Attack
from gambeson.battle.view import View
from gambeson.dice.loading import Loading, loadings
from gambeson.rules.contests import contest
from gambeson.rules.exchange import play_blow
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.threat import Blow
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


def _blow(view: View, attack: Attack, defense: str = "") -> Blow:
    attacker, target = view.fighters[attack.fighter], view.fighters[attack.target]
    situation = aim(view, attacker, target, attack.intent, attack.stake).situation
    situation = situation._replace(defense=defense) if defense else situation
    return blow_of(attacker, target, situation)


def defenses_against(view: View, attack: Attack) -> list[str]:
    """Those that the target will be asked to choose between, best first."""
    if contested(view.fighters[attack.target], attack.intent):
        return []
    defenses = ranked_defenses(_blow(view, attack))
    return list(defenses) if len(defenses) > 1 else []


def possibilities(view: View, attack: Attack, defense: str = "") -> list[Possibility]:
    """Worst first. The dice are for the blow itself; whatever follows from it is left to chance."""
    attacker, target = view.fighters[attack.fighter], view.fighters[attack.target]
    if contested(target, attack.intent):
        m = aim(view, attacker, target, attack.intent, attack.stake).situation.m
        ends = loadings(contest(attack.intent, attacker.combatant, target.combatant, m).roll)
        return [Possibility((Example(won, ends[won]),)) for won in sorted(ends)]
    blow = _blow(view, attack, defense)
    outcomes = loadings(partial(blow.rule.strike, blow), partial(play_blow, blow))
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
