"""What a victory offers."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from gambeson.campaign.member import Member, enlisted, standing, wounds
from gambeson.campaign.recovery import equipped, healed
from gambeson.campaign.tale import Person, story
from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Calling
from gambeson.rules.tracks import Layer

LARGEST_BAND = 6
RECRUIT_DAYS = 2
ARMOR_STEPS = 2
WEAPON_STEPS = 3  # along the dice chain
PROMOTION = "Its bearer gains a level and full health."


class SpoilKind(StrEnum):
    ARMOR = "armor"
    WEAPON = "weapon"
    RECRUIT = "recruit"


class Spoil(NamedTuple):
    kind: SpoilKind
    title: str
    text: str
    member: Member  # as it would be afterwards
    days: int = 0  # that it takes, with no rest in them


def on_offer(band: tuple[Member, ...], rule: Rule, seed: int, chapter: int) -> tuple[Spoil, ...]:
    """The spoils of a chapter's battle. Whom the gear fits is down to the seed."""
    whim = Random(f"campaign {seed} spoils {chapter}")
    wearers = [each for each in band if each.kit.armor is not Armor.PLATE] or band
    wielders = [each for each in band if each.kit.calling is not Calling.SAGE] or band
    wearer, wielder = (among[int(whim.random() * len(among))] for among in (wearers, wielders))
    spoils = [_armor(_promoted(wearer, rule), rule), _weapon(_promoted(wielder, rule), rule)]
    recruit = story().chapters[chapter].recruit
    if recruit and len(band) < LARGEST_BAND:
        spoils.append(_recruit(recruit, rule, seed))
    return tuple(spoils)


def _promoted(member: Member, rule: Rule) -> Member:
    """Gear alone is worth far less than a recruit, so its bearer also gains a level and full health."""
    sheet, kit = (altered(each, level=each.level + 1) for each in (member.sheet, member.kit))
    member = equipped(member._replace(kit=kit), rule, sheet)
    for _ in rule.health_tracks:  # healing an inner track can raise the maximum of the one outside it
        member = healed(member, rule, wounds(member.under(rule)))
    return member


def _armor(member: Member, rule: Rule) -> Spoil:
    was = member.kit.armor
    armor = list(Armor)[min(was.rank + ARMOR_STEPS, Armor.PLATE.rank)]
    magic = member.kit.armor_magic + (armor is was)
    sheet, kit = (altered(each, armor=armor, armor_magic=magic) for each in (member.sheet, member.kit))
    member = equipped(member._replace(kit=kit), rule, sheet)
    for track, _, most in member.under(rule).gauges:
        if track.layer is Layer.GEAR:
            member = member._replace(state=member.state.having(track.name, 0 if track.counts_up else most))
    name = f"{armor} +{magic}" if magic else armor
    text = f"Sound {name} in place of {was if was.rank else 'no armor at all'}. {PROMOTION}"
    return Spoil(SpoilKind.ARMOR, f"{name.capitalize()} for {member.name}", text, member)


def _weapon(member: Member, rule: Rule) -> Spoil:
    was = member.kit.weapon
    damage = was.damage.stepped(WEAPON_STEPS)
    sheet, kit = (replace(each, weapon=was._replace(damage=damage)) for each in (member.sheet, member.kit))
    member = equipped(member._replace(kit=kit), rule, sheet)
    text = f"It deals {damage} in place of {was.damage}. {PROMOTION}"
    return Spoil(SpoilKind.WEAPON, f"A finer {was.name} for {member.name}", text, member)


def _recruit(person: Person, rule: Rule, seed: int) -> Spoil:
    member = enlisted(person, rule, seed)
    fighter = member.under(rule)
    half = sum(gauge.left for gauge in fighter.gauges if gauge.track.health) // 2
    member = standing(member._replace(state=rule.drain(fighter.numbers, fighter.state, half)), rule)
    text = f"{person.sheet.about} Level {person.sheet.level}, at half health. Costs {RECRUIT_DAYS} days."
    return Spoil(SpoilKind.RECRUIT, f"{person.name} joins", text, member, RECRUIT_DAYS)
