from dataclasses import replace

import pytest

from gambeson.battle.components import Fate, Gone, Loose
from gambeson.battle.scenario import Side
from gambeson.battle.view import Thing
from gambeson.campaign import (
    CampRefusal,
    CastHealing,
    Phase,
    RefusedInCamp,
    Rest,
    SpoilKind,
    Take,
    Town,
    act,
    battle_seed,
    check,
    next_scenario,
    preview,
    story,
    take_in,
)
from gambeson.files.maps import load_map, shipped_maps
from gambeson.rules.catalog import all_rules
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import UNARMED
from tests.campaign.staged import ended, fresh, having, in_camp, on_field


def test_a_rest_restores_fight_and_one_body_and_magic_heals_body_first():
    whole = fresh("fight-points").member("Maud").state
    campaign = in_camp(fresh("fight-points"), Maud=having(fight=0, body=whole["body"] - 3))
    assert act(campaign, Rest()).member("Maud").state == whole.plus("body", -2)
    healed = act(campaign, CastHealing("Maud"))
    assert (healed.member("Maud").state, healed.day) == (whole.having("fight", 4), 0)
    assert on_field(healed, "Anselm").uses_left(0) == 2
    assert act(healed, Rest()).member("Anselm").spells == 3


@pytest.mark.parametrize(
    ("refresh", "whole"), [("battle", [1, 1, 1]), ("rest", [0, 1, 1]), ("town", [0, 0, 1])]
)
def test_armor_points_return_as_refresh_says(refresh, whole):
    campaign = in_camp(fresh("armor-points", refresh=refresh), Maud=having(armor=0))
    later = campaign, act(campaign, Rest()), act(campaign, Town())
    assert [each.combatant(each.member("Maud")).gauges[0].value > 0 for each in later] == whole


def test_dents_go_into_the_next_battle_until_a_town():
    campaign = act(in_camp(fresh("complex-defense"), Maud=having(dents=2)), Rest())
    assert on_field(campaign, "Maud").combatant.state["dents"] == 2
    assert ("Maud", "dents 2 to 0") in preview(campaign, Town()).changes


@pytest.mark.parametrize("rule", [rule.id for rule in all_rules()])
def test_one_who_fell_takes_the_field_again_just_as_the_camp_shows(rule):
    def felled(fighter):
        was = fighter.combatant
        return fighter._replace(
            combatant=was.having(was.rule.felled(was.numbers, was.state)), gone=Gone(Fate.OUT)
        )

    campaign = in_camp(fresh(rule), Osk=felled)
    fighter = on_field(campaign, "Osk").combatant
    assert fighter.state == campaign.member("Osk").state
    assert sum(gauge.left for gauge in fighter.gauges if gauge.track.health) == 1


def test_a_fighters_d6_is_rolled_anew_by_a_rest_and_not_by_a_battle():
    before = in_camp(fresh("wound-reduction"), Maud=having(wounds=2))
    after = act(before, Rest())
    assert [each.state["d6"] for each in before.band] != [each.state["d6"] for each in after.band]
    assert [on_field(after, each.name).combatant.state for each in after.band] == [
        each.state for each in after.band
    ]
    assert after.member("Maud").state["wounds"] == 1


def stripped(fighter):
    sheet = replace(fighter.sheet, weapon=UNARMED, shield=False, armor=Armor.SCALE)
    return fighter._replace(gear=fighter.gear._replace(sheet=sheet))


def test_victors_pick_up_what_they_dropped_and_a_town_makes_good_the_rest():
    start = fresh()
    sword = (Thing(99, (0, 0), Loose(1, start.member("Maud").sheet.weapon)),)
    campaign = in_camp(start, lying=sword, Maud=stripped)
    assert campaign.member("Maud").lacks == ("shield lost", "chain rusted to scale")
    assert act(campaign, Town()).member("Maud") == start.member("Maud")
    assert "longsword lost" in take_in(start, ended(start, None, sword, Maud=stripped)).member("Maud").lacks


def test_the_dead_stay_dead_and_a_dead_healer_heals_nobody():
    campaign = in_camp(fresh(), Anselm=lambda fighter: fighter._replace(gone=Gone(Fate.DEAD)))
    assert [(each.member.name, each.chapter) for each in campaign.fallen] == [("Anselm", 0)]
    assert "Anselm" not in [each.name for each in next_scenario(campaign).placements]
    assert check(campaign, CastHealing("Hob")) is CampRefusal.NO_HEALER


def test_days_bring_foes_but_never_other_dice():
    campaign = in_camp(fresh())
    assert preview(campaign, Rest()).warnings == ()
    assert preview(campaign, Town()).warnings == ("Fen goblin joins the enemy.",)
    later = act(campaign, Town())
    assert len(next_scenario(later).placements) == len(next_scenario(campaign).placements) + 1
    assert battle_seed(later) == battle_seed(campaign)


def test_refusals():
    start = fresh()
    won, camp = take_in(start, ended(start)), in_camp(start, Maud=having(fight=0, body=1))
    dry = act(act(act(camp, CastHealing("Maud")), CastHealing("Hob")), CastHealing("Maud"))
    assert check(start, Rest()) is CampRefusal.NO_NEED
    assert check(start, CastHealing("Maud")) is CampRefusal.UNHURT
    assert check(start, CastHealing("Nobody")) is CampRefusal.NOT_IN_BAND
    assert check(start, Take(0)) is check(won, Take(-1)) is CampRefusal.NOT_ON_OFFER
    assert check(won, Rest()) is CampRefusal.SPOILS_FIRST
    assert check(replace(camp, day=story().days - 2), Town()) is CampRefusal.NO_DAYS
    assert check(dry, CastHealing("Maud")) is CampRefusal.NO_SPELLS
    assert on_field(dry, "Anselm").sheet.powers == ()
    with pytest.raises(RefusedInCamp, match="over"):
        act(take_in(start, ended(start, Side.B)), Rest())


def test_a_draw_costs_a_day_and_is_a_defeat_when_none_is_left():
    start = fresh()
    again = take_in(start, ended(start, None))
    assert (again.stage, again.chapter, again.day) == (Phase.CAMP, 0, 1)
    assert battle_seed(again) != battle_seed(start)
    late = replace(start, day=story().days)
    assert take_in(late, ended(late, None)).ending == story().too_late


def test_a_battle_counts_once_and_only_for_the_band_as_it_stands():
    campaign = in_camp(fresh())
    battle = ended(campaign, None)
    after, rested = take_in(campaign, battle), act(campaign, Rest())
    assert take_in(after, battle) is after
    assert take_in(rested, battle) is rested


@pytest.mark.parametrize("pick", [0, 1, -1])
def test_five_victories_win_whatever_the_spoils(pick):
    campaign = fresh("splinter")
    for _ in range(4):
        campaign = take_in(campaign, ended(campaign))
        kinds = [each.kind for each in campaign.offer]
        assert kinds == list(SpoilKind)[: 3 if len(campaign.band) < 6 else 2]
        take = Take(pick % len(kinds))
        assert len(preview(campaign, take).changes) == 1
        assert preview(campaign, take).days == 2 * (kinds[take.index] is SpoilKind.RECRUIT)
        campaign = act(campaign, take)
    assert take_in(campaign, ended(campaign)).ending == story().victory


def test_each_map_has_room_for_the_band_and_its_latecomers_and_is_no_scenario():
    for chapter in story().chapters:
        scenario = load_map(chapter.map)
        assert (scenario.warnings, scenario.title) == ((), chapter.title)
        assert sum(each.side is Side.A for each in scenario.placements) == 6
        assert {each.name for each in chapter.latecomers} <= {each.name for each in scenario.placements}
        assert chapter.map not in shipped_maps().values()
