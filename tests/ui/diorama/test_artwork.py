"""A map's own art, from its file to the screen."""

import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw

from gambeson.battle.battle import Battle
from gambeson.field.board import Board, Picture, Tile
from gambeson.field.terrain import TERRAINS
from gambeson.files.maps import load_map
from gambeson.rules.catalog import find_rule
from gambeson.ui.board.artwork import artwork_of
from gambeson.ui.board.diorama import Diorama
from gambeson.ui.board.flat.chart import Chart
from tests.files.drawn import fighter, properties, write_map
from tests.files.saves.played import reloaded

SIZE = (320, 320)
GREEN, RED, BLUE = (60, 160, 60), (200, 40, 40), (40, 40, 200)
# Gid 1 is green floor, 2 is red, 3 is a blue post three cells tall, and 4 is clear but for its top left.
TILESET = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="48">
<tile id="0"><image source="floor.png"/></tile><tile id="1"><image source="red.png"/></tile>
<tile id="2"><image source="post.png"/></tile><tile id="3"><image source="indexed.png"/></tile></tileset>"""


def layer(gid, attributes="", inside=""):
    """One tile in the middle of the bottom row."""
    data = f'<data encoding="csv">0,0,0,0,0,0,0,{gid},0</data>'
    return f'<layer name="Art" width="3" height="3" {attributes}>{inside}{data}</layer>'


def objects(attributes, group=""):
    return f'<objectgroup name="Things" {group}><object id="7" {attributes}/></objectgroup>'


@pytest.fixture
def painted(tmp_path):
    Image.new("RGB", (16, 16), GREEN).save(tmp_path / "floor.png")
    Image.new("RGB", (16, 16), RED).save(tmp_path / "red.png")
    Image.new("RGB", (16, 48), BLUE).save(tmp_path / "post.png")
    indexed = Image.new("P", (16, 16))
    indexed.putpalette([255, 0, 255, *RED])
    indexed.paste(1, (0, 0, 8, 8))
    indexed.save(tmp_path / "indexed.png", transparency=0)
    floor = '<layer name="Floor" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>'
    squads = f"<objectgroup>{fighter(0, 0, side='a')}{fighter(2, 0, side='b')}</objectgroup>"
    return lambda *parts: load_map(write_map(tmp_path, floor, *parts, squads, size=(3, 3), tilesets=TILESET))


def view(board, flat=False, quarters=0):
    """The picture, and a function that gives its colour at a point of the board."""
    diorama, surface = Diorama(board, SIZE), pygame.Surface(SIZE, depth=32)
    camera = diorama.camera
    camera.rotate(quarters)
    if flat:
        camera.toggle_flat()
        Chart(board).draw(surface, camera, ())
    else:
        diorama.draw(surface)
    return pygame.surfarray.array3d(surface).astype(int), (
        lambda x, y, level=0: tuple(surface.get_at(camera.to_screen(x, y, level)))[:3]
    )


@pytest.mark.parametrize(
    ("part", "colour"),
    [
        (layer(2), RED),
        (layer(2, 'opacity="0.5"'), (130, 100, 50)),
        (f"""<group opacity="0.5">{layer(2, 'opacity="0.5"')}</group>""", (95, 130, 55)),
        (f'<group tintcolor="#80ff00">{layer(2)}</group>', (100, 40, 0)),
        (layer(2, 'tintcolor="#80ffffff"'), (130, 100, 50)),
        (layer(4), GREEN),
        (objects('gid="2" x="16" y="48"', 'opacity="0.5"'), (130, 100, 50)),
        (objects('gid="2" x="16" y="48" visible="0"'), GREEN),
        (objects('gid="2" x="16" y="48" type="marker"'), GREEN),
        (objects('gid="2" x="0" y="48" width="48" height="8"'), RED),
        (objects('gid="2" x="16" y="32" rotation="90"'), RED),
        (objects('gid="2" x="16" y="48"') + layer(1), GREEN),
    ],
)
def test_pictures_are_blended_as_tiled_blends_them(painted, part, colour):
    _, at = view(painted(part).board, flat=True)
    assert at(1.2, 2.2) == pytest.approx(colour, abs=3)


@pytest.mark.parametrize("quarters", range(4))
def test_from_above_a_picture_turns_with_the_board(painted, quarters):
    _, at = view(painted(layer(4)).board, flat=True, quarters=quarters)
    assert np.allclose([at(0.75, 1.75), at(1.25, 1.75), at(0.75, 2.25)], [RED, GREEN, GREEN], atol=3)


@pytest.mark.parametrize("part", [layer(3), objects('gid="3" x="16" y="48"')])
def test_a_tall_picture_stands_up_and_from_above_lies_as_in_tiled(painted, part):
    board = painted(part).board
    red, green, blue = view(board)[1](1, 2, level=6)
    assert blue > 2 * max(red, green)
    _, at = view(board, flat=True)
    assert np.allclose([at(1, 0), at(1, 2), at(0, 2)], [BLUE, BLUE, GREEN], atol=3)


def test_on_an_isometric_map_a_tree_stands_up_and_a_cube_is_ground(tmp_path):
    tree, cube = Image.new("RGBA", (32, 64)), Image.new("RGBA", (32, 32))
    tree.paste(BLUE, (12, 0, 20, 56))
    ImageDraw.Draw(cube).polygon([(16, 0), (32, 8), (32, 24), (16, 32), (0, 24), (0, 8)], RED)
    tiles = {}
    for x, image in enumerate((tree, cube)):
        image.save(path := tmp_path / f"{x}.png")
        box = 0, 1 - image.height / 16, 1, image.height / 16
        tiles[x, 0] = Tile(pictures=(Picture(str(path), (0, 0, *image.size), isometric=True, box=box),))
    assert list(artwork_of(Board(2, 1, tiles)).standing) == [(0, 0)]


def test_a_tile_object_that_is_a_wall_keeps_its_picture(painted):
    wall = f'<objectgroup><object gid="2" x="16" y="48">{properties(terrain="wall")}</object></objectgroup>'
    board = painted(wall).board
    red, green, _ = view(board)[1](1, 2, level=1)
    assert not board.standable((1, 2)) and red > 2 * green


@pytest.mark.parametrize(
    "size",
    ['width="4e9" height="4e9"', 'width="0.001" height="4e9"', 'width="-20" height="1e-9" rotation="45"'],
)
def test_a_tile_object_of_any_size_is_drawn_and_saved(painted, tmp_path, size):
    scenario = painted(objects(f'gid="2" x="16" y="48" {size}'))
    saved = reloaded(Battle(scenario, (find_rule("classic"),) * 2, 0), tmp_path).scenario
    assert np.array_equal(view(saved.board, flat=True)[0], view(scenario.board, flat=True)[0])


def test_a_large_solid_picture_is_floor(painted):
    board = painted(objects('gid="2" x="0" y="48" width="32" height="32"')).board
    assert not artwork_of(board).standing
    red, green, _ = view(board)[1](1, 1)
    assert red > 2 * green


@pytest.mark.parametrize("flat", [False, True])
def test_floor_blocked_floor_and_wall_all_look_different_and_keep_their_art(painted, flat):
    says = [properties(), properties(blocked="true"), properties(stops_missiles="true")]
    floor, low, wall = (view(painted(layer(2, inside=each)).board, flat)[0] for each in says)
    for one, other in ((floor, low), (floor, wall), (low, wall)):
        assert (abs(one - other).max(axis=2) > 30).sum() > 200
    for each in (low, wall):
        assert (each[..., 0] > 3 * each[..., 1]).sum() > 1000


@pytest.mark.parametrize("name", ["ground", "grass", "rough", "water", "stairs"])
def test_the_games_own_ground_looks_closed_where_a_map_blocks_it(name):
    open_, closed = (
        view(Board(1, 1, {(0, 0): Tile(TERRAINS[name]._replace(blocked=blocked))}))[0]
        for blocked in (False, True)
    )
    assert (abs(open_ - closed).max(axis=2) > 30).sum() > 500


def test_a_save_looks_the_same_without_the_maps_images(painted, tmp_path):
    scenario = painted(
        layer(4, 'opacity="0.6" tintcolor="#ffcc00" offsetx="3"', properties(stops_missiles="true")),
        objects('gid="3" x="32" y="48"'),
        objects('gid="2" x="3" y="20" rotation="30"'),
    )
    before = [view(scenario.board, flat)[0] for flat in (False, True)]
    board = reloaded(Battle(scenario, (find_rule("classic"),) * 2, 0), tmp_path).scenario.board
    for image in tmp_path.glob("*.png"):
        image.unlink()
    assert np.array_equal([view(board, flat)[0] for flat in (False, True)], before)
