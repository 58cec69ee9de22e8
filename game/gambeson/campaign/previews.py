"""What an action would do, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from gambeson.campaign.battles import latecomers
from gambeson.campaign.camp import Action, act, check
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.member import Member
from gambeson.rules.rule import Rule


class Change(NamedTuple):
    name: str
    text: str


class CampPreview(NamedTuple):
    after: Campaign
    days: int
    changes: tuple[Change, ...]  # one for each member who would change
    warnings: tuple[str, ...]


def preview(campaign: Campaign, action: Action) -> CampPreview:
    """Exactly what `act` would give. An action that is refused changes nothing."""
    after = campaign if check(campaign, action) else act(campaign, action)
    before = {each.name: each for each in campaign.band}
    changes = (
        Change(each.name, ", ".join(_differences(before.get(each.name), each, campaign.rule)))
        for each in after.band
    )
    warnings = (
        f"{each.name} joins the enemy."
        for each in latecomers(campaign)
        if campaign.day < each.day <= after.day
    )
    return CampPreview(
        after, after.day - campaign.day, tuple(each for each in changes if each.text), tuple(warnings)
    )


def _differences(was: Member | None, now: Member, rule: Rule) -> Iterator[str]:
    if was is None:
        yield "joins the band"
        return
    if was.sheet.level != now.sheet.level:
        yield f"level {now.sheet.level}"
    for old, new in zip(was.under(rule).gauges, now.under(rule).gauges, strict=True):
        if old.value != new.value:
            yield f"{new.track.name} {old.value} to {new.value}"
    for scar in rule.scars:
        if was.state[scar] != now.state[scar]:
            yield f"{scar} {was.state[scar]} to {now.state[scar]}"
    if was.spells != now.spells:
        yield f"spells {was.spells} to {now.spells}"
    if was.sheet.weapon != now.sheet.weapon:
        yield f"{now.sheet.weapon.name} {now.sheet.weapon.damage}"
    if (was.sheet.armor, was.sheet.armor_magic) != (now.sheet.armor, now.sheet.armor_magic):
        yield f"{now.sheet.armor} +{now.sheet.armor_magic}" if now.sheet.armor_magic else now.sheet.armor
    if now.sheet.shield and not was.sheet.shield:
        yield "a new shield"
