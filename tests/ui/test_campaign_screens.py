"""The campaign, from the title screen to its end."""

from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.battle.scenario import Side
from gambeson.campaign import Journal, Phase, Report, begin, list_campaigns, next_battle
from gambeson.campaign.under_way import battle_path
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.saves import Recorder, shelf
from gambeson.match.autosave import Autosaver
from gambeson.match.match import Match
from gambeson.rules.catalog import find_rule
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.journey import resume
from gambeson.ui.screens.campaign.spoils import changes


@pytest.fixture
def player(driver, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    driver.draws, driver.app.autosaver = False, Autosaver()
    return driver


def fresh():
    return begin(find_rule("two-rolls"), 1, "easy")


def come_back(player):
    player.app.routes.to_title()
    player.click("Continue")


def test_starting_another_campaign_keeps_the_first(player):
    first = Journal.start(fresh())
    player.app.routes.to_campaign()
    player.click("Rule: next")
    player.click("Difficulty: Hard")
    player.click("Set out")
    new = player.scene.campaign
    assert new.level == "hard" and new.rule.id != "two-rolls"
    assert Journal.open(first.path).campaign.level == "easy" and len(list_campaigns()) == 2


def test_a_rest_by_keyboard_does_what_was_shown_and_is_saved(player):
    start = fresh()
    tired = start.band[0]._replace(state=start.band[0].state.having("fight", 0))
    journal = Journal.start(replace(start, band=(tired, *start.band[1:])))
    resume(player.app, journal.path)
    player.press(Input.CONFIRM)
    assert tired.name in player.scene.text
    player.press(Input.CONFIRM)
    player.tab_to("Rest")
    shown = player.scene.weighed.after
    player.press(Input.CONFIRM)
    saved = Journal.open(journal.path).campaign
    assert (saved.day, saved.band) == (1, shown.band) and saved.band[0].state["fight"] > 0
    assert player.widget("Rest").refusal


def test_a_battle_once_begun_cannot_be_dodged(player):
    resume(player.app, Journal.start(fresh()).path)
    player.click("To battle")
    player.until(lambda: player.scene.director.taking_orders)
    player.press(Input.NEXT_RULE, Input.SAVE)
    assert [rule.id for rule in player.scene.director.rules] == ["two-rolls"] * 2
    player.click("Menu")
    assert not {"Restart", "Save…"} & set(player.labels())
    come_back(player)
    assert isinstance(player.scene, CampaignBattle) and not shelf.entries()


def test_the_result_screen_is_resumed_and_counts_once(player):
    journal = Journal.start(fresh())
    battle, path = next_battle(journal.campaign), battle_path(journal.path)
    Match(battle, {Side.A: make_player("normal", 1), Side.B: make_player("random", 1)}).play_out()
    Recorder(battle, (None, "easy")).save(path)
    come_back(player)
    player.until(lambda: "To the spoils" in player.labels())
    assert not {"Rematch", "Refight under…"} & set(player.labels())
    player.click("To the spoils")
    assert not path.exists()
    spoil = player.scene.campaign.offer[0]
    player.click(spoil.title)
    player.click("Choose this")
    Recorder(battle, (None, "easy")).save(path)  # as if it could not be removed
    come_back(player)
    after = player.scene.campaign
    assert (len(after.reports), after.stage) == (1, Phase.CAMP)
    assert after.member(spoil.member.name).sheet == spoil.member.sheet


def test_spoils_are_told_in_the_rules_own_numbers():
    won = replace(fresh(), stage=Phase.SPOILS, reports=(Report(0, Side.A, 4, 0, ()),))
    armor = won.offer[0]
    was, now = (
        won.combatant(each).numbers["armor12"] for each in (won.member(armor.member.name), armor.member)
    )
    assert f"{was}  to  {now}" in changes(won, armor).values()


def test_a_damaged_campaign_is_explained(player):
    path = Journal.start(fresh()).path
    path.write_text("{")
    player.app.routes.to_campaign()
    player.press(Input.CONFIRM)
    assert path.name in player.scene.text


def test_no_run_of_enters_takes_a_spoil(player):
    journal = Journal.start(replace(fresh(), stage=Phase.SPOILS, reports=(Report(0, Side.A, 4, 0, ()),)))
    resume(player.app, journal.path)
    player.press(*[Input.CONFIRM] * 5)
    assert Journal.open(journal.path).campaign.stage is Phase.SPOILS
    player.press(Input.NEXT_CONTROL, Input.CONFIRM)
    assert Journal.open(journal.path).campaign.stage is Phase.CAMP


def test_a_campaign_is_deleted_with_its_battle_but_only_when_that_is_meant(player):
    kept, doomed = Journal.start(fresh()), Journal.start(fresh())
    Recorder(next_battle(doomed.campaign), (None, "easy")).save(battle_path(doomed.path))
    player.app.routes.to_campaign()
    for answer in ("Keep it", "Delete it"):
        assert len(list_campaigns()) == 2
        for label in ("Delete…", doomed.path.stem, answer):
            player.click(label)
    assert [each.path for each in list_campaigns()] == [kept.path]
    assert not battle_path(doomed.path).exists() and doomed.path.stem not in player.labels()
    player.click("Delete…")
    player.click("Delete it")
    assert not list_campaigns() and "Delete…" not in player.labels()


def test_saved_battles_point_to_the_campaigns_if_there_are_any(player):
    player.app.routes.to_saved_battles()
    assert "Campaigns" not in player.labels()
    path = Journal.start(fresh()).path
    player.app.routes.to_saved_battles()
    player.click("Campaigns")
    assert path.stem in player.labels()
