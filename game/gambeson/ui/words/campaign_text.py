"""How a campaign is described."""

from gambeson.campaign import Campaign, ListedCampaign, Member, Phase, story
from gambeson.campaign.under_way import battle_path
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Refill
from gambeson.ui.words.phrases import counted, titled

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
    chapters = story().chapters
    if campaign.stage is Phase.WON:
        return "Won"
    if campaign.stage is Phase.SPOILS:
        return f"Spoils of {chapters[campaign.chapter - 1].title}"
    doing = "Fighting at" if battle_path(entry.path).exists() else "Camped before"
    return f"{'Lost at' if campaign.ending else doing} {chapters[campaign.chapter].title}"


def days_left(campaign: Campaign) -> str:
    return f"{counted(campaign.days_left, 'day')} to spare"
