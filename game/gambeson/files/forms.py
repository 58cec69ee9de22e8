"""Validation of what people type: forgiving about case and spaces, strict about meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from gambeson.errors import BadInput, too_new, unknown

LONGEST_CAUSE = 400

Read = TypeVar("Read")


def squeezed(word: object) -> str:
    """A name without its case or separators, so that "Long Sword" is "longsword"."""
    return _squeezed(str(word))


@lru_cache(maxsize=2048)  # each key of each sheet is compared with every known one
def _squeezed(word: str) -> str:
    return re.sub(r"[\s_\u200b‐-―-]+", "", unicodedata.normalize("NFKC", word)).casefold()


def slug(name: str) -> str:
    """A name as an id or a file's stem, so that "Old Knight!" is "old-knight". It may be empty."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def pick(kind: str, word: object, known: Iterable[str]) -> str:
    """The known name that a typed word stands for."""
    names = {squeezed(name): name for name in known}
    if squeezed(word) not in names:
        raise unknown(kind, word, map(str, names.values()))
    return names[squeezed(word)]


def likely_meant(word: str, known: Iterable[str]) -> str | None:
    """The known name that a word is probably a slip for."""
    names = {squeezed(name): name for name in known}
    nearest = get_close_matches(squeezed(word), names, n=1, cutoff=0.75)
    return names[nearest[0]] if nearest else None


def read_with(read: Callable[[Any], Read]) -> BeforeValidator:
    """A field's reader, whose complaints pydantic then files under the field's key."""

    def checked(value: object) -> Read:
        try:
            return read(value)
        except BadInput as error:
            raise ValueError(str(error)) from None

    return BeforeValidator(checked)


def one_of(kind: str, words: Iterable[str] | type[StrEnum]) -> BeforeValidator:
    return read_with(lambda word: pick(kind, word, words))


def between(lowest: int, highest: int, hint: str = "") -> BeforeValidator:
    return read_with(lambda value: whole_number(value, lowest, highest, hint))


def whole_number(value: object, lowest: int, highest: int, hint: str = "", place: str = "") -> int:
    digits = re.fullmatch(r"([+-]?\d{1,18})(\.0*)?", re.sub("[−–]", "-", str(value).strip()))
    if not digits or not lowest <= int(digits[1]) <= highest:
        raise BadInput(
            f"{place} must be a whole number from {lowest} to {highest}{hint}, not {value!r}".strip()
        )
    return int(digits[1])


def _yes_or_no(value: object) -> bool:
    word = squeezed(value)
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise BadInput(f"must be true or false, not {value!r}")
    return word in ("true", "yes", "on", "1")


def _one_line(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(f"must be text in quotes, not {value!r}")
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", value)).split())


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("must not be empty")
    return name


def version_up_to(newest: int, kind: str) -> BeforeValidator:
    def read(value: object) -> int:
        version = whole_number(value, 1, 1_000_000)
        if version > newest:
            raise too_new(kind, version, newest)
        return version

    return read_with(read)


Flag = Annotated[bool, read_with(_yes_or_no)]
Line = Annotated[str, read_with(_one_line)]
Name = Annotated[Line, AfterValidator(_not_blank)]


class Form(BaseModel):
    """A table of keys and values. An unknown key is refused, with the nearest right one."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    synonyms: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def read(cls, table: object, place: str = "") -> Self:
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            complaint = _complaint(error.errors()[0])
            raise (complaint.within(place) if place else complaint) from None

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, table: object) -> dict[str, object]:
        if not isinstance(table, dict):
            raise ValueError(f"must be a table of keys and values, not {table!r}")
        spelled: dict[str, object] = {}
        known = cls.known_keys()
        for typed, value in table.items():
            meant = cls.synonyms.get(squeezed(typed), typed)
            try:
                key = meant if meant in known else pick("key", meant, known)
            except BadInput as error:
                raise ValueError(str(error)) from None
            if key in spelled:
                raise ValueError(f"{key} is given twice, the second time as {typed!r}")
            spelled[key] = value
        return spelled


def _complaint(error: ErrorDetails) -> BadInput:
    place = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    if error["type"] == "missing":
        cause = "is required"
    elif error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    elif error["type"] in ("tuple_type", "list_type"):
        cause = f"must be a list in square brackets, not {error['input']!r}"
    elif error["type"] == "too_long":
        cause = f"has more than the limit of {error['ctx']['max_length']}"
    elif error["type"] == "dict_type":
        cause = f"must be a table of keys and values, not {error['input']!r}"
    else:
        cause = error["msg"][0].lower() + error["msg"][1:]
    if len(cause) > LONGEST_CAUSE:  # it quotes what was typed
        cause = f"{cause[: LONGEST_CAUSE // 2]} ... {cause[-LONGEST_CAUSE // 2 :]}"
    return BadInput(cause).within(place.lstrip(".")) if place else BadInput(cause)
