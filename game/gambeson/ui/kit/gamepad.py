"""Gamepads, through SDL's game controller layer: what each button means, and what it is called."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Event
from pygame._sdl2 import controller

from gambeson.ui.kit.events import Press
from gambeson.ui.kit.keys import REPEATING, Input

REPEAT_DELAY, REPEAT_INTERVAL = 0.32, 0.09  # seconds
# Shares of an axis's travel. The gap between them keeps a trembling thumb from pressing twice.
PUSHED, LET_GO = 0.55, 0.35
FULL_TRAVEL = 32767

# Buttons go by an Xbox pad's names. A trigger is held, as Shift is. An action's hint is its first entry.
LAYOUT = {
    "A": Input.CONFIRM,
    "B": Input.CANCEL,
    "X": Input.ATTACK,
    "Y": Input.NEXT_FIGHTER,
    "LB": Input.PREVIOUS_CONTROL,
    "RB": Input.NEXT_CONTROL,
    "Back": Input.END_TURN,
    "Start": Input.CANCEL,
    "L3": Input.FIT,
    "R3": Input.FROM_ABOVE,
    "Up": Input.CURSOR_UP,
    "Down": Input.CURSOR_DOWN,
    "Left": Input.CURSOR_LEFT,
    "Right": Input.CURSOR_RIGHT,
    "LT+A": Input.MOVE,
    "LT+B": Input.UNDO,
    "LT+X": Input.FACE,
    "LT+Y": Input.WHAT_IF,
    "LT+LB": Input.MORE_DEFENSE,
    "LT+RB": Input.MORE_ATTACK,
    "LT+Back": Input.NEXT_TIP,
    "LT+Start": Input.HELP,
    "LT+Up": Input.PICK_RULE,
    "LT+Down": Input.LOAD_DICE,
    "LT+Left": Input.PREVIOUS_RULE,
    "LT+Right": Input.NEXT_RULE,
    "RT+A": Input.STANDING_ORDER,
    "RT+B": Input.SPEED,
    "RT+X": Input.THREATS,
    "RT+Y": Input.LOG,
    "RT+LB": Input.STAKE_LESS,
    "RT+RB": Input.STAKE_MORE,
    "RT+Back": Input.ARRANGE,
    "RT+Start": Input.SAVE,
    "RT+Up": Input.ZOOM_IN,
    "RT+Down": Input.ZOOM_OUT,
    "RT+Left": Input.ROTATE_LEFT,
    "RT+Right": Input.ROTATE_RIGHT,
    "LT+RT+Start": Input.FULL_SCREEN,
    "LT+RT+Up": Input.PAGE_UP,
    "LT+RT+Down": Input.PAGE_DOWN,
    "LT+RT+Left": Input.FIRST,
    "LT+RT+Right": Input.LAST,
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_STEERING = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
}
_PANNING = {
    pygame.CONTROLLER_AXIS_RIGHTX: (Input.PAN_LEFT, Input.PAN_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (Input.PAN_UP, Input.PAN_DOWN),
}
PANNING = frozenset(action for pair in _PANNING.values() for action in pair)
_STICK = "stick"

_PLAYSTATION = re.compile(r"\bPS[345]\b|playstation|dualshock|dualsense", re.IGNORECASE)
_PLAYSTATION_NAMES = {
    **{"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle"},
    **{"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "Back": "Share", "Start": "Options"},
}


def hints_for(pad_name: str) -> dict[Input, str]:
    """What to print for each action that has a button on such a pad."""
    names = _PLAYSTATION_NAMES if _PLAYSTATION.search(pad_name) else {}
    return dict.fromkeys(PANNING, "Right stick") | {
        action: "+".join(names.get(part, part) for part in buttons.split("+"))
        for buttons, action in reversed(LAYOUT.items())
    }


@dataclass
class _Hold:
    action: Input | None
    wait: float = REPEAT_DELAY  # until it repeats


@dataclass
class _Grip:
    """What the hands on one pad are doing."""

    tilt: dict[int, float] = field(default_factory=dict)  # by axis, from -1 to 1
    pushed: dict[int, int] = field(default_factory=dict)  # by axis: -1, 0 or 1
    steering: str = ""  # the left stick, as a button of the d-pad
    holds: dict[str, _Hold] = field(default_factory=dict)

    def press(self, button: str, source: str) -> Press:
        triggers = [name for axis, name in TRIGGERS.items() if self.pushed.get(axis)]
        action = LAYOUT.get("+".join([*triggers, button]))
        self.holds[source] = _Hold(action)
        return _press(action)

    def move(self, axis: int, tilt: float) -> Press | None:
        before, way = self.pushed.get(axis, 0), 1 if tilt > 0 else -1
        self.tilt[axis] = tilt
        self.pushed[axis] = now = way if abs(tilt) > (LET_GO if way == before else PUSHED) else 0
        if axis in _STEERING:
            return self._steer()
        if axis in _PANNING and now != before:
            self.holds.pop(str(axis), None)
            if now:
                self.holds[str(axis)] = _Hold(action := _PANNING[axis][now > 0])
                return _press(action)
        return None

    def _steer(self) -> Press | None:
        """One way at a time, and the same one for as long as the stick leans to it."""
        ways = {
            names[self.pushed[axis] > 0]: abs(self.tilt[axis])
            for axis, names in _STEERING.items()
            if self.pushed.get(axis)
        }
        if self.steering in ways:
            return None
        self.steering = max(ways, key=ways.__getitem__, default="")
        self.holds.pop(_STICK, None)
        return self.press(self.steering, _STICK) if self.steering else None


def _press(action: Input | None) -> Press:
    return Press(action, action, by_pad=True)


class Gamepads:
    """Every pad that is plugged in. Any of them plays."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}  # SDL reports only on those that are open
        self._names: dict[int, str] = {}
        self._grips: dict[int, _Grip] = {}
        self._latest: int | None = None

    def start(self) -> None:
        with suppress(pygame.error):  # a system without pad support still has its keyboard
            pygame.joystick.init()
            controller.init()
            for index in range(controller.get_count()):
                self._plug_in(index)

    @property
    def hints(self) -> dict[Input, str] | None:
        """For the pad that was last used, unless it has been unplugged."""
        return None if self._latest is None else hints_for(self._names.get(self._latest, ""))

    def read(self, event: Event) -> Press | None:
        press = None
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                press = self._grip(event).press(BUTTONS[event.button], BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._grip(event).holds.pop(BUTTONS[event.button], None)
            case pygame.CONTROLLERAXISMOTION:
                press = self._grip(event).move(event.axis, event.value / FULL_TRAVEL)
        if press:
            self._latest = event.instance_id
        return press

    def repeats(self, dt: float) -> list[Press]:
        """SDL repeats keys, but not buttons."""
        due = []
        for hold in self._holds:
            hold.wait -= dt
            if hold.wait <= 0 and hold.action in REPEATING:
                hold.wait = REPEAT_INTERVAL
                due.append(_press(hold.action))
        return due

    def held(self, action: Input) -> bool:
        return any(hold.action is action for hold in self._holds)

    def let_go(self) -> None:
        self._grips.clear()

    @property
    def _holds(self) -> list[_Hold]:
        return [hold for grip in self._grips.values() for hold in grip.holds.values()]

    def _grip(self, event: Event) -> _Grip:
        return self._grips.setdefault(event.instance_id, _Grip())

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # it is no gamepad, or has already gone again
            pad = controller.Controller(index)
            number = pad.as_joystick().get_instance_id()
            self._open[number], self._names[number] = pad, pad.name or ""

    def _unplug(self, number: int) -> None:
        self._grips.pop(number, None)
        self._names.pop(number, None)
        if pad := self._open.pop(number, None):
            pad.quit()
        if self._latest == number:
            self._latest = None
