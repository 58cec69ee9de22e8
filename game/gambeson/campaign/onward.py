"""The actions that move a campaign on: marching, taking the spoils and answering an event."""

from dataclasses import dataclass, replace
from random import Random

from gambeson.campaign.action import NO_DAYS, NOT_ON_OFFER, Action, no_room, not_among, too_dear
from gambeson.campaign.camp import all_mended
from gambeson.campaign.campaign import Campaign, Phase
from gambeson.campaign.events import EventChoice
from gambeson.campaign.gear import Slot
from gambeson.campaign.growth import experienced
from gambeson.campaign.member import luck_of
from gambeson.campaign.prizes import found
from gambeson.campaign.recovery import crossed, healed, hurt
from gambeson.campaign.road import Halt
from gambeson.campaign.town import newcomer, stocked


@dataclass(frozen=True)
class March(Action):
    stop: int
    title = "March"
    about = "The band crosses into that land, with the gear that it has on. There is no turning back."

    def refusal(self, campaign: Campaign) -> str | None:
        return (
            None if any(each.id == self.stop for each in campaign.ways) else "No road leads there from here."
        )

    def done(self, campaign: Campaign) -> Campaign:
        old, new = campaign.rule, campaign.road.stops[self.stop].land.law.rule
        band = (
            crossed(each, old, new, luck_of(each.name, campaign.seed, campaign.day)) for each in campaign.band
        )
        return replace(
            campaign,
            stage=Phase.BATTLE,
            path=tuple(dict.fromkeys((*campaign.path, self.stop))),
            band=tuple(band),
            worked=False,
            wares=(),
            hirelings=(),
            told="",
        )


@dataclass(frozen=True)
class Take(Action):
    index: int  # into the offer
    title = "Take"
    about = "The rest is left behind."
    phases = (Phase.SPOILS,)

    def refusal(self, campaign: Campaign) -> str | None:
        if refusal := not_among(campaign.offer, self.index):
            return refusal
        spoil = campaign.offer[self.index]
        if spoil.days > campaign.days_left:
            return NO_DAYS
        return no_room(campaign) if spoil.recruit else None

    def done(self, campaign: Campaign) -> Campaign:
        item, recruit, gold = spoil = campaign.offer[self.index]
        stash = (*campaign.stash, item) if item else campaign.stash
        campaign = replace(campaign, stash=stash, gold=campaign.gold + gold, day=campaign.day + spoil.days)
        return halted(campaign.having(recruit) if recruit else campaign)


@dataclass(frozen=True)
class Leave(Action):
    title = "Move on"
    about = "The band leaves the field with nothing more."
    phases = (Phase.SPOILS,)

    def refusal(self, campaign: Campaign) -> str | None:
        return None

    def done(self, campaign: Campaign) -> Campaign:
        return halted(campaign)


@dataclass(frozen=True)
class Choose(Action):
    index: int  # into the event's choices
    title = "Choose"
    about = "It does what it says, and nothing else."
    phases = (Phase.EVENT,)

    def refusal(self, campaign: Campaign) -> str | None:
        if not_among(_choices(campaign), self.index):
            return NOT_ON_OFFER
        effects = _choices(campaign)[self.index].effects
        if effects.days > campaign.days_left:
            return NO_DAYS
        return too_dear(campaign, -effects.gold) or (no_room(campaign) if effects.recruit else None)

    def done(self, campaign: Campaign) -> Campaign:
        _, told, effects = _choices(campaign)[self.index]
        rng, band = Random(f"campaign {campaign.seed} event {campaign.path[-1]}"), campaign.band
        if effects.health:
            change = healed if effects.health > 0 else hurt
            band = tuple(change(each, campaign.rule, abs(effects.health)) for each in band)
        gear = (found(rng, Slot(effects.gear), campaign.progress),) if effects.gear else ()
        after = replace(
            campaign,
            stage=Phase.CAMP,
            band=tuple(experienced(each, effects.experience) for each in band),
            stash=campaign.stash + gear,
            gold=campaign.gold + effects.gold,
            day=campaign.day + effects.days,
            extra_foes=campaign.extra_foes + effects.foes,
            told=told,
        )
        after = all_mended(after) if effects.mend else after
        return after.having(newcomer(after, rng)) if effects.recruit else after


def halted(campaign: Campaign) -> Campaign:
    """At the halt after its latest battle."""
    campaign = replace(campaign, stage=Phase.EVENT if campaign.event else Phase.CAMP)
    return stocked(campaign) if campaign.halt is Halt.TOWN else campaign


def _choices(campaign: Campaign) -> tuple[EventChoice, ...]:
    return campaign.event.choices if campaign.event else ()
