"""Files that the first release wrote."""

import json
from random import Random

import pytest

from gambeson.battle.components import Loose
from gambeson.battle.scenario import Zone
from gambeson.campaign import Journal, March, act, battle_seed, next_battle
from gambeson.files.recipes import rebuilt
from gambeson.files.saves import Damaged, load, migration
from gambeson.files.sheets import roster
from gambeson.lab.verify import first_difference
from tests.files.saves.played import SAMPLES, play_on, reloaded

FOLDER = SAMPLES[0].parent


@pytest.mark.parametrize("path", sorted(FOLDER.glob("battle-v1-*.json")), ids=lambda path: path.stem)
def test_a_sample_verifies_and_plays_on(path, tmp_path):
    saved = load(path)
    assert first_difference(saved) is None
    fight = saved.battle()
    assert fight.record.steps == list(saved.record.steps)  # a pending choice included
    again = reloaded(play_on(fight, Random(0), 8), tmp_path)
    assert again.commands == fight.commands and first_difference(again) is None
    assert not again.battle().view.settings.moves


def test_dropped_gear_makes_room_for_zones():
    things = load(FOLDER / "battle-v1-zones.json").record.entities().values()
    kinds = [kind for parts in things for kind in parts if kind in (Zone, Loose)]
    assert (kinds[0], kinds[-1]) == (Zone, Loose)


def test_a_campaign_and_its_battle_keep_the_body_that_they_began_with():
    campaign = Journal.open(FOLDER / "campaign-v1-damage-first.json").campaign
    saved = load(FOLDER / "battle-v1-campaign.json")
    assert (saved.seed, saved.opening_rules[0]) == (battle_seed(campaign), campaign.rule)
    for battle in (next_battle(act(campaign, March(campaign.ways[0].id))), saved.take_over(0)):
        assert all(each.combatant.standing.health == 1 for each in battle.view.fighters.values())


def former(procedure, house=(), **settings):
    layers = [{"id": "mine", "name": "Mine", "set": each} for each in house]
    recipe = {"version": 1, "procedure": procedure, "house": layers, "settings": settings}
    return rebuilt(migration.migrated_campaign({"rule": recipe})["rule"])


def test_former_defaults_give_way_to_what_was_chosen():
    assert former("die-limit").half_sword
    assert not former("die-limit", half_sword=False).half_sword
    assert not former("die-limit", [{"half_sword": False}]).half_sword
    plain, more = former("damage-first"), former("damage-first", [{"body": "2*body"}])
    assert more.start(roster()["knight"])["body"] == 2 * plain.start(roster()["knight"])["body"]


def test_former_field_settings_hold_in_play_and_in_verifying(monkeypatch):
    monkeypatch.setitem(migration.FORMER_FIELD_SETTINGS, "rear", "7")
    saved = load(FOLDER / "battle-v1-campaign.json")
    assert saved.battle().view.settings.rear == 7
    assert "settings" not in str(first_difference(saved))


def test_damage_is_reported_by_its_place(tmp_path):
    document = json.loads(SAMPLES[0].read_bytes())
    document["steps"][2]["command"] = {"type": "tend", "fighter": 1}
    (tmp_path / "old.json").write_text(json.dumps(document))
    with pytest.raises(Damaged, match=r"old.json: steps\[2\]: 'patient' is missing"):
        load(tmp_path / "old.json")
