"""The custom properties that mean something on a map, a tile, a fighter and a zone."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from gambeson.battle.scenario import Goal, Side
from gambeson.errors import BadInput
from gambeson.field.board import HIGHEST_LEVEL
from gambeson.field.geometry import Facing
from gambeson.files.forms import Flag, Form, Line, between, likely_meant, one_of, pick, read_with, squeezed
from gambeson.rules.field_settings import FIELD_OPTIONS, FieldSettings

COVERS = {"none": 0, "light": 1, "heavy": 2, "0": 0, "1": 1, "2": 2, "false": 0, "true": 1}
MOST_ROUNDS = 1000
DEX_SAVE = "dex save"


class PropertyForm(Form):
    """Maps carry properties for other games and tools too, so an unknown one is at most a warning."""

    @classmethod
    def among(cls, properties: Mapping[str, str], place: str, warnings: list[str]) -> Self:
        return cls.read(_recognised(properties, cls.known_keys(), cls.synonyms, place, warnings), place)


class GroundForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"height": "level", "elevation": "level"}

    terrain: Line = ""
    level: Annotated[int, between(0, HIGHEST_LEVEL)] = 0
    cost: Annotated[int | None, between(1, 99)] = None
    blocked: Flag | None = None
    cover: Annotated[int | None, read_with(lambda word: COVERS[pick("cover", word, COVERS)])] = None


class ZoneForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"team": "side"}

    side: Annotated[Side | None, one_of("side", Side)] = None


class FighterForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"team": "side"}

    fighter: str
    side: Annotated[Side, one_of("side", Side)]
    facing: Annotated[Facing | None, one_of("facing", Facing)] = None
    name: Line = ""
    leader: Flag = False


class ScenarioForm(PropertyForm):
    title: Line = ""
    briefing: str = ""
    rule: Line = ""
    rule_b: Line = ""
    first: Annotated[str, one_of("first mover", [*Side, DEX_SAVE])] = Side.A
    rounds: Annotated[int, between(1, MOST_ROUNDS)] = 50
    goal: Annotated[Goal, one_of("goal", Goal)] = Goal.DEFEAT


def field_settings(properties: Mapping[str, str], place: str, warnings: list[str]) -> dict[str, str]:
    """The field settings among a map's properties."""
    settings = _recognised(properties, list(FIELD_OPTIONS), {}, place, warnings)
    try:
        FieldSettings(settings)
    except BadInput as error:
        raise error.within(place) from None
    return settings


def _recognised(
    properties: Mapping[str, str],
    known: list[str],
    synonyms: Mapping[str, str],
    place: str,
    warnings: list[str],
) -> dict[str, str]:
    keys = {squeezed(key): key for key in known} | dict(synonyms)
    ours = {}
    for name, text in properties.items():
        if squeezed(name) in keys:
            ours[keys[squeezed(name)]] = text
        elif meant := likely_meant(name, known):
            warnings.append(f"{place}: the property {name!r} is ignored; did you mean {meant!r}?")
    return ours
