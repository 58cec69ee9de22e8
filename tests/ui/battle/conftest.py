import pytest

from tests.ui.battle.seat import Seat


@pytest.fixture
def seat(app):
    return Seat(app, draws=False)
