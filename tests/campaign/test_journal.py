import json
from dataclasses import replace
from pathlib import Path

import pytest

from gambeson.campaign import Journal, Phase, Rest, Take, battle_seed, begin, list_campaigns, take_in
from gambeson.errors import BadInput
from gambeson.files.house_rules import open_rule
from gambeson.files.recipes import recipe
from gambeson.files.saves import Recorder, load
from gambeson.rules.catalog import all_rules
from tests.campaign.staged import ended, fresh, having, in_camp
from tools.campaign_odds import camped, fought

SAMPLE = Path(__file__).with_name("campaign-v1.json")
ONE_OF_EACH_FAMILY = {rule.family: rule for rule in all_rules()}


def reopened(journal):
    campaign = Journal.open(journal.path).campaign
    assert recipe(campaign.rule) == recipe(journal.campaign.rule)
    return replace(campaign, rule=journal.campaign.rule)


@pytest.mark.parametrize("rule", ONE_OF_EACH_FAMILY.values(), ids=lambda rule: rule.id)
def test_a_short_campaign_under_each_family(tmp_path, rule):
    journal = Journal.start(begin(rule, 2), tmp_path)
    while len(journal.campaign.reports) < 2 and not journal.campaign.ending:
        journal.campaign = camped(journal.campaign)
        before = len(journal.campaign.reports)
        assert len(journal.take_in(fought(journal.campaign, "normal")).reports) == before + 1
        assert reopened(journal) == journal.campaign
    assert journal.campaign.chapter >= 1


def test_a_house_rule_outlives_its_file(tmp_path):
    path = tmp_path / "hardy.toml"
    path.write_text('name = "Hardy"\nextends = "classic"\n[set]\nhp = "40 + d6"\n')
    journal = Journal.start(begin(open_rule(path, by_user=True), 1), tmp_path)
    path.unlink()
    journal.take_in(ended(journal.campaign, Maud=having(hp=30)))
    assert reopened(journal).offer == journal.campaign.offer
    journal.act(Take(2))
    journal.act(Rest())
    assert reopened(journal) == journal.campaign
    assert Journal.open(journal.path).campaign.member("Maud").state["hp"] == 31


def test_a_battle_that_was_saved_and_loaded_is_taken_in(tmp_path):
    campaign = in_camp(fresh("wound-reduction"), Maud=having(wounds=1))
    battle = fought(campaign, "normal")
    Recorder(battle, ("human", "normal")).save(tmp_path / "battle.json")
    after = take_in(campaign, load(tmp_path / "battle.json").battle())
    assert after == take_in(campaign, battle) != campaign


def test_version_1_still_loads():
    campaign = Journal.open(SAMPLE).campaign
    assert (campaign.rule.id, campaign.rule.settings) == ("armor-points", {"refresh": "town"})
    assert (campaign.stage, campaign.chapter, campaign.day) == (Phase.CAMP, 1, 1)
    assert [each.member.name for each in campaign.fallen] == ["Osk"]
    assert campaign.member("Maud").state == {"hp": 6}
    assert battle_seed(campaign) == 772629836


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
    assert [bool(each.problem) for each in list_campaigns(tmp_path)] == [True]
    with pytest.raises(BadInput, match=r"campaign-1\.json: damaged: .*kept as campaign-1\.damaged\.json"):
        Journal.open(path)
    assert (tmp_path / "campaign-1.damaged.json").read_text() == text
    assert list_campaigns(tmp_path) == []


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
    journal = Journal.start(in_camp(fresh()), tmp_path / "folder")
    assert "cannot be written" in journal.problem
    (tmp_path / "folder").unlink()
    journal.act(Rest())
    assert (journal.problem, reopened(journal).day) == ("", 1)
