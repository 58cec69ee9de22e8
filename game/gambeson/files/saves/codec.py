"""Reading and writing through pydantic. A form is an annotated type that says how a value is saved."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Any, NotRequired

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    SerializationInfo,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    with_config,
)
from typing_extensions import TypedDict

from gambeson.errors import BadInput, unknown
from gambeson.files.saves.tables import KnownTables, Written

LARGEST = 10**9
LONGEST_QUOTE = 60


class Codec:
    def __init__(self, form: Any) -> None:
        self.form = form

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.form)

    def read(self, written: object, known: KnownTables, place: str = "") -> Any:
        try:
            return self.adapter.validate_python(written, context=known)
        except ValidationError as error:
            raise _complaint(error, place) from None

    def write(self, value: object, tables: Written) -> Any:
        return self.adapter.dump_python(value, context=tables, warnings=False)


def _complaint(error: ValidationError, place: str) -> BadInput:
    first = error.errors(include_url=False)[0]
    place += "".join(
        f"[{step}]" if isinstance(step, int) else f".{step[:LONGEST_QUOTE]}" for step in first["loc"]
    )
    match first["type"]:
        case "value_error":
            cause = str(first["ctx"]["error"])
        case "missing":
            cause = "is missing"
        case "extra_forbidden":
            cause = "is not a key of a saved battle"
        case "string_pattern_mismatch":
            cause = "holds a character that it may not"
        case _:
            cause = first["msg"].replace("Input should", "must").replace("valid tuple", "list")
            cause = cause[0].lower() + cause[1:]
    return BadInput(cause).within(place.lstrip(".")) if place else BadInput(cause)


def converted(
    form: Any,
    read: Callable[[Any, KnownTables], Any] = lambda value, _: value,
    write: Callable[[Any, Written], Any] = lambda value, _: value,
) -> Any:
    """A form that is checked or converted further. `read` complains with BadInput."""

    def validate(value: Any, info: ValidationInfo[Any]) -> Any:
        try:
            return read(value, info.context)
        except BadInput as error:
            raise ValueError(str(error)) from None

    def serialize(value: Any, info: SerializationInfo[Any]) -> Any:
        return write(value, info.context)

    return Annotated[form, AfterValidator(validate), PlainSerializer(serialize, return_type=form)]


def _strictly(kind: type, **limits: Any) -> Any:
    """Written as exactly that type, since a house rule may well give True for 1."""
    return Annotated[kind, Field(strict=True, **limits), PlainSerializer(lambda value: kind(value))]


def whole(least: int | None = -LARGEST, most: int | None = LARGEST) -> Any:
    return _strictly(int, ge=least, le=most)


def number(least: float, most: float) -> Any:
    return _strictly(float, ge=least, le=most)


def text(pattern: str = r"^[^\x00]*$") -> Any:
    return _strictly(str, pattern=pattern)


FLAG = _strictly(bool)
NUMBER = number(-LARGEST, LARGEST)


def word(kind: str, meanings: Mapping[str, Any]) -> Any:
    words = {meaning: each for each, meaning in meanings.items()}

    def read(written: str, _: KnownTables) -> Any:
        if written not in meanings:
            raise unknown(kind, written[:LONGEST_QUOTE], meanings)
        return meanings[written]

    return converted(text(), read, lambda meaning, _: words.get(meaning, meaning))


def many(form: Any, least: int = 0, most: int | None = None) -> Any:
    return Annotated[tuple[form, ...], Field(min_length=least, max_length=most, fail_fast=True)]


def row(*forms: Any) -> Any:
    return tuple[forms]  # type: ignore[valid-type]


def by_name(form: Any, most: int) -> Any:
    """A table with any keys."""
    return Annotated[dict[str, form], Field(max_length=most)]


def table(required: Mapping[str, Any], optional: Mapping[str, Any] | None = None) -> Any:
    keys = {**required, **{key: NotRequired[form] for key, form in (optional or {}).items()}}
    return with_config(ConfigDict(extra="forbid"))(TypedDict("Table", keys))  # type: ignore[operator]
