"""One blow under a starter, and an icepool die, each as a table of exact chances."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from gambeson.files.house_rules import open_rule
from gambeson.files.starters import STARTERS
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import strike_odds
from gambeson.rules.situation import Situation


@cache
def starter(name):
    return open_rule(STARTERS / f"{name}.py", by_user=True)


def fighter(rule, sheet, **tracks):
    whole = Combatant.fresh(sheet, starter(rule))
    return whole.having(Counts.of(whole.state | tracks))


def ours(attacker, target, read, **situation):
    found = defaultdict(Fraction)
    for outcome, chance in strike_odds(attacker.as_attacker, target, Situation(**situation)).items():
        found[read(outcome)] += chance
    return dict(found)


def theirs(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
