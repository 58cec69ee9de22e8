"""What the leader thinks that things are worth, in strength, where a plain fighter at full health is 1."""

from functools import partial
from math import sqrt

from gambeson.campaign import Campaign, Halt, Spoil, Stop, foes_at
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.strength import band_strength
from gambeson.rules.rule import Rule
from tools.leader.might import might
from tools.leader.outfit import gain
from tools.leader.policy import Policy

# Rules of thumb, and not fitted.
GOLD = 0.0017
DAY = 0.22
DELAY = 0.33  # a day that brings latecomers nearer, and gives no rest
SPELL = 0.08
EXPERIENCE = 0.006  # a point, for one fighter
CHARM = 0.2
UNSEEN_PIECE = 0.1  # what an event promises
TOWN = 1.0  # how much more a band's gold is worth for stopping at one
SHELTER = 0.1
BATTLES_AHEAD = 3  # for which gear is bought and kept


def way_on(campaign: Campaign) -> Stop:
    """The fork with the weakest foes and the most useful halt. It is the same whatever the band wears."""
    return max(campaign.ways, key=partial(_merit, campaign))


def rules_ahead(campaign: Campaign, policy: Policy) -> list[Rule]:
    """Of the next battle, and of those that would be chosen after it as things stand."""
    stops = [way_on(campaign)]
    while len(stops) < BATTLES_AHEAD and (ways := campaign.road.after(stops[-1])):
        stops.append(max(ways, key=partial(_merit, campaign)))
    return [policy.rule_at(each) for each in stops]


def prospects(campaign: Campaign, policy: Policy, stop: Stop) -> float:
    """How well the band stands for a battle, without its spare gear."""
    rule = policy.rule_at(stop)
    now = sum(
        might(each, rule) * sqrt(campaign.combatant(each).standing.health)
        + SPELL * each.spells
        - GOLD * sum(item.mending_price for item in each.gear)
        for each in campaign.band
    )
    later = GOLD * campaign.gold + DAY * campaign.days_left
    later += EXPERIENCE * sum(each.experience for each in campaign.band)
    return now - _foes(campaign, stop) + (later if stop.next else later / 10)


def piece_worth(campaign: Campaign, item: Item, policy: Policy) -> float:
    return CHARM if item.slot is Slot.CHARM else gain(campaign, item, rules_ahead(campaign, policy))


def spoil_worth(campaign: Campaign, spoil: Spoil, policy: Policy) -> float:
    if spoil.item:
        return max(piece_worth(campaign, spoil.item, policy), GOLD * spoil.item.selling_price)
    if spoil.recruit:
        return might(spoil.recruit, rules_ahead(campaign, policy)[0]) - DELAY * spoil.days
    return GOLD * spoil.gold


def _merit(campaign: Campaign, stop: Stop) -> float:
    halt = {Halt.TOWN: TOWN * GOLD * campaign.gold, Halt.SHELTER: SHELTER}.get(stop.halt, 0)
    return halt + GOLD * stop.prize.gold - _foes(campaign, stop)


def _foes(campaign: Campaign, stop: Stop) -> float:
    return band_strength((each.sheet for each in foes_at(campaign, stop)), stop.land.law.rule)
