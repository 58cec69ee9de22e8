from dataclasses import replace

import pygame
import pytest

from gambeson.battle.scenario import Side
from gambeson.files.sheets import FighterShelf, roster
from gambeson.ui.dialogs.fighter_picker import FighterPicker
from gambeson.ui.dialogs.squad_picker import SquadPicker
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.scaling import TIGHT_VIEW
from tools.campaign_shots import CAMPAIGN_SHOTS

LONG = "Wilhelmina Featherstonehaugh the Younger"


def crowd():
    knight = roster()["knight"]
    return FighterShelf({f"own-{n}": replace(knight, name=f"Guard {n:03}") for n in range(500)}, [])


def test_typing_finds_one_of_many_fighters(app, driver):
    picked = []
    app.routes.to_title()
    app.push(FighterPicker(app, "Who?", crowd(), Side.A, picked.append))
    driver.step()
    driver.post(pygame.TEXTINPUT, text="nobody")
    driver.press(Input.CONFIRM, Input.CANCEL)
    assert not picked and len(app.scene.found) == 500
    driver.post(pygame.TEXTINPUT, text="049 GUARD")
    driver.press(Input.CONFIRM)
    assert picked == ["own-49"]


def test_two_people_start_with_equal_squads(app, driver):
    app.routes.to_title()
    driver.click("Fight a friend")
    blue, red = ([each.sheet for each in app.scene.match.scenario.squad(side)] for side in Side)
    assert sorted(each.name for each in blue) == sorted(each.name for each in red)


SCREENS = {
    "title": lambda app, match: app.routes.to_title(),
    "set-up": lambda app, match: app.routes.to_setup(match),
    "hot-seat": lambda app, match: app.routes.to_setup(replace(match, players=(None, None))),
    "draft": lambda app, match: app.routes.to("draft", replace(match, players=(None, None))),
    "squad": lambda app, match: app.show(SquadPicker(app, match, Side.A, print)),
    "saved": lambda app, match: app.routes.to("saved_battles"),
    "outset": lambda app, match: app.routes.to_campaign(),
    **{
        name: lambda app, match, name=name: CAMPAIGN_SHOTS[f"campaign-{name}"](app)
        for name in ("new", "camp", "road-later", "spoils", "event", "defeat")
    },
}


@pytest.mark.parametrize("name", SCREENS)
def test_the_menus_fit_the_tight_view(app, match, monkeypatch, name):
    first, *rest = match.scenario.placements
    scenario = replace(match.scenario, placements=(first._replace(name=LONG), *rest))
    view = pygame.FRect((0, 0), TIGHT_VIEW)
    monkeypatch.setattr(type(app), "view", property(lambda app: view.copy()))
    SCREENS[name](app, replace(match, scenario=scenario))
    faults = layout_faults(app.scene.controls.widgets, app.painter, view)
    assert [each for each in faults if "Feather" not in each] == []
