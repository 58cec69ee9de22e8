"""A cache for pictures, bounded by their bytes, since one may be a thousand times the size of another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
Made = TypeVar("Made")


def bytes_of(image: Surface) -> int:
    return image.width * image.height * 4 + 200


def keeping(
    megabytes: float, weigh: Callable[[Made], int]
) -> Callable[[Callable[P, Made]], Callable[P, Made]]:
    """Like `lru_cache`. The latest result is kept however large it is."""

    def decorate(make: Callable[P, Made]) -> Callable[P, Made]:
        kept: OrderedDict[Hashable, Made] = OrderedDict()
        held = 0

        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Made:
            nonlocal held
            key = (args, *kwargs.items())
            if key in kept:
                kept.move_to_end(key)
                return kept[key]
            kept[key] = made = make(*args, **kwargs)
            held += weigh(made)
            while held > megabytes * 2**20 and len(kept) > 1:
                held -= weigh(kept.popitem(last=False)[1])
            return made

        return cached

    return decorate
