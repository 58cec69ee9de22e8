"""A campaign at one moment, as a plain value."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.campaign.member import Member, enlisted
from gambeson.campaign.spoils import Spoil, on_offer
from gambeson.campaign.tale import story
from gambeson.rules.combatant import Combatant
from gambeson.rules.rule import Rule


class Phase(StrEnum):
    CAMP = "camp"
    SPOILS = "spoils"
    WON = "won"
    LOST = "lost"


class Fallen(NamedTuple):
    member: Member
    chapter: int


class Report(NamedTuple):
    """A battle that has been fought."""

    chapter: int
    winner: Side | None
    rounds: int
    day: int
    lines: tuple[str, ...]  # what became of the band


@dataclass(frozen=True)
class Campaign:
    rule: Rule
    seed: int
    level: str  # of the computer that leads the enemy
    band: tuple[Member, ...]
    stage: Phase = Phase.CAMP
    day: int = 0  # how many have been spent
    fallen: tuple[Fallen, ...] = ()
    reports: tuple[Report, ...] = ()

    @property
    def chapter(self) -> int:
        """The index of the next battle, which is the number of victories."""
        return sum(report.winner is Side.A for report in self.reports)

    @property
    def days_left(self) -> int:
        return max(0, story().days - self.day)

    @cached_property
    def offer(self) -> tuple[Spoil, ...]:
        if self.stage is not Phase.SPOILS:
            return ()
        spoils = on_offer(self.band, self.rule, self.seed, self.chapter - 1)
        return tuple(each for each in spoils if each.days <= self.days_left)

    @property
    def ending(self) -> str:
        if self.stage is Phase.LOST:
            return story().too_late if self.band and not self.reports[-1].winner else story().defeat
        return story().victory if self.stage is Phase.WON else ""

    def member(self, name: str) -> Member:
        return {each.name: each for each in self.band}[name]

    def combatant(self, member: Member) -> Combatant:
        return member.under(self.rule)


def begin(rule: Rule, seed: int, level: str = "normal") -> Campaign:
    return Campaign(rule, seed, level, tuple(enlisted(person, rule, seed) for person in story().band))
