"""The camp, the town and the prizes, used as a player uses them."""

from dataclasses import replace

import pygame
import pytest

from gambeson.campaign import Halt, Journal, Phase, Slot, Spoil
from gambeson.campaign.gear import CATALOGUE, charm
from gambeson.campaign.member import enlisted
from gambeson.campaign.people import candidates
from gambeson.campaign.recovery import hurt
from gambeson.files.folders import HOME_VARIABLE
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Text, layout_faults
from gambeson.ui.screens.campaign.journey import go_on
from tests.campaign.staged import fresh, in_camp, with_stop, won
from tests.ui.test_gamepad import Pad

PLATE, GREATAXE = CATALOGUE["plate"], CATALOGUE["greataxe"]


@pytest.fixture
def player(app, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    return Pad(app, draws=False)


def start(player, campaign, tab=""):
    go_on(player.app, Journal.start(campaign))
    if tab:
        player.click(f"Show: {tab}")
    return campaign


def saved(player):
    return Journal.open(player.scene.journal.path).campaign


def town(**changes):
    return replace(in_camp(fresh("classic"), Halt.TOWN), **changes)


def words(player):
    return " ".join(each.words for each in player.scene.controls.widgets if isinstance(each, Text))


def test_two_clicks_swap_two_fighters_armor_and_say_so_first(player):
    before = start(player, fresh("classic"), "Gear")
    giver, taker = before.band[0], before.band[3]
    player.click(f"{giver.name}: armor")
    player.hover(f"Give to {taker.name}")
    assert f"{giver.name} gets the {taker.item(Slot.ARMOR).name}" in player.scene.outfitter.fitting().outcome
    player.click(f"Give to {taker.name}")
    worn = [saved(player).member(each.name).item(Slot.ARMOR) for each in (giver, taker)]
    assert worn == [taker.item(Slot.ARMOR), giver.item(Slot.ARMOR)]


def test_a_gamepad_hands_out_a_piece_and_b_first_puts_it_down(player):
    before = start(player, replace(fresh("classic"), stash=(GREATAXE,)))
    player.tap("Right")
    player.use("Stash 1: greataxe")
    player.tap("B")
    assert player.scene.controls.focused.label == "Stash 1: greataxe"
    player.tap("A")
    player.use(f"Give to {before.band[0].name}")
    after = saved(player)
    assert after.band[0].item(Slot.WEAPON) == GREATAXE
    assert {each.slot for each in after.stash} == {Slot.WEAPON, Slot.SHIELD}


def test_nothing_is_bought_for_one_who_cannot_carry_it(player):
    before = start(player, town(wares=(PLATE,), gold=500), "Market")
    strong, weak = before.band[0].name, before.band[2].name
    player.click("For sale 1: plate")
    player.click(f"Give to {weak}")
    assert f"{weak} can carry" in words(player) and saved(player).gold == 500
    player.click(f"Give to {strong}")
    after = saved(player)
    assert (after.gold, after.member(strong).item(Slot.ARMOR), after.wares) == (500 - PLATE.price, PLATE, ())


def test_a_worn_piece_sells_for_the_price_on_the_button(player):
    before = start(player, town(), "Gear")
    name, shield = before.band[0].name, before.band[0].item(Slot.SHIELD)
    player.click(f"{name}: shield")
    player.click(f"Sell for {shield.selling_price} gold")
    after = saved(player)
    assert (after.gold, after.stash) == (before.gold + shield.selling_price, before.stash)
    assert not after.member(name).item(Slot.SHIELD)


def test_a_rest_by_keyboard_does_what_was_shown_and_the_other_work_says_why_not(player):
    begun = fresh("classic")
    start(player, begun.having(hurt(begun.band[0], begun.rule, 6)))
    player.tab_to("Rest")
    shown = player.scene.offers.after
    assert player.scene.spending == 1
    player.press(Input.CONFIRM)
    assert (saved(player).day, saved(player).band) == (1, shown.band)
    assert player.widget("Drill").refusal in words(player) and player.widget("Drill").refusal


def test_the_temple_charges_what_it_shows(player):
    before = town(gold=100)
    name = start(player, before.having(hurt(before.band[0], before.rule, 6)), "Town").band[0].name
    shown = words(player)
    player.click(f"Cure {name}")
    after = saved(player)
    assert f"Cure {100 - after.gold} gold" in shown and after.combatant(after.band[0]).standing.health == 1


def test_a_perk_is_chosen_only_on_purpose(player):
    begun = fresh("classic")
    member = start(player, begun.having(begun.band[0]._replace(experience=40))).band[0]
    player.tab_to(f"Perk for {member.name}")
    player.press(Input.CONFIRM, Input.CONFIRM)
    assert saved(player).band[0].perks == member.perks
    player.press(Input.CONFIRM, Input.NEXT_CONTROL)
    chosen = player.scene.controls.focused.label
    player.press(Input.CONFIRM)
    assert saved(player).band[0].body.level == member.body.level + 1
    player.click("Show: Band")
    assert len(saved(player).band[0].perks) == len(member.perks) + 1 and chosen in words(player)


def test_a_prize_is_taken_after_a_second_look(player):
    after = won(fresh("classic"))
    prize = after.stop.prize._replace(spoils=(Spoil(gold=9), Spoil(PLATE)))
    start(player, with_stop(after, after.stop.id, prize=prize, halt=Halt.CAMP, event=None))
    assert "Working out the odds" in words(player)
    while not player.scene.prepare():
        pass
    assert "Working out the odds" not in words(player)
    player.press(Input.CONFIRM, Input.CONFIRM)
    assert saved(player).stage is Phase.SPOILS
    player.click("Plate")
    player.click("Choose this")
    assert (saved(player).stage, saved(player).stash[-1]) == (Phase.CAMP, PLATE)


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_band_of_six_with_a_full_stash_fits_a_small_window(player, scale):
    full = town(stash=(charm("bare-truth", "The Bare Truth"), *CATALOGUE.values()))
    band = (
        hurt(enlisted(each, full.rule, 1), full.rule, 3)._replace(experience=40) for each in candidates()[:6]
    )
    player.app.preferences = replace(player.app.preferences, ui_scale=scale)
    player.resize((1280, 720))
    start(player, replace(full, band=tuple(band)))
    for label in ("Show: Band", "Show: Town", "Show: Market", "Show: Camp", "Show: Gear", "Stash 2: dagger"):
        player.click(label)
        assert not layout_faults(player.scene.controls.widgets, player.app.painter, player.app.view), label
        assert not player.widget("Page").overflow, label
    player.click("Stash 2: dagger", pygame.BUTTON_RIGHT)
    assert player.scene.outfitter.held is None


def test_the_camp_tells_what_came_of_an_event(player):
    start(player, replace(town(), told="The ferryman spits, and pushes off."))
    assert "The ferryman spits" in words(player)


def test_a_piece_that_is_pointed_at_gets_its_odds_in_spare_time(player):
    start(player, replace(fresh("classic"), stash=(PLATE,)), "Gear")
    player.hover("Stash 1: plate")
    assert player.scene.outfitter.fitting().pending
    for _ in player.scene.campaign.band:
        player.scene.prepare()
    assert not player.scene.outfitter.fitting().pending
