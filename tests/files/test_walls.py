"""Walls as other games mark them."""

import pytest
from PIL import Image

from gambeson import BadInput
from gambeson.battle.scenario import Side
from gambeson.field.sight import line_of_fire
from gambeson.files.maps import load_map
from gambeson.files.start_cells import walk_from
from gambeson.files.walls.remembered import remember_walls
from tests.files.drawn import fighter, properties, write_map

FLOOR, STRIPE = ["11111"] * 3, ["  2  "] * 3
PAINTED = ["11211"] * 3
COLUMN = {(2, 0), (2, 1), (2, 2)}
BAR = 'x="32" y="0" width="16" height="48"'


def tiles(name, rows, attributes="", **values):
    data = ",".join("".join(rows).replace(" ", "0"))
    head = f'name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}'
    return f'<layer {head}>{properties(**values)}<data encoding="csv">{data}</data></layer>'


def objects(name, *each):
    return f'<objectgroup name="{name}">{"".join(each)}</objectgroup>'


def box(attributes=BAR, body="", **values):
    return f"<object {attributes}>{properties(**values)}{body}</object>"


def shape(attributes):
    return f"<objectgroup>{box(attributes)}</objectgroup>"


@pytest.fixture
def drawn(tmp_path):
    """Tiles 1 to 8 are painted, and 9 is clear. `second` is what the tileset says of tile 2."""
    sheet = Image.new("RGBA", (144, 16))
    sheet.paste("green", (0, 0, 128, 16))
    sheet.save(tmp_path / "art.png")

    def draw(*parts, second="", size=(5, 3)):
        tileset = (
            '<tileset firstgid="1" name="art" tilewidth="16" tileheight="16">'
            f'<image source="art.png"/><tile id="1">{second}</tile></tileset>'
        )
        return write_map(tmp_path, *parts, size=size, tilesets=tileset)

    return draw


def blocked(scenario):
    return {cell for cell in scenario.board.tiles if not scenario.board.standable(cell)}


def said(scenario):
    return " ".join(scenario.warnings)


def art(scenario, cell):
    return [picture.rect[0] // 16 + 1 for picture in scenario.board.tiles[cell].pictures]


@pytest.mark.parametrize(
    ("second", "named"),
    [
        (properties(collides="true"), "collides"),
        (properties(isSolid="1"), "isSolid"),
        (properties(walkable="false"), "walkable"),
        (properties(blocked=""), "blocked"),
        (properties(type="wall"), "type=wall"),
        (shape('x="0" y="10" width="16" height="6"'), "collision shapes"),
        (shape('x="7" y="0" width="2" height="16"'), "collision shapes"),
    ],
)
def test_a_marked_tile_is_a_wall_that_keeps_its_art_and_stops_missiles(drawn, second, named):
    scenario = load_map(drawn(tiles("Ground", PAINTED), second=second))
    assert blocked(scenario) == COLUMN
    assert named in said(scenario)
    assert art(scenario, (2, 1)) == [2]
    assert not line_of_fire(scenario.board, (0, 1), (4, 1))


@pytest.mark.parametrize(
    "second",
    [
        properties(collides="false"),
        properties(wallColour="1"),
        properties(walkable="true"),
        shape('x="0" y="0" width="16" height="2"'),
    ],
)
def test_other_tiles_are_open(drawn, second):
    scenario = load_map(drawn(tiles("Ground", PAINTED), second=second))
    assert not blocked(scenario)
    assert "nothing on this map blocks" in said(scenario)


@pytest.mark.parametrize(
    ("part", "shown"),
    [
        (tiles("Collision", STRIPE), [1]),
        (tiles("2_collisions", STRIPE, 'visible="0"'), [1]),
        (tiles("Walls", STRIPE), [1, 2]),
        (tiles("Trees", STRIPE, collidable="true"), [1, 2]),
        (f'<group name="Blocking">{tiles("Trees", STRIPE)}</group>', [1, 2]),
        (tiles("Collision", ["9 2 9"] * 3), [1]),
        (objects("Collisions", box()), [1]),
        (objects("Things", box(f'type="Wall" {BAR}')), [1]),
        (objects("Things", box(solid="true")), [1]),
        (objects("Obstacles", box(f'name="wall" {BAR}'), box('name="rat" width="16" height="16"')), [1]),
    ],
)
def test_layers_and_objects_mark_walls_and_masks_are_not_drawn(drawn, part, shown):
    scenario = load_map(drawn(tiles("Ground", FLOOR), part))
    assert blocked(scenario) == COLUMN
    assert art(scenario, (2, 1)) == shown


def test_a_mask_knows_better_than_the_art_of_the_walls(drawn):
    path = drawn(tiles("Ground", FLOOR), tiles("Walls", [" 33  "] * 3), tiles("Collision", STRIPE))
    assert blocked(load_map(path)) == COLUMN


def test_a_line_between_cells_is_left_out_with_a_warning(drawn):
    line = box('x="16" y="0"', '<polyline points="0,0 0,48"/>')
    scenario = load_map(drawn(tiles("Ground", FLOOR), objects("Collision", box(), line)))
    assert blocked(scenario) == COLUMN
    assert "between cells" in said(scenario)


def test_a_layer_called_walkable_is_only_a_candidate(drawn):
    path = drawn(tiles("Ground", FLOOR), tiles("Walkable", STRIPE))
    scenario = load_map(path)
    assert not blocked(scenario)
    assert "'Walkable', 'not Walkable'" in said(scenario)
    assert art(scenario, (2, 1)) == [1]
    chosen = load_map(path, "walkable")
    assert (blocked(chosen), art(chosen, (2, 1))) == (COLUMN, [1])
    assert blocked(load_map(path, "not Walkable")) == set(scenario.board.tiles) - COLUMN


def test_a_mask_with_a_tile_in_every_cell_is_guessed_at(drawn):
    path = drawn(tiles("Ground", FLOOR), tiles("Collision", ["33433"] * 3))
    scenario = load_map(path)
    assert blocked(scenario) == COLUMN
    assert all(word in said(scenario) for word in ("guess", "Collision:2", "Collision:3"))
    assert blocked(load_map(path, "Collision:2")) == set(scenario.board.tiles) - COLUMN


def test_a_choice_replaces_what_would_be_assumed(drawn):
    path = drawn(
        tiles("Ground", PAINTED),
        tiles("Trees", ["3    ", "     ", "     "]),
        objects("Things", box('type="pond" x="64" y="32" width="16" height="16"')),
        second=properties(collides="true"),
    )
    assert blocked(load_map(path, "trees, pond")) == {(0, 0), (4, 2)}
    assert not blocked(load_map(path, "none"))
    with pytest.raises(BadInput, match=r"--walls.*did you mean 'Trees'"):
        load_map(path, "Tres")
    with pytest.raises(BadInput, match="every cell"):
        load_map(path, "Ground")


def test_a_choice_is_remembered_until_it_no_longer_fits(drawn):
    path = drawn(tiles("Ground", FLOOR), tiles("Trees", STRIPE))
    remember_walls(path, "Trees")
    assert blocked(load_map(path)) == COLUMN
    assert not blocked(load_map(path, "auto"))
    scenario = load_map(drawn(tiles("Ground", FLOOR), tiles("Collision", STRIPE)))
    assert blocked(scenario) == COLUMN
    assert "no longer fit" in said(scenario)


def test_nothing_is_assumed_on_a_map_with_our_terrain(drawn):
    path = drawn(tiles("Ground", FLOOR, terrain="grass"), tiles("Collision", STRIPE))
    assert not blocked(load_map(path))
    assert "'Collision'" in said(load_map(path))
    assert blocked(load_map(path, "Collision")) == COLUMN


@pytest.mark.parametrize(("name", "clear"), [("blocked", True), ("stops_missiles", False)])
def test_a_tile_can_stop_missiles_and_keep_its_picture(drawn, name, clear):
    scenario = load_map(drawn(tiles("Ground", PAINTED), second=properties(**{name: "true"})))
    assert (blocked(scenario), art(scenario, (2, 1))) == (COLUMN, [2])
    assert bool(line_of_fire(scenario.board, (0, 1), (4, 1))) is clear


def test_terrain_and_level_work_on_objects(drawn):
    things = objects("Obstacles", box(terrain="water"), box('x="48" width="32" height="16"', level="1"))
    board = load_map(drawn(tiles("Ground", FLOOR, terrain="grass"), things, fighter(0, 0, side="a"))).board
    assert {cell for cell, tile in board.tiles.items() if tile.terrain.name == "water"} == COLUMN
    assert {cell for cell, tile in board.tiles.items() if tile.level} == {(3, 0), (4, 0)}


def test_the_level_of_another_games_monster_is_no_height(drawn):
    board = load_map(
        drawn(tiles("Ground", FLOOR), objects("Mobs", box(f'type="rat" {BAR}', level="3")))
    ).board
    assert not any(tile.level for tile in board.tiles.values())


def test_default_squads_start_inside_the_walls_and_not_in_the_wider_sea(drawn):
    sea, hull, deck = "1" * 20, "1" * 10 + "2" * 10, "1" * 10 + "2345678342"
    rows = [sea, sea, hull, *[deck] * 5, hull, sea]
    scenario = load_map(drawn(tiles("Ground", rows), second=properties(solid="true"), size=(20, 10)))
    aboard = set(walk_from(scenario.board, [(12, 4)]))
    assert len(aboard) == 40
    assert [sum(each.cell in aboard for each in scenario.squad(side)) for side in Side] == [4, 4]
