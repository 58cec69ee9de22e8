from dataclasses import replace

import pytest

from gambeson.campaign import Halt
from gambeson.campaign.gear import CATALOGUE, Slot
from gambeson.campaign.growth import experienced, perks_offered
from gambeson.campaign.town import stocked
from tests.campaign.staged import fresh, in_camp, won
from tools.leader.camp import marched, spoil_taken
from tools.leader.policy import Policy
from tools.leader.runs import Fight, Run, played
from tools.leader.summary import summary


def heavily_armored(campaign):
    return [each.name for each in campaign.band if each.sheet.armor in ("chain", "plate")]


def test_only_the_leader_who_reads_the_law_takes_off_armor_that_is_a_trap():
    start = fresh("fencing", armor="none", heavy_penalty=8)
    assert not heavily_armored(marched(start, Policy("law")))
    assert heavily_armored(marched(start, Policy("ignore")))


def test_under_classic_the_two_leaders_shop_and_equip_alike():
    town = stocked(replace(in_camp(fresh("classic"), Halt.TOWN), gold=80, stash=()))
    town = replace(town, wares=(CATALOGUE["chain"],), hirelings=())
    after = marched(town, Policy("ignore"))
    assert after == marched(town, Policy("law"))
    assert len(heavily_armored(after)) > len(heavily_armored(town))


@pytest.mark.parametrize("kind", [Slot.WEAPON, Slot.ARMOR])
def test_a_preferred_spoil_is_taken(kind):
    campaign = won(fresh("classic"))
    assert campaign.offer[spoil_taken(campaign, Policy(spoil=kind)).index].kind == kind


def test_a_preferred_perk_is_learnt():
    start = fresh("classic")
    maud = experienced(start.band[0], 30)
    perk = perks_offered(maud, start.seed)[-1].id
    assert perk in marched(start.having(maud), Policy(perk=perk)).member(maud.name).perks


def test_a_leader_who_wins_every_battle_gets_to_the_end():
    start = fresh("classic")
    run = played(start, won)
    assert run.won
    assert [each.leg for each in run.fights] == list(range(1, len(start.road.legs) + 1))


def run(seed, policy, ended_at=0):
    outcome = "lost" if ended_at else "won"
    return Run(seed, policy, not ended_at, [Fight(ended_at or 8, "", "", "", outcome, [], "")], 0, 1)


def test_leaders_are_compared_only_on_the_seeds_that_both_finished():
    runs = [run(0, "law"), run(0, "ignore", 2), run(1, "law", 3), run(1, "ignore", 3), run(2, "law")]
    lines = [" ".join(each.split()) for each in summary(runs, ["law", "ignore"])]
    assert "law won 1 of 2, 50% (9% to 91%)" in lines
    assert "leg 3 1 of 1, 100% (21% to 100%)" in lines
    assert "won by law alone: 1; by ignore alone: 0" in lines
