"""The leader's quick estimate of a fighter's strength, where a plain fighter is 1."""

from dataclasses import replace
from functools import lru_cache

from gambeson.campaign.gear import CATALOGUE, Item, Slot, wearing
from gambeson.campaign.member import Member, slowing
from gambeson.campaign.strength import strength
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet

# Rules of thumb that multiply strength.
A_LEVEL = 1.1
A_STEP_SLOWER = 0.97


def might(member: Member, rule: Rule) -> float:
    """Weapon and armor are measured apart and at level 2, so that a few exact measures serve every run."""
    return _might(member.body, member.gear, rule)


@lru_cache(maxsize=4096)
def _might(body: Sheet, gear: tuple[Item, ...], rule: Rule) -> float:
    trade = replace(body, level=2, age=30, about="")
    usual = wearing(trade, [CATALOGUE["shortsword"]])
    armed = wearing(trade, (each for each in gear if each.slot is Slot.WEAPON))
    clad = wearing(usual, (each for each in gear if each.slot is not Slot.WEAPON))
    equipped = strength(armed, rule) * strength(clad, rule) / strength(usual, rule)
    return equipped * A_STEP_SLOWER ** slowing(body, gear) * A_LEVEL ** (body.level - trade.level)
