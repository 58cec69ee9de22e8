"""What moves in the scenery, and what is made ahead of time."""

from itertools import islice

import pygame
import pytest

from gambeson.ui.board.diorama import Diorama, Highlight, Style
from tests.ui.diorama.boards import drawn, meadow

SIZE = (320, 240)


def shown(diorama, highlights=()):
    surface = pygame.Surface(SIZE, depth=32)
    diorama.draw(surface, (), highlights)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("middle", ["B0", "w0", "X0"])
def test_fire_water_and_crystals_move(middle):
    diorama = Diorama(drawn(f"g0 g0\ng0 {middle}"), SIZE)
    seen = set()
    for diorama.beat in range(1, 30, 2):
        seen.add(shown(diorama))
    assert len(seen) > 2
    assert diorama.stirring


@pytest.mark.parametrize("board", [meadow(2, 2), drawn("w0 f6\nf6 f6")])
def test_nothing_stirs_where_no_water_can_be_seen(board):
    diorama = Diorama(board, SIZE)
    shown(diorama)
    assert not diorama.stirring


def test_a_prepared_turn_looks_the_same_even_if_preparing_was_once_dropped():
    ready, unready = (Diorama(drawn("g0 w0\nT1 g0"), SIZE) for _ in range(2))
    shown(ready)
    for steps in range(0, 40, 4):
        list(islice(ready.preparing(), steps))
    list(ready.preparing())
    for diorama in (ready, unready):
        diorama.camera.rotate(1)
    assert ready.ready_for(ready.camera)
    assert shown(ready) == shown(unready)


def test_changing_the_marks_leaves_no_trace_of_the_old_ones():
    changed, fresh = Diorama(meadow(2, 2), SIZE), Diorama(meadow(2, 2), SIZE)
    kept = Highlight((0, 0), "red", Style.FILL)
    wanted = (kept, Highlight((1, 0), "white", Style.CURSOR))
    shown(changed, (kept, Highlight((0, 1), "blue")))
    assert shown(changed, wanted) == shown(fresh, wanted)


def test_a_zoom_taken_back_before_it_settles_restores_the_picture():
    diorama, marks = Diorama(meadow(2, 2), SIZE), (Highlight((0, 0), "red"),)
    bare = shown(diorama)
    shown(diorama, marks)
    diorama.camera.zoom_by(2)
    diorama.draw_stand_in(pygame.Surface(SIZE, depth=32), ())
    diorama.camera.fit()
    assert shown(diorama) == bare
