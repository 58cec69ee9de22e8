"""The one thing that the band may do at a camp, and the spells and lessons that take no time."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from math import ceil
from typing import ClassVar

from gambeson.campaign.action import BETWEEN_BATTLES, NO_DAYS, NOT_ON_OFFER, Action, absent
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.growth import experienced, perks_offered, promoted
from gambeson.campaign.member import Member, luck_of, wounds
from gambeson.campaign.outfitting import mended
from gambeson.campaign.recovery import healed, rested
from gambeson.campaign.road import Halt
from gambeson.rules.numbers import LUCK

REST_HEALS = 0.5  # of everyone's full health. In a shelter, a rest heals all of it
DRILL_EXPERIENCE = 8
FORAGED_GOLD = 30

UNHURT = "There is no wound to heal."
NOTHING_TO_MEND = "Nothing needs mending."


@dataclass(frozen=True)
class Work(Action):
    days: ClassVar[int] = 1

    def refusal(self, campaign: Campaign) -> str | None:
        if campaign.worked:
            return "The band has already spent a day at this camp."
        return NO_DAYS if self.days > campaign.days_left else self.needless(campaign)

    def done(self, campaign: Campaign) -> Campaign:
        return self.gained(replace(campaign, day=campaign.day + self.days, worked=True))

    def needless(self, campaign: Campaign) -> str | None:
        return None

    @abstractmethod
    def gained(self, campaign: Campaign) -> Campaign: ...


@dataclass(frozen=True)
class Rest(Work):
    title = "Rest"
    about = f"Everyone heals at least {REST_HEALS:.0%} of full health, all in a shelter. One spell returns."

    def needless(self, campaign: Campaign) -> str | None:
        after = ((each, self._rested(campaign, each, each.state[LUCK])) for each in campaign.band)
        same = all((was.state, was.spent) == (now.state, now.spent) for was, now in after)
        return "Nobody needs a rest." if same else None

    def gained(self, campaign: Campaign) -> Campaign:
        seed, day = campaign.seed, campaign.day
        return campaign.having(
            *(self._rested(campaign, each, luck_of(each.name, seed, day)) for each in campaign.band)
        )

    def _rested(self, campaign: Campaign, member: Member, luck: int) -> Member:
        member = rested(member, campaign.rule, self.days, luck)
        whole = sum(gauge.most for gauge in campaign.combatant(member).gauges if gauge.track.health)
        share = 1 if campaign.halt is Halt.SHELTER else REST_HEALS
        return healed(member, campaign.rule, ceil(whole * share))


@dataclass(frozen=True)
class Mend(Work):
    title = "Mend"
    about = "All of the band's gear is made whole, and lost pieces are replaced, for no gold."

    def needless(self, campaign: Campaign) -> str | None:
        return NOTHING_TO_MEND if all_mended(campaign) == campaign else None

    def gained(self, campaign: Campaign) -> Campaign:
        return all_mended(campaign)


@dataclass(frozen=True)
class Drill(Work):
    title = "Drill"
    about = f"Everyone gains {DRILL_EXPERIENCE} experience."

    def gained(self, campaign: Campaign) -> Campaign:
        return campaign.having(*(experienced(each, DRILL_EXPERIENCE) for each in campaign.band))


@dataclass(frozen=True)
class Forage(Work):
    title = "Forage"
    about = f"Odd jobs and pickings bring in {FORAGED_GOLD} gold."

    def gained(self, campaign: Campaign) -> Campaign:
        return replace(campaign, gold=campaign.gold + FORAGED_GOLD)


@dataclass(frozen=True)
class CastHealing(Action):
    name: str
    title = "Heal"
    about = "A spell heals the deepest wounds first. It is gone, in battle too, until a rest."
    phases = BETWEEN_BATTLES

    def refusal(self, campaign: Campaign) -> str | None:
        if refusal := absent(campaign, self.name):
            return refusal
        if not any(each.healing for each in campaign.band):
            return "Nobody in the band can heal."
        if not wounds(campaign.combatant(campaign.member(self.name))):
            return UNHURT
        return (
            None
            if any(each.spells for each in campaign.band)
            else "No spell is left. A rest brings one back."
        )

    def done(self, campaign: Campaign) -> Campaign:
        """With time to take care, a spell heals its average."""
        healer, spell = next((each, each.healing) for each in campaign.band if each.healing and each.spells)
        campaign = campaign.having(healer._replace(spent=healer.spent + 1))
        return campaign.having(healed(campaign.member(self.name), campaign.rule, ceil(spell.damage.mean)))


@dataclass(frozen=True)
class Learn(Action):
    name: str
    perk: str
    title = "Learn"
    about = "A level, and one of its perks for good."
    phases = BETWEEN_BATTLES

    def refusal(self, campaign: Campaign) -> str | None:
        if refusal := absent(campaign, self.name):
            return refusal
        if not (offered := perks_offered(campaign.member(self.name), campaign.seed)):
            return f"{self.name} has no level to gain yet."
        return None if any(each.id == self.perk for each in offered) else NOT_ON_OFFER

    def done(self, campaign: Campaign) -> Campaign:
        return campaign.having(promoted(campaign.member(self.name), campaign.rule, self.perk))


def all_mended(campaign: Campaign) -> Campaign:
    worn = (each for each in campaign.band if any(item.faults for item in each.gear))
    campaign = campaign.having(*(mended(each, campaign.rule) for each in worn))
    return replace(campaign, stash=tuple(each.whole for each in campaign.stash))
