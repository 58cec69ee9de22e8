"""A display scaled to 150% or 200%, where a window has more pixels than the points that SDL counts."""

import pygame
import pytest

from gambeson.ui.app.routes import open_app
from gambeson.ui.kit.devices import open_window
from gambeson.ui.kit.scaling import scale_for
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets.button import Button
from gambeson.ui.kit.widgets.entry import NameEntry
from tests.ui.driver import Driver


class DenseWindow:
    density = 2

    def __init__(self, title, size, allow_high_dpi=False, **_):
        self.size, self._sharp, self._surface = size, allow_high_dpi, pygame.Surface((1, 1))

    def get_surface(self):
        pixels = tuple(round(side * (self.density if self._sharp else 1)) for side in self.size)
        if self._surface.size != pixels:
            self._surface = pygame.Surface(pixels)
        return self._surface

    def __getattr__(self, name):
        return lambda *_: None


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    app = open_app((800, 450))
    app.show(Scene(app))
    pygame.event.clear()
    yield app
    app.close()


@pytest.mark.parametrize("density", [1.25, 1.5, 2])
@pytest.mark.parametrize("preference", [0.8, 1, 1.1])
def test_the_interface_is_as_large_as_on_a_plain_display(density, preference):
    for width, height in [(1280, 720), (1500, 850), (1920, 1080)]:
        dense = scale_for((width * density, height * density), preference, density=density)
        assert dense == pytest.approx(density * scale_for((width, height), preference))


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_click_lands_after_the_window_has_moved_to_another_display(app, density):
    clicks = []
    button = Button("Go", lambda: clicks.append(app.pointer))
    button.rect = pygame.FRect(1200, 700, 60, 30)
    app.scene.controls.replace([button])
    app.window.density = density
    Driver(app).click(pygame.Vector2(button.rect.center) * 800 / app.view.width)
    assert app.size == (800 * density, 450 * density)
    assert len(clicks) == 1 and clicks[0].distance_to(button.rect.center) < 2
    assert app.preferences.window_size is None


@pytest.mark.parametrize(("driver", "desktop"), [("windows", (1920, 1080)), ("cocoa", (960, 540))])
def test_the_first_window_leaves_room_on_the_desktop(app, monkeypatch, driver, desktop):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert open_window().get_surface().size == (1766, 994)


def test_the_size_is_remembered_in_points(app):
    Driver(app).resize((900, 500))
    assert (app.size, app.preferences.window_size) == ((1800, 1000), (900, 500))


def test_an_input_method_is_placed_at_the_caret_in_points(app, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    entry = NameEntry(app, print)
    entry.rect = pygame.FRect(600, 400, 400, 38)
    app.scene.controls.replace([entry])
    Driver(app).type("Aldous")
    caret = pygame.Vector2(612 + app.painter.measure("Aldous", entry.size), entry.rect.centery)
    assert (caret * app.scale / 2).distance_to(places[-1].center) < 2
