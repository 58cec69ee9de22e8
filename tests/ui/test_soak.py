import signal

import pytest

from gambeson.errors import BadInput
from gambeson.ui.screens.saved_battles.scene import SavedBattles
from tools.soak.screens import Run

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="the soak finds hangs by a signal")


def test_random_input_breaks_nothing():
    run = Run(1, ["melee", "squads"], seconds=5).play()
    assert not run.failure
    assert run.spent["BattleScene"] and run.spent["SquadPicker"] and run.inputs > 30


@pytest.mark.parametrize("error", [ZeroDivisionError("planted"), BadInput("planted")])
def test_an_error_is_reported_even_if_the_game_would_carry_on(monkeypatch, error):
    def fail(scene, dt):
        raise error

    monkeypatch.setattr(SavedBattles, "update", fail)
    failure = Run(7, ["saves"], seconds=1).play().failure
    assert "seed 7" in failure and "enter saves" in failure and "planted" in failure
