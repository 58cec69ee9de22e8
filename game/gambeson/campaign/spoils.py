"""What a victory offers."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from gambeson.campaign.member import Member, enlisted, standing
from gambeson.campaign.recovery import equipped
from gambeson.campaign.tale import Person, story
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor
from gambeson.rules.tracks import Layer

LARGEST_BAND = 6
ARMOR_STEPS = 2
WEAPON_STEPS = 2  # along the dice chain


class SpoilKind(StrEnum):
    ARMOR = "armor"
    WEAPON = "weapon"
    RECRUIT = "recruit"


class Spoil(NamedTuple):
    kind: SpoilKind
    title: str
    text: str
    member: Member  # as it would be afterwards


def on_offer(band: tuple[Member, ...], rule: Rule, seed: int, chapter: int) -> tuple[Spoil, ...]:
    """The spoils of a chapter's battle. Whom the gear fits is down to the seed."""
    whim = Random(f"campaign {seed} spoils {chapter}")
    wearers = [each for each in band if each.kit.armor is not Armor.PLATE] or band
    wearer, wielder = (among[int(whim.random() * len(among))] for among in (wearers, band))
    spoils = [_armor(wearer, rule), _weapon(wielder, rule)]
    recruit = story().chapters[chapter].recruit
    if recruit and len(band) < LARGEST_BAND:
        spoils.append(_recruit(recruit, rule, seed))
    return tuple(spoils)


def _armor(member: Member, rule: Rule) -> Spoil:
    was = member.kit.armor
    armor = list(Armor)[min(was.rank + ARMOR_STEPS, Armor.PLATE.rank)]
    magic = member.kit.armor_magic + (armor is was)
    sheet, kit = (replace(each, armor=armor, armor_magic=magic) for each in (member.sheet, member.kit))
    member = equipped(member._replace(kit=kit), rule, sheet)
    for track, _, most in member.under(rule).gauges:
        if track.layer is Layer.GEAR:
            member = member._replace(state=member.state.having(track.name, 0 if track.counts_up else most))
    name = f"{armor} +{magic}" if magic else armor
    text = f"Sound {name} in place of {was if was.rank else 'no armor at all'}."
    return Spoil(SpoilKind.ARMOR, f"{name.capitalize()} for {member.name}", text, member)


def _weapon(member: Member, rule: Rule) -> Spoil:
    was = member.kit.weapon
    damage = was.damage.stepped(WEAPON_STEPS)
    sheet, kit = (replace(each, weapon=was._replace(damage=damage)) for each in (member.sheet, member.kit))
    member = equipped(member._replace(kit=kit), rule, sheet)
    text = f"It deals {damage} in place of {was.damage}."
    return Spoil(SpoilKind.WEAPON, f"A finer {was.name} for {member.name}", text, member)


def _recruit(person: Person, rule: Rule, seed: int) -> Spoil:
    """A fresh fighter would always be the best of the three, so a recruit comes hurt."""
    member = enlisted(person, rule, seed)
    fighter = member.under(rule)
    half = sum(gauge.left for gauge in fighter.gauges if gauge.track.health) // 2
    member = standing(member._replace(state=rule.drain(fighter.numbers, fighter.state, half)), rule)
    return Spoil(
        SpoilKind.RECRUIT, f"{person.name} joins", f"{person.sheet.about} Comes at half health.", member
    )
