"""A tile layer's cells, from any of the encodings that Tiled writes."""

import base64
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from gambeson.errors import BadInput
from gambeson.files.tiled.elements import whole
from gambeson.files.tiled.limits import Budget, Limit, check_size

FLIPS = 0b111 << 29
TILE_ID = (1 << 28) - 1  # the bit between these two turns hexagons, and confuses pytmx
GID_BYTES = 4
USUAL_CHUNK = 16 * 16  # a smaller one is no less work

Gids = NDArray[np.uint32]


class Patch(NamedTuple):
    """A rectangle of gids, flips included, with a tile on each of its edges."""

    left: int
    top: int
    gids: Gids


def painted_patches(layer: Element, budget: Budget) -> list[Patch]:
    data = layer.find("data")
    if data is None:
        return []
    chunks = data.findall("chunk")
    if not len(data) and not (data.text or "").strip():
        return []
    patches = []
    for block in chunks or [data]:
        width, height = (whole(block if chunks else layer, key) for key in ("width", "height"))
        check_size(width, height)
        budget.spend(Limit.STORED_CELLS, max(width * height, USUAL_CHUNK))
        left, top = (whole(block, key, 0, lowest=-(2**31)) for key in "xy")
        gids = _block(data, block, width, height)
        rows, columns = (np.flatnonzero(gids.any(axis)).tolist() for axis in (1, 0))
        if rows:
            painted = gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            patches.append(Patch(left + columns[0], top + rows[0], painted))
    return patches


def _block(data: Element, block: Element, width: int, height: int) -> Gids:
    count = width * height
    try:
        gids = _gids(block, data.get("encoding"), data.get("compression"), count)
    except (ValueError, OverflowError, zlib.error) as error:
        raise BadInput(f"its tile data is damaged ({str(error)[:80]})") from None
    if len(gids) > count:
        raise BadInput(f"its data holds more cells than the {count} of {width}x{height}")
    if len(gids) < count:
        raise BadInput(f"its data holds {len(gids)} cells, not the {count} of {width}x{height}")
    return np.where(gids & TILE_ID, gids & np.uint32(FLIPS | TILE_ID), 0).reshape(height, width)


def _gids(block: Element, encoding: str | None, compression: str | None, count: int) -> Gids:
    """One cell too many is enough to tell that the data is wrong, however far it would go on."""
    if encoding == "base64":
        raw = _expanded(base64.b64decode((block.text or "") + "=="), compression, (count + 1) * GID_BYTES)
        return np.frombuffer(raw, "<u4")
    if not encoding:
        words = [tile.get("gid", "0") for tile in block.findall("tile")]
    elif encoding == "csv":
        words = (block.text or "").replace(",", " ").split(maxsplit=count + 1)[: count + 1]
    else:
        raise BadInput(f"its encoding is {encoding!r}; save it as CSV or Base64")
    # Some tools write a flipped tile as a negative number.
    gids = np.fromiter(map(int, words), np.int64, len(words))
    if ((gids < -(2**31)) | (gids >= 2**32)).any():
        raise ValueError("a tile's number is too large")
    return gids.astype(np.uint32)


def _expanded(packed: bytes, compression: str | None, most_bytes: int) -> bytes:
    if not compression or compression == "none":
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
