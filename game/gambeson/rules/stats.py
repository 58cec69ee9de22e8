"""A designer's own numbers on a fighter, a weapon or armor."""

from collections.abc import Mapping


class Stats(tuple[tuple[str, int], ...]):
    """Whole numbers by name. Unlike a dict it can key a cache."""

    @classmethod
    def of(cls, values: Mapping[str, int]) -> "Stats":
        return cls(sorted(values.items()))

    def get(self, name: str, default: int = 0) -> int:
        return next((value for each, value in self if each == name), default)


NO_STATS = Stats()
