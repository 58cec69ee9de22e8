"""What days, magic and smiths do for one of the band, going only by what its rule declares."""

from gambeson.campaign.member import Member, standing
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.numbers import LUCK
from gambeson.rules.refitting import refitted
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.tracks import Refill


def refilled(member: Member, rule: Rule, *when: Refill) -> Member:
    return member._replace(state=rule.refilled(member.sheet, member.state, *when))


def rested(member: Member, rule: Rule, days: int, luck: int) -> Member:
    """One rest, which brings back one spell, and a point a day of whatever returns slowly."""
    state = member.state.having(LUCK, luck) if member.state[LUCK] else member.state
    for scar, mended in rule.scars.items():
        if mended is Refill.DAILY:
            state = state.less(scar, days)
    for track in rule.tracks:
        if track.refills is Refill.DAILY:
            state = state.less(track.name, days) if track.counts_up else state.plus(track.name, days)
    member = standing(member._replace(state=state, spent=max(0, member.spent - 1)), rule)
    return refilled(member, rule, Refill.ROUND, Refill.BATTLE, Refill.REST)


def healed(member: Member, rule: Rule, points: int) -> Member:
    return member._replace(state=rule.healed(member.under(rule).numbers, member.state, points))


def equipped(member: Member, rule: Rule, sheet: Sheet, spent: Counts = NOTHING) -> Member:
    state = refitted(rule, member.state, member.sheet, sheet, spent)
    return standing(member._replace(sheet=sheet, state=state), rule)


def mended(member: Member, rule: Rule) -> Member:
    return refilled(equipped(member, rule, member.kit), rule, Refill.TOWN)
