from dataclasses import replace

import pytest

from gambeson.battle.scenario import Side
from gambeson.ui.kit.layout import layout_faults
from tools.shots import SHOTS

LONG_NAME = "Sir Reginald Featherstonehaugh the Third"


@pytest.fixture
def faults(app, driver):
    driver.draws = False
    app.preferences = replace(app.preferences, ui_scale=1.5)
    driver.resize((1280, 720))

    def found():
        assert app.scale == 1.5
        every = layout_faults(app.scene.controls.widgets, app.painter, app.view)
        return [fault for fault in every if not fault.startswith("cut")]

    return found


@pytest.mark.parametrize("shot", ["lab", "replay-take-over", "arena-fighters", "workbench-solve"])
def test_a_screen_fits_the_tightest_view(app, faults, shot):
    SHOTS[shot](app)
    assert faults() == []


def test_the_workbench_shows_its_panels_in_turn(app, driver, faults):
    SHOTS["workbench"](app)
    session = app.scene.session
    corner = session.bench.corner(Side.B)
    session.edit(Side.B, corner._replace(sheet=replace(corner.sheet, name=LONG_NAME)))
    for tab, label in (("Orange", "Orange armor"), ("Rule", "Save house rule")):
        driver.click(f"Change: {tab}")
        assert label in driver.labels()
        assert faults() == []


def test_four_panes_fit_with_a_long_name(app, faults):
    SHOTS["arena-duel"](app)
    arena = app.scene
    arena.count, arena.lineup.sheets = 4, tuple(replace(each, name=LONG_NAME) for each in arena.lineup.sheets)
    arena.restart()
    assert faults() == []
