"""What a fighter sheet may say, and the `Sheet` that it makes."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from gambeson.dice.notation import Handful, parse_dice
from gambeson.errors import BadInput
from gambeson.files.forms import (
    Flag,
    Form,
    Line,
    Name,
    between,
    one_of,
    pick,
    read_with,
    version_up_to,
    whole_number,
)
from gambeson.files.overrides import read_overrides, try_overrides
from gambeson.rules.condition import trait_kinds
from gambeson.rules.sheet import (
    ATTACK_LIMITS,
    LEVEL_LIMITS,
    MAGIC_LIMITS,
    MODIFIER_LIMITS,
    REACH_LIMITS,
    SPEED_LIMITS,
    USE_LIMITS,
    Agility,
    Armor,
    Calling,
    Power,
    Sheet,
    Size,
)
from gambeson.rules.weapons import UNARMED, WEAPONS, Kind, Weapon

VERSION = 1
FIGURES = ("human", "skeleton", "goblin", "ogre", "golem", "sprite", "crocodile", "dragon")
FARTHEST = 100
MOST_POWERS = 20
MOST_RULE_TABLES = 100


def _bands(ends: object) -> tuple[int, ...]:
    if not isinstance(ends, list) or len(ends) != 3:
        raise BadInput(f"must be [close, medium, long] in cells, such as [3, 6, 10], not {ends!r}")
    cells = tuple(whole_number(end, 1, FARTHEST) for end in ends)
    if list(cells) != sorted(cells):
        raise BadInput(f"close, medium and long must not get shorter, as {ends!r} does")
    return cells


def _formula(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise BadInput(f"must be a whole number or a formula in quotes, not {value!r}")
    return str(value).strip()


Dice = Annotated[Handful, read_with(lambda text: parse_dice(str(text)))]
Modifier = Annotated[int, between(*MODIFIER_LIMITS, " (a modifier, not a score)")]


class WeaponForm(Form):
    name: Name = "weapon"
    damage: Dice
    kind: Annotated[Kind, one_of("kind", Kind)] = Kind.BLUNT
    reach: Annotated[int, between(*REACH_LIMITS)] = 1
    range: Annotated[tuple[int, int, int] | None, read_with(_bands)] = None
    natural: Flag = False
    dodgeable: Flag = False


def _weapon(given: object) -> Weapon:
    if isinstance(given, dict):
        return Weapon(**dict(WeaponForm.read(given)))
    return WEAPONS[pick("weapon", given, WEAPONS)]


def _power_kind(word: object) -> str:
    from gambeson.battle.power import (
        power_kinds,
    )  # the engine, which the odds of a plain sheet can do without

    return pick("kind", word, power_kinds())


def _move(word: object) -> str:
    from gambeson.battle.action import move_kinds  # likewise

    return pick("move", word, move_kinds())


class PowerForm(Form):
    kind: Annotated[str, read_with(_power_kind)]
    damage: Dice
    range: Annotated[int, between(0, FARTHEST)] = 1
    radius: Annotated[int, between(0, FARTHEST)] = 0
    uses: Annotated[int, between(*USE_LIMITS)] = 1


class SheetForm(Form):
    synonyms: ClassVar[Mapping[str, str]] = {
        "armour": "armor",
        "armourmagic": "armor_magic",
        "strength": "str",
        "dexterity": "dex",
        "constitution": "con",
        "wisdom": "wis",
    }

    version: Annotated[int, version_up_to(VERSION, "sheet")] = VERSION
    name: Name
    calling: Annotated[Calling, one_of("class", Calling), Field(alias="class")] = Calling.FIGHTER
    level: Annotated[int, between(*LEVEL_LIMITS)] = 1
    size: Annotated[Size, one_of("size", Size)] = Size.MEDIUM
    strength: Annotated[Modifier, Field(alias="str")] = 0
    dex: Modifier = 0
    con: Modifier = 0
    wis: Modifier = 0
    armor: Annotated[Armor, one_of("armor", Armor)] = Armor.NONE
    armor_magic: Annotated[int, between(*MAGIC_LIMITS)] = 0
    shield: Flag = False
    weapon: Annotated[Weapon, read_with(_weapon)] = UNARMED
    agility: Annotated[Agility, one_of("agility", Agility)] = Agility.NORMAL
    attacks: Annotated[int, between(*ATTACK_LIMITS)] = 1
    speed: Annotated[int, between(*SPEED_LIMITS)] = 5
    age: Annotated[int, between(0, 1_000_000)] = 30
    traits: tuple[Annotated[str, one_of("trait", trait_kinds())], ...] = ()
    moves: tuple[Annotated[str, read_with(_move)], ...] | None = None
    powers: Annotated[tuple[PowerForm, ...], Field(max_length=MOST_POWERS)] = ()
    rules: dict[str, dict[str, Annotated[str, read_with(_formula)]]] = Field(
        default_factory=dict, max_length=MOST_RULE_TABLES
    )
    figure: Annotated[str, one_of("figure", FIGURES)] = ""
    about: Line = ""

    def sheet(self) -> Sheet:
        facts = dict(self)
        del facts["version"], facts["rules"]
        facts["traits"] = tuple(dict.fromkeys(self.traits))
        facts["moves"] = self.moves and tuple(dict.fromkeys(self.moves))
        facts["powers"] = tuple(Power(**dict(power)) for power in self.powers)
        facts["overrides"] = read_overrides(self.rules)
        sheet = Sheet(**facts)
        try_overrides(sheet)
        return sheet
