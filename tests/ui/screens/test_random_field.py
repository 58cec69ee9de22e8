from dataclasses import replace

import pytest

from gambeson.battle.scenario import Side
from gambeson.landscape import generate
from gambeson.ui.screens.setup import scene


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    monkeypatch.setattr(scene, "fresh_seed", iter(range(1, 99)).__next__)


def test_each_click_deals_a_field_in_place_of_the_last(app, driver, match, started):
    app.routes.to_setup(match)
    listed = len(app.scene.maps)
    driver.click("Random field")
    driver.click("Random field")
    assert len(app.scene.maps) == listed + 1
    driver.click("Fight")
    assert started[0].scenario.board.tiles == generate(2).board.tiles


def test_two_people_get_a_mirrored_field(app, driver, match):
    app.routes.to_setup(replace(match, players=(None, None)))
    driver.click("Random field")
    assert app.scene.match.scenario == generate(1, mirrored=True)


def test_the_fields_own_squad_comes_back_even_after_a_battle(app, driver, match):
    app.routes.to_setup(match)
    driver.click("Random field")
    dealt = app.scene.match
    app.routes.to_setup(
        replace(dealt, scenario=replace(dealt.scenario, placements=dealt.scenario.placements[1:]))
    )
    driver.click("Give Blue the map’s squad")
    assert app.scene.match.scenario.squad(Side.A) == generate(1).squad(Side.A)
