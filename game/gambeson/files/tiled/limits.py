"""How large a map may be. Each amount is counted before the work that it would cause is done."""

from collections import Counter
from enum import Enum

from gambeson.errors import BadInput
from gambeson.files.reading import MOST_BYTES, MOST_MEGABYTES

LONGEST_SIDE = 256
DEEPEST_GROUP = 32
DEEPEST_CLASS = 8  # what is nested further is not read
LARGEST_PICTURE = 8192  # the side of a square; any other shape may have as many pixels


class Limit(Enum):
    """The most of something in a map, its tilesets and its templates together."""

    BYTES = MOST_BYTES, "bytes"
    MARKUP = 1_000_000, "tags and attributes"
    JSON_OBJECTS = 100_000, "JSON objects"
    JSON_VALUES = 3_500_000, "JSON values"
    FILES = 2_000, "tilesets and templates"
    LAYERS = 1_000, "layers"
    STORED_CELLS = 2_500_000, "cells stored in all layers"
    CELLS = 2_500_000, "cells in all layers"
    TILES = 50_000, "different tiles in use"
    OBJECTS = 20_000, "objects"
    DETAILS = 250_000, "properties and corners, counting inherited ones"
    CORNERS = 1_000_000, "points in the outlines of objects and collision shapes"
    COVERED = 5_000_000, "cells under shapes"
    PICTURES = 5_000, "pictures in use"
    PIXELS = 100_000_000, "pixels in the pictures in use"

    def __init__(self, most: int, counted: str) -> None:
        self.most = most
        self.counted = counted


class Budget:
    """What one map has used so far."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int = 1) -> None:
        self._spent[limit] += amount
        if self._spent[limit] > limit.most:
            most = f"{MOST_MEGABYTES} MB" if limit is Limit.BYTES else f"{limit.most:,} {limit.counted}"
            raise BadInput(f"the map is over the limit of {most}")


def check_size(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise BadInput(f"{width}x{height} cells is over the limit of {LONGEST_SIDE}x{LONGEST_SIDE}")
