from dataclasses import replace

import pytest

from gambeson.battle.scenario import Side
from gambeson.campaign import (
    Leave,
    Outcome,
    Phase,
    act,
    actions,
    battle_seed,
    charm_command,
    charms_left,
    flight_price,
    leave_battle,
    next_battle,
    next_scenario,
    story,
    take_in,
)
from gambeson.campaign.battles import foes_at
from gambeson.campaign.gear import charm
from gambeson.files.saves import Recorder, load
from gambeson.rules.catalog import all_rules
from tests.campaign.staged import (
    after,
    ended,
    felled,
    fresh,
    in_camp,
    killed,
    marched,
    on_field,
    with_stop,
    won,
)


def at_the_last_camp():
    campaign = fresh("classic")
    while campaign.ways[0].next:
        campaign = in_camp(campaign)
    return campaign


@pytest.mark.parametrize("rule", [rule.id for rule in all_rules()])
def test_one_who_fell_takes_the_field_again_just_as_the_camp_shows(rule):
    campaign = in_camp(fresh(rule), Osk=felled)
    fighter = on_field(campaign, "Osk").combatant
    assert fighter.state == campaign.member("Osk").state
    assert sum(gauge.left for gauge in fighter.gauges if gauge.track.health) == 1


def test_the_dead_stay_dead():
    campaign = in_camp(fresh(), Anselm=killed)
    assert [(each.member.name, each.stop) for each in campaign.fallen] == [("Anselm", 0)]
    assert "Anselm" not in [each.name for each in next_scenario(marched(campaign)).placements]


def test_a_victory_pays_and_offers_the_prize():
    start = fresh()
    campaign, prize = won(start), start.ways[0].prize
    assert (campaign.gold, campaign.offer, campaign.day) == (start.gold + prize.gold, prize.spoils, 0)


def test_a_battle_counts_once_and_only_when_it_is_over():
    campaign = marched(fresh())
    battle = ended(campaign)
    assert take_in(campaign, next_battle(campaign)) is campaign
    later = marched(in_camp(campaign))
    assert take_in(later, battle) is leave_battle(later, battle) is later


def test_fleeing_costs_what_it_says_and_the_road_goes_on():
    campaign = replace(marched(fresh()), gold=90)
    assert "a day, 30 gold" in flight_price(campaign)[0]
    fled = leave_battle(campaign, next_battle(campaign))
    assert (fled.stage, fled.gold, fled.day, fled.offer) == (Phase.SPOILS, 60, 1, ())
    assert (fled.reports[-1].outcome, fled.victories) == (Outcome.FLED, 0)
    assert fled.ways == campaign.road.after(campaign.stop)


def test_fleeing_unfought_teaches_nothing_and_brings_a_pursuer_to_the_next_battle():
    campaign = marched(fresh())
    fled = leave_battle(campaign, next_battle(campaign))
    assert [each.experience for each in fled.band] == [each.experience for each in campaign.band]
    for stop in fled.ways:
        assert len(foes_at(fled, stop)) == len(foes_at(replace(fled, extra_foes=0), stop)) + 1
    assert not after(fresh(), None, Osk=felled).extra_foes


def test_a_second_flight_running_ends_the_campaign_but_a_victory_between_them_saves_it():
    def in_its_next_battle(campaign):
        return marched(act(with_stop(campaign, campaign.stop.id, event=None), Leave()))

    shaken = in_its_next_battle(after(fresh(), None))
    assert "ends the campaign" in flight_price(shaken)[0]
    assert after(shaken, None).ending == story().scattered
    assert after(in_its_next_battle(won(shaken)), None).stage is Phase.SPOILS


@pytest.mark.parametrize("winner", [None, Side.B])
def test_a_draw_or_a_lost_goal_is_a_flight_while_someone_stands(winner):
    assert after(fresh(), winner, Osk=felled).reports[-1].outcome is Outcome.FLED
    lost = after(fresh(), winner, **{each.name: felled for each in fresh().band})
    assert (lost.ending, actions(lost), lost.ways) == (story().defeat, [], ())


def test_those_who_are_down_risk_death_only_in_a_flight():
    def fates(winner):
        start, down = fresh("classic"), dict.fromkeys(("Maud", "Osk", "Linnet"), felled)
        ends = [after(replace(start, seed=seed), winner, **down) for seed in range(10)]
        assert all(each.member("Anselm").scars == () for each in ends)
        return {"dead" for each in ends if each.fallen} | {len(m.scars) for each in ends for m in each.band}

    assert (fates(Side.A), fates(None)) == ({0, 1}, {0, 1, "dead"})


def test_the_last_battle_is_tried_again_while_days_last():
    last = at_the_last_camp()
    again = act(after(last, None), Leave())
    assert (again.ways, again.day) == (last.ways, last.day + 1)
    assert battle_seed(again) != battle_seed(last)
    assert won(again).ending == story().victory
    late = replace(again, day=again.road.days)
    assert "ends the campaign" in flight_price(marched(late))[0]
    assert after(late, None).ending == story().too_late
    assert won(late).ending == story().victory


def test_a_charm_changes_the_law_once_and_quitting_does_not_give_it_back(tmp_path):
    truth, tithe = charm("bare-truth", "truth"), charm("iron-tithe", "tithe")
    campaign = marched(replace(fresh("fight-points"), stash=(tithe, truth, truth)))
    battle = next_battle(campaign)
    battle.execute(charm_command(truth))
    assert {each.combatant.rule for each in battle.view.fighters.values()} == {charm_command(truth).a}
    assert not battle.can_undo
    Recorder(battle, ("human", "normal")).save(tmp_path / "battle.json")
    resumed = load(tmp_path / "battle.json").battle()
    assert charms_left(campaign, resumed) == (tithe, truth)
    fled = leave_battle(campaign, resumed)
    assert (fled.stash, fled.rule) == ((tithe, truth), campaign.rule)
    assert [each.state for each in fled.band] == [each.state for each in campaign.band]
