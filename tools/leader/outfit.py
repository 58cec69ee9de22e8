"""Who should wear and wield what under a rule. Gains are in strength, where a plain fighter is 1."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gambeson.campaign import Action, Campaign, Equip, Hand, Unequip, act, check
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.member import Member
from gambeson.campaign.outfitting import cannot_equip, displaced
from gambeson.rules.rule import Rule
from tools.leader.might import might

SLIGHT = 0.01  # a gain that is not worth the trouble
MOST_CHANGES = 20


def outfitted(campaign: Campaign, rule: Rule) -> Campaign:
    """Makes the best change of gear, again and again, until none helps."""
    for _ in range(MOST_CHANGES):
        changes = sorted(_changes(campaign, rule), key=lambda each: -each[0])
        action = next((each for by, each in changes if by > SLIGHT and not check(campaign, each)), None)
        if not action:
            break
        campaign = act(campaign, action)
        if isinstance(action, Equip):
            campaign = _shielded(campaign, action.name, rule)
    return campaign


def gain(campaign: Campaign, item: Item, rules: Sequence[Rule]) -> float:
    """What a new piece would add under each of these rules in turn, on whoever gains most by it."""
    takers = _takers(campaign, item)
    gains = (max([0, *(_gain(each, item, rule, campaign.stash) for each in takers)]) for rule in rules)
    return sum(gains) / len(rules)


def _takers(campaign: Campaign, item: Item) -> Sequence[Member]:
    """Archers need others in front of them, so at most half of the band gets a bow."""
    archers = [each for each in campaign.band if each.sheet.weapon.missile]
    enough = item.weapon and item.weapon.missile and len(archers) >= len(campaign.band) // 2
    return archers if enough else campaign.band


def _shielded(campaign: Campaign, name: str, rule: Rule) -> Campaign:
    """With the spare shield that a new weapon was judged beside, if it helps."""
    member = campaign.member(name)
    for index, item in enumerate(campaign.stash):
        if item.slot is Slot.SHIELD and not displaced(member, item) and _gain(member, item, rule, ()) > 0:
            return act(campaign, Equip(name, index))
    return campaign


def _changes(campaign: Campaign, rule: Rule) -> Iterator[tuple[float, Action]]:
    for index, item in enumerate(campaign.stash):
        for member in _takers(campaign, item):
            yield _gain(member, item, rule, campaign.stash), Equip(member.name, index)
    for member in campaign.band:
        if armor := member.item(Slot.ARMOR):
            yield _more(member, _without(member, armor), rule), Unequip(member.name, Slot.ARMOR)
    for one, other in combinations(campaign.band, 2):
        mine, theirs = one.item(Slot.ARMOR), other.item(Slot.ARMOR)
        if mine != theirs:
            by = sum(
                _more(member, _with(member, taken) if taken else _without(member, given), rule)
                for member, given, taken in ((one, mine, theirs), (other, theirs, mine))
            )
            giver, taker = (one, other) if mine else (other, one)
            yield by, Hand(giver.name, Slot.ARMOR, taker.name)


def _gain(member: Member, item: Item, rule: Rule, stash: Sequence[Item]) -> float:
    """A weapon that frees a hand is judged together with any spare shield."""
    if cannot_equip(member, item):
        return 0
    after = _with(member, item)
    outfits = [after]
    if item.weapon and not item.two_handed and any(each.two_handed for each in member.gear):
        shields = (each for each in stash if each.slot is Slot.SHIELD and not cannot_equip(after, each))
        outfits += [_with(after, each) for each in shields][:1]
    return max(_more(member, each, rule) for each in outfits)


def _more(before: Member, after: Member, rule: Rule) -> float:
    return might(after, rule) - might(before, rule)


def _without(member: Member, *items: Item | None) -> Member:
    return member._replace(gear=tuple(each for each in member.gear if each not in items))


def _with(member: Member, item: Item) -> Member:
    return member._replace(gear=(*_without(member, *displaced(member, item)).gear, item))
