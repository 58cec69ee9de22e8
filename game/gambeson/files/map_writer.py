"""A scenario as a Tiled map that uses the game's tileset."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from gambeson.battle.scenario import Scenario
from gambeson.field.board import Tile
from gambeson.field.geometry import Cell
from gambeson.shipped import MAPS

PIXELS = 48  # a tile's width

Gids = dict[tuple[str, ...], int]


def as_tmx(scenario: Scenario, tileset: str) -> bytes:
    """It writes what a generated map has: the usual terrains, roster fighters and rectangular zones."""
    board, gids = scenario.board, _gids()
    size = {"width": board.width, "height": board.height}
    root = _add(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(PIXELS), "tileheight": str(PIXELS), "infinite": "0"}
    said = {"briefing": scenario.briefing, "gambeson_version": 1, "goal": scenario.goal}
    _add_properties(root, said | {"rounds": scenario.rounds, "title": scenario.title})
    _add(root, "tileset", firstgid=1, source=tileset)
    stacks = {cell: _stack(tile, gids) for cell, tile in board.tiles.items()}
    for index, name in enumerate(("Floor", "Features", "Height")):
        rows = (
            ",".join(str(stacks[x, y][index] if (x, y) in stacks else 0) for x in range(board.width))
            for y in range(board.height)
        )
        layer = _add(root, "layer", id=index + 1, name=name, **size)
        _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    objects = _add(root, "objectgroup", id=4, name="Fighters")
    for zone in scenario.zones:
        (left, top), (right, bottom) = min(zone.cells), max(zone.cells)
        shape = _add_object(objects, "zone", (left, top), right - left + 1, bottom - top + 1)
        if zone.side:
            _add_properties(shape, {"side": zone.side})
    for each in scenario.placements:
        token = _add_object(objects, "fighter", (each.cell[0], each.cell[1] + 1))  # placed by its foot
        token.set("gid", str(gids[each.facing, each.side]))
        _add_properties(token, {"fighter": each.fighter} | ({"leader": True} if each.leader else {}))
    root.attrib |= {"nextlayerid": "5", "nextobjectid": str(len(objects) + 1)}
    indent(root, " ")
    document: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return document + b"\n"


def _gids() -> Gids:
    """The tileset's numbers, by a tile's terrain or level, or by a token's facing and side."""
    gids = {}
    for tile in parse(MAPS / "tileset.tsx").iter("tile"):
        said = {each.attrib["name"]: each.attrib["value"] for each in tile.iter("property")}
        key = tuple(said[name] for name in ("terrain", "level", "facing", "side") if name in said)
        gids[key] = int(tile.attrib["id"]) + 1
    return gids


def _stack(tile: Tile, gids: Gids) -> tuple[int, int, int]:
    terrain, height = gids[tile.terrain.name,], gids[str(tile.level),] if tile.level else 0
    return (gids[tile.floor,], terrain, height) if tile.floor else (terrain, 0, height)


def _add(parent: Element | None, tag: str, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def _add_object(group: Element, kind: str, corner: Cell, width: int = 1, height: int = 1) -> Element:
    x, y, width, height = (cells * PIXELS for cells in (*corner, width, height))
    return _add(group, "object", id=len(group) + 1, type=kind, x=x, y=y, width=width, height=height)


def _add_properties(parent: Element, values: Mapping[str, object]) -> None:
    properties = _add(parent, "properties")
    for name, value in values.items():
        if isinstance(value, int):
            _add(properties, "property", name=name, type=type(value).__name__, value=str(value).lower())
        else:
            _add(properties, "property", name=name, value=value)
