"""Chance that is the same on every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Of all the methods of `Random`, only `random` is promised never to change."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def chance(self, odds: float) -> bool:
        return self.fraction() < odds

    def one_of(self, things: Sequence[T]) -> T:
        return things[self.between(0, len(things) - 1)]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())
