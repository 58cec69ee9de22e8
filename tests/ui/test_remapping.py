import random

import pygame
import pytest

from gambeson.errors import BadInput
from gambeson.ui.kit.input_reader import InputReader
from gambeson.ui.kit.key_names import Chord
from gambeson.ui.kit.keys import DEFAULTS, Input, Keymap
from gambeson.ui.kit.remapping import REMAPPABLE, bindings_from, names_of, rebound
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets.entry import TextEntry


def test_after_any_remapping_each_action_has_a_key_of_its_own_that_survives_the_file():
    rng, bindings = random.Random(1), DEFAULTS
    chords = [chord for action in REMAPPABLE for chord in DEFAULTS[action]]
    chords += [Chord(ord("ö")), Chord(pygame.K_F7, shift=True, ctrl=True)]
    for _ in range(200):
        action, chord = rng.choice(REMAPPABLE), rng.choice(chords)
        bindings = rebound(bindings, action, chord).bindings
        bound = [each for keys in bindings.values() for each in keys]
        assert bindings[action][0] == chord and all(bindings.values()) and len(bound) == len(set(bound))
        assert bindings_from(names_of(bindings)) == bindings


def test_the_players_key_outranks_a_usual_one_and_its_action_gets_another():
    bindings = bindings_from({"end_turn": ("f",)})
    assert (bindings[Input.END_TURN], bindings[Input.FACE]) == (
        DEFAULTS[Input.FACE],
        DEFAULTS[Input.END_TURN],
    )


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ({"end_trun": ("e",)}, "end_turn"),
        ({"face": ("spcae",)}, "space"),
        ({"face": ("q",), "undo": ("q",)}, "both face and undo"),
        ({"face": ("escape",)}, "always cancels"),
    ],
)
def test_keys_that_cannot_be_used_are_explained(names, said):
    with pytest.raises(BadInput, match=said):
        bindings_from(names)


def test_a_cyrillic_letter_is_bound_and_edits_text_as_the_latin_one_in_its_place():
    press = pygame.Event(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    read = InputReader(Keymap()).read(press)
    assert read.chord == Chord(pygame.K_v, ctrl=True)
    assert read.keystroke.key == pygame.K_v


def test_a_shortcut_on_a_cyrillic_layout_does_its_work_and_types_nothing(app, driver):
    entry = TextEntry(app, "Search")
    entry.rect = pygame.FRect(10, 10, 300, 36)
    app.push(Scene(app))
    app.scene.controls.replace([entry])
    driver.type("old")
    select_all = {"key": ord("ф"), "scancode": pygame.KSCAN_A, "mod": pygame.KMOD_LCTRL, "unicode": ""}
    driver.post(pygame.KEYDOWN, **select_all)
    driver.type("ф")
    driver.post(pygame.KEYUP, **select_all)
    driver.type("new")
    assert entry.text == "new"
