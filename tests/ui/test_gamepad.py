import ctypes
from pathlib import Path

import pygame
import pytest

from gambeson.battle.events import Moved
from gambeson.field.geometry import steps_between
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.kit.gamepad import BUTTONS, FULL_TRAVEL, LAYOUT, TRIGGERS, hints_for
from gambeson.ui.kit.keys import Input
from tests.ui.battle.seat import Seat

CODES = {name: code for code, name in (*BUTTONS.items(), *TRIGGERS.items())}
DUEL = ". . . . . . . .\n. .a> .n< . . . . .\n. . . . . . . ."
APART = ".a> . . . . . . . . . . .n<"


class Pad(Seat):
    def tilt(self, axis, share):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=round(share * FULL_TRAVEL))
        self.step()

    def button(self, kind, name):
        self.post(kind, instance_id=7, button=CODES[name])
        self.step()

    def tap(self, *chords):
        for chord in chords:
            *triggers, name = chord.split("+")
            for trigger in triggers:
                self.tilt(CODES[trigger], 1)
            self.button(pygame.CONTROLLERBUTTONDOWN, name)
            self.button(pygame.CONTROLLERBUTTONUP, name)
            for trigger in triggers:
                self.tilt(CODES[trigger], 0)

    def use(self, label):
        controls = self.scene.controls
        for _ in range(len(controls.widgets) + 1):
            self.tap("RB")
            if controls.focused.label == label:
                return self.tap("A")
        raise AssertionError(f"RB never reaches {label!r} among {list(self.labels())}")


@pytest.fixture
def pad(app):
    return Pad(app, draws=False)


def test_from_the_title_to_a_finished_battle(pad):
    pad.app.routes.to_title()
    pad.use("Fight the computer")
    pad.scene.seed.text = "1"  # so that every run fights the same battle
    pad.use("Fight")
    assert isinstance(pad.scene, BattleScene)
    planner, director = pad.scene.planner, pad.scene.director
    for _ in range(3000):
        if isinstance(pad.scene, ResultScene):
            break
        if not director.listening:
            pad.tap("X")  # skips the animation
            pad.step(0.1)
            continue
        pad.wait(0.5)
        if planner.view.progress.choice or planner.caution:
            pad.tap("A")
        elif planner.targets:
            pad.tap("X", "A")
        else:
            pad.tap("Back")
    assert isinstance(pad.scene, ResultScene)


def test_an_action_chosen_on_the_bar_is_aimed_and_then_taken(pad):
    pad.open(DUEL)
    pad.use("Trip")
    assert (pad.planner.chosen.id, pad.planner.cursor) == ("trip", (2, 1))
    pad.tap("A")
    assert pad.battle.commands[-1].action == "trip"


def test_b_leaves_the_bar_before_it_opens_the_menu(pad):
    pad.open(DUEL)
    pad.tap("RB")
    assert pad.scene.controls.focused.label == "Move"
    pad.tap("B")
    assert pad.scene is pad.screen and not pad.scene.controls.browsing
    pad.tap("B")
    assert pad.scene is not pad.screen


def test_a_prompt_is_answered_by_moving_over_it(pad):
    pad.open(DUEL, rule="opposed")
    pad.tap("X", "A")
    pad.ready()
    choice = pad.battle.view.progress.choice
    pad.tap("X")
    assert pad.battle.view.progress.choice == choice
    pad.tap("Right", "A")
    assert pad.battle.commands[-1].option == choice.options[1]


def test_a_held_stick_repeats_and_a_trembling_one_does_not(pad):
    pad.open(APART)
    pad.tap("Y")
    start, across = pad.planner.cursor, pygame.CONTROLLER_AXIS_LEFTX
    for share in (0.2, 0.6, 0.5, 0.6, 0.5):
        pad.tilt(across, share)
    assert steps_between(start, pad.planner.cursor) == 1
    pad.wait(0.5)
    pad.tilt(across, 0)
    reached = pad.planner.cursor
    assert steps_between(start, reached) > 2
    pad.wait(0.5)
    assert pad.planner.cursor == reached


def test_unplugging_leaves_nothing_held(pad):
    pad.open(APART)
    pad.tilt(pygame.CONTROLLER_AXIS_RIGHTY, -1)
    pad.button(pygame.CONTROLLERBUTTONDOWN, "Right")
    pad.tilt(CODES["LT"], 1)
    assert pad.app.input.held(Input.PAN_UP)
    pad.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    pad.step()
    assert not any(map(pad.app.input.held, Input))
    assert pad.widget("End turn").key == "E"
    pad.tap("A")
    assert pad.happened(Moved)


def test_hints_follow_what_was_last_used_and_the_camera_stays(pad):
    pad.open(DUEL)
    pad.press(Input.ZOOM_IN)
    pad.wait(1)
    zoom = pad.screen.stage.camera.cell
    for other in (lambda: pad.press(Input.NEXT_FIGHTER), lambda: pad.hover((5, 300))):
        pad.tap("Y")
        assert [pad.widget(each).key for each in ("End turn", "Undo", "Trip")] == ["Back", "LT+B", "RB"]
        other()
        assert pad.widget("End turn").key == "E"
    pad.wait(1)
    assert pad.screen.stage.camera.cell == zoom


def test_every_hint_is_a_button_that_does_it():
    hints = hints_for("Xbox One Controller")
    assert all(LAYOUT[hints[action]] is action for action in LAYOUT.values())
    assert hints_for("PS5 Controller")[Input.UNDO] == "L2+Circle"


def test_a_real_device_is_plugged_in_used_and_pulled_out(pad):
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("SDL is not where the Linux wheel keeps it")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # the test's window has no focus
    pad.open(APART)
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller: its axes, buttons and hats
    try:
        pad.step()
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        sdl.SDL_JoystickSetVirtualButton(stick, CODES["Right"], 1)
        pad.step()
        assert pad.app.keys.on_pad and pad.app.input.held(Input.CURSOR_RIGHT)
        sdl.SDL_JoystickClose(stick)
    finally:
        sdl.SDL_JoystickDetachVirtual(index)
    pad.step()
    assert not pad.app.keys.on_pad and not pad.app.input.held(Input.CURSOR_RIGHT)
