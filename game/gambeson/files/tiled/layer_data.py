"""A tile layer's cells, from any of the encodings that Tiled writes."""

import base64
import struct
import zlib
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import whole

LONGEST_SIDE = 256
FLIPS = 0b111 << 29
TILE_ID = (1 << 28) - 1  # the bit between these two turns hexagons, and confuses pytmx
GID_BYTES = 4


def check_size(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise BadInput(f"{width}x{height} cells is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE}")


def painted_cells(layer: Element, infinite: bool) -> dict[Cell, int]:
    """The gid, flips included, of each cell that has a tile."""
    data = layer.find("data")
    if data is None:
        return {}
    chunks = data.findall("chunk")
    if not chunks and not infinite:
        return _block(data, data, (0, 0), whole(layer, "width"), whole(layer, "height"))
    cells: dict[Cell, int] = {}
    for chunk in chunks:
        corner = whole(chunk, "x", lowest=-(2**31)), whole(chunk, "y", lowest=-(2**31))
        cells |= _block(data, chunk, corner, whole(chunk, "width"), whole(chunk, "height"))
        if len(cells) > LONGEST_SIDE**2:
            raise BadInput(f"its tiles spread over the limit of {LONGEST_SIDE}x{LONGEST_SIDE} cells")
    return cells


def _block(data: Element, block: Element, corner: Cell, width: int, height: int) -> dict[Cell, int]:
    check_size(width, height)
    try:
        gids = _gids(block, data.get("encoding"), data.get("compression"), width * height)
    except (ValueError, struct.error, zlib.error) as error:
        raise BadInput(f"its tile data is damaged ({error})") from None
    if len(gids) != width * height:
        raise BadInput(f"its data holds {len(gids)} cells, not the {width * height} of {width}x{height}")
    left, top = corner
    return {
        (left + index % width, top + index // width): gid & (FLIPS | TILE_ID)
        for index, gid in enumerate(gids)
        if gid & TILE_ID
    }


def _gids(block: Element, encoding: str | None, compression: str | None, count: int) -> list[int]:
    if not encoding:
        return [int(tile.get("gid", 0)) for tile in block.findall("tile")]
    if encoding == "csv":
        return [int(gid) for gid in (block.text or "").replace(",", " ").split()]
    if encoding != "base64":
        raise BadInput(f"its encoding is {encoding!r}; save it as CSV or Base64")
    # One cell too many is enough to tell that the data is wrong, however far it would expand.
    raw = _expanded(base64.b64decode(block.text or ""), compression, (count + 1) * GID_BYTES)
    return [gid for (gid,) in struct.iter_unpack("<L", raw)]


def _expanded(packed: bytes, compression: str | None, most_bytes: int) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        either_header = zlib.MAX_WBITS | 32
        return zlib.decompressobj(either_header).decompress(packed, most_bytes)
    if compression != "zstd":
        raise BadInput(f"its compression is {compression!r}; use zlib, gzip, zstd or none")
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most_bytes)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from None
