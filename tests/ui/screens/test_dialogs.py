import pygame
import pytest

from gambeson.ui.dialogs.how_to_play import KEYS, HowToPlay
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.kit.keys import DEFAULTS, Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.screens.setup.scene import SetupScene
from gambeson.ui.screens.title.scene import TitleScene


@pytest.fixture
def field(app):
    app.push(Scene(app))
    return app.scene


@pytest.fixture
def paused(app, field, match, started):
    app.push(PauseMenu(app, match))
    return app.scene


@pytest.mark.parametrize(
    "resume",
    [
        lambda driver: driver.click("Resume"),
        lambda driver: driver.press(Input.CONFIRM),
        lambda driver: driver.press(Input.CANCEL),
        lambda driver: driver.click((5, 5)),
        lambda driver: driver.click("Restart", pygame.BUTTON_RIGHT),
    ],
)
def test_ways_to_resume(app, driver, field, paused, resume):
    resume(driver)
    assert app.scenes == [field]


@pytest.mark.parametrize("label", ["Restart", "Change set-up", "Quit to title"])
def test_a_hasty_second_press_never_throws_the_battle_away(app, driver, field, paused, started, label):
    driver.tab_to(label)
    driver.press(Input.CONFIRM, Input.CONFIRM)
    assert (app.scenes, started) == ([field, paused], [])
    driver.double_click(label)
    assert field in app.scenes and not started


def test_restarting_keeps_the_seed(driver, paused, match, started):
    driver.click("Restart")
    driver.click("Restart")
    assert started == [match]


@pytest.mark.parametrize(("label", "scene"), [("Change set-up", SetupScene), ("Quit to title", TitleScene)])
def test_leaving_once_confirmed(app, driver, paused, label, scene):
    driver.click(label)
    driver.click(label)
    assert [type(each) for each in app.scenes] == [scene]


def test_help_opens_from_the_pause_menu_and_lists_the_battle_keys(app, driver, paused):
    driver.click("How to play")
    assert isinstance(app.scene, HowToPlay)
    driver.press(Input.HELP)
    assert app.scene is paused
    listed = {action for rows in KEYS.values() for actions in rows.values() for action in actions}
    assert set(DEFAULTS) - listed == {Input.PREVIOUS_TIP, Input.FULL_SCREEN}
