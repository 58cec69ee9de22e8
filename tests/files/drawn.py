"""Small Tiled maps, drawn in the test that needs them."""

from xml.sax.saxutils import quoteattr

# The tiles of every drawn map, by the character that paints them.
LEGEND = {
    ".": {"terrain": "grass"},
    "#": {"terrain": "wall"},
    "~": {"terrain": "water", "blocked": "true"},
    "=": {"terrain": "wood"},
    "T": {"terrain": "tree"},
    "2": {"level": "2"},
    "5": {"height": "5"},
    "?": {},
}
GIDS = {" ": 0} | {mark: gid for gid, mark in enumerate(LEGEND, 1)}
SIZE = 16


def properties(**values):
    lines = "".join(f"<property name={quoteattr(k)} value={quoteattr(str(v))}/>" for k, v in values.items())
    return f"<properties>{lines}</properties>"


def tileset(image="", attributes='firstgid="1"'):
    tiles = "".join(f'<tile id="{i}">{properties(**each)}</tile>' for i, each in enumerate(LEGEND.values()))
    return f'<tileset {attributes} name="t" tilewidth="{SIZE}" tileheight="{SIZE}">{image}{tiles}</tileset>'


def gids(*rows):
    return [GIDS[mark] for row in rows for mark in row]


def layer(*rows, data=None, attributes="", **values):
    data = data or f'<data encoding="csv">{",".join(map(str, gids(*rows)))}</data>'
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="floor" {size} {attributes}>{properties(**values)}{data}</layer>'


def thing(attributes, shape="", **values):
    body = f'<object id="7" {attributes}>{properties(**values)}{shape}</object>'
    return f'<objectgroup name="things">{body}</objectgroup>'


def fighter(x, y, fighter="knight", **values):
    where = f'x="{(x + 0.5) * SIZE}" y="{(y + 0.5) * SIZE}"'
    return thing(f'type="fighter" {where}', "<point/>", fighter=fighter, **values)


def write_map(folder, *parts, size=(4, 2), tilesets=None, **attributes):
    plain = {"orientation": "orthogonal", "width": size[0], "height": size[1]}
    plain |= {"tilewidth": SIZE, "tileheight": SIZE}
    head = " ".join(f'{key}="{value}"' for key, value in (plain | attributes).items())
    path = folder / "field.tmx"
    path.write_text(f"<map {head}>{tilesets or tileset()}{''.join(parts)}</map>", encoding="utf-8")
    return path
