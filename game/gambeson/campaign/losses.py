"""A member's state as what it has lost, of which some belongs to its gear and the rest to itself.

Every change of gear, level or law goes through here, which is why none of them heals or mends.
"""

from collections import Counter

from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.member import Member, standing
from gambeson.rules.counts import Counts
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Layer, Refill, Track

FIRST_TO_GO = (Slot.SHIELD, Slot.ARMOR, Slot.WEAPON)


def own_losses(member: Member, rule: Rule) -> Counts:
    """Those that stay with it when its gear is taken off."""
    shown, wear = _shown(member, rule), _wear(member, rule)
    return Counts.of({name: max(0, shown[name] + member.beyond[name] - wear[name]) for name in shown})


def bearing(member: Member, rule: Rule, own: Counts) -> Member:
    """With the state that these losses and its gear's wear come to."""
    sheet, state, wear = member.sheet, member.state, _wear(member, rule)
    numbers = rule.numbers(sheet, state=state)
    for scar in rule.scars:
        state = state.having(scar, own[scar] + wear[scar])
    for track in reversed(rule.tracks):  # an outer track's maximum may depend on an inner one
        most = rule.maximum(track, numbers, state)
        lost = min(most, own[track.name] + wear[track.name])
        state = state.having(track.name, lost if track.counts_up else most - lost)
    member = standing(member._replace(state=state), rule)
    beyond = {name: max(0, own[name] + wear[name] - lost) for name, lost in _shown(member, rule).items()}
    return member._replace(beyond=Counts.of(beyond))


def changed(was: Member, now: Member, rule: Rule) -> Member:
    """`now`, which differs in gear, level, perks or scars, exactly as hurt as it `was`."""
    return bearing(now, rule, own_losses(was, rule))


def restated(member: Member, rule: Rule, state: Counts) -> Member:
    """In a state that blows or recovery have led to. Each piece takes its part of the difference."""
    after = member._replace(state=state)
    was, now = _shown(member, rule), _shown(after, rule)
    for name in now:
        if now[name] != was[name]:
            after = after._replace(beyond=after.beyond.having(name, 0))
            if name in worn_names(rule):
                after = _shared_out(after, rule, name, now[name])
    return after


def _shared_out(member: Member, rule: Rule, name: str, lost: int) -> Member:
    """Each piece keeps the wear that it had, and takes more up to the points that it gives."""
    pieces = [item for slot in FIRST_TO_GO if (item := member.item(slot)) and not item.lost]
    wear: dict[Item, int] = {}
    for item in pieces:
        wear[item] = min(lost, item.wear[name])
        lost -= wear[item]
    for item in pieces:
        more = min(lost, max(0, _gives(member, rule, item, name, lost) - wear[item]))
        wear[item], lost = wear[item] + more, lost - more
    gear = (
        each._replace(wear=each.wear.having(name, wear[each])) if each in wear else each
        for each in member.gear
    )
    return member._replace(gear=tuple(gear))


def _gives(member: Member, rule: Rule, item: Item, name: str, lost: int) -> int:
    if name in rule.scars:  # such as dents, of which armor takes any number
        return item.wear[name] + lost if item.slot is Slot.ARMOR else 0
    without = member._replace(gear=tuple(each for each in member.gear if each is not item))
    most, least = (
        next(gauge.most for gauge in each.under(rule).gauges if gauge.track.name == name)
        for each in (member, without)
    )
    return most - least


def _shown(member: Member, rule: Rule) -> dict[str, int]:
    tracks = {gauge.track.name: gauge.most - gauge.left for gauge in member.under(rule).gauges}
    return tracks | {scar: member.state[scar] for scar in rule.scars}


def _wear(member: Member, rule: Rule) -> Counter[str]:
    working = [each for each in member.gear if not each.lost]
    return Counter({name: sum(each.wear[name] for each in working) for name in worn_names(rule)})


def worn_names(rule: Rule) -> list[str]:
    scars = [name for name, mended in rule.scars.items() if mended is Refill.TOWN]
    return scars + [track.name for track in rule.tracks if not of_the_body(track)]


def of_the_body(track: Track) -> bool:
    return track.health or track.layer is Layer.LIMB
