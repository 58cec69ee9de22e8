"""What a piece of gear would do for one of the band under a law, from the exact odds."""

from math import exp
from typing import NamedTuple

from gambeson.campaign.gear import Item
from gambeson.campaign.member import Member
from gambeson.campaign.outfitting import displaced
from gambeson.campaign.strength import measures, strength
from gambeson.rules.rule import Rule

NOTICEABLE = 0.03


class Figures(NamedTuple):
    """At full health and without wear, toe to toe with plain fighters."""

    deals: float  # how much of one of them an action takes, in percent
    lasts: float  # how many of their blows it takes to fell it
    speed: int


class Worth(NamedTuple):
    before: Figures
    after: Figures
    gained: tuple[str, ...]  # the names of moves
    lost: tuple[str, ...]
    gain: float  # in strength, where 0.2 is a fifth more


def figures(member: Member, rule: Rule) -> Figures:
    found = measures(member.sheet, rule)
    return Figures(100 * exp(found.harm), exp(found.lasting), member.sheet.speed)


def worth(member: Member, item: Item, rule: Rule) -> Worth:
    """Beside what it would replace. A piece that the member already has is set beside going without."""
    off = displaced(member, item)
    without = member._replace(gear=tuple(each for each in member.gear if each not in off))
    before = without if item in member.gear else member
    after = without._replace(gear=(*without.gear, item))
    had, has = ([move.name for move in each.moves] for each in (before, after))
    return Worth(
        figures(before, rule),
        figures(after, rule),
        tuple(name for name in has if name not in had),
        tuple(name for name in had if name not in has),
        strength(after.sheet, rule) / strength(before.sheet, rule) - 1,
    )
