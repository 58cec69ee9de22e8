"""Properties, offsets and shapes mean what they mean in Tiled."""

import json

import pytest

from gambeson.errors import BadInput
from gambeson.files.maps import load_map
from gambeson.files.tiled.drawing import Drawing
from gambeson.files.tiled.limits import Limit
from tests.files.drawn import fighter, layer, properties, thing, write_map

FLOOR = layer(*["." * 8] * 8)
ISOMETRIC = {"orientation": "isometric", "tilewidth": 32}
FLIP_X, FLIP_DIAGONAL = 1 << 31, 1 << 29


def drawn(folder, *parts, tiles="", **attributes):
    tilesets = (
        f'<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9">{tiles}</tileset>'
    )
    return Drawing(write_map(folder, FLOOR, *parts, size=(8, 8), tilesets=tilesets, **attributes), [])


def first_tile(drawing):
    painting = drawing.painting()
    return painting.stamps[painting.layers[0].rows[0][0]]


def project(folder, *types, **keys):
    (folder / "p.tiled-project").write_text(json.dumps({"propertyTypes": types} | keys))


def a_class(called, **members):
    return {"name": called, "members": [{"name": name, "value": value} for name, value in members.items()]}


def tile_with(saved, attributes=""):
    return f'<tile id="0" {attributes}><properties>{saved}</properties></tile>'


def as_json(folder, tile, *objects):
    floor = {"type": "tilelayer", "width": 8, "height": 8, "data": [1] * 64}
    layers = [floor, {"type": "objectgroup", "objects": objects}]
    size = {"width": 8, "height": 8, "tilewidth": 16, "tileheight": 16}
    tileset = {"firstgid": 1, "tileoffset": {"x": 0, "y": 4}, "tiles": [{"id": 0} | tile]}
    (folder / "m.tmj").write_text(json.dumps(size | {"layers": layers, "tilesets": [tileset]}))
    return Drawing(folder / "m.tmj", [])


@pytest.mark.parametrize(
    ("name", "flags", "index", "text"),
    [
        ("cover", False, 0, "heavy"),
        ("cover", False, 7, "7"),
        ("cover", True, 2, "light"),
        ("cover", True, 5, "heavy,none"),
        ("cover", True, 0, None),
        ("level", False, 2, "2"),
    ],
)
def test_an_enum_saved_as_a_number(tmp_path, name, flags, index, text):
    project(tmp_path, {"name": "E", "values": ["heavy", "light", "none"], "valuesAsFlags": flags})
    tile = tile_with(f'<property name="{name}" type="int" propertytype="E" value="{index}"/>')
    assert first_tile(drawn(tmp_path, tiles=tile)).properties.get(name) == text


def test_an_enum_without_its_project_is_a_warning(tmp_path):
    tiles = tile_with('<property name="cover" type="int" propertytype="Cover" value="0"/>')
    path = write_map(tmp_path, FLOOR, size=(8, 8), tilesets=f"<tileset>{tiles}</tileset>")
    assert any("the enum 'Cover' is saved as a number" in each for each in load_map(path).warnings)


def test_an_objects_properties_from_weakest_to_strongest(tmp_path):
    def saying(word, count):
        return dict.fromkeys("abcdef"[-count:], word)

    project(tmp_path, a_class("Own", **saying("class", 5)), a_class("Tile", leak="yes", **saying("leak", 6)))
    (tmp_path / "t.tx").write_text(
        f"<template><object>{properties(**saying('template', 2))}</object></template>"
    )
    tiles = properties(**saying("tileset", 6))
    tiles += f'<tile id="0" type="Tile">{properties(**saying("tile", 4))}</tile>'
    instance = thing('template="t.tx" type="Own" gid="1"', f="object")
    (shape,) = drawn(
        tmp_path, f"<group>{properties(**saying('layer', 3))}{instance}</group>", tiles=tiles
    ).shapes
    assert list(shape.properties.values()) == ["tileset", "class", "tile", "layer", "template", "object"]


def test_empty_and_false_values_override(tmp_path):
    project(tmp_path, a_class("C", side="a", leader=True, walkable=False, cost=0))
    drawing = drawn(
        tmp_path,
        thing('type="C"', side="", leader="false"),
        f"<group>{properties(terrain='wall')}{layer('.', terrain='')}</group>",
    )
    assert drawing.shapes[0].properties == {"leader": "false", "walkable": "false"}
    assert drawing.painting().layers[1].properties == {}


def test_an_unticked_box_in_a_class_does_not_open_a_tiles_own_wall(tmp_path):
    project(tmp_path, a_class("C", terrain="", blocked=False))
    tile = tile_with('<property name="terrain" value="wall"/>', 'type="C"')
    assert first_tile(drawn(tmp_path, tiles=tile)).properties == {"terrain": "wall"}


def test_a_class_gives_defaults_only_where_it_may_be_used(tmp_path):
    project(
        tmp_path, a_class("C", a="layer") | {"useAs": ["layer"]}, a_class("C", b="tile") | {"useAs": ["tile"]}
    )
    drawing = drawn(tmp_path, thing('gid="1"'), tiles=tile_with("", 'type="C"'))
    assert first_tile(drawing).properties == drawing.shapes[0].properties == {"b": "tile"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.xml",
            '<objecttypes><objecttype name="C"><property name="a" default="b"/></objecttype></objecttypes>',
        ),
        ("t.json", '[{"name": "C", "properties": [{"name": "a", "type": "string", "value": "b"}]}]'),
    ],
)
def test_an_object_types_file(tmp_path, name, text):
    project(tmp_path, objectTypesFile=name)
    (tmp_path / name).write_text(text)
    assert first_tile(drawn(tmp_path, tiles=tile_with("", 'type="C"'))).properties == {"a": "b"}


def test_a_nested_class_reads_alike_in_xml_and_json(tmp_path):
    ground = a_class("Ground", cost=3, name="mud")
    ground["members"] += [
        {"name": "terrain", "type": "int", "propertyType": "Terrain", "value": 0},
        {"name": "itself", "type": "class", "propertyType": "Ground", "value": {}},
    ]
    project(tmp_path, ground, {"name": "Terrain", "values": ["grass", "wall"]})
    inner = '<properties><property name="terrain" type="int" propertytype="Terrain" value="1"/></properties>'
    xml = drawn(
        tmp_path, tiles=tile_with(f'<property name="g" type="class" propertytype="Ground">{inner}</property>')
    )
    saved = {"name": "g", "type": "class", "propertytype": "Ground", "value": {"terrain": 1}}
    for drawing in (xml, as_json(tmp_path, {"properties": [saved]})):
        assert first_tile(drawing).properties == {"cost": "3", "terrain": "wall"}


def test_a_file_property_is_relative_to_the_file_that_declares_it(tmp_path):
    maps = tmp_path / "maps"
    (maps / "kit").mkdir(parents=True)
    project(tmp_path, {"name": "C", "members": [{"name": "a", "type": "file", "value": "a.toml"}]})
    saved = (
        '<properties><property name="{}" type="file" value="{}"/><property name="d" value="x"/></properties>'
    )
    (maps / "kit/t.tx").write_text(f"<template><object>{saved.format('b', '../b.toml')}</object></template>")
    (maps / "kit/t.tsx").write_text(f'<tileset><tile id="0">{saved.format("c", "c.toml")}</tile></tileset>')
    instance = thing('type="C" template="kit/t.tx" gid="1"')
    path = write_map(maps, layer("."), instance, tilesets='<tileset source="kit/t.tsx"/>')
    assert Drawing(path, []).shapes[0].properties == {
        "a": "../a.toml",
        "b": "b.toml",
        "c": "kit/c.toml",
        "d": "x",
    }


@pytest.mark.parametrize(
    ("offset", "grid", "wall"),
    [((32, 0), {}, (4, 0)), ((-32, 0), {}, (2, 0)), ((8, 9), {}, (2, 1)), ((16, 8), ISOMETRIC, (3, 0))],
)
def test_a_groups_offset_moves_tiles_and_fighters_together(tmp_path, offset, grid, wall):
    parts = layer("..#.", "...."), fighter(1, 0, side="a"), fighter(3, 1, side="b")
    group = f'<group offsetx="{offset[0]}" offsety="{offset[1]}">{"".join(parts)}</group>'
    scenario = load_map(write_map(tmp_path, group, **grid))
    x, y = wall
    assert len(scenario.board.tiles) == 8
    assert [cell for cell, tile in scenario.board.tiles.items() if tile.terrain.blocked] == [wall]
    assert [each.cell for each in scenario.placements] == [(x - 1, y), (x + 1, y + 1)]


def test_a_layer_takes_offset_opacity_and_tint_from_its_groups(tmp_path):
    inner = layer(".", attributes='offsetx="3" opacity="0.5" tintcolor="#80ff00"')
    group = f'<group name="g" offsetx="16" opacity="0.5" tintcolor="#33ff8000">{inner}</group>'
    top = drawn(tmp_path, group).painting().layers[1]
    assert (top.groups, top.opacity, top.tint, top.nudge) == (("g",), 0.05, (128, 128, 0), (3, 0))
    assert [bool(key) for key in top.rows[0][:3]] == [False, True, False]


@pytest.mark.parametrize(
    ("attributes", "form", "grid", "rows"),
    [
        ('width="96" height="64"', "<capsule/>", {}, [".####", "######", "######", ".####"]),
        ('x="32" width="48" height="16" rotation="90"', "", {}, [".#", ".#", ".#"]),
        ('x="16" width="48" height="16" rotation="90"', "", ISOMETRIC, ["#", ".#"]),
        ('x="8" y="8"', '<polyline points="0,0 32,0 32,32"/>', {}, ["###", "..#", "..#"]),
        ("", '<polyline points="0,16 32,16"/>', {}, ["", "##"]),
        ('x="16" y="1" width="48" height="2"', "", {}, [".###"]),
        ('x="20" y="4" width="64" height="64"', "<point/>", {}, [".#"]),
    ],
)
def test_the_cells_under_a_shape(tmp_path, attributes, form, grid, rows):
    drawing = drawn(tmp_path, thing(attributes, form), **grid)
    marked = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    assert drawing.cells_under(drawing.shapes[0]) == marked


def test_the_cells_under_shapes_are_counted(tmp_path, monkeypatch):
    drawing = drawn(tmp_path, thing('width="128" height="128"'))
    monkeypatch.setattr(Limit.COVERED, "most", 100)
    drawing.cells_under(drawing.shapes[0])
    with pytest.raises(BadInput, match="100 cells under shapes"):
        drawing.cells_under(drawing.shapes[0])


@pytest.mark.parametrize(
    ("flips", "corner"), [(0, (0.25, 1)), (FLIP_X, (0.75, 1)), (FLIP_DIAGONAL, (1, 0.25))]
)
def test_a_collision_shape_is_flipped_with_its_tile(tmp_path, flips, corner):
    tile = '<tile id="0"><objectgroup><object width="4" height="16"/></objectgroup></tile>'
    painting = drawn(
        tmp_path, layer(".", data=f'<data encoding="csv">{1 | flips}</data>'), tiles=tile
    ).painting()
    assert painting.stamps[painting.layers[1].rows[0][0]].shapes[0].outline[2] == corner


def test_a_tile_object_is_scaled_with_its_offset_and_collision_shapes(tmp_path):
    trunk = {"objectgroup": {"objects": [{"y": 8, "width": 8, "height": 8}]}}
    drawing = as_json(
        tmp_path, trunk, {"gid": 1, "x": 16, "y": 64, "width": 32, "height": 64, "opacity": 0.5}
    )
    (sprite,) = drawing.sprites
    assert (sprite.foot, sprite.size, sprite.opacity) == ((2, 5), (32, 64), 0.5)
    assert drawing.cells_under(sprite.stamp.shapes[0]) == [(1, 3), (1, 4)]
