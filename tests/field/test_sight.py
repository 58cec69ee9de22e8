import pytest

from gambeson.field.geometry import Arc, Facing, arc_of
from gambeson.field.sight import line_between, line_of_fire
from tests.drawn import board


def corners(picture):
    drawn = board(picture)
    return drawn, (0, 0), (drawn.width - 1, drawn.height - 1)


@pytest.mark.parametrize(
    ("picture", "clear"),
    [
        (". # .", False),
        (". = .", True),
        (". _ .", True),
        (". .1 .", True),
        (". .2 .", False),
        (".3 # .3", True),
        (".1 # .1", False),
        (". #\n# .", False),
        (". #\n. .", True),
        (".3 .3 . . . .", True),
        (".3 .3 .3 .3 .", False),
    ],
)
def test_line_of_fire(picture, clear):
    assert line_of_fire(*corners(picture)) is clear


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ('. . "', 1),
        (". . = .", 1),
        (". = . .", 0),
        (". . | .", 2),
        (".1 . = .", 1),
        (".2 . = .", 0),
        (". . . =\n. . . .", 0),
    ],
)
def test_cover(picture, expected):
    assert line_between(*corners(picture)).cover(()) == expected


def test_another_fighter_gives_cover_only_beside_the_target():
    assert [line_between(*corners(". . . .")).cover({(x, 0)}) for x in (1, 2)] == [0, 1]


def test_arcs_give_the_diagonals_to_the_front_and_the_flanks():
    arcs = [arc_of(cell, (0, 0), Facing.NORTH) for cell in [(1, -1), (2, -1), (1, 0), (1, 1), (1, 2), (0, 1)]]
    assert arcs == [Arc.FRONT, Arc.FLANK, Arc.FLANK, Arc.FLANK, Arc.REAR, Arc.REAR]
