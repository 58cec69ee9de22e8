import shutil

import pygame
import pytest

from gambeson.battle import events as ev
from gambeson.battle.scenario import Side
from gambeson.files.maps import load_battlefield, shipped_maps
from gambeson.files.reading import read_text
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import ROSTER
from gambeson.files.watching import Watched
from gambeson.match.setup import Setup
from gambeson.rules.catalog import find_rule
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.sandbox import open_sandbox
from tests.drawn import scenario
from tests.ui.driver import Driver

BROKEN = "That save cannot be used, so the last good one is kept"


@pytest.fixture
def hand(app):
    return Driver(app, draws=False)


def opened(hand, rule="two-rolls", field=None):
    open_sandbox(hand.app, field or scenario("a> n< .\n. . ."), (find_rule(rule),) * 2)
    return hand.scene


def test_arranging_by_keyboard(hand):
    scene = opened(hand)
    hand.press(Input.NEXT_FIGHTER, Input.NEXT_FIGHTER, Input.STAKE_LESS, Input.SHOVE)
    held = scene.battle.view.fighters[2]
    assert held.prone
    assert held.combatant.gauges[0].value == held.combatant.gauges[0].most - 1
    hand.press(Input.MOVE, pygame.K_RIGHT, pygame.K_RETURN, Input.CURSOR_DOWN, Input.CONFIRM)
    assert scene.battle.view.fighters[3].side is Side.B
    hand.press(Input.UNDO)
    assert list(scene.battle.view.fighters) == [1, 2]


def test_an_empty_board_takes_every_key(hand):
    scene = opened(hand)
    hand.click("Menu")
    hand.click("Clear the board")
    for _ in range(2):
        hand.press(Input.NEXT_FIGHTER, Input.ATTACK, Input.CURSOR_UP, Input.CONFIRM, Input.END_TURN)
        hand.press(Input.STAKE_MORE, Input.THREATS, Input.ARRANGE)
    assert hand.scene is scene
    assert not scene.battle.view.occupants


def test_a_picked_result_is_played_and_taken_back_whole(hand):
    scene = opened(hand, "opposed")
    hand.press(Input.ARRANGE, Input.ATTACK, Input.CONFIRM, Input.LAST)
    wanted = [each.outcome for each in hand.scene.list.current.examples]
    hand.press(Input.CONFIRM)
    hand.until(lambda: scene.director.listening)
    assert next(each.outcome for each in scene.battle.events if isinstance(each, ev.Struck)) in wanted
    hand.wait(0.6)
    if choice := scene.battle.view.progress.choice:
        scene.director.answer(choice.options[-1])
    hand.press(Input.UNDO)
    assert scene.battle.commands == []


def test_queueing_faces_by_mouse(hand):
    scene = opened(hand)
    for label in ("Dice: you pick each result", "20", "Range: 81 to 100", "100", "Load the dice"):
        hand.click(label)
    assert scene.battle.loaded == (20, 100)
    assert "Next dice: 20, 100" in hand.labels()


def test_a_save_in_two_steps_is_read_once(tmp_path):
    path = tmp_path / "words"
    path.write_text("old")
    watched = Watched(lambda: read_text(path))
    path.unlink()
    assert not watched.poll(1)
    path.write_text("newer")
    assert [watched.poll(now) for now in (2, 3, 4)] == [False, True, False]
    assert (watched.value, watched.error) == ("newer", "")


@pytest.mark.parametrize("screen", ["set-up", "battle", "sandbox"])
def test_saves_reach_the_screen(hand, tmp_path, screen):
    shutil.copytree(shipped_maps()["ruin"].parent, tmp_path / "m")
    sheet, house = tmp_path / "mine.toml", tmp_path / "house.toml"
    knight = (ROSTER / "knight.toml").read_text()
    sheet.write_text(knight)
    house.write_text('name = "First"\nextends = "two-rolls"\n')
    field = load_battlefield(tmp_path / "m/ruin.tmx", [str(sheet)], ["goblin"])
    match = Setup(field, (load_rule(house),) * 2, (None, None))
    if screen == "sandbox":
        open_sandbox(hand.app, field, match.rules)
        hand.press(Input.NEXT_FIGHTER, Input.SHOVE)
    else:
        (hand.app.routes.to_setup if screen == "set-up" else hand.app.routes.to_battle)(match)

    def rule():
        return (hand.scene.match.rules if screen == "set-up" else hand.scene.director.rules)[0].name

    def save(path, text):
        path.write_text(text)
        hand.wait(1.5, dt=0.3)

    save(house, "name = ")
    assert "house.toml" in hand.widget(BROKEN).text
    assert rule() == "First"
    save(house, 'name = "Second"\nextends = "two-rolls"\n')
    assert BROKEN not in hand.labels()
    assert rule() == "Second"

    tileset = next((tmp_path / "m").rglob("*.tsx"))
    good = tileset.read_text()
    save(tileset, "<")
    assert tileset.name in hand.widget(BROKEN).text
    save(tileset, good)
    assert not {BROKEN, "Restart with it"} & set(hand.labels())

    save(sheet, knight.replace('name = "', 'name = "New ', 1))
    if screen == "battle":
        assert hand.scene.battle.scenario.placements == field.placements
        hand.press(Input.RELOAD)
    assert hand.scene.match.scenario.placements[0].sheet.name.startswith("New ")
    assert rule() == "Second"
    if screen == "sandbox":
        assert hand.scene.battle.view.fighters[1].prone
