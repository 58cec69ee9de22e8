"""All that the leader does between one battle and the next."""

from gambeson.campaign import (
    Action,
    Buy,
    Campaign,
    Choose,
    Equip,
    Hand,
    Learn,
    Leave,
    March,
    Phase,
    Sell,
    Stop,
    Take,
    Unequip,
    act,
    actions,
    check,
)
from gambeson.campaign.growth import perks_offered
from tools.leader.judging import (
    CHARM,
    UNSEEN_PIECE,
    piece_worth,
    prospects,
    spoil_worth,
    way_on,
)
from tools.leader.outfit import SLIGHT, outfitted
from tools.leader.policy import PLAIN, Policy

WEIGHED_ELSEWHERE = (March, Equip, Unequip, Hand, Learn, Sell)


def marched(campaign: Campaign, policy: Policy = PLAIN) -> Campaign:
    """From wherever it is between two battles to the start of the next, unless it ends on the way."""
    if campaign.stage is Phase.SPOILS:
        campaign = act(campaign, spoil_taken(campaign, policy))
    if campaign.stage is Phase.EVENT:
        campaign = act(campaign, _choice(campaign, policy))
    if campaign.stage is not Phase.CAMP:
        return campaign
    stop = way_on(campaign)
    campaign = _sold(_ready(campaign, policy, stop), policy)
    while action := _best_deed(campaign, policy, stop):
        campaign = _ready(act(campaign, action), policy, stop)
    return act(campaign, March(stop.id))


def spoil_taken(campaign: Campaign, policy: Policy) -> Take | Leave:
    def merit(take: Take) -> tuple[bool, float]:
        spoil = campaign.offer[take.index]
        return spoil.kind == policy.spoil, spoil_worth(campaign, spoil, policy)

    takes = [each for each in map(Take, range(len(campaign.offer))) if not check(campaign, each)]
    return max(takes, key=merit) if takes else Leave()


def _choice(campaign: Campaign, policy: Policy) -> Choose:
    event, stop = campaign.event, way_on(campaign)
    assert event

    def merit(choose: Choose) -> float:
        found = {"": 0, "charm": CHARM}.get(event.choices[choose.index].effects.gear, UNSEEN_PIECE)
        return found + prospects(act(campaign, choose), policy, stop)

    return max(
        (each for each in map(Choose, range(len(event.choices))) if not check(campaign, each)), key=merit
    )


def _ready(campaign: Campaign, policy: Policy, stop: Stop) -> Campaign:
    """With every level taken, and the gear handed round."""
    for name in [each.name for each in campaign.band]:
        while offered := [each.id for each in perks_offered(campaign.member(name), campaign.seed)]:
            campaign = act(campaign, Learn(name, policy.perk if policy.perk in offered else offered[0]))
    return outfitted(campaign, policy.rule_at(stop))


def _sold(campaign: Campaign, policy: Policy) -> Campaign:
    """In a town, without the spare gear that is of no use in the battles ahead."""
    for index in reversed(range(len(campaign.stash))):
        if not check(campaign, Sell(index)) and piece_worth(campaign, campaign.stash[index], policy) < SLIGHT:
            campaign = act(campaign, Sell(index))
    return campaign


def _best_deed(campaign: Campaign, policy: Policy, stop: Stop) -> Action | None:
    """A rest, a spell, a purchase or the like, if any is worth its price."""
    now = prospects(campaign, policy, stop)

    def merit(action: Action) -> float:
        bought = piece_worth(campaign, campaign.wares[action.index], policy) if isinstance(action, Buy) else 0
        return bought + prospects(act(campaign, action), policy, stop) - now

    deeds = (each for each in actions(campaign) if not isinstance(each, WEIGHED_ELSEWHERE))
    merits = {each: merit(each) for each in deeds if not check(campaign, each)}
    return max((each for each in merits if merits[each] > SLIGHT), key=merits.__getitem__, default=None)
