import random

import pytest

from gambeson.field.board import HIGHEST_LEVEL, Board, Tile
from gambeson.field.geometry import Facing
from gambeson.field.terrain import FLOORS, TERRAINS
from gambeson.ui.board.diorama.arrangement import arrange
from gambeson.ui.board.diorama.pieces import FOLDER
from gambeson.ui.board.diorama.plots import read_plots
from gambeson.ui.board.diorama.projection import Turn
from tests.ui.diorama.boards import drawn


def plots_of(board, quarters=0):
    return read_plots(board, Turn(board.width, board.height, quarters))


def kinds_of(board, quarters=0):
    turn = Turn(board.width, board.height, quarters)
    return [setting.kind for setting in arrange(read_plots(board, turn), turn)]


def test_the_pieces_that_boards_ask_for_are_the_pieces_that_ship():
    dice, asked = random.Random(1), set()
    terrains = [*TERRAINS.values(), *[TERRAINS[name] for name in ("wall", "water", "wood", "chasm")] * 4]
    tiles = {
        (x, y): Tile(
            dice.choice(terrains), dice.choice((0, 0, 1, 2, HIGHEST_LEVEL)), dice.choice(("", *FLOORS))
        )
        for x in range(30)
        for y in range(30)
        if dice.random() < 0.95
    }
    for quarters in range(4):
        asked |= set(kinds_of(Board(30, 30, tiles), quarters))
    asked.add("flame")  # laid over the scenery, not arranged in it
    assert asked | set(kinds_of(drawn("W0 W0\nW0 W0"))) == {path.stem for path in FOLDER.glob("*.npz")}


@pytest.mark.parametrize("quarters", range(4))
def test_a_staircase_climbs_without_a_break_to_its_higher_neighbour(quarters):
    plots = plots_of(drawn("g0 s1 s2 f3"), quarters).values()
    lower, upper = (plot.flight for plot in plots if plot.flight)
    assert lower.up is upper.up is Facing.EAST.turned(quarters)
    assert (lower.low, lower.high, upper.low, upper.high) == (0, 1.5, 1.5, 3)


def test_stairs_beside_a_bank_still_run_from_their_foot_to_their_head():
    assert plots_of(drawn("g0 g2 g0\ng2 s1 g0\ng0 g1 g0"))[1, 1].flight.up is Facing.WEST


def test_narrow_wood_is_a_bridge_and_a_waterside_floor_is_not():
    assert plots_of(drawn("w0 b1 b1 w0"))[1, 0].bridge
    assert not plots_of(drawn("w0 b0 b0 g0"))[1, 0].bridge


def test_a_cliff_has_one_course_for_each_level_of_the_drop():
    assert kinds_of(drawn("g4 g1")).count("cliff-east") == 3 + 2  # and two from the lower cell to the plinth


def test_walls_join_their_neighbours():
    kinds = kinds_of(drawn("W0 W0 W0\nW0 g0 g0"))
    assert sorted(kind for kind in kinds if kind.startswith("wall")) == [
        "wall-arm-u",
        "wall-arm-v",
        "wall-end-east",
        "wall-end-south",
        "wall-post",
        "wall-u",
    ]


def test_open_ground_that_the_map_blocks_shows_an_obstacle():
    assert "boulder" in kinds_of(Board(1, 1, {(0, 0): Tile(TERRAINS["grass"]._replace(blocked=True))}))
