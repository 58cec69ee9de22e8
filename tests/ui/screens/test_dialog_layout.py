from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.battle.scenario import Side
from gambeson.match.match import Match
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.key_settings import KeySettings
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.refight import Refight
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.save_dialog import BattleNameDialog
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.scaling import TIGHT_VIEW
from tests.ui.screens.test_result import CORRIDOR, RULES

LONG = "Aldith of the Long Road, Warden of Fords"
FIELD = replace(
    CORRIDOR, title=LONG, placements=(CORRIDOR.placements[0]._replace(name=LONG), *CORRIDOR.placements[1:])
)
MATCH = Setup(FIELD, RULES, (None, "normal"), seed=1)


def result(app, match=MATCH):
    battle = match.battle()
    Match(battle, {side: make_player("normal", 1) for side in Side}).play_out()
    return ResultScene(app, match, battle, print)


DIALOGS = {
    "notice": lambda app: Notice(app, f"Delete {LONG}?", "A long story. " * 200, deed=("Delete", print)),
    "help": HowToPlay,
    "keys": KeySettings,
    "settings": SettingsMenu,
    "pause": lambda app: PauseMenu(app, MATCH),
    "save": lambda app: BattleNameDialog(app, "Save this battle", LONG, print, print),
    "rules": lambda app: Refight(app, MATCH),
    "deploy": lambda app: DeployScene(app, MATCH, Side.A, print),
    "result": result,
    "hot seat": lambda app: result(app, replace(MATCH, players=(None, None))),
}


def open_tight(app, name):
    app.prefer(ui_scale=2)
    app.push(DIALOGS[name](app))
    assert app.view.size == pytest.approx(TIGHT_VIEW, abs=1)
    return app.scene


def faults(app):
    found = layout_faults(app.scene.controls.widgets, app.painter, app.view)
    return [fault for fault in found if not fault.startswith(f"cut: '{LONG[:6]}")]


@pytest.mark.parametrize("name", DIALOGS)
def test_every_dialog_fits_the_tight_view(app, name):
    open_tight(app, name)
    assert faults(app) == []


def test_a_narrow_picker_turns_over_to_the_rules_settings(app, driver):
    picker = open_tight(app, "rules")
    driver.click("Adjust it")
    assert picker.form in picker.controls.widgets
    assert [fault for fault in faults(app) if "by_class(" not in fault] == []  # an entry scrolls


@pytest.mark.parametrize(
    ("changes", "who"),
    [
        ({}, "you"),
        ({"binding": True}, "your band"),
        ({"players": ("hard", None)}, "the computer, hard"),
        ({"players": (None, None)}, "player 1"),
    ],
)
def test_the_result_says_who_won(app, changes, who):
    assert result(app, replace(MATCH, **changes)).outcome.startswith(f"Blue ({who}) wins. ")
