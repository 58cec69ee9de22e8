from dataclasses import replace

from gambeson.files.maps import load_map
from gambeson.ui.kit.keys import Input
from tests.files.drawn import layer, thing, write_map


def test_walls_are_chosen_in_set_up_and_remembered(app, driver, match, tmp_path):
    path = write_map(tmp_path, layer("????", "????"), thing('x="16" width="16" height="16"'))
    app.routes.to_setup(replace(match, scenario=load_map(path)))
    set_up = app.scene
    driver.click("Walls")
    driver.tab_to("Walls")
    driver.press(Input.CONFIRM)
    assert not set_up.match.scenario.board.standable((1, 0))
    assert not load_map(path).board.standable((1, 0))
    driver.click("Reset")
    assert set_up.match.scenario.board.standable((1, 0))
    assert load_map(path).board.standable((1, 0))


def test_a_shipped_map_offers_no_choice_of_walls(app, driver, match):
    app.routes.to_setup(match)
    assert "Walls" not in driver.labels()
