"""Whole runs of random legal actions, with the ends of their battles set by hand."""

from random import Random

import pytest

from gambeson.battle.scenario import Side
from gambeson.campaign.document import read, written
from tests.campaign.staged import after, felled, fresh, killed
from tools.soak.campaigns import play


def wounded(fighter):
    return fighter._replace(combatant=fighter.combatant.drained(2))


def fought(campaign, rng):
    fates = [wounded] * 6 + [felled, felled, killed]
    changes = {each.name: rng.choice(fates) for each in campaign.band[1:]}
    flights = [Side.B, None] if campaign.can_flee or len(campaign.reports) > 3 else []  # so that it goes far
    return after(campaign, rng.choice([Side.A] * 5 + flights), **changes)


@pytest.mark.parametrize(("rule", "seed"), [(None, 1), ("splinter", 2)])
def test_a_run_always_has_an_action_or_an_ending_and_loading_changes_nothing(rule, seed):
    rng = Random(seed)

    def fought_alike(campaign):
        dice = rng.random()
        ended = fought(campaign, Random(dice))
        assert fought(read(written(campaign).encode()), Random(dice)) == ended
        return ended

    campaign = play(fresh(rule), rng, fought_alike)
    assert campaign.ending and len(campaign.reports) > 3
