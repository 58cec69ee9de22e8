"""Named whole numbers that never change, such as a fighter's state under a rule."""

from collections.abc import Mapping


class Counts(dict[str, int]):
    """Hashable and JSON-able. A name that is absent counts as 0, and zeros are not stored."""

    __slots__ = ("_hash",)

    _hash: int

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Counts":
        return cls({name: count for name, count in counts.items() if count})

    def __missing__(self, name: str) -> int:
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash = hash(frozenset(self.items()))
            return self._hash

    def __reduce__(self) -> tuple[type["Counts"], tuple[dict[str, int]]]:
        return Counts, (dict(self),)

    def __setitem__(self, name: str, count: int) -> None:
        raise TypeError("a state cannot be changed in place; use state.having(name, count)")

    def has(self, name: str) -> bool:
        """Whether any is left. Odds that ask no more than this hold for every such count."""
        return bool(self.get(name))

    def having(self, name: str, count: int) -> "Counts":
        """These counts, but for one."""
        if self.get(name, 0) == count:
            return self
        changed = Counts(self)
        if count:
            dict.__setitem__(changed, name, count)
        else:
            del changed[name]
        changed._hash = hash(frozenset(changed.items()))  # nearly all become keys, and an unset slot is slow
        return changed

    def plus(self, name: str, more: int) -> "Counts":
        return self.having(name, self[name] + more)

    def less(self, name: str, loss: int) -> "Counts":
        """One count lowered, but not below 0."""
        left = self[name] - loss
        return self.having(name, left if left > 0 else 0)


NOTHING = Counts()
