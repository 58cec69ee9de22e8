"""The one place that reads pygame's key, mouse and text events, and turns them into the game's own."""

from collections.abc import Hashable
from string import ascii_lowercase, digits

import pygame
from pygame import Event, Rect

from gambeson.ui.kit import key_names
from gambeson.ui.kit.events import (
    Composition,
    InputEvent,
    PointerButton,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    TypedText,
    WheelTurn,
)
from gambeson.ui.kit.gamepad import Gamepads
from gambeson.ui.kit.key_names import Chord, can_be_spelt, is_character
from gambeson.ui.kit.keys import MENU, REPEATING, Bindings, Input, Keymap

_US_KEY_AT: dict[int, int] = {
    **{getattr(pygame, f"KSCAN_{sign.upper()}"): ord(sign) for sign in ascii_lowercase + digits},
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_SEMICOLON: pygame.K_SEMICOLON,
    pygame.KSCAN_APOSTROPHE: pygame.K_QUOTE,
    pygame.KSCAN_GRAVE: pygame.K_BACKQUOTE,
    pygame.KSCAN_SLASH: pygame.K_SLASH,
}
_MODIFIERS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE, pygame.K_CAPSLOCK, pygame.K_NUMLOCK)
_LAST_LATIN = 0x24F
# A French keyboard has its full stop over the semicolon, where a US one has the comma.
_WITH_SHIFT = {(pygame.KSCAN_COMMA, pygame.K_SEMICOLON): pygame.K_PERIOD}
_BUTTONS = {
    pygame.BUTTON_LEFT: PointerButton.LEFT,
    pygame.BUTTON_MIDDLE: PointerButton.MIDDLE,
    pygame.BUTTON_RIGHT: PointerButton.RIGHT,
}


class InputReader:
    def __init__(self, keys: Keymap) -> None:
        self._keys = keys
        self.pads = Gamepads()
        self._down: dict[Hashable, Input | None] = {}  # by whatever is being held
        self._in_shortcut = False
        self.density = 1.0  # pixels to a point, which is what SDL gives positions in

    def read(self, event: Event) -> InputEvent | None:
        """None for what no scene needs to hear of."""
        match event.type:
            case pygame.KEYDOWN:
                self._in_shortcut = _is_shortcut(event)
                return self._press(event)
            case pygame.KEYUP:
                self._in_shortcut = False
                self._down.pop((event.scancode, event.key), None)
            case pygame.WINDOWFOCUSLOST:
                self._in_shortcut = False
                self._down.clear()
                self.pads.let_go()
            case pygame.TEXTINPUT if not self._in_shortcut:  # X types a non-Latin letter even with Ctrl down
                return TypedText(event.text)
            case pygame.TEXTEDITING:
                return Composition(event.text, event.start)
            case pygame.MOUSEMOTION:
                return PointerMove(self._pixel(event), any(event.buttons))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                return PointerDown(self._pixel(event), _BUTTONS[event.button], getattr(event, "clicks", 1))
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                return PointerUp(self._pixel(event), _BUTTONS[event.button])
            case pygame.MOUSEWHEEL if event.y:
                return WheelTurn(event.y)
            case _:
                return self.pads.read(event)
        return None

    def held(self, action: Input) -> bool:
        return action in self._down.values() or self.pads.held(action)

    def discard_presses(self) -> None:
        """Drops those that are still waiting to be read."""
        pygame.event.clear((pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN))

    def want_text(self, wanted: bool) -> None:
        """Only while it is wanted, or an input method would swallow the hotkeys."""
        if wanted:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def place_input_method(self, caret: Rect) -> None:
        """Its list of candidates opens beside these pixels."""
        pygame.key.set_text_input_rect(Rect([round(length / self.density) for length in caret]))

    def _pixel(self, event: Event) -> tuple[int, int]:
        return round(event.pos[0] * self.density), round(event.pos[1] * self.density)

    def _press(self, event: Event) -> Press | None:
        action = _match(event, self._keys.bindings)
        echo = (event.scancode, event.key) in self._down
        self._down[event.scancode, event.key] = action
        if (echo and action not in REPEATING) if action else event.key in _MODIFIERS:
            return None
        return Press(
            action,
            _match(event, MENU) or action,
            chord=None if echo else self._chord_to_bind(event),
            writes=is_character(event.key),
            erases=event.key == pygame.K_BACKSPACE,
            keystroke=_as_latin(event),
        )

    def _chord_to_bind(self, event: Event) -> Chord | None:
        """What to bind so that this press matches, on this layout and on the player's others."""
        if event.key in _MODIFIERS or not (chords := _readings(event)):
            return None
        exact = chords[::2]
        for chord in exact:
            if any(chord in bound for bound in self._keys.bindings.values()):
                return chord
        foreign = is_character(event.key) and event.key > _LAST_LATIN
        chord = exact[-1] if foreign else exact[0]
        return chord if can_be_spelt(chord.key) else None


def _command_keys() -> int:
    return pygame.KMOD_CTRL | (pygame.KMOD_GUI if key_names.ON_MAC else 0)


def _is_shortcut(event: Event) -> bool:
    """A press with Ctrl or Cmd, but not with Alt too, which is how Windows sends AltGr."""
    return bool(event.mod & _command_keys()) and not event.mod & pygame.KMOD_ALT


def _as_latin(event: Event) -> Event:
    """A shortcut as a Latin layout would send it, for editors that know only Ctrl+C and the like."""
    if not _is_shortcut(event) or event.key <= _LAST_LATIN:
        return event
    return Event(event.type, event.dict | {"key": _US_KEY_AT.get(event.scancode, event.key)})


def _readings(event: Event) -> list[Chord]:
    """What a press may stand for, the likeliest first: each key as pressed, and then without Shift."""
    if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI) & ~_command_keys():
        return []
    shift, ctrl = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & _command_keys())
    keys = [event.key]
    # A Latin letter is what its cap says. Any other key may also stand for the US key in its place.
    if not pygame.K_a <= event.key <= pygame.K_z and event.scancode in _US_KEY_AT:
        keys.append(_WITH_SHIFT.get((event.scancode, event.key), _US_KEY_AT[event.scancode]))
    return [Chord(key, shifted, ctrl) for key in keys for shifted in (shift, False)]


def _match(event: Event, bindings: Bindings) -> Input | None:
    for chord in _readings(event):
        for action, chords in bindings.items():
            if chord in chords:
                return action
    return None
