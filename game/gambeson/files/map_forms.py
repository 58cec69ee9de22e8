"""The custom properties that mean something on a map, a tile, a fighter and a zone."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, NamedTuple, Self

from gambeson.battle.action import move_kinds
from gambeson.battle.scenario import Bonus, Feat, Goal, Side
from gambeson.errors import BadInput
from gambeson.field.board import HIGHEST_LEVEL
from gambeson.field.geometry import Facing
from gambeson.files.forms import (
    Flag,
    Form,
    Line,
    between,
    likely_meant,
    one_of,
    pick,
    read_with,
    squeezed,
    version_up_to,
    whole_number,
)
from gambeson.rules.field_settings import FIELD_OPTIONS, FieldSettings

COVERS = {"none": 0, "light": 1, "heavy": 2, "0": 0, "1": 1, "2": 2, "false": 0, "true": 1}
VERSION = 1
MOST_ROUNDS = 1000
DEX_SAVE = "dex save"


class Doubts(NamedTuple):
    """Where a map's faults go. In a map made for another game, our words may have meant something else."""

    warnings: list[str]
    ours: bool  # it places fighters of this game, or says which version of it it is for

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def refuse(self, fault: BadInput) -> None:
        if self.ours:
            raise fault from None
        self.overlook(fault)

    def overlook(self, fault: BadInput) -> None:
        self.warn(f"{fault} (ignored)")


class PropertyForm(Form):
    """Maps carry properties for other games and tools too, so an unknown one is at most a warning."""

    loose: ClassVar[frozenset[str]] = frozenset()  # names whose bad values never refuse a map

    @classmethod
    def among(cls, properties: Mapping[str, str], place: str, doubts: Doubts) -> Self:
        """Every key of the form is optional, so each can be tried alone."""
        usable = {}
        for name, key, text in _recognised(properties, cls.known_keys(), cls.synonyms, place, doubts):
            try:
                cls.read({key: text}, place if squeezed(name) == squeezed(key) else f"{place}: {name}")
            except BadInput as error:
                # A borrowed tileset's `height` is as likely to be in pixels.
                (doubts.overlook if squeezed(name) in cls.loose else doubts.refuse)(error)
            else:
                usable[key] = text
        return cls.read(usable, place)


class GroundForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"height": "level", "elevation": "level"}
    loose: ClassVar[frozenset[str]] = frozenset(synonyms)

    terrain: Line = ""
    level: Annotated[int, between(0, HIGHEST_LEVEL)] = 0
    cost: Annotated[int | None, between(1, 99)] = None
    blocked: Flag | None = None
    stops_missiles: Flag | None = None
    cover: Annotated[int | None, read_with(lambda word: COVERS[pick("cover", word, COVERS)])] = None


class ZoneForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"team": "side"}

    side: Annotated[Side | None, one_of("side", Side)] = None


class FighterForm(PropertyForm):
    synonyms: ClassVar[Mapping[str, str]] = {"team": "side"}

    fighter: str = ""
    side: Annotated[Side | None, one_of("side", Side)] = None
    facing: Annotated[Facing | None, one_of("facing", Facing)] = None
    name: Line = ""
    leader: Flag = False


def _bonus(typed: str) -> Bonus | None:
    """A feat or a move's id, and then perhaps a number, as in "flanks 2"."""
    if not typed.strip():
        return None
    word, digits = re.split(r"(?=[\d.+]|-\d|$)", typed.strip(), maxsplit=1)
    moves = move_kinds()
    name = pick("bonus goal", word.strip(), [*(each for each in Feat if each is not Feat.MOVE), *moves])
    if name == Feat.NO_LOSSES and digits:
        raise BadInput(f"'{name}' takes no number")
    if name == Feat.ROUNDS and not digits:
        raise BadInput(f"'{name}' needs a number, as in 'rounds 6'")
    number = whole_number(digits or 1, 1, MOST_ROUNDS, place="its number")
    return Bonus(Feat.MOVE, number, name) if name in moves else Bonus(Feat(name), number)


class ScenarioForm(PropertyForm):
    loose: ClassVar[frozenset[str]] = frozenset({"bonusgoal"})  # the battle can be fought without it

    # Not plain "version", which maps made for other games have their own meaning for.
    gambeson_version: Annotated[int, version_up_to(VERSION, "map")] = VERSION
    title: Line = ""
    briefing: str = ""
    rule: Line = ""
    rule_b: Line = ""
    first: Annotated[str, one_of("first mover", [*Side, DEX_SAVE])] = Side.A
    rounds: Annotated[int, between(1, MOST_ROUNDS)] = 50
    goal: Annotated[Goal, one_of("goal", Goal)] = Goal.DEFEAT
    bonus_goal: Annotated[Bonus | None, read_with(_bonus)] = None


def field_settings(properties: Mapping[str, str], place: str, doubts: Doubts) -> dict[str, str]:
    """The field settings among a map's properties."""
    settings = {}
    for _, key, text in _recognised(properties, list(FIELD_OPTIONS), {}, place, doubts):
        try:
            FieldSettings({key: text})
        except BadInput as error:
            doubts.refuse(error.within(place))
        else:
            settings[key] = text
    return settings


def _recognised(
    properties: Mapping[str, str], known: list[str], synonyms: Mapping[str, str], place: str, doubts: Doubts
) -> Iterator[tuple[str, str, str]]:
    """The name as typed, the key that it stands for, and the text."""
    keys = {squeezed(key): key for key in known} | dict(synonyms)
    for name, text in properties.items():
        if squeezed(name) in keys:
            yield name, keys[squeezed(name)], text
        elif meant := likely_meant(name, known):
            doubts.warn(f"{place}: the property {name!r} is ignored; did you mean {meant!r}?")
