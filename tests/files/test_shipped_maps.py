from xml.etree import ElementTree

import pytest

from gambeson.battle.scenario import Side
from gambeson.field.terrain import TERRAINS
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.squads import walk_from
from gambeson.shipped import MAPS


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_is_a_whole_scenario_with_no_unreachable_perch(name):
    scenario = load_map(name)
    board = scenario.board
    assert scenario.title != name and scenario.briefing and not scenario.warnings
    assert {each.side for each in scenario.placements} == set(Side)
    assert set(walk_from(board, [scenario.placements[0].cell])) == set(filter(board.standable, board.tiles))


def test_the_crossing_is_its_own_mirror_image():
    scenario = load_map("crossing")
    last = scenario.board.width - 1
    assert {(last - x, y): tile for (x, y), tile in scenario.board.tiles.items()} == scenario.board.tiles
    fighters = {(each.fighter, each.side, *each.cell) for each in scenario.placements}
    assert {(fighter, side.enemy, last - x, y) for fighter, side, x, y in fighters} == fighters


def test_the_tileset_has_every_terrain():
    painted = ElementTree.parse(MAPS / "tileset.tsx").findall(".//property[@name='terrain']")
    assert {each.get("value") for each in painted} == set(TERRAINS)
