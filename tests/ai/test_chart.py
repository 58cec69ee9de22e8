"""The chart is a quicker way to the field's own answers, so it is held to them."""

from random import Random

import pytest

from gambeson.ai.chart import chart_of, spots
from gambeson.ai.ground import charge_range
from gambeson.field.paths import Traffic, routes
from gambeson.field.sight import line_between
from gambeson.rules.field_settings import FieldSettings
from tests.drawn import board


def rough_ground(seed):
    rng = Random(seed)
    cells = (rng.choice('.....,~/"_#=') + rng.choice("0001123") for _ in range(42))
    drawn = board("\n".join(" ".join(next(cells) for _ in range(7)) for _ in range(6)))
    return (
        drawn,
        chart_of(drawn, FieldSettings()),
        rng.sample([cell for cell in drawn.tiles if drawn.standable(cell)], 7),
    )


def cells_of(chart, bits):
    return set(map(chart.cell, spots(bits)))


@pytest.mark.parametrize("flying", [False, True])
def test_a_walk_ends_wherever_a_route_without_a_fall_does(flying):
    for seed in range(40):
        drawn, chart, (start, *others) = rough_ground(seed)
        enemies, pinned = others[:3], others[3:]
        walk = chart.walk(chart.spot(start), 5, flying, chart.bits(enemies), chart.bits(pinned))
        ways = routes(drawn, start, 5, Traffic(enemies, (), pinned), flying)
        assert cells_of(chart, walk) == {cell for cell, route in ways.items() if not route.fall}


def test_a_charge_threatens_the_cells_beside_its_walk():
    for seed in range(40):
        drawn, chart, (start, *_) = rough_ground(seed)
        threatened = chart.threatened(chart.spot(start), 3, False, 1 + seed % 2)
        assert cells_of(chart, threatened) == charge_range(drawn, start, 3, False, 1 + seed % 2)


def test_perches_are_the_cells_with_a_line_of_fire_however_they_are_asked_for():
    for seed in range(10):
        drawn, chart, (target, *some) = rough_ground(seed)
        cells = {cell for cell in drawn.tiles if drawn.standable(cell)} - {target}
        chart.perches(chart.spot(target), (2, 3, 4), chart.bits(some))
        perches = chart.perches(chart.spot(target), (2, 3, 4), chart.bits(cells))
        lines = {cell: line_between(drawn, cell, target) for cell in cells}
        expected = {cell for cell, line in lines.items() if line.clear and line.length <= 4}
        assert cells_of(chart, sum(perches.values())) == expected


def test_the_nearest_cell_is_found_by_walking_round_a_wall():
    chart = chart_of(board(". # . .\n. # . .\n. . . ."), FieldSettings())
    assert chart.cell(chart.nearest(chart.bits([(2, 0), (2, 2)]), chart.bits([(0, 0)]), False)) == (2, 2)


def test_no_cell_is_nearest_across_a_chasm_except_to_a_flier():
    chart = chart_of(board(". _ ."), FieldSettings())
    here, there = chart.bits([(0, 0)]), chart.bits([(2, 0)])
    assert chart.nearest(here, there, False) is None
    assert chart.nearest(here, there, True) == chart.spot((0, 0))
