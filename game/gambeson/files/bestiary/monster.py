"""One monster's facts as a sheet's table, whichever kind of file they came from."""

import re
from fractions import Fraction
from math import ceil
from typing import Any

from gambeson.dice.notation import Handful
from gambeson.files.bestiary.figures import ROBED, figure_for
from gambeson.files.forms import pick, squeezed
from gambeson.files.sheet_form import FARTHEST, MOST_LEFT_OUT, VERSION, damage_kind
from gambeson.rules.sheet import LEVEL_LIMITS, REACH_LIMITS, SPEED_LIMITS, Size
from gambeson.rules.weapons import WEAPONS, Kind

FEET_A_CELL = 5
KIND_WORD = re.compile(rf"\b({'|'.join(Kind)}|bludgeoning)\b", re.IGNORECASE)

_ARMORS = {
    "plate": "plate|splint|banded",
    "scale": "scale|breastplate|chain shirt|ring mail|brigandine",
    "chain": "chain|mail",
    "leather": "leather|padded|gambeson|hide armou?r",
}
_WIELDED = re.compile(
    r"sword|axe|bow|club|mace|hammer|maul|spear|pike|lance|javelin|dagger|knife|scimitar|rapier|staff|glaive"
    r"|halberd|flail|morningstar|whip|sling|dart|harpoon|trident|fork|pick|blade|weapon",
    re.IGNORECASE,
)
_SIZE_WORDS = {
    **dict.fromkeys(("fine", "diminutive"), "tiny"),
    "little": "small",
    **dict.fromkeys(("average", "normal", "man-sized", "human-sized"), "medium"),
    "big": "large",
    **dict.fromkeys(("enormous", "monstrous"), "huge"),
}
_HANDED = ("human", "goblin", "ogre", "skeleton", ROBED)


def modifier_of(score: int) -> int:
    return (score - 10) // 2


class Monster:
    """`facts` has a sheet's own keys. The methods fit in what needs more than copying."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.family = ""  # its type, such as "undead"
        self.rank: int | Fraction | None = None  # its challenge rating or hit dice
        self.facts: dict[str, Any] = {}
        self.weapons: list[dict[str, Any]] = []
        self.traits: list[str] = []
        self.stats: dict[str, int] = {}
        self.left_out: list[str] = []

    def set_size(self, word: str) -> None:
        sizes = (*Size, "gargantuan", "colossal")
        other_words = {each[0]: each for each in sizes} | _SIZE_WORDS
        size = other_words.get(word.casefold()) or pick("size", word, sizes)
        if size not in tuple(Size):
            self.left_out.append(f"{size.title()} size")
            size = Size.HUGE
        self.facts["size"] = str(size)

    def set_level(self, level: int | Fraction) -> None:
        self.facts["level"] = self._at_most(max(1, ceil(level)), LEVEL_LIMITS[1], "Level")

    def set_challenge(self, rating: Fraction) -> None:
        self.facts["about"] = f"Challenge {rating}. {self.facts.get('about', '')}".strip()
        self.rank = rating

    def set_speeds(self, cells: dict[str, int]) -> None:
        """By way of moving. One that cannot walk or fly gets about the field as fast as it swims or digs."""
        speed = max(cells.get("walk", 0), cells.get("fly", 0)) or max(cells.values(), default=0)
        self.facts["speed"] = self._at_most(speed, SPEED_LIMITS[1], "Speed")
        if cells.get("fly"):
            self.traits.append("flies")
        self.left_out += [f"{way.title()} speed" for way in cells if way not in ("walk", "fly")]

    def wear(self, words: str) -> bool:
        """Takes armor and a shield from words such as "chain mail, shield". False if they name neither."""
        worn = next((tier for tier, names in _ARMORS.items() if re.search(names, words, re.IGNORECASE)), None)
        if worn:
            self.facts["armor"] = worn
        if shield := "shield" in words.casefold():
            self.facts["shield"] = True
        return bool(worn) or shield

    def add_defense(self, key: str, words: str) -> None:
        """`key` is resists, immune or vulnerable. No weapon here is magical, so "nonmagical" always holds."""
        label = {"resists": "Resistance", "immune": "Immunity", "vulnerable": "Vulnerability"}[key]
        named, *limit = re.split(r"\b(?:from|except|that)\b", words, maxsplit=1)
        if limit and not re.search("non-?magic", limit[0]):
            self.left_out.append(f"{label} to certain attacks")
            return
        if limit:
            self.left_out.append(f"{label}: its exceptions")
        for word in filter(None, map(str.strip, re.split(r"[,/&]|\band\b", named))):
            if kinds := KIND_WORD.findall(word):
                self.facts.setdefault(key, []).extend(str(damage_kind(kind)) for kind in kinds)
            else:
                self.left_out.append(f"{label}: {word}")

    def regenerate(self, points: int | None) -> None:
        self.traits.append("regenerates")
        self.left_out.append("Regeneration: its own rate and limits")
        if points:
            self.stats["regeneration"] = points

    def add_weapon(
        self,
        name: str,
        damage: Handful,
        to_hit: int | None,
        kind: str = "",
        reach: int = 1,
        ranges: tuple[int, ...] = (),
    ) -> str:
        """Distances are in cells. Gives the name that the weapon goes by on the sheet."""
        listed = WEAPONS.get(squeezed(name))
        weapon: dict[str, Any] = {"name": name, "damage": str(damage)}
        taken = {squeezed(each["name"]) for each in self.weapons}
        if squeezed(name) in taken:
            weapon["name"] = f"{name} {len(taken) + 1}"
        if to_hit is not None:
            weapon["to_hit"] = to_hit
        if kind or listed:
            weapon["kind"] = str(damage_kind(kind or (listed and listed.kind)))
        if ranges:
            bands = ranges if len(ranges) == 3 else (ceil(ranges[0] / 2), ranges[0], ranges[-1])
            weapon["range"] = [self._at_most(max(1, end), FARTHEST, f"{name}: range") for end in bands]
        elif listed and listed.range:
            weapon["range"] = list(listed.range)
        elif reach > 1:
            weapon["reach"] = self._at_most(reach, REACH_LIMITS[1], f"{name}: reach")
        # A weapon with no name is in the hand of whatever has hands.
        if not (_WIELDED.search(name) or (name == "attack" and self._figure() in _HANDED)):
            weapon["natural"] = True
        self.weapons.append(weapon)
        return str(weapon["name"])

    def table(self) -> dict[str, Any]:
        if "ac" in self.facts:
            self.facts.pop("armor", None)  # a printed armor class decides it
        printed = any("to_hit" in weapon for weapon in self.weapons)  # and a printed to-hit, the level
        if self.rank is not None and not printed and "level" not in self.facts:
            self.set_level(self.rank)
        figure = self._figure()
        table: dict[str, Any] = {"version": VERSION, "name": self.name, "class": "monster"}
        if figure == ROBED:
            table["class"] = "sage"
        else:
            table["figure"] = figure
        extras = {
            "weapons": self.weapons,
            "traits": list(dict.fromkeys(self.traits)),
            "left_out": list(dict.fromkeys(self.left_out))[:MOST_LEFT_OUT],
            "stats": self.stats,
        }
        return table | self.facts | {key: value for key, value in extras.items() if value}

    def _figure(self) -> str:
        return figure_for(self.name, self.family, Size(self.facts.get("size", Size.MEDIUM)))

    def _at_most(self, value: int, most: int, what: str) -> int:
        if value > most:
            self.left_out.append(f"{what} beyond {most}")
        return min(value, most)
