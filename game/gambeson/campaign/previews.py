"""What an action would do, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from gambeson.campaign.action import Action, check
from gambeson.campaign.battles import latecomers
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.gear import Slot
from gambeson.campaign.member import Member
from gambeson.campaign.perks import PERKS
from gambeson.rules.rule import Rule


class Change(NamedTuple):
    name: str
    text: str


class CampPreview(NamedTuple):
    after: Campaign
    days: int
    gold: int  # gained, or paid if negative
    changes: tuple[Change, ...]  # one for each member who would change
    warnings: tuple[str, ...]


def preview(campaign: Campaign, action: Action) -> CampPreview:
    """Exactly what `act` would give. An action that is refused changes nothing."""
    after = campaign if check(campaign, action) else action.done(campaign)
    before = {each.name: each for each in campaign.band}
    changes = (
        Change(each.name, ", ".join(_differences(before.get(each.name), each, campaign.rule, after.rule)))
        for each in after.band
    )
    return CampPreview(
        after,
        after.day - campaign.day,
        after.gold - campaign.gold,
        tuple(each for each in changes if each.text),
        tuple(_warnings(campaign, after)),
    )


def _warnings(campaign: Campaign, after: Campaign) -> Iterator[str]:
    for stop in campaign.ways:
        for each in latecomers(campaign, stop):
            if each.day <= after.day:
                yield f"{each.name} joins the enemy at {stop.title}."
    if campaign.days_left and not after.days_left:
        yield "That is the last day: fleeing a battle will then end the campaign."


def _differences(was: Member | None, now: Member, old: Rule, new: Rule) -> Iterator[str]:
    if was is None:
        yield "joins the band"
        return
    if was.body.level != now.body.level:
        yield f"level {now.body.level}"
    elif was.experience != now.experience:
        yield f"experience {was.experience} to {now.experience}"
    yield from (PERKS[each].name for each in now.perks if each not in was.perks)
    yield from _of_gear(was, now)
    if was.sheet.speed != now.sheet.speed:
        yield f"speed {was.sheet.speed} to {now.sheet.speed}"
    if old is not new:
        yield from (
            f"{each.track.name} {each.value} of {each.most}" for each in now.under(new).gauges if each.most
        )
        return
    for earlier, gauge in zip(was.under(old).gauges, now.under(new).gauges, strict=True):
        if earlier.value != gauge.value:
            yield f"{gauge.track.name} {earlier.value} to {gauge.value}"
    for scar in new.scars:
        if was.state[scar] != now.state[scar]:
            yield f"{scar} {was.state[scar]} to {now.state[scar]}"
    if was.spells != now.spells:
        yield f"spells {was.spells} to {now.spells}"


def _of_gear(was: Member, now: Member) -> Iterator[str]:
    for slot in Slot:
        old, new = was.item(slot), now.item(slot)
        if old and not new:
            yield f"no {slot}"
        elif new and (not old or old.whole != new.whole):
            yield new.name
        elif old and new and old.faults and not new.faults:
            yield f"{new.name} {'replaced' if old.lost else 'mended'}"
