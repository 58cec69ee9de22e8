"""Putting gear on, taking it off and having it mended."""

from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.losses import changed, restated
from gambeson.campaign.member import Member
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Refill


def displaced(member: Member, item: Item) -> tuple[Item, ...]:
    """What must come off to make room: the piece in its slot, and a shield or a weapon for two hands."""

    def clashes(other: Item) -> bool:
        hands = Slot.SHIELD in (item.slot, other.slot) and (item.two_handed or other.two_handed)
        return other.slot is item.slot or hands

    return tuple(filter(clashes, member.gear))


def cannot_equip(member: Member, item: Item) -> str:
    """Why not, or nothing if it can."""
    if item.slot is Slot.CHARM:
        return "A charm is carried by the whole band."
    if item.lost:
        return f"The {item.name} must be replaced by a smith first."
    load = member.load + item.weight - sum(each.weight for each in displaced(member, item))
    if load > max(member.most_load, member.load):
        return f"That would be a load of {load}, and {member.name} can carry {member.most_load}."
    return ""


def equipped(member: Member, rule: Rule, item: Item) -> tuple[Member, tuple[Item, ...]]:
    """The member with a piece on, and what came off."""
    off = displaced(member, item)
    return _in(member, rule, [*(each for each in member.gear if each not in off), item]), off


def unequipped(member: Member, rule: Rule, slot: Slot) -> tuple[Member, tuple[Item, ...]]:
    off = tuple(each for each in member.gear if each.slot is slot)
    return _in(member, rule, [each for each in member.gear if each not in off]), off


def mended(member: Member, rule: Rule) -> Member:
    """With its gear made whole, and whatever else its rule leaves to a town."""
    member = _in(member, rule, [each.whole for each in member.gear])
    return restated(member, rule, rule.refilled(member.sheet, member.state, Refill.TOWN))


def _in(member: Member, rule: Rule, gear: list[Item]) -> Member:
    ordered = tuple(each for slot in Slot for each in gear if each.slot is slot)
    return changed(member, member._replace(gear=ordered), rule)
