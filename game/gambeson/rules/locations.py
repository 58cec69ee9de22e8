"""Hit locations for a house rule: a track and an armor number for each, and the die that picks one."""

from itertools import accumulate
from typing import NamedTuple

from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.errors import BadInput
from gambeson.rules.numbers import Numbers
from gambeson.rules.tracks import Layer, Refill, Track


class Location(NamedTuple):
    name: str
    faces: int  # how many of the die's faces pick it
    hp: str | int  # a formula, as is `armor`
    armor: str | int = 0

    @property
    def track(self) -> str:
        return "_".join(self.name.lower().replace("-", " ").split())

    def armor_of(self, fighter: Numbers) -> int:
        return fighter[f"{self.track}_armor"]


class Locations(tuple[Location, ...]):
    """In the order of the die's faces, from 1."""

    def __new__(cls, *places: Location) -> "Locations":
        if len(places) < 2 or any(not isinstance(each, Location) or each.faces < 1 for each in places):
            raise BadInput(
                "Locations takes two or more of Location(name, faces, hp, armor), each with a face"
            )
        return super().__new__(cls, places)

    @property
    def tracks(self) -> tuple[Track, ...]:
        """They are no part of health, and to the AI all of them weigh as much as one."""
        return tuple(Track(each.track, Layer.LIMB, Refill.DAILY, weight=1 / len(self)) for each in self)

    @property
    def formulas(self) -> dict[str, str]:
        hp = {each.track: str(each.hp) for each in self}
        return hp | {f"{each.track}_armor": str(each.armor) for each in self}

    def roll(self, dice: Dice) -> Location:
        highest = list(accumulate(each.faces for each in self))
        roll = dice.roll(
            d(highest[-1]), "location"
        )  # asked, so that the odds branch by place and not by face
        return next(place for place, last in zip(self, highest, strict=True) if not roll.shows(last + 1))
