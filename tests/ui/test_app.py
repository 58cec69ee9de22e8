import os
import subprocess
import sys

import pygame
import pytest

from gambeson.ui.kit.devices import fitting_size
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scaling import SMALLEST_VIEW, scale_for
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button


class Probe(Scene):
    def __init__(self, app, overlay=False):
        super().__init__(app)
        self.overlay = overlay
        self.views, self.actions = [], []
        self.elapsed, self.moving, self.closed = 0, False, False

    @property
    def animating(self):
        return self.moving

    def layout(self):
        self.views.append(tuple(round(side) for side in self.app.view.size))

    def handle(self, event):
        super().handle(event)
        if action := event.action:
            self.actions.append(action)

    def update(self, dt):
        self.elapsed += dt

    def draw(self, painter):
        if not self.overlay:
            painter.box(self.app.view, "#ff0000")

    def close(self):
        self.closed = True


@pytest.fixture
def probe(app, driver):
    app.push(Probe(app))
    driver.step()
    return app.scene


def test_a_still_scene_is_drawn_only_when_something_happens(app, driver, probe):
    assert not driver.step()
    driver.post(pygame.MOUSEMOTION, pos=(5, 5), rel=(0, 0), buttons=(0, 0, 0))
    assert [driver.step(), driver.step()] == [True, False]
    app.redraw()
    assert [driver.step(), driver.step()] == [True, False]
    probe.moving = True
    assert [driver.step(), driver.step()] == [True, True]


def test_an_overlay_dims_the_scene_below_and_stops_its_input_and_time(app, driver, probe):
    elapsed = probe.elapsed
    overlay = Probe(app, overlay=True)
    app.push(overlay)
    driver.press(Input.END_TURN)
    assert (probe.actions, probe.elapsed, overlay.actions) == ([], elapsed, [Input.END_TURN])
    assert 60 < driver.screenshot().get_at((800, 450)).r < 200
    app.pop()
    assert overlay.closed
    assert driver.screenshot().get_at((800, 450)).r == 255


def test_showing_a_scene_closes_all_others(app, probe):
    app.push(Probe(app, overlay=True))
    app.show(Probe(app))
    assert probe.closed and len(app.scenes) == 1


def test_every_scene_in_the_stack_follows_a_resize(app, driver, probe):
    app.push(Probe(app, overlay=True))
    driver.resize((1280, 720))
    assert probe.views == app.scene.views == [(1600, 900), SMALLEST_VIEW]


@pytest.mark.parametrize(
    "size", [(1280, 720), (1280, 1024), (1366, 768), (3440, 1440), (3840, 2160), (900, 500)]
)
@pytest.mark.parametrize("preference", [0.8, 1, 2])
def test_the_smallest_view_always_fits(size, preference):
    scale = scale_for(size, preference)
    assert size[0] / scale >= SMALLEST_VIEW[0] - 1e-6 and size[1] / scale >= SMALLEST_VIEW[1] - 1e-6


@pytest.mark.parametrize(
    ("desktop", "window"),
    [((1920, 1080), (1600, 900)), ((1366, 768), (1280, 720)), ((1024, 600), (1024, 600))],
)
def test_the_window_fits_the_desktop(desktop, window):
    assert fitting_size(desktop) == window


def test_a_held_key_repeats_only_where_that_is_harmless(driver, probe):
    for action in (Input.END_TURN, Input.END_TURN, Input.CURSOR_UP, Input.CURSOR_UP):
        driver.hold(action)
    assert probe.actions == [Input.END_TURN, Input.CURSOR_UP, Input.CURSOR_UP]


def test_a_double_click_does_not_reach_into_the_next_scene(app, driver, probe):
    pressed, following = [], Probe(app)
    following.controls.replace([Button("Quit", lambda: pressed.append("Quit"), (0, 0, 100, 40))])
    probe.controls.replace([Button("Next", lambda: app.show(following), (0, 0, 100, 40))])
    driver.double_click("Next")
    assert app.scene is following and not pressed
    driver.click("Quit")
    assert pressed == ["Quit"]


def test_closing_the_window_ends_the_loop(app, driver, probe):
    driver.post(pygame.QUIT)
    app.run()
    assert not app.running


def open_app(**environment):
    script = """
from gambeson.errors import BadInput
from gambeson.ui.app.routes import open_app
try:
    print("sound:", open_app().sounds.audible)
except BadInput as error:
    print(error)
"""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    kept["PYTHONPATH"] = os.pathsep.join(sys.path)
    return subprocess.run(
        [sys.executable, "-c", script], env=kept | environment, capture_output=True, text=True
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_it_names_the_commands_that_need_none(environment):
    result = open_app(**environment)
    assert "no display" in result.stdout and "odds, sim, check and render" in result.stdout
    assert result.stderr == ""


def test_with_no_sound_device_it_opens_without_complaint():
    result = open_app(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="alsa", AUDIODEV="missing")
    assert (result.stdout, result.stderr) == ("sound: False\n", "")
