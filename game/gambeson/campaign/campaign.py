"""A campaign at one moment, as a plain value."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from gambeson.campaign.difficulty import DIFFICULTIES
from gambeson.campaign.events import RoadEvent
from gambeson.campaign.gear import Item
from gambeson.campaign.lands import Land
from gambeson.campaign.member import Member
from gambeson.campaign.road import Halt, Road, Spoil, Stop
from gambeson.campaign.tale import story
from gambeson.rules.combatant import Combatant
from gambeson.rules.rule import Rule

LARGEST_BAND = 6


class Phase(StrEnum):
    CAMP = "camp"
    BATTLE = "battle"
    SPOILS = "spoils"  # after a flight too, when there are none
    EVENT = "event"
    WON = "won"
    LOST = "lost"


class Outcome(StrEnum):
    WON = "won"
    FLED = "fled"
    LOST = "lost"


class Fallen(NamedTuple):
    member: Member
    stop: int


class Report(NamedTuple):
    """A battle that has been fought."""

    stop: int
    outcome: Outcome
    rounds: int
    day: int
    lines: tuple[str, ...]  # what became of the band
    gold: int = 0  # won, or lost if negative


@dataclass(frozen=True)
class Campaign:
    seed: int
    difficulty: str
    road: Road
    band: tuple[Member, ...]
    stash: tuple[Item, ...] = ()  # spare gear and charms
    gold: int = 0
    stage: Phase = Phase.CAMP
    day: int = 0  # how many have been spent
    path: tuple[int, ...] = ()  # the stops that the band has marched to
    fallen: tuple[Fallen, ...] = ()
    reports: tuple[Report, ...] = ()
    # These last only until the next battle.
    worked: bool = False  # whether the band has done this camp's one thing
    wares: tuple[Item, ...] = ()
    hirelings: tuple[Member, ...] = ()
    extra_foes: int = 0  # in the next battle; fewer if negative
    told: str = ""  # what came of an event

    @property
    def level(self) -> str:
        """Of the computer that leads the enemy."""
        return DIFFICULTIES[self.difficulty].level

    @property
    def stop(self) -> Stop | None:
        """The one that is being fought, or else the last that was."""
        return self.road.stops[self.path[-1]] if self.path else None

    @property
    def land(self) -> Land:
        return self.stop.land if self.stop else self.road.home

    @property
    def rule(self) -> Rule:
        return self.land.law.rule

    @property
    def progress(self) -> float:
        """From 0 at the first battle to 1 at the last."""
        return self.stop.leg / self.road.stops[-1].leg if self.stop else 0

    @property
    def halt(self) -> Halt:
        return self.stop.halt if self.stop else Halt.CAMP

    @property
    def ways(self) -> tuple[Stop, ...]:
        """Where the next march can lead. The last battle is tried until it is won."""
        if self.over:
            return ()
        return (self.road.after(self.stop) or (self.stop,)) if self.stop else self.road.legs[0]

    @property
    def ahead(self) -> tuple[Land, ...]:
        """Those of the next two legs that the band can reach, nearest first."""
        beyond = (each for way in self.ways for each in self.road.after(way))
        return tuple(dict.fromkeys(each.land for each in (*self.ways, *beyond)))

    @property
    def days_left(self) -> int:
        return max(0, self.road.days - self.day)

    @property
    def can_flee(self) -> bool:
        """Whether the run would go on. Two flights running end it, unless from the last battle."""
        fled = any(each.outcome is Outcome.FLED and each.stop != self.path[-1] for each in self.reports[-1:])
        return bool(self.days_left) and not (fled and self.stop and self.stop.next)

    @property
    def offer(self) -> tuple[Spoil, ...]:
        won = self.stage is Phase.SPOILS and self.reports[-1].outcome is Outcome.WON
        return self.stop.prize.spoils if won and self.stop else ()

    @property
    def event(self) -> RoadEvent | None:
        """That of this halt, whether or not it has been answered."""
        return self.stop.event if self.stop else None

    @property
    def victories(self) -> int:
        return sum(each.outcome is Outcome.WON for each in self.reports)

    @property
    def over(self) -> bool:
        return self.stage in (Phase.WON, Phase.LOST)

    @property
    def ending(self) -> str:
        if self.stage is Phase.LOST:
            if self.reports[-1].outcome is not Outcome.FLED:
                return story().defeat
            return story().scattered if self.days_left else story().too_late
        return story().victory if self.stage is Phase.WON else ""

    def member(self, name: str) -> Member:
        return {each.name: each for each in self.band}[name]

    def combatant(self, member: Member) -> Combatant:
        return member.under(self.rule)

    def having(self, *members: Member) -> Self:
        """With these members changed, or new ones last."""
        return replace(self, band=tuple({each.name: each for each in (*self.band, *members)}.values()))
