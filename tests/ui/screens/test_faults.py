"""A user's faulty file never closes the game."""

import pytest

from gambeson.errors import BadInput
from gambeson.ui.dialogs.fault import FaultNotice
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Remedy, Scene
from gambeson.ui.screens.title.scene import TitleScene


@pytest.fixture(params=["handle", "update", "draw", "layout"])
def faulty(request, app, driver):
    """A scene that has just failed, and fails again until its remedy is taken."""

    def fail(*_):
        raise BadInput("mine.py, line 3: division by zero")

    scene = Scene(app)
    app.push(scene)
    setattr(scene, request.param, fail)
    scene.remedies = lambda error: [Remedy("Mend", lambda: delattr(scene, request.param))]
    driver.resize((1280, 720))
    driver.hover((5, 5))
    return scene


def test_the_scene_survives_and_its_remedy_is_the_first_offer(app, driver, faulty):
    assert [type(each) for each in app.scenes] == [Scene, FaultNotice]
    assert app.scene.text == "mine.py, line 3: division by zero" and driver.screenshot()
    driver.press(Input.CONFIRM)
    driver.hover((9, 9))
    assert app.scenes == [faulty] and app.running


def test_there_is_always_a_way_out(app, driver, faulty):
    driver.click("Quit to title")
    assert [type(each) for each in app.scenes] == [TitleScene]
