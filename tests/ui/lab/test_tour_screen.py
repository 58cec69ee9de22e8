from dataclasses import replace

from gambeson.lab.tour.scenes import tour
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.lab.scene import LabMenu
from gambeson.ui.screens.tour import open_tour
from tests.ui.panels import panel_faults


def test_the_whole_tour_plays_as_scripted_in_the_tightest_view(app, driver):
    driver.draws = False
    app.preferences = replace(app.preferences, ui_scale=1.5)
    driver.resize((1280, 720))
    app.routes.to("lab")
    driver.click("Take the tour")
    for stop in tour():
        scene = app.scene
        assert scene.stop is stop
        for step in scene.steps:
            driver.press(Input.CONFIRM)
            scene.director.skip()
            driver.step()
            assert scene.advice.words == step.words
            assert scene.battle.view.fighters == step.view.fighters
            assert panel_faults(scene, "Coach", "Figures") == []
        driver.press(Input.CONFIRM)
    assert isinstance(app.scene, LabMenu)


def test_only_free_play_takes_the_players_orders(app, driver):
    driver.draws = False
    open_tour(app)
    driver.press(Input.NEXT_RULE, Input.END_TURN)
    assert not app.scene.battle.commands
    driver.click("Play freely")
    assert not app.scene.battle.loaded
    driver.press(Input.NEXT_RULE)
    assert app.scene.director.rules != tour()[0].rules
