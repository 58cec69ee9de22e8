"""Options: the switches, amounts and choices that a rule declares, and menus turn into controls."""

from typing import Generic, Self, TypeVar, overload

from gambeson.errors import BadInput, unknown

Setting = bool | int | str
T = TypeVar("T", bound=Setting)

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


class RuleOption(Generic[T]):
    """Declared on a rule's class; read from an instance it gives that rule's value."""

    name: str

    def __init__(self, default: T, meaning: str) -> None:
        self.default = default
        self.meaning = meaning

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> Self | T:
        # A changed value is stored on the instance, which Python looks at first.
        return self if instance is None else self.default

    @property
    def samples(self) -> tuple[T, ...]:
        """Values that between them show all that the option can do."""
        raise NotImplementedError

    def parse(self, value: Setting) -> T:
        raise NotImplementedError


class Switch(RuleOption[bool]):
    @property
    def samples(self) -> tuple[bool, ...]:
        return self.default, not self.default

    def parse(self, value: Setting) -> bool:
        word = str(value).strip().casefold()
        if word not in _YES + _NO:
            raise BadInput(f"{self.name} is true or false, not {value!r}")
        return word in _YES


class Amount(RuleOption[int]):
    def __init__(self, default: int, meaning: str, *, least: int, most: int) -> None:
        super().__init__(default, meaning)
        self.least, self.most = least, most

    @property
    def samples(self) -> tuple[int, ...]:
        return self.default, min(self.default + 1, self.most)

    def parse(self, value: Setting) -> int:
        try:
            amount = int(str(value))
        except ValueError:
            amount = None
        if amount is None or not self.least <= amount <= self.most:
            raise BadInput(f"{self.name} is a whole number from {self.least} to {self.most}, not {value!r}")
        return amount


class OneOf(RuleOption[str]):
    """The first of `words` is the default."""

    def __init__(self, meaning: str, *words: str) -> None:
        super().__init__(words[0], meaning)
        self._words = words

    @property
    def words(self) -> tuple[str, ...]:
        return self._words

    @property
    def samples(self) -> tuple[str, ...]:
        return self.words

    def parse(self, value: Setting) -> str:
        word = str(value).strip().casefold()
        if word not in self.words:
            raise unknown(f"value of {self.name}", value, self.words)
        return word
