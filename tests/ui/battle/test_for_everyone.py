"""Whatever the battle screen offers is within reach of the mouse alone and of the keyboard alone."""

import pygame
import pytest

from gambeson.ui.kit.key_names import Chord
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.remapping import REMAPPABLE, names_of
from gambeson.ui.kit.widgets import Button

FIELD = """
    .  .   .   .
    .  .a> .n< .
    .  .   .   .
"""


def keys_shown(seat):
    return {each.key for each in seat.screen.controls.widgets if isinstance(each, Button) and each.key}


@pytest.mark.parametrize("rule", ["classic", "dice-pool"])
def test_every_key_on_a_button_follows_a_remapping_in_mid_battle(app, seat, rule):
    seat.open(FIELD, rule)
    before = keys_shown(seat)
    moved = {action: (Chord(app.keys.chord(action).key, True, True),) for action in REMAPPABLE}
    moved |= {Input.PREVIOUS_RULE: (Chord(pygame.K_F8),), Input.PREVIOUS_TIP: (Chord(pygame.K_F9),)}
    moved[Input.SAVE] = (Chord(pygame.K_F7),)  # like those two, it differs from another by a modifier alone
    app.prefer(keys=names_of(moved))
    seat.step()
    assert len(before) > 8 and keys_shown(seat) & before <= {"Esc"}


def test_one_key_reads_every_tooltip_that_the_mouse_can(seat):
    seat.draws = True  # the panels find their tooltips as they are painted
    seat.open(FIELD, "two-rolls")
    seat.press(Input.ATTACK)
    seat.step()
    seat.draws, controls, read = False, seat.screen.controls, set()
    tips = {each.tip(pygame.Vector2(each.rect.center))[0] for each in controls.widgets} - {""}
    for _ in range(2 * len(controls.widgets)):
        seat.press(Input.NEXT_TIP)
        read.add(controls.tooltip)
    assert len(tips) > 15 and tips <= read
