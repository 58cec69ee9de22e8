from math import inf

import pygame
import pytest

from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.paint.lettering import Type, width
from gambeson.ui.kit.spare_time import work_on
from gambeson.ui.kit.surface_cache import cached_by_size
from tools.staging import Hand, match, settle


def test_chores_get_one_step_however_short_the_time():
    chores = iter(range(3))
    assert not work_on(chores, 0)
    assert next(chores) == 1
    assert work_on(chores, inf)


def test_a_cache_drops_what_was_used_longest_ago_once_it_is_too_heavy():
    made = []
    make = cached_by_size(1, len)(lambda name: made.append(name) or bytes(400_000))
    for name in "abacab":
        make(name)
    assert made == list("abcb")


@pytest.mark.parametrize("size", range(10, 20))
def test_words_are_at_least_a_quarter_of_their_size_apart(size):
    type_ = Type(Typeface.REGULAR, size)
    assert width("of 32", type_) - width("of", type_) - width("32", type_) >= size / 4


def test_an_idle_battle_draws_only_for_fire_and_water_and_not_with_reduced_motion(app):
    Hand(app, match())
    settle(app)
    app.step(0)
    assert sum(app.step(0.02) for _ in range(25)) in (4, 5, 6)
    patched = pygame.image.tobytes(app.window.get_surface(), "RGB")
    app.redraw()
    app.step(0)
    assert pygame.image.tobytes(app.window.get_surface(), "RGB") == patched
    app.prefer(reduced_motion=True)
    app.step(0)
    assert not any(app.step(0.02) for _ in range(25))
