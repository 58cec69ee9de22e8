"""Named actions and their keys. Screens never look at a key itself."""

from enum import StrEnum, auto

import pygame

from gambeson.ui.kit.key_names import Chord


class Input(StrEnum):
    MOVE = auto()
    ATTACK = auto()
    SHOVE = auto()
    TRIP = auto()
    WITHDRAW = auto()
    DISARM = auto()
    THROW = auto()
    FIRST_POWER = auto()
    SECOND_POWER = auto()
    OTHER_POWER = auto()
    PICK_UP = auto()
    SWAP = auto()
    TEND = auto()
    SLOT_1 = auto()
    SLOT_2 = auto()
    SLOT_3 = auto()
    SLOT_4 = auto()
    SLOT_5 = auto()
    SLOT_6 = auto()
    MORE_DEFENSE = auto()
    MORE_ATTACK = auto()
    STAKE_LESS = auto()
    STAKE_MORE = auto()
    STANDING_ORDER = auto()
    REMEMBER = auto()
    FACE = auto()
    UNDO = auto()
    END_TURN = auto()
    NEXT_RULE = auto()
    PREVIOUS_RULE = auto()
    PICK_RULE = auto()
    WHAT_IF = auto()
    NEXT_FIGHTER = auto()
    CONFIRM = auto()
    CANCEL = auto()
    CURSOR_UP = auto()
    CURSOR_DOWN = auto()
    CURSOR_LEFT = auto()
    CURSOR_RIGHT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    ROTATE_LEFT = auto()
    ROTATE_RIGHT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIT = auto()
    FROM_ABOVE = auto()
    THREATS = auto()
    LOG = auto()
    SPEED = auto()
    ARRANGE = auto()
    LOAD_DICE = auto()
    RELOAD = auto()
    SAVE = auto()
    HELP = auto()
    NEXT_TIP = auto()
    PREVIOUS_TIP = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FULL_SCREEN = auto()
    # Only in menus:
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    FIRST = auto()
    LAST = auto()


POWER_KEYS = (Input.FIRST_POWER, Input.SECOND_POWER, Input.OTHER_POWER)
SLOT_KEYS = (Input.SLOT_1, Input.SLOT_2, Input.SLOT_3, Input.SLOT_4, Input.SLOT_5, Input.SLOT_6)

Bindings = dict[Input, tuple[Chord, ...]]


def _plain(*keys: int) -> tuple[Chord, ...]:
    return tuple(map(Chord, keys))


DEFAULTS: Bindings = {
    Input.MOVE: _plain(pygame.K_1, pygame.K_KP1),
    Input.ATTACK: _plain(pygame.K_2, pygame.K_KP2),
    Input.SHOVE: _plain(pygame.K_3, pygame.K_KP3),
    Input.TRIP: _plain(pygame.K_4, pygame.K_KP4),
    Input.WITHDRAW: _plain(pygame.K_5, pygame.K_KP5),
    Input.DISARM: _plain(pygame.K_6, pygame.K_KP6),
    Input.THROW: _plain(pygame.K_7, pygame.K_KP7),
    Input.FIRST_POWER: _plain(pygame.K_8, pygame.K_KP8),
    Input.SECOND_POWER: _plain(pygame.K_9, pygame.K_KP9),
    Input.OTHER_POWER: _plain(pygame.K_0, pygame.K_KP0),
    Input.PICK_UP: _plain(pygame.K_g),
    Input.SWAP: _plain(pygame.K_x),
    Input.TEND: _plain(pygame.K_h),
    Input.SLOT_1: _plain(pygame.K_q),
    Input.SLOT_2: _plain(pygame.K_y),
    Input.SLOT_3: _plain(pygame.K_u),
    Input.SLOT_4: _plain(pygame.K_LEFTBRACKET),
    Input.SLOT_5: _plain(pygame.K_RIGHTBRACKET),
    Input.SLOT_6: _plain(pygame.K_SLASH),
    Input.MORE_DEFENSE: _plain(pygame.K_c),
    Input.MORE_ATTACK: _plain(pygame.K_v),
    Input.STAKE_LESS: _plain(pygame.K_j),
    Input.STAKE_MORE: _plain(pygame.K_k),
    Input.STANDING_ORDER: _plain(pygame.K_p),
    Input.REMEMBER: _plain(pygame.K_m),
    Input.FACE: _plain(pygame.K_f),
    Input.UNDO: (Chord(pygame.K_z), Chord(pygame.K_z, ctrl=True)),
    Input.END_TURN: _plain(pygame.K_e),
    Input.NEXT_RULE: _plain(pygame.K_TAB),
    Input.PREVIOUS_RULE: (Chord(pygame.K_TAB, shift=True),),
    Input.PICK_RULE: _plain(pygame.K_r),
    Input.WHAT_IF: _plain(pygame.K_i),
    Input.NEXT_FIGHTER: _plain(pygame.K_n),
    Input.CONFIRM: _plain(pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER),
    Input.CANCEL: _plain(pygame.K_ESCAPE),
    Input.CURSOR_UP: _plain(pygame.K_UP),
    Input.CURSOR_DOWN: _plain(pygame.K_DOWN),
    Input.CURSOR_LEFT: _plain(pygame.K_LEFT),
    Input.CURSOR_RIGHT: _plain(pygame.K_RIGHT),
    Input.PAN_UP: _plain(pygame.K_w),
    Input.PAN_DOWN: _plain(pygame.K_s),
    Input.PAN_LEFT: _plain(pygame.K_a),
    Input.PAN_RIGHT: _plain(pygame.K_d),
    Input.ROTATE_LEFT: _plain(pygame.K_COMMA),
    Input.ROTATE_RIGHT: _plain(pygame.K_PERIOD),
    Input.ZOOM_IN: _plain(pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
    Input.ZOOM_OUT: _plain(pygame.K_MINUS, pygame.K_KP_MINUS),
    Input.FIT: _plain(pygame.K_HOME),
    Input.FROM_ABOVE: _plain(pygame.K_F4),
    Input.THREATS: _plain(pygame.K_t),
    Input.LOG: _plain(pygame.K_l),
    Input.SPEED: _plain(pygame.K_F3),
    Input.ARRANGE: _plain(pygame.K_b),
    Input.LOAD_DICE: _plain(pygame.K_o),
    Input.RELOAD: _plain(pygame.K_F5),
    Input.SAVE: (Chord(pygame.K_s, ctrl=True),),
    Input.HELP: _plain(pygame.K_F1),
    Input.NEXT_TIP: _plain(pygame.K_F2),
    Input.PREVIOUS_TIP: (Chord(pygame.K_F2, shift=True),),
    Input.PAGE_UP: _plain(pygame.K_PAGEUP),
    Input.PAGE_DOWN: _plain(pygame.K_PAGEDOWN),
    Input.FULL_SCREEN: _plain(pygame.K_F11),
}

ARROWS = {
    Input.CURSOR_UP: (0, -1),
    Input.CURSOR_DOWN: (0, 1),
    Input.CURSOR_LEFT: (-1, 0),
    Input.CURSOR_RIGHT: (1, 0),
}

# Holding anything else acts once, so that a slow finger never ends two turns.
REPEATING = {*ARROWS, Input.PAGE_UP, Input.PAGE_DOWN, Input.ZOOM_IN, Input.ZOOM_OUT}

# In a menu these come first, whatever the same keys do in a battle.
MENU: Bindings = {
    Input.NEXT_CONTROL: _plain(pygame.K_TAB),
    Input.PREVIOUS_CONTROL: (Chord(pygame.K_TAB, shift=True),),
    Input.FIRST: _plain(pygame.K_HOME),
    Input.LAST: _plain(pygame.K_END),
    **{action: DEFAULTS[action] for action in (*ARROWS, Input.CONFIRM, Input.PAGE_UP, Input.PAGE_DOWN)},
}


class Keymap:
    def __init__(self, changes: Bindings | None = None) -> None:
        self.bindings = DEFAULTS | (changes or {})
        self.pad_hints: dict[Input, str] | None = None  # while a gamepad is what was last used

    @property
    def on_pad(self) -> bool:
        return self.pad_hints is not None

    def chord(self, action: Input) -> Chord:
        return (MENU | self.bindings)[action][0]

    def label(self, action: Input) -> str:
        """What to print on the action's key cap. A gamepad steps to whatever it has no button for."""
        if self.pad_hints is None:
            return self.chord(action).label
        return self.pad_hints.get(action, self.pad_hints[Input.NEXT_CONTROL])

    def phrase(self, action: Input) -> str:
        """The label as it follows "press" in an instruction."""
        if self.pad_hints is None or action in self.pad_hints:
            return self.label(action)
        return f"{self.label(action)} to reach it, then {self.label(Input.CONFIRM)}"
