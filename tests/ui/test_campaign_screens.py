"""The campaign, from the title screen to its end. The camp's own screens are in test_camp_screens.py."""

from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.battle.scenario import Side
from gambeson.campaign import Halt, Journal, Outcome, Phase, list_campaigns, next_battle
from gambeson.campaign.gear import charm
from gambeson.campaign.laws import laws
from gambeson.campaign.under_way import battle_path
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.saves import Recorder, shelf
from gambeson.match.autosave import Autosaver
from gambeson.match.match import Match
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Text
from gambeson.ui.screens.campaign import muster
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.journey import resume
from tests.campaign.staged import after, felled, fresh, in_camp, killed, marched, won
from tests.ui.test_gamepad import Pad


@pytest.fixture
def player(driver, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    driver.draws, driver.app.autosaver = False, Autosaver()
    return driver


@pytest.fixture
def begun(monkeypatch):
    """What new campaigns were begun with. They all get the one road, since making another is slow."""
    asked = []
    monkeypatch.setattr(muster, "laid_stops", lambda *terms: fresh().road.stops)
    monkeypatch.setattr(muster, "begin", lambda *terms: asked.append(terms) or fresh())
    return asked


def opened(player, campaign):
    path = Journal.start(campaign).path
    resume(player.app, path)
    return lambda: Journal.open(path).campaign


def in_battle(player, campaign):
    saved = opened(player, marched(replace(campaign, difficulty="easy")))
    player.until(lambda: player.scene.director.taking_orders)
    return saved


def come_back(player):
    player.app.routes.to_title()
    player.click("Continue")


def words(player):
    return " ".join(each.words for each in player.scene.controls.widgets if isinstance(each, Text))


def test_a_new_campaign_has_the_terms_that_were_chosen_and_keeps_the_others(player, begun):
    Journal.start(fresh())
    player.app.routes.to_campaign()
    for label in ("New campaign", "Difficulty: Hard", "Laws: One rule", "Rule: next", "Osk"):
        player.click(label)
    assert player.widget("Set out").refusal
    player.click("Hob")
    player.click("Seed")
    player.type("77")
    player.click("Set out")
    player.until(lambda: "March on" in player.labels())
    ((seed, difficulty, rule, band),) = begun
    assert (seed, difficulty, band) == (77, "hard", ["Maud", "Linnet", "Anselm", "Hob"])
    assert rule.id != "two-rolls" and len(list_campaigns()) == 2


def test_pointing_at_any_stop_tells_of_it_but_only_the_next_can_be_marched_to(player):
    saved = opened(player, fresh())
    player.click("The road")
    last, way = fresh().road.stops[-1], fresh().ways[1]
    player.hover(f"Stop {last.id + 1}")
    assert all(each in words(player) for each in (last.title, last.land.law.line, last.ground))
    player.click(f"Stop {last.id + 1}")
    player.click("To battle")
    assert saved().stage is Phase.CAMP
    player.click(f"Stop {way.id + 1}")
    player.click("To battle")
    assert saved().stop.id == way.id and player.scene.director.rules == (way.land.law.rule,) * 2


def test_the_road_is_read_and_taken_and_a_battle_fled_by_gamepad(player):
    saved, pad = opened(player, fresh()), Pad(player.app, draws=False)
    pad.tap("LT+Up", "B")
    assert "March on" in pad.labels()
    pad.tap("LT+Up", "Down")
    assert fresh().ways[1].title in words(pad)
    pad.tap("A", "A")
    assert saved().path == (fresh().ways[1].id,)
    pad.until(lambda: pad.scene.director.taking_orders)
    pad.tap("Start")
    pad.use("Flee…")
    pad.use("Flee")
    assert saved().reports[-1].outcome is Outcome.FLED


def test_the_road_can_be_looked_back_on_when_nobody_is_left(player):
    opened(player, after(fresh(), Side.B, **{each.name: killed for each in fresh().band}))
    player.click("The road")
    player.wait(0.3)  # for the picture of the field
    assert "Lost in" in words(player)


def test_the_road_can_only_be_looked_at_before_the_spoils_are_taken(player):
    opened(player, won(fresh()))
    player.click("The road")
    assert "Stop 1" in player.labels() and "To battle" not in player.labels()


def test_marching_with_a_perk_unchosen_is_asked_about(player):
    learned = fresh().band[0]._replace(experience=99)
    saved = opened(player, fresh().having(learned))
    player.click("The road")
    player.click("To battle")
    assert learned.name in player.scene.text and saved().stage is Phase.CAMP
    player.click("March")
    assert saved().stage is Phase.BATTLE


def test_making_a_road_can_be_called_off(player, begun):
    player.app.show(muster.MusterScene(player.app))
    player.click("Set out")
    player.press(Input.CANCEL)
    assert not player.scene.animating and "Set out" in player.labels()
    assert not begun and not list_campaigns()


def test_the_title_offers_to_continue_though_the_latest_run_is_over(player):
    Journal.start(fresh())
    Journal.start(after(fresh(), Side.B, **{each.name: felled for each in fresh().band}))
    player.app.routes.to_title()
    assert "Continue" in player.labels()


def test_a_death_is_told_with_the_gear_that_is_lost(player):
    opened(player, won(fresh(), Osk=killed))
    assert "Osk is dead. Osk’s gear is lost too: greataxe" in words(player)


def test_an_event_shows_the_wounds_that_it_could_heal(player):
    opened(player, in_camp(fresh("classic"), Halt.EVENT, Osk=felled))
    assert "Osk HP 1/" in words(player)


def test_a_battle_once_begun_cannot_be_dodged(player):
    rule = in_battle(player, fresh())().rule
    player.press(Input.NEXT_RULE, Input.SAVE)
    assert player.scene.director.rules == (rule, rule)
    player.click("Menu")
    assert not {"Restart", "Save…"} & set(player.labels())
    come_back(player)
    assert isinstance(player.scene, CampaignBattle) and not shelf.entries()


def test_a_flight_is_priced_first_and_then_saved(player):
    saved = in_battle(player, fresh())
    player.click("Menu")
    player.click("Flee…")
    assert "gold" in player.scene.text and saved().stage is Phase.BATTLE
    player.click("Flee")
    come_back(player)
    assert player.scene.campaign.stage is Phase.SPOILS and saved().reports[-1].outcome is Outcome.FLED


def test_a_charm_changes_the_law_once_and_quitting_does_not_give_it_back(player):
    law = next(each for each in laws().values() if each != fresh().ways[0].land.law)
    in_battle(player, replace(fresh(), stash=(charm(law.id, law.name),)))
    for label in ("Menu", "Use a charm…", f"Invoke {law.name}"):
        player.click(label)
    player.until(lambda: player.scene.director.rules == (law.rule, law.rule))
    come_back(player)
    player.click(law.name)
    assert f"Invoke {law.name}" not in player.labels()


def test_the_result_screen_is_resumed_and_counts_once(player):
    journal = Journal.start(marched(fresh()))
    battle, path = next_battle(journal.campaign), battle_path(journal.path)
    Match(battle, {Side.A: make_player("normal", 1), Side.B: make_player("random", 1)}).play_out()
    Recorder(battle, (None, "easy")).save(path)
    come_back(player)
    player.until(lambda: "See the field" in player.labels())
    assert not {"Rematch", "Refight under…"} & set(player.labels())
    player.click(player.scene.ways()[0].label)
    assert not path.exists()
    Recorder(battle, (None, "easy")).save(path)  # as if it could not be removed
    come_back(player)
    assert (len(player.scene.campaign.reports), player.scene.campaign.stage) == (1, Phase.SPOILS)


def test_no_run_of_enters_answers_an_event(player):
    saved = opened(player, in_camp(fresh(), Halt.EVENT))
    player.press(*[Input.CONFIRM] * 4)
    assert saved().stage is Phase.EVENT
    choice = saved().event.choices[1]
    player.click(choice.label)
    player.click("So be it")
    assert saved().told == choice.after and "March on" in player.labels()


def test_a_past_run_is_listed_and_its_road_can_be_taken_again(player, begun):
    lost = after(fresh(), Side.B, **{each.name: felled for each in fresh().band})
    path = Journal.start(replace(lost, difficulty="hard")).path
    player.app.routes.to_campaign()
    for label in (path.stem, "This road again", "Set out"):
        player.click(label)
    player.until(lambda: begun)
    assert begun[0][:3] == (fresh().seed, "hard", None)


def test_a_damaged_campaign_is_explained(player):
    path = Journal.start(fresh()).path
    path.write_text("{")
    player.app.routes.to_campaign()
    player.press(Input.CONFIRM)
    assert path.name in player.scene.text


def test_a_campaign_is_deleted_with_its_battle_but_only_when_that_is_meant(player):
    kept, doomed = Journal.start(fresh()), Journal.start(marched(fresh()))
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
    player.app.routes.to("saved_battles")
    assert "Campaigns" not in player.labels()
    path = Journal.start(fresh()).path
    player.app.routes.to("saved_battles")
    player.click("Campaigns")
    assert path.stem in player.labels()
