"""Whole runs of random legal actions, with the ends of their battles set by hand."""

from collections import Counter
from random import Random

import pytest

from gambeson.battle.scenario import Side
from gambeson.campaign import LARGEST_BAND, Buy, Choose, Hire, Phase, Sell, Take, act, actions, check, preview
from gambeson.campaign.document import read, written
from gambeson.rules.tracks import Status
from tests.campaign.staged import after, felled, fresh, killed


def wounded(fighter):
    return fighter._replace(combatant=fighter.combatant.drained(2))


def fought(campaign, rng):
    fates = [wounded] * 6 + [felled, felled, killed]
    changes = {each.name: rng.choice(fates) for each in campaign.band[1:]}
    flights = [Side.B, None] if campaign.can_flee or len(campaign.reports) > 3 else []  # so that it goes far
    return after(campaign, rng.choice([Side.A] * 5 + flights), **changes)


def chosen(campaign, rng):
    """First a kind and then one of that kind, or else the run would be all handing gear round."""
    allowed = [each for each in actions(campaign) if not check(campaign, each)]
    kind = rng.choice(list(dict.fromkeys(map(type, allowed))))
    return rng.choice([each for each in allowed if type(each) is kind])


def pieces(campaign):
    carried = (item for each in campaign.band for item in each.gear)
    return Counter(each.whole for each in (*campaign.stash, *carried))


def play(campaign, rng):
    while not campaign.over:
        loaded = read(written(campaign).encode())
        assert loaded == campaign
        if campaign.stage is Phase.BATTLE:
            dice = rng.random()
            campaign = fought(campaign, Random(dice))
            assert fought(loaded, Random(dice)) == campaign
            continue
        action, before = chosen(campaign, rng), campaign
        campaign = act(before, action)
        assert preview(loaded, action).after == campaign
        assert isinstance(action, Buy | Sell | Hire | Take | Choose) or pieces(campaign) == pieces(before)
        assert campaign.gold >= 0 and campaign.day <= campaign.road.days
        assert len(before.band) <= len(campaign.band) <= LARGEST_BAND
        assert all(campaign.combatant(each).status is not Status.OUT for each in campaign.band)
    assert read(written(campaign).encode()) == campaign
    return campaign


@pytest.mark.parametrize(("rule", "seed"), [(None, 1), ("splinter", 2)])
def test_a_run_always_has_an_action_or_an_ending_and_loading_changes_nothing(rule, seed):
    campaign = play(fresh(rule), Random(seed))
    assert campaign.ending and len(campaign.reports) > 3
