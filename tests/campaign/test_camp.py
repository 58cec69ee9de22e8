from dataclasses import replace

import pytest

from gambeson.campaign import (
    Buy,
    CastHealing,
    Choose,
    Cure,
    Drill,
    Equip,
    Forage,
    Halt,
    Hand,
    Hire,
    Learn,
    Leave,
    March,
    Mend,
    Phase,
    Prize,
    RefusedInCamp,
    Repair,
    Rest,
    Sell,
    Slot,
    Spoil,
    Take,
    Unequip,
    act,
    actions,
    battle_seed,
    check,
    foes_at,
    latecomers,
    preview,
)
from gambeson.campaign.events import Effects, EventChoice, events
from gambeson.campaign.growth import experienced
from gambeson.campaign.member import wounds
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import UNARMED
from tests.campaign.staged import felled, fresh, having, in_camp, killed, marched, on_field, with_stop, won


def hurt(campaign, name):
    return wounds(campaign.combatant(campaign.member(name)))


def stripped(fighter):
    sheet = replace(fighter.sheet, weapon=UNARMED, shield=False, armor=Armor.SCALE)
    return fighter._replace(gear=fighter.gear._replace(sheet=sheet))


def test_the_first_camp_has_gold_spare_gear_and_choices():
    start = fresh()
    allowed = {type(each) for each in actions(start) if not check(start, each)}
    assert {Drill, Forage, Equip, Hand, March} <= allowed
    assert start.gold and len({each.land.law for each in start.ways}) == 2


def test_a_camp_allows_one_thing_and_the_next_camp_another():
    campaign = act(fresh(), Forage())
    assert (campaign.day, campaign.gold > fresh().gold) == (1, True)
    assert check(campaign, Drill()) == "The band has already spent a day at this camp."
    assert check(in_camp(campaign), Drill()) is None


def test_a_rest_heals_half_and_in_a_shelter_all():
    camp, shelter = (in_camp(fresh("classic"), halt, Osk=felled) for halt in (Halt.CAMP, Halt.SHELTER))
    assert 0 < hurt(act(camp, Rest()), "Osk") < hurt(camp, "Osk") / 2
    assert hurt(act(shelter, Rest()), "Osk") == 0


def test_magic_heals_body_first_and_is_gone_until_a_rest():
    whole = fresh("fight-points").member("Maud").state
    campaign = in_camp(fresh("fight-points"), Maud=having(fight=0, body=whole["body"] - 3))
    healed = act(campaign, CastHealing("Maud"))
    assert (healed.member("Maud").state, healed.day) == (whole.having("fight", 4), 0)
    assert on_field(healed, "Anselm").uses_left(0) == 2
    assert act(healed, Rest()).member("Anselm").spells == 3


@pytest.mark.parametrize(("refresh", "whole"), [("battle", [1, 1]), ("rest", [0, 1]), ("town", [0, 0])])
def test_armor_points_return_as_refresh_says(refresh, whole):
    campaign = in_camp(fresh("armor-points", refresh=refresh), Maud=having(armor=0, hp=3))
    later = campaign, act(campaign, Rest())
    assert [each.combatant(each.member("Maud")).gauges[0].value > 0 for each in later] == whole


def test_dents_go_into_the_next_battle_until_they_are_mended():
    campaign = in_camp(fresh("complex-defense"), Maud=having(dents=2))
    assert on_field(campaign, "Maud").combatant.state["dents"] == 2
    assert "dents 2 to 0" in dict(preview(campaign, Mend()).changes)["Maud"]


def test_a_fighters_d6_is_rolled_anew_by_a_rest_and_not_by_a_battle():
    start = fresh("wound-reduction")
    before = in_camp(start, Maud=having(wounds=2))
    first, second, third = (
        [each.state["d6"] for each in c.band] for c in (start, before, act(before, Rest()))
    )
    assert first == second != third


def test_gear_is_made_good_by_a_day_or_by_gold():
    town = replace(in_camp(fresh("classic"), Halt.TOWN, Maud=stripped), gold=200)
    assert len(town.member("Maud").lacks) == 3
    mend, repair = preview(town, Mend()), preview(town, Repair("Maud"))
    assert mend.after.member("Maud") == repair.after.member("Maud")
    assert mend.after.member("Maud").gear == fresh().member("Maud").gear
    assert (mend.days, mend.gold, repair.days, repair.gold < 0) == (1, 0, 0, True)


def test_a_town_sells_buys_cures_and_hires():
    town = replace(in_camp(fresh("classic"), Halt.TOWN, Osk=felled), gold=500)
    ware = town.wares[0]
    bought = act(town, Buy(0))
    assert (bought.stash[-1], bought.wares, bought.gold) == (ware, town.wares[1:], 500 - ware.price)
    sold = act(bought, Sell(len(town.stash)))
    assert (sold.stash, sold.gold) == (town.stash, bought.gold + ware.price // 2)
    assert hurt(act(town, Cure("Osk")), "Osk") == 0
    hired = act(town, Hire(0))
    assert (hired.band, hired.hirelings) == ((*town.band, *town.hirelings), ())
    assert check(replace(town, gold=1), Buy(0)) == f"That costs {ware.price} gold, and the band has 1."


def test_a_recruit_costs_days_and_needs_room():
    spoils = won(fresh("classic"))
    recruit = spoils.band[0]._replace(name="Wat")
    spoils = with_stop(spoils, spoils.stop.id, prize=Prize(0, (Spoil(recruit=recruit),)))
    assert (preview(spoils, Take(0)).days, act(spoils, Take(0)).band[-1]) == (2, recruit)
    assert check(replace(spoils, day=spoils.road.days - 1), Take(0)) == "Too few days are left."
    full = spoils.having(*(recruit._replace(name=name) for name in ("Sim", "Ulf")))
    assert check(full, Take(0)) == "The band is full, at 6."


def test_handing_a_piece_over_swaps_it():
    start = fresh()
    after = act(start, Hand("Linnet", Slot.ARMOR, "Anselm"))
    for one, other in (("Linnet", "Anselm"), ("Anselm", "Linnet")):
        assert after.member(one).item(Slot.ARMOR) == start.member(other).item(Slot.ARMOR)
    assert after.stash == start.stash


def test_a_level_is_gained_by_choosing_its_perk():
    start = fresh()
    assert check(start, Learn("Osk", "wary")) == "Osk has no level to gain yet."
    ready = start.having(experienced(start.member("Osk"), 40))
    lessons = [each for each in actions(ready) if isinstance(each, Learn)]
    osk = act(ready, lessons[1]).member("Osk")
    assert (len(lessons), osk.perks[-1]) == (3, lessons[1].perk)
    assert osk.sheet.level == start.member("Osk").sheet.level + 1


def test_days_bring_foes_but_never_other_dice():
    start = fresh()
    stop = start.ways[0]
    late = latecomers(start, stop)[0]
    eve = replace(start, day=late.day - 1)
    assert f"{late.name} joins the enemy at {stop.title}." in preview(eve, Drill()).warnings
    later = act(eve, Drill())
    assert foes_at(later, stop) == (*foes_at(eve, stop), late)
    assert battle_seed(later) == battle_seed(start)


def facing(**effects):
    campaign = in_camp(fresh("classic"), Halt.EVENT)
    event = events()["ferry"]._replace(choices=(EventChoice("Do it", "Done.", Effects(**effects)),))
    return with_stop(campaign, campaign.stop.id, event=event)


def test_an_event_does_what_it_says():
    before = facing(gold=-5, days=1, health=-100, experience=3, gear="charm", recruit=True)
    after = act(before, Choose(0))
    assert (after.stage, after.told, after.gold, after.day) == (Phase.CAMP, "Done.", before.gold - 5, 1)
    assert (sum(bool(each.law) for each in after.stash), len(after.band), after.worked) == (1, 5, False)
    assert [each.state["hp"] for each in after.band[:4]] == [1] * 4
    assert after.band[0].experience == before.band[0].experience + 3
    assert "gold" in check(facing(gold=-999), Choose(0))
    assert check(facing(days=99), Choose(0)) == "Too few days are left."


@pytest.mark.parametrize("foes", [-1, 1])
def test_an_event_changes_the_foes_of_one_battle(foes):
    before = facing(foes=foes)
    after, stop = act(before, Choose(0)), before.ways[0]
    assert len(foes_at(after, stop)) == len(foes_at(before, stop)) + foes
    assert foes_at(after, before.road.stops[-1]) == foes_at(before, before.road.stops[-1])
    assert won(after).extra_foes == 0


def test_refusals():
    start = fresh()
    spoils, deathbed = won(start), in_camp(start, Anselm=killed, Osk=felled)
    refused = {
        "Nobody needs a rest.": (start, Rest()),
        "Nothing needs mending.": (start, Mend()),
        "There is no wound to heal.": (start, CastHealing("Maud")),
        "Nobody in the band has that name.": (start, Equip("Nobody", 0)),
        "Nobody in the band can heal.": (deathbed, CastHealing("Osk")),
        "Linnet has no shield.": (start, Unequip("Linnet", Slot.SHIELD)),
        "Maud already has it.": (start, Hand("Maud", Slot.ARMOR, "Maud")),
        "That is not on offer.": (spoils, Take(-1)),
        "That can only be done in a town.": (start, Sell(0)),
        "No road leads there from here.": (start, March(start.road.stops[-1].id)),
        "Choose the spoils first, or leave them.": (spoils, Drill()),
        "Decide what to do here first.": (facing(), Leave()),
        "The battle must be fought first.": (marched(start), Equip("Maud", 0)),
        "Too few days are left.": (replace(start, day=start.road.days), Drill()),
    }
    assert [check(*each) for each in refused.values()] == list(refused)
    assert preview(start, Rest()).after is start
    with pytest.raises(RefusedInCamp, match="Nobody needs a rest"):
        act(start, Rest())
