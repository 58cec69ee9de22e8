"""The corners of Tiled's format, and the limits."""

import base64
import json
import re
import struct

import pygame
import pytest

from gambeson.errors import BadInput
from gambeson.field.board import Picture
from gambeson.files.maps import load_map
from gambeson.files.tiled.limits import Limit
from tests.files.drawn import GIDS, fighter, gids, layer, properties, thing, tileset, write_map
from tests.files.saved_forms import PACKERS

ROWS = ".#2 ", "T=.5"
FLIP_X, FLIP_DIAGONAL, HEX_TURN = 1 << 31, 1 << 29, 1 << 28
FAR_APART = '<data encoding="csv">{}</data>'.format(
    "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 2 * 10**9))
)


def packed(numbers, compression):
    text = base64.b64encode(
        PACKERS[compression or "base64"](struct.pack(f"<{len(numbers)}L", *numbers))
    ).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def save_picture(path, size):
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.Surface(size), path)


@pytest.fixture
def plain(tmp_path):
    return load_map(write_map(tmp_path, layer(*ROWS))).board.tiles


def test_flips_that_turn_hexagons_or_are_written_as_negative_numbers(tmp_path, plain):
    signed = ",".join(str(gid and (gid | HEX_TURN) - FLIP_X) for gid in gids(*ROWS))
    floor = layer(*ROWS, data=f'<data encoding="csv">{signed},</data>')
    assert load_map(write_map(tmp_path, floor)).board.tiles == plain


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
    scenario = load_map(write_map(tmp_path, layer("???#"), tilesets=tileset('<image source="gone.png"/>')))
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
    assert (placed.fighter, *placed[2:7]) == ("ogre", "b", (1, 1), "west", "Maw", False)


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
        ([layer(*ROWS, data=packed([1] * 99999, "zlib"))], {}, "more cells than the 8 of 4x2"),
        ([layer(*ROWS, data='<data encoding="csv">1,x</data>')], {}, "tile data is damaged"),
        ([layer(*ROWS), thing('template="gone.tx"')], {}, "template 'gone.tx': no such file"),
        (["<group>" * 33, "</group>" * 33], {}, "nest deeper than the limit of 32"),
        ([layer(*ROWS), fighter(0, 0, side="a") * 201], {}, "201 fighters is over the limit of 200"),
        ([layer(*ROWS), thing('template="field.tmx"')], {}, "not a Tiled template: it holds a <map>"),
        ([layer(*ROWS), thing('template="loop.tx"')], {}, "templates cannot refer to each other"),
        ([layer(*ROWS)], {"tilesets": '<tileset source="loop.tsx"/>'}, "tilesets cannot refer to each other"),
        ([layer("????")], {"tilesets": tileset('<image source="vast.bmp"/>')}, "limit of 8192x8192 pixels"),
        ([layer(*ROWS, data=FAR_APART)], {"infinite": 1}, "2000000001x1 cells is over the limit"),
        (["<layer"], {}, "not a Tiled map"),
    ],
)
def test_refusals_name_their_cause(tmp_path, parts, attributes, cause):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    (tmp_path / "loop.tsx").write_text('<tileset source="loop.tsx"/>')
    (tmp_path / "vast.bmp").write_bytes(b"BM" + struct.pack("<4L2l2H24x", 0, 0, 54, 40, 9000, 9000, 1, 24))
    with pytest.raises(BadInput, match=re.escape(cause)):
        load_map(write_map(tmp_path, *parts, **attributes))


@pytest.mark.parametrize("limit", [limit for limit in Limit if limit is not Limit.COVERED])
def test_every_limit_is_counted(tmp_path, monkeypatch, limit):
    save_picture(tmp_path / "t.png", (64, 32))
    (tmp_path / "t.tsj").write_text('{"tilewidth": 16, "tileheight": 16, "image": "t.png"}')
    path = write_map(tmp_path, layer(*ROWS), fighter(0, 0, side="a"), tilesets='<tileset source="t.tsj"/>')
    monkeypatch.setattr(limit, "most", 0)
    with pytest.raises(BadInput, match="over the limit of"):
        load_map(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_old_doctype_and_namespace_load_but_entities_do_not(tmp_path, plain, encoding):
    path = write_map(tmp_path, layer(*ROWS), xmlns="urn:tiled")
    text = path.read_text()
    path.write_text(f'<!DOCTYPE map SYSTEM "map.dtd">{text}', encoding)
    assert load_map(path).board.tiles == plain
    path.write_text(f'<!DOCTYPE map [<!ENTITY a "b">]>{text}', encoding)
    with pytest.raises(BadInput, match="declares entities"):
        load_map(path)


def test_json_from_before_tiled_1_2(tmp_path):
    tiles = {"firstgid": 1, "tiles": {"0": {"terrain": [0] * 4}}, "tileproperties": {"1": {"level": 3}}}
    floor = {
        "type": "tilelayer",
        "width": 2,
        "height": 1,
        "data": ["1", 2.0],
        "properties": {"terrain": "dirt"},
    }
    size = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
    (tmp_path / "old.json").write_text(json.dumps(size | {"layers": [floor], "tilesets": [tiles]}))
    board = load_map(tmp_path / "old.json").board
    assert [(tile.terrain.name, tile.level) for tile in board.tiles.values()] == [("dirt", 0), ("dirt", 3)]


def test_a_class_takes_its_defaults_from_the_project(tmp_path):
    members = [{"name": "side", "value": "b"}, {"name": "fighter", "value": "ogre"}]
    project = {"propertyTypes": [{"name": "fighter", "members": members}]}
    (tmp_path / "p.tiled-project").write_text(json.dumps(project))
    placed = load_map(write_map(tmp_path, layer(*ROWS), fighter(0, 0, "goblin"))).placements[0]
    assert (placed.fighter, placed.side) == ("goblin", "b")


def test_an_isometric_tile_object_follows_its_tilesets_alignment(tmp_path):
    knight = thing('type="fighter" x="32" y="16" width="32" height="16" gid="8"', fighter="knight", side="a")
    tiles = tileset(attributes='firstgid="1" objectalignment="top"')
    path = write_map(
        tmp_path, layer("....", "...."), knight, tilesets=tiles, orientation="isometric", tilewidth=32
    )
    assert load_map(path).placements[0].cell == (2, 1)


@pytest.mark.parametrize(
    ("tilesets", "warning"),
    [
        (tileset('<image format="png"><data encoding="base64">AA==</data></image>'), "is embedded"),
        (tileset('<image source="field.tmx"/>'), "the picture 'field.tmx' cannot be read"),
        (tileset('<image source="C:\\art\\RÓW.png"/>'), "no tileset has tile 8"),
        (tileset() + '<tileset firstgid="99" source="gone.tsx"/>', "unused tileset 'gone.tsx' is missing"),
    ],
)
def test_what_only_spoils_the_look_is_a_warning(tmp_path, tilesets, warning):
    save_picture(tmp_path / "ro\u0301w.png", (64, 16))
    (only,) = load_map(write_map(tmp_path, layer("???#"), tilesets=tilesets)).warnings
    assert warning in only


def test_what_the_game_has_no_use_for_changes_nothing(tmp_path, plain):
    nested = '<property name="level" type="class"><properties><property name="a"/></properties></property>'
    extras = f"""<wangsets><wangset><wangtile tileid="0" wangid="0x11"/></wangset></wangsets>
        <tile id="30" terrain="0,0,,1"><animation><frame tileid="99" duration="5"/></animation>
        <objectgroup><object type="fighter"/></objectgroup><properties>{nested}</properties></tile>"""
    sign = thing('type="npc" x="3.5"', "<text>Hi</text>", width=3, id="x", visible="maybe")
    parts = '<imagelayer offsetx="0.5"/>', layer(*ROWS, name="n", opacity=2), sign
    scenario = load_map(write_map(tmp_path, *parts, tilesets=tileset(extras)))
    assert (scenario.board.tiles, scenario.warnings) == (plain, ())
