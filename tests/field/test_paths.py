from gambeson.field.paths import Traffic, routes
from tests.drawn import board


def costs(picture, points=9, **traffic):
    found = routes(board(picture), (0, 0), points, Traffic(**traffic))
    return {cell: route.cost for cell, route in found.items()}


def test_rough_ground_and_water_cost_two():
    assert costs(". , ~ . .", points=5) == {(0, 0): 0, (1, 0): 2, (2, 0): 4, (3, 0): 5}


def test_climbing_costs_one_more_except_by_stairs():
    assert costs(". .1 /2 .3 .5") == {(0, 0): 0, (1, 0): 2, (2, 0): 3, (3, 0): 4}


def test_a_drop_of_two_is_a_fall_that_ends_the_move():
    found = routes(board(".3 .2 .0 .0"), (0, 0), 9, Traffic())
    assert {cell: route.fall for cell, route in found.items()} == {(0, 0): 0, (1, 0): 0, (2, 0): 2}


def test_the_long_way_round_is_preferred_to_a_fall_or_a_trap():
    assert routes(board(".2 .0\n.1 .1"), (0, 0), 5, Traffic())[1, 0].fall == 0
    trapped = Traffic(traps={(1, 0)})
    assert routes(board(". ! .\n. . ."), (0, 0), 4, trapped)[2, 0].traps == 0
    assert routes(board(". ! .\n. . ."), (0, 0), 3, trapped)[2, 0].traps == 1


def test_allies_are_passed_and_enemies_are_not():
    assert set(costs(". . . . .", allies={(1, 0)}, enemies={(3, 0)})) == {(0, 0), (2, 0)}


def test_entering_a_pinned_cell_ends_the_move():
    assert set(costs(". . . .", pinned={(0, 0), (2, 0)})) == {(0, 0), (1, 0), (2, 0)}


def test_walls_chasms_and_missing_cells_stop_walkers():
    for obstacle in "#_=-":
        assert set(costs(f". {obstacle} .")) == {(0, 0)}
