import statistics

import pytest

from gambeson.ai import make_player
from gambeson.battle.retrace import retrace
from gambeson.battle.scenario import Side
from gambeson.lab.luck import luck
from gambeson.match.match import Match
from tests.drawn import battle
from tests.orders import shove, strike


def test_a_miss_is_as_unlucky_as_the_blow_was_promising():
    fight = battle("a> n<", 1)
    fight.execute(strike(1, 2))
    ours, theirs = luck(fight).values()
    [miss] = ours.rolls
    assert (miss.harm, miss.as_good, miss.as_bad) == (0, pytest.approx(1), pytest.approx(8 / 20))
    assert miss.luck == -ours.expected < 0
    assert ours.percentile < theirs.percentile == 0.5


def test_a_shove_into_a_chasm_counts_the_contest_and_the_save():
    fight = battle("a> n< _", 20, 1, 1, 1)
    fight.execute(shove(1, 2))
    contest, plunge = luck(fight)[Side.A].rolls
    assert contest.luck > 0
    assert (plunge.harm, plunge.as_good) == (1, pytest.approx(11 / 20))


@pytest.mark.parametrize("rule", ["two-rolls", "low-roll-riposte"])
def test_luck_evens_out_and_retracing_ends_where_the_battle_did(rule):
    lucks = []
    for seed in range(40):
        fight = battle("a> n<", rule=rule, seed=seed)
        Match(fight, {side: make_player("normal", seed) for side in Side}).play_out()
        *_, (_, _, last) = retrace(fight)
        assert [each.combatant for each in last.fighters.values()] == [
            each.combatant for each in fight.view.fighters.values()
        ]
        lucks += [roll.luck for side in luck(fight).values() for roll in side.rolls]
    assert abs(statistics.fmean(lucks)) < 3 * statistics.stdev(lucks) / len(lucks) ** 0.5
