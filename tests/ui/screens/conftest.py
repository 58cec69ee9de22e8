import pygame
import pytest

from gambeson.match.setup import Setup
from gambeson.ui.app.routes import Router
from gambeson.ui.hud import map_list, preview


@pytest.fixture(autouse=True)
def previewed(monkeypatch):
    """The maps that were asked for. The diorama has tests of its own, and takes a while."""
    asked = []

    def still(scenario, size):
        asked.append(scenario)
        return pygame.Surface(size, pygame.SRCALPHA)

    monkeypatch.setattr(preview, "_still", still)
    return asked


@pytest.fixture
def started(monkeypatch):
    """The matches that were handed to the battle screen."""
    matches = []
    monkeypatch.setattr(Router, "to_battle", lambda self, match: matches.append(match))
    return matches


@pytest.fixture
def match():
    scenario = map_list.showpiece()
    return Setup(scenario, map_list.suggested_rules(scenario), (None, "normal"), seed=7)
