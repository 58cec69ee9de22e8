import random
from xml.etree import ElementTree

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.options import turn_options
from gambeson.battle.scenario import Goal, Side
from gambeson.field.terrain import TERRAINS
from gambeson.files.deployment import deployment_area
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.start_cells import walk_from
from gambeson.rules.catalog import find_rule
from gambeson.shipped import MAPS
from tools import fairness, scenarios


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_is_a_whole_scenario_with_no_unreachable_perch(name):
    scenario = load_map(name)
    board = scenario.board
    assert scenario.title != name and scenario.briefing and scenario.bonus and not scenario.warnings
    assert {each.side for each in scenario.placements} == set(Side)
    assert set(walk_from(board, [scenario.placements[0].cell])) == set(filter(board.standable, board.tiles))


MIRRORS = {
    "arena": lambda x, y: (y, x),
    "crossing": lambda x, y: (12 - x, y),
    "field": lambda x, y: (16 - x, y),
    "ford": lambda x, y: (12 - x, y),
}


@pytest.mark.parametrize("name", MIRRORS)
def test_an_arena_is_its_own_mirror_image(name):
    scenario, mirror = load_map(name), MIRRORS[name]
    assert {mirror(*cell): tile for cell, tile in scenario.board.tiles.items()} == scenario.board.tiles
    assert all({mirror(*cell) for cell in zone.cells} == set(zone.cells) for zone in scenario.zones)
    fighters = {(each.fighter, each.side, each.cell) for each in scenario.placements}
    assert {(fighter, side.enemy, mirror(*cell)) for fighter, side, cell in fighters} == fighters


@pytest.mark.parametrize("name", MIRRORS)
def test_only_a_longbow_reaches_the_enemy_on_an_arenas_first_turn(name):
    view = Battle(load_map(name), (find_rule(), find_rule()), seed=0).view
    enemies = view.squad(Side.B)
    armed = {
        fighter.sheet.weapon.name
        for fighter in view.squad(Side.A)
        for _, option in turn_options(view, fighter)
        if option.target in enemies
    }
    assert armed <= {"longbow"}


@pytest.mark.parametrize("name", MIRRORS)
def test_fairness_is_measured_over_varied_deployments_in_mirrored_areas(name):
    scenario = load_map(name)
    areas = {side: set(deployment_area(scenario, side)) for side in Side}
    assert {MIRRORS[name](*cell) for cell in areas[Side.A]} == areas[Side.B]
    dealt = {fairness.redeployed(scenario, random.Random(seed)).placements for seed in range(10)}
    assert len(dealt) == 10
    for placements in dealt:
        assert len({each.cell for each in placements}) == len(placements)
        assert all(each.cell in areas[each.side] for each in placements)


def test_only_the_mirrored_maps_are_measured_as_arenas():
    assert {name for name in shipped_maps() if load_map(name).same_squads} == set(MIRRORS)


def test_every_goal_has_a_scenario():
    assert {load_map(name).goal for name in shipped_maps()} == set(Goal)


def test_a_row_of_the_table_names_the_maps_own_rule_and_goal():
    assert scenarios.row("stair", 2).startswith("| `stair` | `opposed` | defeat | 2 | ")


def test_the_tileset_has_every_terrain():
    painted = ElementTree.parse(MAPS / "tileset.tsx").findall(".//property[@name='terrain']")
    assert {each.get("value") for each in painted} == set(TERRAINS)
