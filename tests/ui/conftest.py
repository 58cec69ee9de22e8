import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest

from gambeson.ui.app.routes import open_app
from tests.ui.driver import Driver


@pytest.fixture
def app():
    app = open_app((1600, 900))
    app.sounds.set_volumes(0, 0)  # reading the sounds again for each window would outlast most tests
    pygame.event.clear()
    yield app
    app.close()


@pytest.fixture
def driver(app):
    return Driver(app)
