import pygame
import pytest

from gambeson.battle.scenario import Side
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.screens.setup.scene import SetupScene
from tests.ui.test_gamepad import Pad

OFFER = "Draft squads and rule"


@pytest.fixture
def player(app):
    player = Pad(app, draws=False)
    app.routes.to_title()
    player.click("Fight a friend")
    player.click(OFFER)
    return player


def test_only_two_people_are_offered_it(app, driver, match):
    app.routes.to_setup(match)
    assert OFFER not in driver.labels()


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_it_is_played_through_to_a_battle_and_always_fits(player, started, monkeypatch, device):
    app, scene = player.app, player.scene
    monkeypatch.setattr(type(app), "view", property(lambda app: pygame.FRect((0, 0), TIGHT_VIEW)))
    use, down, confirm = (
        (player.tap, "Down", "A") if device == "pad" else (player.press, Input.CURSOR_DOWN, Input.CONFIRM)
    )
    for _ in range(60):
        if scene.draft.turn:
            use(down if scene.draft.refusal(scene.list.current) else confirm)
            assert layout_faults(scene.controls.widgets, app.painter, app.view) == []
    use(confirm)
    assert started == [scene.draft.settled()]
    assert [each.fighter for each in started[0].scenario.squad(Side.A)] == scene.draft.squad(Side.A)


def test_a_pick_is_made_once_and_taken_back_and_leaving_asks_first(player):
    scene = player.scene
    player.double_click("knight")
    player.click("ogre")
    assert [each.name for each in scene.draft.picks] == ["knight", "ogre"]
    player.click("Take back")
    player.press(Input.CANCEL)
    player.click("Stay")
    assert [each.name for each in scene.draft.picks] == ["knight"]
    player.press(Input.UNDO, Input.CANCEL)
    assert isinstance(player.scene, SetupScene)
