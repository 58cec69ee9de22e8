"""A shape is one kind of value's way into JSON, and the pydantic schema that brings it back."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as cs

from gambeson.errors import BadInput, unknown
from gambeson.files.saves.tables import Known, Written

TAG = "type"
REQUIRED: Any = object()
LARGEST = 10**9
LONGEST_QUOTE = 60


class Shape:
    def __init__(self, schema: cs.CoreSchema, write: Callable[[Any, Written], Any]) -> None:
        self.schema, self.write = schema, write

    def read(self, written: object, known: Known, place: str = "") -> Any:
        try:
            return _validator(self).validate_python(written, context=known)
        except ValidationError as error:
            raise _complaint(error, place) from None

    def then(
        self, read: Callable[[Any, Known], Any], write: Callable[[Any, Written], Any] | None = None
    ) -> "Shape":
        """This shape, checked or converted further. `read` complains with BadInput."""

        def validate(value: Any, info: Any) -> Any:
            try:
                return read(value, info.context)
            except BadInput as error:
                raise ValueError(str(error)) from None

        inner = self.write
        outer = (lambda value, tables: inner(write(value, tables), tables)) if write else inner
        return Shape(cs.with_info_after_validator_function(validate, self.schema), outer)


class Member(NamedTuple):
    key: str
    shape: Shape
    default: Any = REQUIRED  # a value that equals it is left out


@cache
def _validator(shape: Shape) -> SchemaValidator:
    return SchemaValidator(shape.schema)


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
        case "union_tag_invalid":
            cause = f"unknown {TAG} {str(first['ctx']['tag'])[:LONGEST_QUOTE]!r}"
        case "union_tag_not_found":
            cause = f"must be a table with a {TAG!r}"
        case "string_pattern_mismatch":
            cause = "holds a character that it may not"
        case _:
            cause = first["msg"].replace("Input should", "must").replace("valid tuple", "list")
            cause = cause[0].lower() + cause[1:]
    return BadInput(cause).within(place.lstrip(".")) if place else BadInput(cause)


def whole(least: int | None = -LARGEST, most: int | None = LARGEST) -> Shape:
    return Shape(cs.int_schema(ge=least, le=most, strict=True), lambda value, _: int(value))


def text(pattern: str = r"^[^\x00]*$") -> Shape:
    return Shape(cs.str_schema(strict=True, pattern=pattern), lambda value, _: str(value))


FLAG = Shape(cs.bool_schema(strict=True), lambda value, _: bool(value))
NUMBER = Shape(cs.float_schema(ge=-LARGEST, le=LARGEST, strict=True), lambda value, _: float(value))
ANYTHING = Shape(cs.any_schema(), lambda value, _: value)


def word(kind: str, meanings: Mapping[str, Any]) -> Shape:
    words = {meaning: each for each, meaning in meanings.items()}

    def read(written: str, _: Known) -> Any:
        if written not in meanings:
            raise unknown(kind, written[:LONGEST_QUOTE], meanings)
        return meanings[written]

    return text().then(read, lambda meaning, _: words.get(meaning, meaning))


def optional(shape: Shape) -> Shape:
    write = shape.write
    return Shape(
        cs.nullable_schema(shape.schema),
        lambda value, tables: None if value is None else write(value, tables),
    )


def many(shape: Shape, least: int = 0, most: int | None = None) -> Shape:
    write = shape.write
    schema = cs.tuple_schema(
        [shape.schema], variadic_item_index=0, min_length=least, max_length=most, fail_fast=True
    )
    return Shape(schema, lambda values, tables: [write(each, tables) for each in values])


def row(*shapes: Shape) -> Shape:
    return Shape(
        cs.tuple_schema([shape.schema for shape in shapes], fail_fast=True),
        lambda values, tables: [
            shape.write(each, tables) for shape, each in zip(shapes, values, strict=True)
        ],
    )


def by_name(shape: Shape, most: int) -> Shape:
    """A table with any keys."""
    schema = cs.dict_schema(text().schema, shape.schema, max_length=most, strict=True)
    return Shape(
        schema, lambda values, tables: {str(key): shape.write(each, tables) for key, each in values.items()}
    )


def table(members: Sequence[Member]) -> Shape:
    """Between a dict and JSON. Members are read in the order given, and one with a default may be absent."""
    fields = {
        key: cs.typed_dict_field(shape.schema, required=default is REQUIRED)
        for key, shape, default in members
    }
    writers = {key: shape.write for key, shape, _ in members}
    return Shape(
        cs.typed_dict_schema(fields, extra_behavior="forbid", strict=True),
        lambda values, tables: {key: writers[key](each, tables) for key, each in values.items()},
    )


def instance(kind: Callable[..., Any], members: Mapping[str, Member], tag: str = "") -> Shape:
    """An object whose attributes are the members."""
    tags = [Member(TAG, ANYTHING)] if tag else []
    names = {member.key: name for name, member in members.items()}
    plan = [(name, key, shape.write, default) for name, (key, shape, default) in members.items()]

    def read(values: dict[str, Any]) -> Any:
        return kind(**{names[key]: each for key, each in values.items() if key != TAG})

    def write(value: Any, tables: Written) -> dict[str, Any]:
        written = {TAG: tag} if tag else {}
        for name, key, write_member, default in plan:
            if (each := getattr(value, name)) != default:
                written[key] = write_member(each, tables)
        return written

    return Shape(cs.no_info_after_validator_function(read, table([*tags, *members.values()]).schema), write)


def any_of(shapes: Mapping[type, Shape], names: Mapping[type, str]) -> Shape:
    schema = cs.tagged_union_schema({names[kind]: shape.schema for kind, shape in shapes.items()}, TAG)
    return Shape(schema, lambda value, tables: shapes[type(value)].write(value, tables))
