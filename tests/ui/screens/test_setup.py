from dataclasses import replace

import pygame
import pytest

from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.starters import worked_rules
from gambeson.rules.catalog import STARTERS, all_rules, find_rule
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.hud import map_list
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.screens.title.scene import TitleScene


@pytest.mark.parametrize(
    ("label", "players"),
    [
        ("Fight the computer", (None, "normal")),
        ("Fight a friend", (None, None)),
        ("Watch a battle", ("normal", "normal")),
    ],
)
def test_two_clicks_lead_from_the_title_to_a_battle(app, driver, started, label, players):
    app.routes.to_title()
    driver.click(label)
    driver.click("Fight")
    assert [match.players for match in started] == [players]


def test_the_title_shows_before_its_diorama_is_built_and_then_rests(app, driver, previewed):
    app.routes.to_title()
    assert driver.step() and not previewed
    driver.settle()
    assert len(previewed) == 1 and not driver.step()


def test_the_title_explains_the_game_and_quits(app, driver):
    app.routes.to_title()
    driver.click("How to play")
    assert isinstance(app.scene, HowToPlay)
    driver.click("Close")
    driver.click("Quit")
    assert not app.running


def test_setting_up_by_mouse_alone(app, driver, match, started):
    app.routes.to_setup(match)
    near = find_rule(STARTERS[2])
    for label in ("Map: next", "Rule", near.name, "Both sides", "Blue: Random", "Orange: Person", "Fight"):
        driver.click(label)
    (chosen,) = started
    assert chosen.scenario is map_list.maps_with(match.scenario)[1]
    assert (chosen.rules, chosen.players) == ((near,) * 2, ("random", None))


def test_setting_up_by_keyboard_alone(app, driver, started):
    app.routes.to_title()
    driver.press(Input.CONFIRM)
    driver.tab_to("Map")
    driver.press(Input.CURSOR_LEFT)
    driver.tab_to("Rule")
    past_those_to_copy = [Input.CURSOR_UP] * len(worked_rules())
    driver.press(Input.CONFIRM, Input.LAST, *past_those_to_copy, Input.CONFIRM)
    driver.tab_to("Orange")
    driver.press(Input.CURSOR_RIGHT)
    driver.tab_to("Seed")
    driver.type("0")
    driver.press(pygame.K_RETURN, pygame.K_RETURN)
    (chosen,) = started
    assert chosen.scenario is map_list.maps_with(map_list.showpiece())[-1]
    assert (chosen.rules, chosen.players, chosen.seed) == ((find_rule(STARTERS[-1]),) * 2, (None, "hard"), 0)


def test_escape_goes_back_a_screen_at_a_time(app, driver, match):
    app.routes.to_setup(match)
    setup = app.scene
    driver.press(Input.PICK_RULE, Input.CURSOR_DOWN, Input.CANCEL)
    assert app.scene is setup and setup.match == match
    driver.press(Input.CANCEL)
    assert isinstance(app.scene, TitleScene)


def test_a_map_suggests_its_rule_until_the_player_chooses_one(app, driver, match):
    own = replace(match.scenario, title="Own", rule=all_rules()[0].id, rule_b="not in the book")
    app.routes.to_setup(replace(match, scenario=own, rules=map_list.suggested_rules(own)))
    driver.click("Map: next")
    assert app.scene.match.rules == match.rules
    driver.click("Map: previous")
    assert app.scene.match.rules == (all_rules()[0],) * 2
    driver.click("Rule: next")
    driver.click("Map: next")
    assert app.scene.match.rules == (all_rules()[1],) * 2


def test_a_changed_rule_and_a_map_from_the_command_line_keep_their_places(app, driver, match):
    changed, copy = find_rule(settings={"rear": 4}), load_map(map_list.SHOWPIECE)
    app.routes.to_setup(replace(match, scenario=copy, rules=(changed, changed)))
    driver.draws = False
    for label in ["Rule: next"] * len(all_rules()) + ["Map: next"] * len(shipped_maps()):
        driver.click(label)
    assert (app.scene.match.scenario, app.scene.match.rules) == (copy, (changed, changed))


def test_a_dropped_map_is_offered_and_a_broken_one_is_explained(app, driver, match, tmp_path):
    app.routes.to_setup(match)
    broken = tmp_path / "R&D <1>.tmx"
    broken.write_text("not a map")
    driver.post(pygame.DROPFILE, file=str(broken))
    driver.step()
    assert isinstance(app.scene, Notice) and broken.name in app.scene.text
    driver.click("OK")
    assert app.scene.match == match
    driver.post(pygame.DROPFILE, file=str(shipped_maps()["keep"]))
    driver.step()
    assert app.scene.match.scenario.title == load_map("keep").title


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
def test_nothing_overlaps_or_leaves_the_window_even_with_a_crowd(app, driver, match, size):
    crowded = replace(match.scenario, title="\0" + "long " * 99, placements=match.scenario.placements * 9)
    driver.resize(size)
    app.routes.to_setup(replace(match, scenario=crowded))
    driver.step()
    faults = layout_faults(app.scene.controls.widgets, app.painter, app.view)
    assert "More fighters" in driver.labels()
    assert [each for each in faults if not each.startswith("cut")] == []
