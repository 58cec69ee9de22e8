"""Caches for pictures, bounded by their bytes, since one may be a thousand times the size of another."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")
Made = TypeVar("Made")
Source = TypeVar("Source")


def bytes_of(image: Surface) -> int:
    return image.width * image.height * 4 + 200


def cached_while_alive(make: Callable[[Source], Made]) -> Callable[[Source], Made]:
    """For a fact about a picture. An ordinary cache would keep the picture itself in memory."""
    return cached(WeakKeyDictionary(), key=lambda source: source)(make)


def sized_cache(megabytes: float, weigh: Callable[[Made], int]) -> LRUCache[Any, Made]:
    """No result counts for more than the whole cache, so the latest is kept however large it is."""
    room = int(megabytes * 2**20)
    return LRUCache(room, lambda made: min(weigh(made), room))


def cached_by_size(
    megabytes: float, weigh: Callable[[Made], int]
) -> Callable[[Callable[P, Made]], Callable[P, Made]]:
    return cast(Callable[[Callable[P, Made]], Callable[P, Made]], cached(sized_cache(megabytes, weigh)))
