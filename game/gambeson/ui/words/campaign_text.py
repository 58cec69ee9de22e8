"""How a campaign is described."""

from collections import Counter
from collections.abc import Sequence

from gambeson.battle.scenario import Goal
from gambeson.campaign import (
    DIFFICULTIES,
    Campaign,
    Halt,
    ListedCampaign,
    Member,
    Opponent,
    Outcome,
    Phase,
    Report,
    Rest,
    Slot,
    check,
)
from gambeson.campaign.growth import perks_offered
from gambeson.plurals import counted
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Refill
from gambeson.ui.words.phrases import titled
from gambeson.ui.words.saves import DOT

BADLY_HURT = 0.5  # of full health
GOALS = {
    Goal.DEFEAT: "Defeat them all",
    Goal.HOLD: "Hold ground",
    Goal.REACH: "Break through",
    Goal.SLAY: "Slay a leader",
    Goal.SURVIVE: "Survive",
}
HALTS = {
    Halt.CAMP: ("a camp", "The band can rest, mend, drill or forage."),
    Halt.TOWN: ("a town", "It has a market, a smith, a temple and fighters for hire."),
    Halt.SHELTER: ("a shelter", "A rest heals more there."),
    Halt.EVENT: ("a meeting", "Something on the road calls for a choice."),
}
_DOING = {Phase.BATTLE: "Fighting at", Phase.SPOILS: "Leaving", Phase.LOST: "Lost at"}
_OUTCOMES = {Outcome.WON: "Won in", Outcome.FLED: "Fled after", Outcome.LOST: "Lost in"}
_MENDING = {
    Refill.BATTLE: "back for every battle",
    Refill.REST: "back after a day’s rest",
    Refill.DAILY: "mends by a point a day",
    Refill.TOWN: "only a town mends it",
}


def mending(rule: Rule) -> list[tuple[str, str]]:
    """What can be harmed under a rule, and how it comes back."""
    harms = {track.name: track.refills for track in rule.tracks} | dict(rule.scars)
    return [
        (", ".join(names), how)
        for refill, how in _MENDING.items()
        if (names := [titled(name) for name in harms if harms[name] is refill])
    ]


def scars(member: Member, rule: Rule) -> list[str]:
    """Harm that no bar shows."""
    return [*(f"{name} {member.state[name]}" for name in rule.scars if member.state[name]), *member.lacks]


def whereabouts(entry: ListedCampaign) -> str:
    if not (campaign := entry.campaign):
        return entry.path.name
    stop, legs = campaign.stop, len(campaign.road.legs)
    if campaign.stage is Phase.WON:
        return f"Won on day {campaign.day + 1}"
    if stop is None:
        return "About to set out"
    return f"{_DOING.get(campaign.stage, 'Camped after')} {stop.title}, {stop.leg + 1} of {legs}"


def terms(campaign: Campaign) -> str:
    """What it takes to play the same road again."""
    rule = [campaign.rule.name] if campaign.road.one_rule else []
    return DOT.join((*rule, DIFFICULTIES[campaign.difficulty].name, f"Seed {campaign.seed}"))


def foes(present: Sequence[Opponent]) -> str:
    kinds = Counter(each.sheet.name for each in present)
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in kinds.items())


def latecomers(campaign: Campaign, late: Sequence[Opponent]) -> str:
    coming = (f"{each.name} in {counted(each.day - campaign.day, 'day')}" for each in late)
    return f"Joining them: {', '.join(coming)}."


def report(fought: Report) -> str:
    return " ".join((f"{_OUTCOMES[fought.outcome]} {counted(fought.rounds, 'round')}.", *fought.lines))


def days_left(campaign: Campaign) -> str:
    return f"{counted(campaign.days_left, 'day')} to spare"


def loose_ends(campaign: Campaign) -> str:
    """What a player who is about to march has probably overlooked."""
    can_rest, lines = not check(campaign, Rest()), []
    for member in campaign.band:
        if can_rest and campaign.combatant(member).standing.health < BADLY_HURT:
            lines.append(f"{member.name} is badly hurt, and the band has not rested.")
        if perks_offered(member, campaign.seed):
            lines.append(f"{member.name} has a perk to choose.")
        if not member.item(Slot.WEAPON):
            lines.append(f"{member.name} has no weapon.")
    return "\n".join(lines)
