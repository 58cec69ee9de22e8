"""What the player may do between battles."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import ClassVar

from gambeson.campaign.campaign import Campaign, Phase
from gambeson.campaign.member import Member, luck_of, wounds
from gambeson.campaign.recovery import healed, mended, rested
from gambeson.rules.numbers import LUCK

TEMPLE_HEALS = 7


@dataclass(frozen=True)
class Rest:
    days: ClassVar[int] = 1
    title: ClassVar[str] = "Rest"
    about: ClassVar[str] = (
        "Everyone gets their breath back, wounds close by one point, and one spell returns."
    )


@dataclass(frozen=True)
class Town:
    days: ClassVar[int] = 3
    title: ClassVar[str] = "Go to town"
    about: ClassVar[str] = (
        f"A rest, while smiths make good all gear and the temple heals the worst hurt by {TEMPLE_HEALS}."
    )


@dataclass(frozen=True)
class CastHealing:
    name: str
    days: ClassVar[int] = 0
    title: ClassVar[str] = "Heal"
    about: ClassVar[str] = "A spell heals the deepest wounds first. It is gone, in battle too, until a rest."


@dataclass(frozen=True)
class Take:
    index: int  # into the offer
    days: ClassVar[int] = 0  # besides the spoil's own
    title: ClassVar[str] = "Take"
    about: ClassVar[str] = "The rest is left behind."


Action = Rest | Town | CastHealing | Take


class CampRefusal(StrEnum):
    OVER = "The campaign is over."
    SPOILS_FIRST = "Choose the spoils first."
    NOT_ON_OFFER = "That is not on offer."
    NO_DAYS = "Too few days are left."
    NO_NEED = "The band would be none the better for it."
    NOT_IN_BAND = "Nobody in the band has that name."
    NO_HEALER = "Nobody in the band can heal."
    NO_SPELLS = "No spell is left. A rest brings one back."
    UNHURT = "There is no wound to heal."


class RefusedInCamp(Exception):
    def __init__(self, refusal: CampRefusal) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal


def actions(campaign: Campaign) -> list[Action]:
    """All that belong to this stage, allowed or not."""
    if campaign.stage is Phase.CAMP:
        return [Rest(), Town(), *(CastHealing(each.name) for each in campaign.band)]
    return [Take(index) for index in range(len(campaign.offer))]


def check(campaign: Campaign, action: Action) -> CampRefusal | None:
    """Why an action is not allowed, or None if it is."""
    if campaign.stage in (Phase.WON, Phase.LOST):
        return CampRefusal.OVER
    if isinstance(action, Take):
        return None if 0 <= action.index < len(campaign.offer) else CampRefusal.NOT_ON_OFFER
    if campaign.stage is Phase.SPOILS:
        return CampRefusal.SPOILS_FIRST
    if isinstance(action, CastHealing):
        return _check_heal(campaign, action.name)
    if action.days > campaign.days_left:
        return CampRefusal.NO_DAYS
    return CampRefusal.NO_NEED if _passing(campaign, action, reroll=False) == campaign.band else None


def act(campaign: Campaign, action: Action) -> Campaign:
    """The campaign afterwards. Raises `Refused` if the action is not allowed."""
    if refusal := check(campaign, action):
        raise RefusedInCamp(refusal)
    match action:
        case Take():
            spoil = campaign.offer[action.index]
            band = _with(campaign.band, spoil.member)
            return replace(campaign, band=band, stage=Phase.CAMP, day=campaign.day + spoil.days)
        case CastHealing():
            return replace(campaign, band=_cast(campaign, action.name))
        case _:
            return replace(campaign, band=_passing(campaign, action), day=campaign.day + action.days)


def _check_heal(campaign: Campaign, name: str) -> CampRefusal | None:
    if all(each.name != name for each in campaign.band):
        return CampRefusal.NOT_IN_BAND
    if not any(each.healing for each in campaign.band):
        return CampRefusal.NO_HEALER
    if not wounds(campaign.combatant(campaign.member(name))):
        return CampRefusal.UNHURT
    return None if any(each.spells for each in campaign.band) else CampRefusal.NO_SPELLS


def _cast(campaign: Campaign, name: str) -> tuple[Member, ...]:
    """With time to take care, a spell heals its average."""
    healer, spell = next((each, each.healing) for each in campaign.band if each.healing and each.spells)
    band = _with(campaign.band, healer._replace(spent=healer.spent + 1))
    points = ceil(spell.damage.mean)
    return tuple(healed(each, campaign.rule, points) if each.name == name else each for each in band)


def _passing(campaign: Campaign, action: Rest | Town, reroll: bool = True) -> tuple[Member, ...]:
    """The band after the days that an action takes."""
    rule, day = campaign.rule, campaign.day + action.days

    def luck(member: Member) -> int:
        return luck_of(member.name, campaign.seed, day) if reroll else member.state[LUCK]

    band = tuple(rested(each, rule, action.days, luck(each)) for each in campaign.band)
    if isinstance(action, Town):
        band = tuple(mended(each, rule) for each in band)
        worst = min(band, key=lambda each: each.under(rule).standing.health)
        band = _with(band, healed(worst, rule, TEMPLE_HEALS))
    return band


def _with(band: tuple[Member, ...], member: Member) -> tuple[Member, ...]:
    """The band with one of its members changed, or a new one last."""
    return tuple(({each.name: each for each in band} | {member.name: member}).values())
