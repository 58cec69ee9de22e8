"""All that the player could ask for between two battles."""

from collections.abc import Iterator

from gambeson.campaign.action import Action
from gambeson.campaign.camp import CastHealing, Drill, Forage, Learn, Mend, Rest
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.growth import perks_offered
from gambeson.campaign.onward import Choose, Leave, March, Take
from gambeson.campaign.road import Halt
from gambeson.campaign.stores import Equip, Hand, Unequip
from gambeson.campaign.town import Buy, Cure, Hire, Repair, Sell


def actions(campaign: Campaign) -> list[Action]:
    """Those that belong to this stage and halt, allowed or not."""
    return [each for each in _all(campaign) if campaign.stage in each.phases]


def _all(campaign: Campaign) -> Iterator[Action]:
    spare = range(len(campaign.stash))
    yield from map(Take, range(len(campaign.offer)))
    yield Leave()
    yield from map(Choose, range(len(campaign.event.choices) if campaign.event else 0))
    yield from (Rest(), Mend(), Drill(), Forage())
    yield from (March(each.id) for each in campaign.ways)
    for member in campaign.band:
        name = member.name
        yield CastHealing(name)
        yield from (Learn(name, perk.id) for perk in perks_offered(member, campaign.seed))
        yield from (Equip(name, index) for index in spare)
        for item in member.gear:
            yield Unequip(name, item.slot)
            yield from (Hand(name, item.slot, other.name) for other in campaign.band if other is not member)
    if campaign.halt is Halt.TOWN:
        yield from map(Buy, range(len(campaign.wares)))
        yield from map(Sell, spare)
        yield from map(Hire, range(len(campaign.hirelings)))
        yield from (service(each.name) for service in (Repair, Cure) for each in campaign.band)
