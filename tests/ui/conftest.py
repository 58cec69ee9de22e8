import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest

from gambeson.ui.kit.window import App
from tests.ui.driver import Driver


@pytest.fixture
def app():
    app = App((1600, 900))
    pygame.event.clear()
    yield app
    app.close()


@pytest.fixture
def driver(app):
    return Driver(app)
