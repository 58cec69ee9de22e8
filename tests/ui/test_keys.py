import pygame
import pytest

from gambeson.ui.kit import key_names
from gambeson.ui.kit.input_reader import InputReader
from gambeson.ui.kit.keys import DEFAULTS, Chord, Input, Keymap


def key(code, scancode=0, mod=0, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod)


def meaning(event, keys=None):
    press = InputReader(keys or Keymap()).read(event)
    return press and press.action


@pytest.mark.parametrize(("mac", "action", "label"), [(True, Input.SAVE, "Cmd+S"), (False, None, "Ctrl+S")])
def test_cmd_is_ctrl_only_on_a_mac(app, monkeypatch, mac, action, label):
    monkeypatch.setattr(key_names, "ON_MAC", mac)
    assert meaning(key(pygame.K_s, mod=pygame.KMOD_LGUI)) is action
    assert meaning(key(pygame.K_s, mod=pygame.KMOD_LCTRL)) is Input.SAVE
    assert Keymap().label(Input.SAVE) == label


def test_no_chord_has_two_meanings():
    chords = [chord for bound in DEFAULTS.values() for chord in bound]
    assert len(chords) == len(set(chords))


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (key(ord("у"), pygame.KSCAN_E), Input.END_TURN),  # Russian
        (key(ord("б"), pygame.KSCAN_COMMA), Input.ROTATE_LEFT),
        (key(ord(";"), pygame.KSCAN_Z), Input.UNDO),  # Dvorak
        (key(ord("&"), pygame.KSCAN_1), Input.MOVE),  # French
        (key(pygame.K_COMMA, pygame.KSCAN_M), Input.ROTATE_LEFT),
        (
            key(pygame.K_SEMICOLON, pygame.KSCAN_COMMA, pygame.KMOD_LSHIFT),
            Input.ROTATE_RIGHT,
        ),  # its full stop
        (key(pygame.K_z, pygame.KSCAN_Y), Input.UNDO),  # German: a Latin letter is what its cap says
        (key(pygame.K_y, pygame.KSCAN_Z), Input.SLOT_2),
        (key(pygame.K_TAB, mod=pygame.KMOD_RSHIFT), Input.PREVIOUS_RULE),
        (key(pygame.K_EQUALS, mod=pygame.KMOD_LSHIFT), Input.ZOOM_IN),
        (key(pygame.K_e, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM), Input.END_TURN),
        (key(pygame.K_TAB, mod=pygame.KMOD_LALT), None),
        (key(pygame.K_e, mod=pygame.KMOD_LCTRL), None),
        (key(pygame.K_e, kind=pygame.KEYUP), None),
    ],
)
def test_what_a_key_means(event, action):
    assert meaning(event) is action


def test_tab_moves_the_focus_only_in_menus():
    assert InputReader(Keymap()).read(key(pygame.K_TAB)).menu_action is Input.NEXT_CONTROL
    assert meaning(key(pygame.K_TAB)) is Input.NEXT_RULE


def test_labels_follow_the_bindings(app):
    keys = Keymap({Input.END_TURN: (Chord(pygame.K_BACKSPACE),)})
    asked = (Input.END_TURN, Input.PREVIOUS_RULE, Input.CANCEL, Input.HELP, Input.ZOOM_IN)
    assert [keys.label(action) for action in asked] == ["Bksp", "Shift+Tab", "Esc", "F1", "="]
    assert meaning(key(pygame.K_e), keys) is None


@pytest.mark.parametrize("ending", [key(pygame.K_w, kind=pygame.KEYUP), pygame.Event(pygame.WINDOWFOCUSLOST)])
def test_a_key_is_held_until_it_rises_or_the_window_loses_focus(ending):
    keys = InputReader(Keymap())
    keys.read(key(pygame.K_w))
    assert keys.held(Input.PAN_UP)
    keys.read(ending)
    assert not keys.held(Input.PAN_UP)
