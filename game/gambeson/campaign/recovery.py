"""What days, magic and borders do to one of the band, going only by what its rule declares."""

from gambeson.campaign.losses import bearing, own_losses, restated
from gambeson.campaign.member import Border, Member, standing
from gambeson.rules.conversion import Memory, convert
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Refill


def refilled(member: Member, rule: Rule, *when: Refill) -> Member:
    return restated(member, rule, rule.refilled(member.sheet, member.state, *when))


def rested(member: Member, rule: Rule, days: int, luck: int) -> Member:
    """One rest, which brings back one spell, and a point a day of whatever returns slowly."""
    state = member.state.having(LUCK, luck) if member.state[LUCK] else member.state
    for scar, mended in rule.scars.items():
        if mended is Refill.DAILY:
            state = state.less(scar, days)
    for track in rule.tracks:
        if track.refills is Refill.DAILY:
            state = state.less(track.name, days) if track.counts_up else state.plus(track.name, days)
    member = _in_state(member._replace(spent=max(0, member.spent - 1), borders=()), rule, state)
    return refilled(member, rule, Refill.ROUND, Refill.BATTLE, Refill.REST)


def healed(member: Member, rule: Rule, points: int) -> Member:
    return _in_state(member, rule, rule.healed(member.under(rule).numbers, member.state, points))


def hurt(member: Member, rule: Rule, points: int) -> Member:
    """By something on the road, which fells nobody."""
    fighter = member.under(rule)
    spare = sum(gauge.left for gauge in fighter.gauges if gauge.track.health) - 1
    return _in_state(member, rule, fighter.drained(min(points, spare)).state)


def crossed(member: Member, old: Rule, new: Rule, luck: int = USUAL_LUCK) -> Member:
    """Under another law, with the share of its health that a change of rule leaves it."""
    if law_key(old) == law_key(new):
        return member
    known = {each.law: each for each in member.borders}
    losses, came, earlier = own_losses(member, old), known.get(law_key(old)), known.get(law_key(new))
    fighter = member.under(old)
    # A rule with few points rounds the share, so the exact one is kept until the health changes.
    same = came and all(came.losses[track.name] == losses[track.name] for track in old.health_tracks)
    share = came.share if came and same else fighter.standing.health
    luck = earlier.luck if earlier and earlier.luck else luck
    state, _ = convert(fighter, new, (Memory(old, member.state, share),), luck)
    after = member._replace(state=state, beyond=NOTHING)
    own = dict(earlier.losses) if earlier else {}
    if not (earlier and earlier.share == share):
        own |= {
            gauge.track.name: gauge.most - gauge.left
            for gauge in after.under(new).gauges
            if gauge.track.health
        }
    after = bearing(after, new, Counts.of(own))
    known[law_key(old)] = Border(law_key(old), losses, share, member.state[LUCK])
    known[law_key(new)] = Border(law_key(new), own_losses(after, new), share, state[LUCK])
    return after._replace(borders=tuple(known.values()))


def law_key(rule: Rule) -> str:
    """The same for a rule and for its copy from a file."""
    return " ".join([rule.id, *(f"{name}={value}" for name, value in sorted(rule.settings.items()))])


def _in_state(member: Member, rule: Rule, state: Counts) -> Member:
    return restated(member, rule, standing(member._replace(state=state), rule).state)
