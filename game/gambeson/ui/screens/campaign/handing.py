"""A piece that has been picked up: the actions that take it somewhere else, and what they would lead to."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from gambeson.campaign import Action, Buy, Campaign, Equip, Hand, Item, Law, Member, Sell, Unequip, act, check
from gambeson.campaign.strength import strength
from gambeson.campaign.worth import NOTICEABLE

Steps = tuple[Action, ...]


class PlacedItem(NamedTuple):
    """An item and where it lies: on a fighter, or else at a place in the stash or among the wares."""

    item: Item
    owner: str = ""
    place: int = 0
    for_sale: bool = False

    @property
    def label(self) -> str:
        where = self.owner or f"{'For sale' if self.for_sale else 'Stash'} {self.place + 1}"
        return f"{where}: {self.item.slot if self.owner else self.item.name}"

    @property
    def stashing(self) -> Steps:
        if self.for_sale:
            return (Buy(self.place),)
        return (Unequip(self.owner, self.item.slot),) if self.owner else ()

    def giving(self, campaign: Campaign, taker: str) -> Steps:
        if self.owner:
            return (Hand(self.owner, self.item.slot, taker),)
        return (*self.stashing, Equip(taker, self._stashed_at(campaign)))

    def selling(self, campaign: Campaign) -> Steps:
        return (*self.stashing, Sell(self._stashed_at(campaign)))

    def _stashed_at(self, campaign: Campaign) -> int:
        return len(campaign.stash) if self.stashing else self.place


def refusal_of(campaign: Campaign, steps: Steps) -> str:
    """That of any step, so that nothing is bought for a fighter who cannot carry it."""
    for step in steps:
        if refusal := check(campaign, step):
            return refusal
        campaign = act(campaign, step)
    return ""


def side_effects(campaign: Campaign, piece: PlacedItem, taker: str, law: Law) -> Iterator[str]:
    """What giving a piece does to the purse, to the one who gives it and to the stash."""
    after = reduce(act, piece.giving(campaign, taker), campaign)
    if piece.for_sale:
        yield f"Costs {piece.item.price} of your {campaign.gold} gold."
    if piece.owner:
        yield _left_with(campaign.member(piece.owner), after.member(piece.owner), piece.item, law)
    if stashed := after.stash[len(campaign.stash) - (not piece.stashing) :]:
        yield f"Into the stash: {', '.join(each.name for each in stashed)}."


def _left_with(was: Member, now: Member, given: Item, law: Law) -> str:
    back = now.item(given.slot)
    told = f"{now.name} gets the {back.name}" if back else f"{now.name} goes without"
    share = strength(now.sheet, law.rule) / strength(was.sheet, law.rule) - 1
    if abs(share) >= NOTICEABLE:
        told += f", and is {abs(share):.0%} {'better' if share > 0 else 'worse'} under {law.name}"
    lost = ", ".join(each.name for each in was.moves if each not in now.moves)
    return f"{told}." + f" {now.name} loses {lost}." * bool(lost)
