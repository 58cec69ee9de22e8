import json
import shutil
from pathlib import Path

import pytest

from gambeson.ai import make_player
from gambeson.battle.scenario import Side
from gambeson.campaign import (
    Choose,
    Drill,
    Journal,
    Leave,
    March,
    Outcome,
    Phase,
    Take,
    act,
    actions,
    battle_seed,
    begin,
    check,
    list_campaigns,
    next_battle,
    next_scenario,
    story,
)
from gambeson.campaign.document import read, written
from gambeson.campaign.under_way import battle_under_way
from gambeson.errors import BadInput
from gambeson.files.house_rules import open_rule
from gambeson.files.sheet_form import SheetForm
from gambeson.match.match import Match
from tests.campaign.staged import ended, fresh, having, marched, won

SAMPLE = Path(__file__).with_name("campaign-v1.json")
FIRST_RELEASE = Path(__file__).with_name("first-release")
SECOND_RELEASE = Path(__file__).with_name("second-release")


def test_a_house_rule_is_the_law_of_the_whole_road_and_outlives_its_file(tmp_path):
    path = tmp_path / "hardy.toml"
    path.write_text('name = "Hardy"\nextends = "classic"\n[set]\nhp = "9 + level"\n')
    journal = Journal.start(begin(1, rule=open_rule(path, by_user=True)), tmp_path)
    path.unlink()
    journal.act(March(0))
    journal.take_in(ended(journal.campaign, Maud=having(hp=3)))
    campaign = Journal.open(journal.path).campaign
    assert written(campaign) == written(journal.campaign)
    assert {each.land.law.name for each in campaign.road.stops} == {"Hardy"}
    assert campaign.member("Maud").state["hp"] == 3


def test_a_flight_is_saved_at_once(tmp_path):
    journal = Journal.start(marched(fresh()), tmp_path)
    journal.leave_battle(next_battle(journal.campaign))
    assert Journal.open(journal.path).campaign.reports[-1].outcome is Outcome.FLED


def test_version_1_still_loads():
    campaign = Journal.open(SAMPLE).campaign
    assert (campaign.rule.id, campaign.rule.settings) == ("armor-points", {"refresh": "town"})
    assert (campaign.stage, campaign.victories, campaign.day, campaign.days_left) == (Phase.CAMP, 1, 1, 11)
    assert [each.member.name for each in campaign.fallen] == ["Osk"]
    assert campaign.member("Maud").state == {"hp": 6}
    assert battle_seed(campaign) == 772629836
    assert [[each.landmark for each in leg] for leg in campaign.road.legs] == [[k] for k in story().landmarks]


@pytest.mark.parametrize("path", [SAMPLE, *sorted(FIRST_RELEASE.glob("*.json"))], ids=lambda path: path.stem)
def test_version_1_opens_whole_and_can_be_finished(path):
    was, campaign = json.loads(path.read_text()), read(path.read_bytes())
    assert (campaign.stage, campaign.level) == (was["stage"], was["level"])
    assert [list(each.lines) for each in campaign.reports] == [each["lines"] for each in was["reports"]]
    for member, stored in zip(campaign.band, was["band"], strict=True):
        assert (member.name, member.state, member.spent) == (stored["name"], stored["state"], stored["spent"])
        assert member.sheet == SheetForm.read(stored["sheet"]).sheet()
    assert read(written(campaign).encode()) == campaign
    while not campaign.over:
        campaign = act(campaign, Take(0)) if campaign.offer else won(campaign)
    assert campaign.ending == (story().defeat if was["stage"] == "lost" else story().victory)


def test_a_version_1_battle_under_way_is_fought_on_and_counts(tmp_path):
    journal = Journal.open(shutil.copytree(FIRST_RELEASE, tmp_path / "campaigns") / "fighting.json")
    battle = battle_under_way(journal).battle()
    assert Journal.open(journal.path).campaign.stage is Phase.BATTLE
    fields = battle.scenario, next_scenario(journal.campaign)
    then, now = ([(each.name, each.cell, each.tracks) for each in field.placements] for field in fields)
    assert then == now
    Match(battle, {side: make_player("easy", 1) for side in Side}).play_out()
    assert len(journal.take_in(battle).reports) == 2
    assert battle_under_way(journal) is None


@pytest.mark.parametrize(("name", "stage"), [("camp.json", Phase.CAMP), ("fighting.json", Phase.BATTLE)])
def test_version_2_opens_whole_and_can_be_finished(name, stage):
    raw = (SECOND_RELEASE / name).read_bytes()
    campaign = read(raw)
    assert (campaign.stage, campaign.gold, campaign.member("Osk").scars) == (stage, 118, ("short-wind",))
    assert json.loads(written(campaign)) == json.loads(raw)
    while not campaign.over:
        ways = (each for each in actions(campaign) if isinstance(each, Leave | Choose | March))
        onward = next((each for each in ways if not check(campaign, each)), None)
        campaign = act(campaign, onward) if onward else won(campaign)
    assert campaign.ending == story().victory


def test_a_version_2_battle_under_way_is_taken_up_and_counts(tmp_path):
    journal = Journal.open(shutil.copytree(SECOND_RELEASE, tmp_path / "campaigns") / "fighting.json")
    battle = battle_under_way(journal).battle()
    assert len(battle.commands) == 5
    assert [each.outcome for each in journal.leave_battle(battle).reports[3:]] == [Outcome.FLED]


def changed(**changes):
    return json.dumps(json.loads(SAMPLE.read_text()) | changes)


@pytest.mark.parametrize(
    "text",
    ["", SAMPLE.read_text()[:500], changed(band=[]), changed(day=-1), changed(stage="won"), changed(level=3)],
    ids=range(6),
)
def test_a_damaged_file_is_kept_aside(tmp_path, text):
    path = tmp_path / "campaign-1.json"
    path.write_text(text)
    assert [each.campaign for each in list_campaigns(tmp_path)] == [None]
    with pytest.raises(BadInput, match=r"campaign-1\.json: damaged: .*kept as campaign-1\.damaged\.json"):
        Journal.open(path)
    assert (tmp_path / "campaign-1.damaged.json").read_text() == text
    assert list_campaigns(tmp_path) == []


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("path",), [5], "do not agree"),
        (("stage",), "battle", "do not agree"),
        (("stage",), "spoils", "do not agree"),
        (("stash",), [{"slot": "charm", "name": "charm", "price": 1, "law": "lawless"}], "lawless"),
        (("road", "stops", 0, "next"), [], "leg by leg"),
        (("road", "stops", 0, "next"), [99], "does not hold"),
        (("road", "stops", 0, "foes", 0, "sheet"), 999, "does not hold"),
        (("road", "stops", 0, "landmark"), "tower", r"road\.stops\[1\]\.landmark"),
    ],
)
def test_damage_to_the_road_is_named(place, value, cause):
    table = document = json.loads(written(fresh("classic")))
    for key in place[:-1]:
        table = table[key]
    table[place[-1]] = value
    with pytest.raises(BadInput, match=cause):
        read(json.dumps(document).encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(version=3, novelty=1), "has version 3"),
        (changed(rule={"version": 1, "procedure": "mine"}), "'mine' is not installed"),
        ("{}", "not a campaign"),
    ],
    ids=range(3),
)
def test_a_file_that_is_not_damaged_is_refused_and_left_alone(tmp_path, text, cause):
    path = tmp_path / "campaign-1.json"
    path.write_text(text)
    with pytest.raises(BadInput, match=rf"campaign-1\.json: .*{cause}"):
        Journal.open(path)
    assert Journal.start(fresh(), tmp_path).path != path
    assert path.read_text() == text


def test_play_goes_on_while_the_file_cannot_be_written(tmp_path):
    (tmp_path / "folder").touch()
    journal = Journal.start(fresh(), tmp_path / "folder")
    assert "cannot be written" in journal.problem
    (tmp_path / "folder").unlink()
    journal.act(Drill())
    assert (journal.problem, Journal.open(journal.path).campaign.day) == ("", 1)
