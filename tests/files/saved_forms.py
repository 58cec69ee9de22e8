"""One scenario, written in any of the forms that Tiled can save."""

import base64
import gzip
import json
import struct
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame
import zstandard

from tests.files.drawn import LEGEND, gids

FLOOR = "..~.?", ".=~..", " .~.."
ABOVE = "  =  ", "    2", " #  5"
PACKERS = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
FIGHTERS = {
    (0, 1): {"fighter": "knight", "side": "a", "facing": "south", "name": "Åse 骑士"},
    (3, 2): {"fighter": "goblin", "side": "b", "leader": True},
}
SCENARIO = {"title": "Brücke", "briefing": "Hold.\nThen go.", "goal": "hold", "rounds": 12, "rear": 3}
TYPES = {str: "string", int: "int", bool: "bool"}
CHUNK = 16


class Form(NamedTuple):
    data: str = "csv"  # xml, or one of PACKERS
    infinite: bool = False
    json: bool = False
    tileset: str = ""  # the suffix of its own file
    template: str = ""  # the same
    grouped: bool = False
    flipped: bool = False
    shape: str = "point"
    class_key: str = "type"
    isometric: bool = False
    windows: bool = False  # a BOM, CRLF, backslashes, and paths in the wrong case
    loose: bool = False  # synonyms, capitals, spaces, and numbers as text


CHOICES = dict.fromkeys(Form._fields, (False, True)) | {
    "data": ("csv", "xml", *PACKERS),
    "tileset": ("", "tsx", "tsj"),
    "template": ("", "tx", "tj"),
    "shape": ("point", "rectangle", "tile"),
    "class_key": ("type", "class"),
}


def any_form(dice):
    return Form(**{key: dice.choice(values) for key, values in CHOICES.items()})


def meaning(scenario):
    """All that a battle depends on."""
    board = scenario.board
    ground = [(cell, tile.terrain, tile.level, tile.floor) for cell, tile in board.tiles.items()]
    told = {key: value for key, value in vars(scenario).items() if key not in ("board", "origin")}
    return told | {"size": (board.width, board.height), "ground": ground, "settings": dict(scenario.settings)}


def write_form(folder, form):
    art = folder / "gráficos 图"
    art.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((64, 32)), art / "t.png")
    prefix = "GRáFICOS 图\\" if form.windows else "gráficos 图/"
    tiles = [{"id": i, "properties": _properties(each, form)} for i, each in enumerate(LEGEND.values())]
    tileset = {"name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 8, "columns": 4, "tiles": tiles}
    if form.tileset:
        _save(art / f"t.{form.tileset}", "tileset", tileset | {"image": "t.png"}, form)
        reference = {"source": f"{prefix}t.{form.tileset}"}
    else:
        reference = tileset | {"image": prefix + "t.png"}

    # Whatever a group shifts its objects by is taken off their own places.
    left, top = (-18, 15) if form.infinite else (0, 0)
    down = 16 * form.grouped
    x, y = left * 16 - down * form.isometric, top * 16 - down
    objects = [_fighter(folder, each, (x, y), form, reference) for each in FIGHTERS]
    zone = {"id": 9, form.class_key: "zone", "x": x + 48, "y": y, "width": 32, "height": 32}
    things = {"type": "objectgroup", "name": "things", "objects": [*objects, zone]}
    layers = [_layer(rows, (left, top), form) for rows in (FLOOR, ABOVE)]
    if form.grouped:
        inner = {"type": "group", "name": "inner", "offsety": down, "layers": [things]}
        layers = [layers[0], {"type": "group", "name": "outer", "layers": [layers[1], inner]}]
    else:
        layers.append(things)
    document = {
        "orientation": "isometric" if form.isometric else "orthogonal",
        "infinite": form.infinite,
        **{"width": 5, "height": 3, "tilewidth": 32 if form.isometric else 16, "tileheight": 16},
        "properties": _properties(SCENARIO, form),
        "tilesets": [{"firstgid": 1} | reference],
        "layers": layers,
    }
    return _save(folder / f"карта.{'tmj' if form.json else 'tmx'}", "map", document, form)


def _properties(values, form):
    if form.loose:
        synonyms = {"side": "team", "level": "elevation"}
        values = {
            f" {synonyms.get(key, key).title()}": value
            if key in ("name", "title", "briefing")
            else f" {value} ".upper()
            for key, value in values.items()
        }
    return [{"name": key, "type": TYPES[type(value)], "value": value} for key, value in values.items()]


def _layer(rows, corner, form):
    layer = {"type": "tilelayer", "name": "ground", "width": 5, "height": 3, "opacity": 1, "visible": True}
    if form.data in PACKERS:
        layer |= {"encoding": "base64", "compression": "" if form.data == "base64" else form.data}
    painted = {
        (corner[0] + i % 5, corner[1] + i // 5): gid | (i % 8 << 29) * form.flipped
        for i, gid in enumerate(gids(*rows))
        if gid
    }

    def block(left, top, width, height):
        cells = [painted.get((left + x, top + y), 0) for y in range(height) for x in range(width)]
        if form.data not in PACKERS:
            return cells
        return base64.b64encode(PACKERS[form.data](struct.pack(f"<{len(cells)}L", *cells))).decode()

    if not form.infinite:
        return layer | {"data": block(0, 0, 5, 3)}
    corners = sorted({(x // CHUNK * CHUNK, y // CHUNK * CHUNK) for x, y in painted})
    size = {"width": CHUNK, "height": CHUNK}
    return layer | {
        "chunks": [{"x": x, "y": y, "data": block(x, y, CHUNK, CHUNK)} | size for x, y in corners]
    }


def _fighter(folder, cell, origin, form, tileset):
    across, down = {"point": (8, 8), "rectangle": (0, 0), "tile": (16 * form.isometric, 16)}[form.shape]
    place = {"id": cell[0] + 1, "x": origin[0] + cell[0] * 16 + across, "y": origin[1] + cell[1] * 16 + down}
    body = {form.class_key: "fighter"} | (
        {"point": True} if form.shape == "point" else {"width": 16, "height": 16}
    )
    tile = {"gid": 8} if form.shape == "tile" else {}
    if not form.template:
        return place | body | tile | {"properties": _properties(FIGHTERS[cell], form)}
    template = {"object": body | {"properties": _properties(FIGHTERS[cell] | {"side": "a"}, form)}}
    if tile and form.tileset:  # a template cannot hold a tile of an embedded tileset
        template["tileset"] = {"firstgid": 1} | tileset
        template["object"] |= tile
        tile = {}
    path = _save(folder / f"{cell[0]}.{form.template}", "template", template, form)
    own = _properties({"side": FIGHTERS[cell]["side"]}, form)
    return place | tile | {"template": path.name, "properties": own}


def _save(path, tag, document, form):
    if path.suffix.endswith("j"):
        text = json.dumps({"type": tag} | document, ensure_ascii=False, indent=1)
    else:
        root = _xml(tag, document, form)
        indent(root)
        text = '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode")
    path.write_text(text, "utf-8-sig" if form.windows else "utf-8", newline="\r\n" if form.windows else "\n")
    return path


def _xml(tag, table, form):
    element = Element(tag)
    cells = SubElement(element, "data") if tag == "layer" else element
    if tag == "layer" and form.data != "xml":
        cells.set("encoding", "csv")
    for key, value in table.items():
        if key == "properties":
            holder = SubElement(element, key)
            for each in value:
                text = each["value"] if each["type"] == "string" else json.dumps(each["value"])
                entry = SubElement(holder, "property", name=each["name"])
                if "\n" in text:
                    entry.text = text
                else:
                    entry.attrib.update(type=each["type"], value=text)
        elif key == "layers":
            element.extend(_xml(each["type"].removeprefix("tile"), each, form) for each in value)
        elif key in ("tilesets", "tiles", "objects", "chunks"):
            cells.extend(_xml(key[:-1], each, form) for each in value)
        elif key in ("tileset", "object"):
            element.append(_xml(key, value, form))
        elif key in ("image", "point"):
            SubElement(element, key, {"source": value} if key == "image" else {})
        elif key in ("encoding", "compression"):
            cells.set(key, value)
        elif key == "data" and form.data == "xml":
            cells.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in value)
        elif key == "data":
            cells.text = f"\n{value if form.data in PACKERS else ','.join(map(str, value))}\n"
        elif key != "type" or tag == "object":
            element.set(key, str(int(value) if isinstance(value, bool) else value))
    return element
