"""Files as the second release stores them. A sample is never rewritten: a later release must open it."""

import json
from pathlib import Path

import pytest

from gambeson.battle.commands import Answer
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Bonus, Feat, Side
from gambeson.files.maps import load_map
from gambeson.files.preferences import Preferences, PreferencesFile
from gambeson.files.rule_choice import load_rule
from gambeson.files.saves import Recorder, load
from gambeson.files.sheets import load_fighter
from gambeson.files.starters import copy_to_rules_folder
from gambeson.files.writing import sheet_draft
from gambeson.landscape import generate
from gambeson.ui.kit.remapping import respelt

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("battle-v2-*.json")), ids=lambda path: path.stem)
def test_a_battle_loses_nothing_by_being_opened_and_saved(path, house_folder):
    copy_to_rules_folder("degrees")
    saved = load(path)
    again = b"".join(Recorder(saved.battle(), saved.players).draft())
    assert json.loads(again) == json.loads(path.read_bytes())


def test_a_battle_keeps_its_moves_its_conditions_and_its_pending_choice():
    fight = load(SAMPLES / "battle-v2-moves.json").battle()
    knight, spearman, _, troll, _ = fight.view.fighters.values()
    assert [each.id for each in (*knight.conditions, *spearman.conditions)] == ["poised", "braced"]
    assert troll.sheet == load_fighter(SAMPLES / "sheet-v1-printed.toml")
    choice = fight.view.progress.choice
    assert (choice.action, choice.options) == ("hook", ("dodge", "parry", "hold back"))
    assert "Struck" in [type(each).__name__ for each in fight.execute(Answer("parry"))]


def test_a_battle_under_a_script_can_be_watched_without_it(house_folder):
    saved = load(SAMPLES / "battle-v2-script.json")
    assert "'degrees' is not installed" in saved.unplayable
    assert Replay(saved.record).view(1).fighters[1].conditions


def test_a_sheet_with_printed_numbers():
    path = SAMPLES / "sheet-v1-printed.toml"
    troll = load_fighter(path)
    assert (troll.ac, troll.hp, troll.weapon.to_hit, troll.routine) == (15, 84, 7, ("bite", "claw", "claw"))
    assert sheet_draft(troll, "Troll").text == path.read_text()


def test_a_house_rule_with_a_tip():
    path = SAMPLES / "house-rule-v1-tip.toml"
    rule = load_rule(path)
    assert (rule.name, rule.summary, rule.tip) == (
        "Plain field",
        "No moves, and thicker skins.",
        "Strike first.",
    )
    assert rule.settings == {"hp": "12 + level", "moves": False}


def test_settings_with_keys_for_the_new_actions():
    file = PreferencesFile(SAMPLES / "settings-v1-second-release.toml")
    keys = {"slot_1": ("f5",), "from_above": ("shift+v",)}
    chosen = Preferences(0.6, speed=4, ui_scale=1.5, window_size=(1280, 720), tutorial_seen=True, keys=keys)
    assert (file.load(respelt), file.complaints) == (chosen, [])


def test_a_map_with_a_bonus_goal_a_count_and_a_screen():
    scenario = load_map(SAMPLES / "map-v1-bonus.tmx")
    assert (scenario.bonus, scenario.settings) == (Bonus(Feat.FLANKS, 2), (("moves", "false"),))
    assert [each.cell for each in scenario.squad(Side.B)] == [(3, 1), (3, 0)]
    assert scenario.board.tiles[1, 0].terrain.tall and not scenario.warnings


def test_a_generated_map_is_still_the_one_that_its_seed_makes():
    kept, made = load_map(SAMPLES / "generated" / "map-v1.tmx"), generate(3)
    assert (kept.board.tiles, kept.placements) == (made.board.tiles, made.placements)
    assert (kept.title, kept.goal, kept.warnings) == ("Bramble Stair", "slay", ())
