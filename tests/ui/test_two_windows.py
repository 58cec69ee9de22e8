"""Two windows with one home folder. A window's files go through its autosaver, so each has its own."""

from contextlib import contextmanager

import pytest

from gambeson.battle.commands import Face, Move
from gambeson.campaign import Journal
from gambeson.campaign.under_way import campaigns
from gambeson.field.geometry import Facing
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.saves import load, shelf
from gambeson.match.autosave import Autosaver
from gambeson.ui.app.opening import open_save
from gambeson.ui.hud.preview import Preview
from gambeson.ui.screens.campaign.camp import CampScene
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.journey import resume
from gambeson.ui.screens.campaign.shelf import ask_to_delete
from tests.campaign.staged import fresh
from tests.ui.battle.seat import Seat

OPENING, HERE, THERE = Move(2, (1, 2)), Face(1, Facing.NORTH), Face(1, Facing.SOUTH)


@pytest.fixture
def seat(app, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    monkeypatch.setattr(Preview, "show", lambda *_: None)
    app.autosaver = Autosaver()
    return Seat(app, draws=False)


@contextmanager
def second_window(app):
    first = app.scenes, app.autosaver
    app.scenes, app.autosaver = [], Autosaver()
    yield
    app.routes.to_title()
    app.scenes, app.autosaver = first


def order(app, command):
    app.scene.director.order(command)
    app.scene.director.skip()
    app.autosaver.writer.flush()


def begun(seat):
    seat.open(". . . .\n. .a> .n< .\n.b> . . .", "classic")
    order(seat.app, OPENING)
    return seat.screen.autosave.path


def test_a_battle_played_on_in_both_is_kept_both_ways(app, seat):
    path = begun(seat)
    with second_window(app):
        open_save(app, path)
        order(app, THERE)
    order(app, HERE)
    assert {tuple(load(each.path).commands) for each in shelf.entries()} == {
        (OPENING, HERE),
        (OPENING, THERE),
    }


def test_a_battle_that_one_has_left_goes_on_in_the_same_file(app, seat):
    path = begun(seat)
    app.routes.to_title()
    with second_window(app):
        open_save(app, path)
        order(app, THERE)
    assert list(path.parent.iterdir()) == [path] and load(path).commands == [OPENING, THERE]


@pytest.mark.parametrize("in_battle", [False, True])
def test_a_campaign_is_open_in_one_at_a_time(app, seat, in_battle):
    path = Journal.start(fresh()).path
    resume(app, path)
    if in_battle:
        seat.click("March on")
        seat.click("To battle")
    with second_window(app):
        resume(app, path)
        assert "open in another window" in app.scene.text
        ask_to_delete(app, campaigns(), lambda: None)
        seat.click("Delete it")
        assert "open in another window" in app.scene.text and path.exists()
    app.routes.to_campaign()
    with second_window(app):
        resume(app, path)
        assert isinstance(app.scene, CampaignBattle if in_battle else CampScene)
