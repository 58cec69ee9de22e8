"""A road and its stops, as plain values."""

from enum import StrEnum
from itertools import groupby
from typing import NamedTuple, Self

from gambeson import landscape
from gambeson.battle.scenario import Goal
from gambeson.campaign.events import RoadEvent
from gambeson.campaign.foes import Foe
from gambeson.campaign.gear import Item
from gambeson.campaign.lands import Land
from gambeson.campaign.member import Member
from gambeson.campaign.tale import story
from gambeson.rules.sheet import Sheet

RECRUIT_DAYS = 2


class Halt(StrEnum):
    """Where the band stays after a battle."""

    CAMP = "camp"
    TOWN = "town"
    SHELTER = "shelter"  # where a rest heals more
    EVENT = "event"  # a camp, after something has happened on the way


class Opponent(NamedTuple):
    """One of a stop's foes."""

    name: str
    fighter: str
    sheet: Sheet
    day: int = 0  # it is only there once so many have been spent

    @classmethod
    def of(cls, foe: Foe, day: int = 0) -> Self:
        return cls(foe.name or foe.sheet.name, foe.fighter, foe.sheet, day)

    @property
    def foe(self) -> Foe:
        return Foe(self.fighter, self.sheet, "" if self.name == self.sheet.name else self.name)


class Spoil(NamedTuple):
    """A piece of gear, a recruit or a purse."""

    item: Item | None = None
    recruit: Member | None = None
    gold: int = 0

    @property
    def days(self) -> int:
        """That taking it costs. A recruit, who is worth far more than any piece, has to be trained."""
        return RECRUIT_DAYS if self.recruit else 0

    @property
    def kind(self) -> str:
        return str(self.item.slot) if self.item else "recruit" if self.recruit else "gold"

    @property
    def title(self) -> str:
        if self.item:
            return self.item.name[0].upper() + self.item.name[1:]
        if self.recruit:
            return f"{self.recruit.name} the {self.recruit.body.name.lower()}"
        return f"{self.gold} gold"


class Prize(NamedTuple):
    gold: int = 0
    spoils: tuple[Spoil, ...] = ()  # of which the band takes one


class Stop(NamedTuple):
    """A battle, and the halt after it."""

    id: int  # its index in the road's stops
    leg: int
    next: tuple[int, ...]
    title: str
    land: Land
    goal: Goal
    landmark: str  # empty for a field that is made from `map_seed`
    map_seed: int
    theme: str  # what its foes are called
    before: str
    foes: tuple[Opponent, ...]  # their chief first, and the latecomers last
    prize: Prize
    halt: Halt
    event: RoadEvent | None = None

    @property
    def ground(self) -> str:
        if self.landmark:
            return story().landmarks[self.landmark].ground
        return landscape.ground(self.map_seed, self.land.country, self.goal)

    @property
    def after(self) -> str:
        """What the story makes of a victory here, if anything."""
        return story().landmarks[self.landmark].after if self.landmark else ""


class Road(NamedTuple):
    home: Land  # where the band sets out
    stops: tuple[Stop, ...]  # leg by leg
    days: int
    one_rule: bool

    @property
    def legs(self) -> tuple[tuple[Stop, ...], ...]:
        return tuple(tuple(stops) for _, stops in groupby(self.stops, lambda stop: stop.leg))

    def after(self, stop: Stop) -> tuple[Stop, ...]:
        return tuple(self.stops[each] for each in stop.next)
