"""Handing gear round, between the band and its stash."""

from dataclasses import dataclass, replace

from gambeson.campaign.action import BETWEEN_BATTLES, Action, absent, not_among, without
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.gear import Slot
from gambeson.campaign.outfitting import cannot_equip, equipped, unequipped


@dataclass(frozen=True)
class Equip(Action):
    name: str
    index: int  # into the stash
    title = "Equip"
    about = "Whatever it displaces goes to the stash."
    phases = BETWEEN_BATTLES

    def refusal(self, campaign: Campaign) -> str | None:
        if refusal := absent(campaign, self.name) or not_among(campaign.stash, self.index):
            return refusal
        return cannot_equip(campaign.member(self.name), campaign.stash[self.index]) or None

    def done(self, campaign: Campaign) -> Campaign:
        member, off = equipped(campaign.member(self.name), campaign.rule, campaign.stash[self.index])
        return replace(campaign.having(member), stash=without(campaign.stash, self.index) + off)


@dataclass(frozen=True)
class Unequip(Action):
    name: str
    slot: Slot
    title = "Take off"
    about = "It goes to the stash."
    phases = BETWEEN_BATTLES

    def refusal(self, campaign: Campaign) -> str | None:
        if refusal := absent(campaign, self.name):
            return refusal
        return (
            None if campaign.member(self.name).item(Slot(self.slot)) else f"{self.name} has no {self.slot}."
        )

    def done(self, campaign: Campaign) -> Campaign:
        member, off = unequipped(campaign.member(self.name), campaign.rule, Slot(self.slot))
        return replace(campaign.having(member), stash=campaign.stash + off)


@dataclass(frozen=True)
class Hand(Action):
    giver: str
    slot: Slot
    taker: str
    title = "Hand over"
    about = "The giver gets the taker's piece in return, if it can be carried. The rest goes to the stash."
    phases = BETWEEN_BATTLES

    def refusal(self, campaign: Campaign) -> str | None:
        off = Unequip(self.giver, self.slot)
        if refusal := off.refusal(campaign):
            return refusal
        if self.giver == self.taker:
            return f"{self.taker} already has it."
        return Equip(self.taker, len(campaign.stash)).refusal(off.done(campaign))

    def done(self, campaign: Campaign) -> Campaign:
        spare = len(campaign.stash)
        after = Equip(self.taker, spare).done(Unequip(self.giver, self.slot).done(campaign))
        for index, item in enumerate(after.stash[spare:], spare):
            back = Equip(self.giver, index)
            if item.slot == self.slot and not back.refusal(after):
                return back.done(after)
        return after
