import pygame
import pytest

from gambeson.ui.keys import DEFAULTS, Action, Chord, Keymap


def key(code, scancode=0, mod=0, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod)


def test_no_chord_has_two_meanings():
    chords = [chord for bound in DEFAULTS.values() for chord in bound]
    assert len(chords) == len(set(chords))


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (key(ord("у"), pygame.KSCAN_E), Action.END_TURN),  # Russian
        (key(ord("б"), pygame.KSCAN_COMMA), Action.ROTATE_LEFT),
        (key(ord(";"), pygame.KSCAN_Z), Action.UNDO),  # Dvorak
        (key(ord("&"), pygame.KSCAN_1), Action.MOVE),  # French
        (key(pygame.K_z, pygame.KSCAN_Y), Action.UNDO),  # German: a Latin letter is what its cap says
        (key(pygame.K_y, pygame.KSCAN_Z), Action.SLOT_2),
        (key(pygame.K_TAB, mod=pygame.KMOD_RSHIFT), Action.PREVIOUS_RULE),
        (key(pygame.K_EQUALS, mod=pygame.KMOD_LSHIFT), Action.ZOOM_IN),
        (key(pygame.K_e, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM), Action.END_TURN),
        (key(pygame.K_TAB, mod=pygame.KMOD_LALT), None),
        (key(pygame.K_e, mod=pygame.KMOD_LCTRL), None),
        (key(pygame.K_e, kind=pygame.KEYUP), None),
    ],
)
def test_what_a_key_means(event, action):
    assert Keymap().action(event) is action


def test_tab_moves_the_focus_only_in_menus():
    assert Keymap().menu_action(key(pygame.K_TAB)) is Action.NEXT_CONTROL
    assert Keymap().action(key(pygame.K_TAB)) is Action.NEXT_RULE


def test_labels_follow_the_bindings(app):
    keys = Keymap({Action.END_TURN: (Chord(pygame.K_BACKSPACE),)})
    asked = (Action.END_TURN, Action.PREVIOUS_RULE, Action.CANCEL, Action.HELP, Action.ZOOM_IN)
    assert [keys.label(action) for action in asked] == ["Bksp", "Shift+Tab", "Esc", "F1", "="]
    assert keys.action(key(pygame.K_e)) is None


@pytest.mark.parametrize("ending", [key(pygame.K_w, kind=pygame.KEYUP), pygame.Event(pygame.WINDOWFOCUSLOST)])
def test_a_key_is_held_until_it_rises_or_the_window_loses_focus(ending):
    keys = Keymap()
    keys.admit(key(pygame.K_w))
    assert keys.held(Action.PAN_UP)
    keys.admit(ending)
    assert not keys.held(Action.PAN_UP)
