"""However Tiled saves a map, it loads the same."""

import base64
import gzip
import random
import re
import struct
import zlib

import pygame
import pytest
import zstandard

from gambeson.errors import BadInput
from gambeson.field.board import Picture
from gambeson.files.maps import load_map
from tests.files.drawn import GIDS, fighter, gids, layer, properties, thing, tileset, write_map

ROWS = ".#2 ", "T=.5"
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
FLIP_X, FLIP_DIAGONAL, HEX_TURN = 1 << 31, 1 << 29, 1 << 28


def packed(numbers, compression):
    text = base64.b64encode(PACKERS[compression](struct.pack(f"<{len(numbers)}L", *numbers))).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def save_picture(path, size):
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.Surface(size), path)


@pytest.fixture
def plain(tmp_path):
    return load_map(write_map(tmp_path, layer(*ROWS))).board.tiles


@pytest.mark.parametrize(
    "data",
    [
        *(pytest.param(packed(gids(*ROWS), each), id=each or "base64") for each in PACKERS),
        pytest.param(packed([gid and gid | FLIP_X | HEX_TURN for gid in gids(*ROWS)], ""), id="flipped"),
        pytest.param("<data>" + "".join(f'<tile gid="{g}"/>' for g in gids(*ROWS)) + "</data>", id="xml"),
    ],
)
def test_every_encoding(tmp_path, plain, data):
    assert load_map(write_map(tmp_path, layer(*ROWS, data=data))).board.tiles == plain


def test_an_infinite_map_is_cropped_to_its_tiles_and_its_objects_follow(tmp_path, plain):
    halves = {-3: ("  .#", "  T="), 1: ("2   ", ".5  ")}
    chunks = "".join(
        f'<chunk x="{x}" y="-8" width="4" height="2">{",".join(map(str, gids(*rows)))}</chunk>'
        for x, rows in halves.items()
    )
    painted = layer(*ROWS, data=f'<data encoding="csv">{chunks}</data>')
    empty = layer(*ROWS, data='<data encoding="csv"/>')
    scenario = load_map(write_map(tmp_path, painted, empty, fighter(1, -7, side="a"), infinite=1))
    assert scenario.board.tiles == plain
    assert scenario.placements[0].cell == (2, 1)


def test_an_external_tileset_with_a_margin_a_wrong_size_and_backslashes(tmp_path):
    save_picture(tmp_path / "artwork/é.png", (8 + 4 * 18 + 6, 8 + 2 * 18 + 6))
    image = '<image source="..\\artwork\\é.png" width="9" trans="FF00FF"/>'
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets/t.tsx").write_text(tileset(image, 'margin="8" spacing="2"'), encoding="utf-8-sig")
    floor = layer("?.", data=packed([GIDS["?"] | FLIP_X | FLIP_DIAGONAL, GIDS["."]], ""))
    path = write_map(tmp_path, floor, size=(2, 1), tilesets='<tileset firstgid="1" source="sets\\t.tsx"/>')
    tiles = load_map(path).board.tiles
    picture = Picture(str(tmp_path / "artwork/é.png"), (62, 26, 16, 16), True, False, True, False, "#ff00ff")
    assert (tiles[0, 0].pictures, tiles[1, 0].pictures) == ((picture,), ())


def test_a_collection_of_images_and_a_marker_that_is_not_shown(tmp_path):
    save_picture(tmp_path / "rock.png", (40, 30))
    rock = '<tile id="0" x="4" y="5" width="20" height="10"><image source="rock.png"/></tile>'
    marker = f'<tile id="1" class="marker">{properties(level=1)}<image source="rock.png"/></tile>'
    tiles = f'<tileset firstgid="1">{rock}{marker}</tileset>'
    (tile,) = load_map(write_map(tmp_path, layer("."), layer("#"), tilesets=tiles)).board.tiles.values()
    assert (tile.level, [picture.rect for picture in tile.pictures]) == (1, [(4, 5, 20, 10)])


def test_a_missing_picture_is_a_warning(tmp_path):
    scenario = load_map(write_map(tmp_path, layer("????"), tilesets=tileset('<image source="gone.png"/>')))
    assert scenario.warnings == ("the picture 'gone.png' is missing, so its tiles show as plain ground",)


@pytest.mark.parametrize(
    ("attributes", "grid"),
    [
        ('x="32" y="16" width="16" height="16"', {}),
        ('x="32" y="32" width="16" height="16" gid="8"', {}),
        ('x="32" y="16" width="16" height="16" gid="8" rotation="90"', {}),
        ('x="40" y="24"', {"orientation": "isometric", "tilewidth": 32}),
        ('x="48" y="32" width="32" height="64" gid="8"', {"orientation": "isometric", "tilewidth": 32}),
    ],
)
def test_each_kind_of_object_stands_in_its_cell(tmp_path, attributes, grid):
    knight = thing(f'class="fighter" {attributes}', fighter="knight", side="a")
    assert load_map(write_map(tmp_path, layer("....", "...."), knight, **grid)).placements[0].cell == (2, 1)


def test_a_template_brings_its_tile_and_the_instance_has_the_last_word(tmp_path):
    token = f'<tile id="3" type="fighter">{properties(side="b", facing="west")}</tile>'
    (tmp_path / "tokens.tsx").write_text(f"<tileset>{token}</tileset>")
    body = f'<object gid="4" width="16" height="16">{properties(fighter="ogre", name="Grub")}</object>'
    (tmp_path / "ogre.tx").write_text(
        f'<template><tileset firstgid="1" source="tokens.tsx"/>{body}</template>'
    )
    ogre = thing('template="ogre.tx" x="0" y="16"', name="Maw")
    path = write_map(tmp_path, layer("....", "...."), f'<group offsetx="16" offsety="16.5">{ogre}</group>')
    placed = load_map(path).placements[0]
    assert (placed.fighter, *placed[2:]) == ("ogre", "b", (1, 1), "west", "Maw", False)


@pytest.mark.parametrize(
    ("parts", "attributes", "cause"),
    [
        ([layer(*ROWS)], {"orientation": "hexagonal"}, "hexagonal maps cannot be played"),
        ([layer(*ROWS)], {"orientation": "staggered"}, "staggered maps cannot be played"),
        ([layer(*ROWS)], {"width": 9999}, "over the limit of 256x256"),
        ([layer(*ROWS)], {"tilewidth": "wide"}, "tilewidth='wide'"),
        ([layer(*ROWS)], {"tilesets": '<tileset source="gone.tsx"/>'}, "tileset 'gone.tsx': no such file"),
        ([layer("    ")], {}, "the map has no tiles"),
        ([layer(*ROWS, data=packed([1] * 7, ""))], {}, "layer 'floor': its data holds 7 cells, not the 8"),
        ([layer(*ROWS, data=packed([1] * 99999, "zlib"))], {}, "not the 8 of 4x2"),
        ([layer(*ROWS, data='<data encoding="csv">1,x</data>')], {}, "tile data is damaged"),
        ([layer(*ROWS), thing('template="gone.tx"')], {}, "template 'gone.tx': no such file"),
        (["<layer"], {}, "not a Tiled map"),
    ],
)
def test_refusals_name_their_cause(tmp_path, parts, attributes, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        load_map(write_map(tmp_path, *parts, **attributes))


def test_any_one_spoiled_value_gives_a_map_or_a_complaint(tmp_path):
    save_picture(tmp_path / "t.png", (64, 32))
    zone = thing('type="zone" x="0" y="0" rotation="0"', '<polygon points="0,0 40,0 0,40"/>')
    parts = properties(rounds=5), layer(*ROWS), fighter(0, 0, side="a"), zone, thing('gid="1" width="9"')
    path = write_map(tmp_path, *parts, tilesets=tileset('<image source="t.png" trans="ff00ff"/>'))
    text = path.read_text()
    dice = random.Random(1)
    for value in re.finditer('(?<==")[^"]*', text):
        for spoiled in dice.sample(["", "0", "-1", "1.5", "nan", "1e99", "4000000000", "x", "/"], 3):
            path.write_text(text[: value.start()] + spoiled + text[value.end() :])
            try:
                scenario = load_map(path)
            except BadInput as error:
                assert str(error).startswith(str(path))
            else:
                assert all(scenario.board.standable(each.cell) for each in scenario.placements)
