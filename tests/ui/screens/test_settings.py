import pygame
import pytest

from gambeson.files.preferences import INSTANT, Preferences, PreferencesFile
from gambeson.ui.app.routes import open_app
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.key_settings import KeySettings, name_of
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.remapping import REMAPPABLE, names_of, rebound
from gambeson.ui.kit.scene import Scene
from gambeson.ui.screens.title.scene import TitleScene
from tests.ui.driver import Driver

CHOSEN = Preferences(volume=0, speed=INSTANT, reduced_motion=True, ui_scale=0.9)


@pytest.fixture
def driver(app):
    app.push(TitleScene(app))
    driver = Driver(app, draws=False)
    driver.click("Settings")
    return driver


def test_by_mouse_alone_and_back_again(app, driver):
    driver.drag("Volume", (0, 0))
    for label in ("Animation speed: Instant", "Reduced motion", "Interface size: 90%"):
        driver.click(label)
    driver.step()
    assert (app.preferences, app.scale) == (CHOSEN, 0.9)
    driver.click("Reset")
    assert app.preferences == Preferences()


def test_by_keyboard_alone(app, driver):
    down, left = Input.CURSOR_DOWN, Input.CURSOR_LEFT
    driver.press(Input.FIRST, down, down, left, left)
    driver.tab_to("Reduced motion")
    driver.press(Input.CONFIRM, down, left)
    assert app.preferences == CHOSEN


def test_the_pause_menu_leads_here_too(app, driver, match):
    app.show(PauseMenu(app, match))
    driver.click("Settings")
    assert isinstance(app.scene, SettingsMenu)


def test_a_key_in_use_is_exchanged_and_the_player_is_told(app, driver):
    driver.click("Change keys")
    driver.click("End turn")
    driver.press(pygame.K_f)
    assert [driver.widget(label).key for label in ("End turn", "Face")] == ["F", "E"]
    assert "“Face” had that key, and is now E" in app.scene.news
    driver.click("Undo")
    driver.press(Input.CANCEL)
    assert isinstance(app.scene, KeySettings) and app.keys.label(Input.UNDO) == "Z"
    driver.click("Reset keys")
    assert app.keys.label(Input.END_TURN) == "E"


@pytest.mark.parametrize("action", [Input.FULL_SCREEN, Input.NEXT_TIP])
def test_no_remapping_takes_enter_from_a_menu(app, driver, action):
    enter = app.keys.chord(Input.CONFIRM)
    app.prefer(keys=names_of(rebound(app.keys.bindings, action, enter).bindings))
    driver.tab_to("Reduced motion")
    driver.press(pygame.K_RETURN)
    assert app.preferences.reduced_motion and not app.preferences.full_screen


def test_every_key_fits_the_smallest_window_at_the_largest_size(app, driver):
    driver.resize((1280, 720))
    driver.click("Interface size: 150%")
    driver.step()
    driver.click("Change keys")
    assert {name_of(action) for action in REMAPPABLE} <= set(driver.labels())
    assert app.preferences.ui_scale == 1.5
    assert layout_faults(app.scene.controls.widgets, app.painter, app.view) == []


def test_settings_outlast_the_game_and_a_bad_value_gets_a_notice(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text("version = 1\nvolume = 11")
    first = open_app((1280, 720), PreferencesFile(path))
    first.push(Scene(first))
    first.step(0, draw=False)
    assert isinstance(first.scene, Notice) and "line 2: volume must be" in first.scene.text
    first.prefer(volume=0.25, keys={"end_turn": ("backspace",)})
    first.close()
    second = open_app((1280, 720), PreferencesFile(path))
    assert (second.sounds.volume, second.keys.label(Input.END_TURN)) == (0.25, "Bksp")
    second.close()
