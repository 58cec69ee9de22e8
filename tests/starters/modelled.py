"""Holding a whole exchange or duel, with its conditions, against an icepool model."""

from collections import Counter
from functools import cache

import pytest

from gambeson.dice.notation import parse_dice
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.solving import solve
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.situation import Situation
from gambeson.rules.stats import Stats
from gambeson.rules.weapons import Kind, Weapon
from tests.drawn import sheet
from tests.starters.one_blow import theirs


def fighter(rule, damage="1d6", stats=None, kind="slashing", to_hit=None, shoots=False, **fields):
    weapon = Weapon(
        "weapon", parse_dice(damage), Kind(kind), range=(2, 4, 8) if shoots else None, to_hit=to_hit
    )
    return Combatant.fresh(sheet(weapon, stats=Stats.of(stats or {}), **fields), rule)


def with_tracks(one, **tracks):
    for name, value in tracks.items():
        one = one.having(one.state.having(name, value))
    return one


def under(one, name, count=1):
    """With one of its rule's own conditions, by the name of the class."""
    [kind] = [each for each in one.rule.own_parts.conditions.values() if each.__name__ == name]
    return one.gaining(kind(count))


def has(one, name):
    return any(type(each).__name__ == name for each in one.conditions)


def counted(pairs):
    odds = Counter()
    for value, chance in pairs:
        odds[value] += chance
    return dict(odds)


def attack_odds(attacker, target, read, **situation):
    """The exact chance of each value of `read(outcome, the target afterwards)`."""
    ways = exchange_odds(attacker, target, Situation(**situation))
    return counted((read(way.outcome, way.off_the_grid()[1]), chance) for way, chance in ways)


def duel_agrees(a, b, start, steps, winner):
    """Each of a round's `steps` maps the model's state to a die. `winner` gives "a", "b" or None for one."""
    steps = [
        cache(lambda state, step=step: [(to, float(p)) for to, p in theirs(step(*state)).items()])
        for step in steps
    ]
    going, wins, rounds = {start: 1.0}, Counter(), 0.0
    while sum(going.values()) > 1e-10:
        rounds += sum(going.values())
        for step in steps:
            reached = counted((to, p * further) for state, p in going.items() for to, further in step(state))
            going = {state: p for state, p in reached.items() if not winner(*state)}
            wins.update(counted((winner(*state), p) for state, p in reached.items() if state not in going))
    ours = solve(Bout(a, b))
    assert ours.exact and 0.05 < wins["a"] < 0.95
    assert (ours.win_a, ours.win_b, ours.mean_rounds) == pytest.approx(
        (wins["a"], wins["b"], rounds), abs=1e-6
    )
