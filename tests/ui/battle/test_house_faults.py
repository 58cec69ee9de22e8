"""A house rule that fails in play does not cost the battle."""

import pytest

from gambeson.battle import events as ev
from gambeson.battle.scenario import Side
from gambeson.rules.house.script import scripted
from gambeson.ui.battle.guidance import objection
from gambeson.ui.dialogs.fault import FaultNotice
from gambeson.ui.kit.keys import Input

FIELD = """
    .  .    .     .
    .  .a>  .n<  .
    .  .    .     .
"""
# It fails only for the fighters of these tests, so it passes its trial on loading.
FUSSY = '''
from gambeson.house import HP, Result, Rule


class Fussy(Rule):
    """Nothing happens."""

    def layout(self):
        return (HP,)

    def strike(self, blow, dice):
        if blow.attacker.sheet.name == "Fighter":
            raise ValueError("not thought of")
        return blow.ends(Result.PARRIED)
'''


@pytest.fixture
def faulty(tmp_path):
    return scripted(FUSSY, tmp_path / "fussy.py", "fussy")


def change_to_another(seat):
    seat.type("classic")
    seat.press(Input.CONFIRM)
    assert seat.scene is seat.screen


def test_a_forecast_that_fails_gets_one_notice(seat, faulty):
    seat.open(FIELD, faulty)
    seat.hover(seat.at((2, 1)))
    assert isinstance(seat.scene, FaultNotice)
    assert "fussy.py" in seat.scene.text
    seat.click("Go back")
    seat.hover(seat.at((0, 0)))
    seat.click(seat.at((2, 1)))
    seat.screenshot()
    assert seat.scene is seat.screen
    assert objection(seat.planner).startswith("The rule fails")

    seat.press(Input.PICK_RULE)
    change_to_another(seat)
    seat.ready()
    seat.click(seat.at((2, 1)))
    assert seat.happened(ev.Struck)


def test_a_computer_that_fails_waits_for_another_rule(seat, faulty):
    seat.open(FIELD, faulty, "solo")
    seat.end_turn()
    seat.until(lambda: isinstance(seat.scene, FaultNotice))
    seat.click("Go back")
    seat.wait(3)
    assert seat.scene is seat.screen
    assert seat.battle.view.progress.turn is Side.B

    seat.click("Try again")
    seat.until(lambda: isinstance(seat.scene, FaultNotice))
    seat.click("Change the rule")
    change_to_another(seat)
    seat.ready()
    assert seat.happened(ev.Struck)
