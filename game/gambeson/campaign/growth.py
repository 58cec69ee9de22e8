"""Experience, levels with their perks, and scars."""

from dataclasses import replace
from random import Random

from gambeson.campaign.losses import changed
from gambeson.campaign.member import Member
from gambeson.campaign.perks import PERKS, Perk
from gambeson.campaign.scars import SCARS
from gambeson.rules.rule import Rule

HIGHEST_LEVEL = 9
OFFERED = 3


def experience_needed(member: Member) -> int:
    """For its next level."""
    return 15 + 5 * member.body.level


def experienced(member: Member, points: int) -> Member:
    return member._replace(experience=member.experience + points)


def perks_offered(member: Member, seed: int) -> tuple[Perk, ...]:
    """Nothing until it has earned a level. They are the first of a fixed order that suit its weapon."""
    if member.experience < experience_needed(member) or member.body.level >= HIGHEST_LEVEL:
        return ()
    random = Random(f"campaign {seed} perks {member.name} {member.body.level}")
    shuffled = sorted(PERKS.values(), key=lambda _: random.random())
    suited = [each for each in shuffled if each.id not in member.perks and each.suits(member.sheet)]
    return tuple(suited[:OFFERED])


def promoted(member: Member, rule: Rule, perk: str) -> Member:
    """A level higher. Its wounds stay as deep as they were."""
    after = member._replace(
        body=replace(member.body, level=member.body.level + 1),
        experience=member.experience - experience_needed(member),
        perks=(*member.perks, perk),
    )
    return changed(member, after, rule)


def scarred(member: Member, rule: Rule, random: Random) -> Member:
    """With one more scar, which is the last of its `scars`, unless it has them all."""
    left = [each for each in SCARS if each not in member.scars]
    if not left:
        return member
    scar = left[int(random.random() * len(left))]
    return changed(member, member._replace(scars=(*member.scars, scar)), rule)
