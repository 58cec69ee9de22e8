"""Tiled's JSON (.tmj, .tsj, .tj) rewritten as the XML that says the same."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from gambeson.errors import BadInput
from gambeson.files.tiled.elements import as_text
from gambeson.files.tiled.limits import DEEPEST_CLASS, DEEPEST_GROUP

Table = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
_TELLTALES = {"map": "layers", "template": "object", "tileset": "tilewidth"}  # older files have no `type`


def as_xml(document: Table, tag: str) -> Element:
    # `extend` is given lists throughout, since it turns any error in a generator into a TypeError.
    found = next((kind for kind, key in _TELLTALES.items() if key in document), document.get("type"))
    if found == "tileset" or (found is None and tag == "tileset"):
        return _tileset(document)
    if found == "template":
        root = Element("template")
        root.extend([_tileset(each) for each in _tables(document, "tileset")])
        root.extend([_object(each) for each in _tables(document, "object")])
        return root
    if found != "map":
        raise BadInput(f"not a Tiled {tag}: it is JSON of some other kind")
    root = _element("map", document, without="type")
    root.extend([_tileset(each) for each in _tables(document, "tilesets")])
    root.extend(_layers(document, 0))
    return root


def _tables(table: Table, key: str) -> list[Table]:
    value = table.get(key) or []
    tables = value if isinstance(value, list) else [value]
    if not all(isinstance(each, dict) for each in tables):
        raise BadInput(f"{key!r} must hold JSON objects")
    return tables


def _by_name(table: Table, key: str) -> Table:
    """Before Tiled 1.2, properties and tiles were keyed by their names and numbers."""
    value = table.get(key)
    return value if isinstance(value, dict) else {}


def _attributes(table: Table, without: str = "") -> dict[str, str]:
    return {
        key: str(int(value)) if isinstance(value, bool) and key != "value" else as_text(value)
        for key, value in table.items()
        if isinstance(value, str | int | float) and key != without
    }


def _element(tag: str, table: Table, without: str = "") -> Element:
    element = Element(tag, _attributes(table, without))
    keyed = [{"name": name, "value": value} for name, value in _by_name(table, "properties").items()]
    if properties := keyed or _tables(table, "properties"):
        holder = SubElement(element, "properties")
        holder.extend([as_property(each) for each in properties])
    return element


def as_property(table: Table, depth: int = 0) -> Element:
    """A project spells `propertyType` with a capital, and a map without."""
    element = Element("property", {key.lower(): text for key, text in _attributes(table).items()})
    if isinstance(members := table.get("value"), dict):
        element.set("type", "class")
        if depth < DEEPEST_CLASS:
            nested = [
                as_property({"name": name, "value": value}, depth + 1) for name, value in members.items()
            ]
            SubElement(element, "properties").extend(nested)
    return element


def _layers(group: Table, depth: int) -> list[Element]:
    if depth > DEEPEST_GROUP:
        raise BadInput(f"its groups nest deeper than the limit of {DEEPEST_GROUP}")
    layers = []
    for table in _tables(group, "layers"):
        layer = _element(_LAYER_TAGS.get(str(table.get("type")), "imagelayer"), table, without="type")
        layer.extend(_layers(table, depth + 1))
        layer.extend([_object(each) for each in _tables(table, "objects")])
        if layer.tag == "layer":
            layer.append(_data(table))
        layers.append(layer)
    return layers


def _data(layer: Table) -> Element:
    packing = {"encoding": "csv"} | _attributes({key: layer.get(key) for key in ("encoding", "compression")})
    data = Element("data", packing)
    data.text = _cells(layer)
    for chunk in _tables(layer, "chunks"):
        SubElement(data, "chunk", _attributes(chunk, without="data")).text = _cells(chunk)
    return data


def _cells(block: Table) -> str:
    data = block.get("data") or ""
    if not isinstance(data, list):
        return as_text(data)
    # Some exporters write 7 as 7.0, or as "7".
    return f"{str(data)[1:-1]},".replace("'", "").replace(".0,", ",")


def _object(table: Table) -> Element:
    element = _element("object", table)
    element.extend([Element(form) for form in ("ellipse", "capsule", "point", "text") if table.get(form)])
    for line in ("polygon", "polyline"):
        if corners := _tables(table, line):
            points = " ".join(f"{corner.get('x')},{corner.get('y')}" for corner in corners)
            SubElement(element, line, points=as_text(points))
    return element


def _tileset(table: Table) -> Element:
    tileset = _with_image(_element("tileset", table, without="type"), table)
    keyed: dict[str, Table] = {}
    for number, tile in _by_name(table, "tiles").items():
        keyed[number] = (tile if isinstance(tile, dict) else {}) | {"id": number}
    for number, properties in _by_name(table, "tileproperties").items():
        keyed.setdefault(number, {"id": number})["properties"] = properties
    tiles = keyed.values() or _tables(table, "tiles")
    tileset.extend([_tile(tile) for tile in tiles])
    for tag in ("tileoffset", "grid"):
        tileset.extend([Element(tag, _attributes(each)) for each in _tables(table, tag)])
    return tileset


def _tile(table: Table) -> Element:
    tile = _with_image(_element("tile", table), table)
    for group in _tables(table, "objectgroup"):
        SubElement(tile, "objectgroup").extend([_object(each) for each in _tables(group, "objects")])
    return tile


def _with_image(element: Element, table: Table) -> Element:
    if table.get("image"):
        facts = {"source": table["image"], "trans": table.get("transparentcolor")}
        facts |= {"width": table.get("imagewidth"), "height": table.get("imageheight")}
        SubElement(element, "image", _attributes(facts))
    return element
