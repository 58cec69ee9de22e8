import hashlib
from itertools import product
from random import Random

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Goal, Side
from gambeson.errors import BadInput
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.map_warnings import with_warnings
from gambeson.files.sheets import load_fighter
from gambeson.landscape import COUNTRIES, generate, ground
from gambeson.landscape.canvas import walking_costs
from gambeson.landscape.pieces import DOOR, HEART, barriers, pieces
from gambeson.rules.catalog import find_rule
from tests.files.saves.played import play_on, reloaded, seen
from tools.bench.maps import faults

KINDS = [(seed, country, goal) for seed, (country, goal) in enumerate(product(COUNTRIES, Goal))]


@pytest.mark.parametrize(("seed", "country", "goal"), KINDS)
def test_every_country_has_a_sound_map_for_every_goal(seed, country, goal, tmp_path):
    scenario = generate(seed, country, goal)
    assert faults(scenario, tmp_path) == []
    assert scenario.goal is goal and ground(seed, country, goal) in scenario.briefing
    assert [len(scenario.squad(side)) for side in Side] == [6, 9 if goal is Goal.SURVIVE else 6]


@pytest.mark.parametrize(("seed", "country", "goal"), KINDS)
def test_ten_foes_find_room_away_from_the_band(seed, country, goal):
    ogres = [recruit("ogre", load_fighter("ogre"), Side.B)] * 10
    scenario = with_warnings(regrouped(generate(seed, country, goal), Side.B, ogres))
    foes, costs = scenario.squad(Side.B), walking_costs(scenario.board, cells_of(scenario, Side.A))
    assert not scenario.warnings and len(set(cells_of(scenario, Side.B))) == 10
    assert [each.leader for each in foes] == [goal is Goal.SLAY] + [False] * 9
    assert min(costs[each.cell] for each in foes) >= 3


def cells_of(scenario, side):
    return [each.cell for each in scenario.squad(side)]


@pytest.mark.parametrize("seed", range(12))
def test_a_mirrored_map_is_the_same_for_both_sides(seed, tmp_path):
    scenario = generate(seed, mirrored=True)
    board, a, b = scenario.board, scenario.squad(Side.A), scenario.squad(Side.B)
    across = a[0].cell[0] != b[0].cell[0]

    def image(cell):
        return (board.width - 1 - cell[0], cell[1]) if across else (cell[0], board.height - 1 - cell[1])

    assert {image(cell): tile for cell, tile in board.tiles.items()} == board.tiles
    assert [(each.fighter, each.leader, image(each.cell)) for each in a] == [
        (each.fighter, each.leader, each.cell) for each in b
    ]
    assert all(set(map(image, zone.cells)) == set(zone.cells) for zone in scenario.zones)
    assert faults(scenario, tmp_path) == []


def test_a_seed_keeps_its_map():
    """A stored campaign holds only its maps' seeds, so a change here changes the maps of a run under way."""
    drawn = [
        (
            scenario.title,
            [(cell, tile.terrain.name, tile.level) for cell, tile in sorted(scenario.board.tiles.items())],
            [each.cell for each in scenario.placements],
        )
        for scenario in (generate(*kind) for kind in KINDS)
    ]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == "4dfec5ad2a6c2ba9"


def test_a_battle_on_a_generated_map_saves_loads_and_replays(tmp_path):
    fight = play_on(Battle(generate(5, "ruins", Goal.HOLD), (find_rule(),) * 2, 1), Random(1), 15)
    again = reloaded(fight, tmp_path).battle()
    assert again.scenario.board.tiles == fight.scenario.board.tiles
    assert again.scenario.zones == fight.scenario.zones
    assert seen(Replay(again.record).view(len(again.record.steps) - 1)) == seen(fight.view)
    assert seen(play_on(again, Random(2), 5).view) == seen(play_on(fight, Random(2), 5).view)


@pytest.mark.parametrize("country", COUNTRIES)
def test_set_pieces_have_the_signs_that_layouts_look_for(country):
    def signs(piece, sign):
        return [mark.cell for mark in piece.marks if mark.sign == sign]

    for barrier in barriers(country):
        assert {piece.height for piece in (*barrier.ways, *barrier.byways, *barrier.stretches)} == {5}
        assert all(len(signs(piece, DOOR)) == 2 for piece in (*barrier.ways, *barrier.byways))
        assert any(piece.width == 1 for piece in barrier.stretches)
    assert all(len(signs(seat, HEART)) == len(signs(seat, DOOR)) == 1 for seat in pieces("seats", country))
    assert all(signs(centre, HEART) == [(3, 3)] for centre in pieces("centres", country))


def test_what_cannot_be_made_is_refused():
    with pytest.raises(BadInput, match="unknown country 'moon'"):
        generate(1, "moon")
    with pytest.raises(BadInput, match="cannot be mirrored"):
        generate(1, goal=Goal.SURVIVE, mirrored=True)
