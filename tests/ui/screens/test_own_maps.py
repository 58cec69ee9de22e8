import pygame
import pytest

from gambeson.files.folders import maps_folder
from gambeson.files.maps import shipped_maps
from gambeson.files.starters import write_starter
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.scene import Scene


@pytest.fixture
def drop(driver, tmp_path):
    path = write_starter("map", str(tmp_path / "ford"))[0]

    def dropped():
        driver.post(pygame.DROPFILE, file=str(path))
        driver.step()

    return dropped


def test_a_map_dropped_on_the_title_is_set_up_and_listed_once(app, driver, drop, started):
    app.routes.to_title()
    drop()
    driver.click("Rule")
    drop()
    assert len(app.scene.maps) == len(shipped_maps()) + 1
    driver.click("Fight")
    assert started[0].scenario.title == "Ford"


def test_a_map_dropped_elsewhere_waits_for_the_next_set_up(app, driver, drop, match):
    app.show(battle := Scene(app))
    drop()
    driver.click("OK")
    assert app.scenes == [battle]
    app.routes.to_setup(match)
    driver.click("Map: previous")
    assert app.scene.match.scenario.title == "Ford"


def test_a_broken_map_in_the_folder_is_explained_and_passed_over(app, driver, match, house_folder):
    write_starter("map", str(maps_folder() / "ford"))
    (maps_folder() / "torn.tmj").write_text("{")
    app.routes.to_setup(match)
    driver.click("Map: previous")
    assert isinstance(app.scene, Notice) and "torn.tmj" in app.scene.text
    driver.click("OK")
    assert app.scene.match.scenario.title == "Ford"
    driver.click("Map: next")
    assert app.scene.match.scenario == match.scenario
