"""What every action between battles has, and the one check that all of them pass."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from gambeson.campaign.campaign import LARGEST_BAND, Campaign, Phase

Thing = TypeVar("Thing")

BETWEEN_BATTLES = (Phase.CAMP, Phase.SPOILS, Phase.EVENT)
NOT_ON_OFFER = "That is not on offer."
NOT_IN_BAND = "Nobody in the band has that name."
NO_DAYS = "Too few days are left."

_NOT_NOW = {
    Phase.CAMP: NOT_ON_OFFER,
    Phase.BATTLE: "The battle must be fought first.",
    Phase.SPOILS: "Choose the spoils first, or leave them.",
    Phase.EVENT: "Decide what to do here first.",
    Phase.WON: "The campaign is over.",
    Phase.LOST: "The campaign is over.",
}


@dataclass(frozen=True)
class Action(ABC):
    title: ClassVar[str]
    about: ClassVar[str]
    phases: ClassVar[tuple[Phase, ...]] = (Phase.CAMP,)

    @abstractmethod
    def refusal(self, campaign: Campaign) -> str | None:
        """Asked only in one of its `phases`."""

    @abstractmethod
    def done(self, campaign: Campaign) -> Campaign:
        """Asked only if it is not refused."""


class RefusedInCamp(Exception):
    """Its message is the sentence that `check` gives."""


def check(campaign: Campaign, action: Action) -> str | None:
    """Why an action is not allowed, or None if it is."""
    return action.refusal(campaign) if campaign.stage in action.phases else _NOT_NOW[campaign.stage]


def act(campaign: Campaign, action: Action) -> Campaign:
    if refusal := check(campaign, action):
        raise RefusedInCamp(refusal)
    return action.done(campaign)


def absent(campaign: Campaign, *names: str) -> str | None:
    return None if set(names) <= {each.name for each in campaign.band} else NOT_IN_BAND


def too_dear(campaign: Campaign, price: int) -> str | None:
    return f"That costs {price} gold, and the band has {campaign.gold}." if price > campaign.gold else None


def no_room(campaign: Campaign) -> str | None:
    return f"The band is full, at {LARGEST_BAND}." if len(campaign.band) >= LARGEST_BAND else None


def not_among(things: Sequence[object], index: int) -> str | None:
    return None if 0 <= index < len(things) else NOT_ON_OFFER


def without(things: tuple[Thing, ...], index: int) -> tuple[Thing, ...]:
    return things[:index] + things[index + 1 :]
