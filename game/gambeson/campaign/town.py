"""A town's market, smith, temple and hirelings. They cost gold, and no days."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from math import ceil
from random import Random

from gambeson.campaign.action import Action, absent, no_room, not_among, too_dear, without
from gambeson.campaign.camp import NOTHING_TO_MEND, UNHURT
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.gear import Slot, drawn
from gambeson.campaign.member import Member, wounds
from gambeson.campaign.outfitting import mended
from gambeson.campaign.people import hiring_price
from gambeson.campaign.prizes import found, recruits_on, stranger
from gambeson.campaign.recovery import healed
from gambeson.campaign.road import Halt

STALLS = (*[Slot.WEAPON] * 4, *[Slot.ARMOR] * 3, Slot.SHIELD)
FINE_WARES = 0.35  # the chance for each
CHARM_ON_SALE = 0.3
CURE_PRICE = 24  # for one who has lost all its health, and less in proportion


def stocked(campaign: Campaign) -> Campaign:
    """On coming to a town."""
    rng = Random(f"campaign {campaign.seed} town {campaign.path[-1]}")
    wares = list(dict.fromkeys(drawn(rng, slot, FINE_WARES) for slot in STALLS))
    if rng.random() < CHARM_ON_SALE and not campaign.road.one_rule:
        wares.append(found(rng, Slot.CHARM, campaign.progress))
    return replace(campaign, wares=tuple(wares), hirelings=(newcomer(campaign, rng),))


def newcomer(campaign: Campaign, rng: Random) -> Member:
    """Named like nobody who has been in the band, or who waits on the road."""
    known = (*campaign.band, *(each.member for each in campaign.fallen))
    taken = {each.name for each in known} | recruits_on(campaign.road.stops[campaign.path[-1] + 1 :])
    return stranger(rng, campaign.seed, campaign.progress, campaign.rule, taken)


@dataclass(frozen=True)
class Trade(Action):
    def refusal(self, campaign: Campaign) -> str | None:
        if campaign.halt is not Halt.TOWN:
            return "That can only be done in a town."
        return self.hindrance(campaign) or too_dear(campaign, self.price(campaign))

    def done(self, campaign: Campaign) -> Campaign:
        return replace(self.traded(campaign), gold=campaign.gold - self.price(campaign))

    @abstractmethod
    def hindrance(self, campaign: Campaign) -> str | None:
        """Anything but its price."""

    @abstractmethod
    def price(self, campaign: Campaign) -> int:
        """Negative if the band is paid."""

    @abstractmethod
    def traded(self, campaign: Campaign) -> Campaign: ...


@dataclass(frozen=True)
class Buy(Trade):
    index: int  # into the wares
    title = "Buy"
    about = "It goes to the stash."

    def hindrance(self, campaign: Campaign) -> str | None:
        return not_among(campaign.wares, self.index)

    def price(self, campaign: Campaign) -> int:
        return campaign.wares[self.index].price

    def traded(self, campaign: Campaign) -> Campaign:
        stash = (*campaign.stash, campaign.wares[self.index])
        return replace(campaign, stash=stash, wares=without(campaign.wares, self.index))


@dataclass(frozen=True)
class Sell(Trade):
    index: int  # into the stash
    title = "Sell"
    about = "For half of its price, less what it would cost to mend. It cannot be bought back."

    def hindrance(self, campaign: Campaign) -> str | None:
        return not_among(campaign.stash, self.index)

    def price(self, campaign: Campaign) -> int:
        return -campaign.stash[self.index].selling_price

    def traded(self, campaign: Campaign) -> Campaign:
        return replace(campaign, stash=without(campaign.stash, self.index))


@dataclass(frozen=True)
class Repair(Trade):
    name: str
    title = "Repair"
    about = "The smith mends all that one fighter carries, and replaces what was lost."

    def hindrance(self, campaign: Campaign) -> str | None:
        return absent(campaign, self.name) or (None if self.price(campaign) else NOTHING_TO_MEND)

    def price(self, campaign: Campaign) -> int:
        return sum(each.mending_price for each in campaign.member(self.name).gear)

    def traded(self, campaign: Campaign) -> Campaign:
        return campaign.having(mended(campaign.member(self.name), campaign.rule))


@dataclass(frozen=True)
class Cure(Trade):
    name: str
    title = "Cure"
    about = "The temple heals all of one fighter's wounds."

    def hindrance(self, campaign: Campaign) -> str | None:
        return absent(campaign, self.name) or (None if self.price(campaign) else UNHURT)

    def price(self, campaign: Campaign) -> int:
        return ceil(CURE_PRICE * (1 - campaign.combatant(campaign.member(self.name)).standing.health))

    def traded(self, campaign: Campaign) -> Campaign:
        member = campaign.member(self.name)
        while points := wounds(campaign.combatant(member)):  # healing one track can lengthen another
            member, was = healed(member, campaign.rule, points), member
            if member == was:
                break
        return campaign.having(member)


@dataclass(frozen=True)
class Hire(Trade):
    index: int  # into the hirelings
    title = "Hire"
    about = "Paid once, for the rest of the road."

    def hindrance(self, campaign: Campaign) -> str | None:
        return not_among(campaign.hirelings, self.index) or no_room(campaign)

    def price(self, campaign: Campaign) -> int:
        return hiring_price(campaign.hirelings[self.index])

    def traded(self, campaign: Campaign) -> Campaign:
        hired = campaign.having(campaign.hirelings[self.index])
        return replace(hired, hirelings=without(campaign.hirelings, self.index))
