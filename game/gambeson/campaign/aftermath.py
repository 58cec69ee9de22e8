"""What a battle does to the campaign, whether it is won, fled or lost."""

from dataclasses import replace
from random import Random

from gambeson.battle.battle import Battle
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter
from gambeson.campaign.battles import battle_seed
from gambeson.campaign.campaign import Campaign, Fallen, Outcome, Phase, Report
from gambeson.campaign.charms import stash_after
from gambeson.campaign.growth import scarred
from gambeson.campaign.homecoming import after_battle
from gambeson.campaign.member import Member
from gambeson.campaign.scars import SCARS

GOLD_DROPPED = 3  # a flight costs one coin in so many
# One who is down throws a d6. These are the highest faces that mean death, and a scar.
AFTER_A_FALL = {Outcome.WON: (0, 1), Outcome.FLED: (1, 3), Outcome.LOST: (0, 0)}


def take_in(campaign: Campaign, battle: Battle) -> Campaign:
    """The campaign itself, unless this is the battle that it is waiting for, and finished."""
    return leave_battle(campaign, battle) if battle.view.progress.verdict else campaign


def leave_battle(campaign: Campaign, battle: Battle) -> Campaign:
    """The campaign after a battle as it stands. Leaving one that is not over is a flight."""
    if not awaits(campaign, battle):
        return campaign
    stop, progress, outcome = campaign.road.stops[campaign.path[-1]], battle.view.progress, _outcome(battle)
    band, fallen, lines = [], [], []
    for member, fighter in zip(campaign.band, _ours(battle), strict=True):
        after = after_battle(member, campaign.rule, battle, fighter, outcome is Outcome.WON, stop.land.name)
        after, lives, line = _fate(campaign, after, fighter, outcome)
        lines += [line] if line else []
        if lives:
            band.append(after)
            lines += [f"{member.name}: {lack}." for lack in after.lacks if lack not in member.lacks]
        else:
            fallen.append(Fallen(after._replace(gear=member.gear), stop.id))
            lines += _lost_with(member)
    stage, gold, days = Phase.LOST, 0, 0
    if outcome is Outcome.WON:
        stage, gold = Phase.SPOILS if stop.next else Phase.WON, stop.prize.gold
    elif outcome is Outcome.FLED and campaign.can_flee:
        stage, gold, days = Phase.SPOILS, -_dropped(campaign), 1
        lines.append(f"The band flees, and loses a day{f' and {-gold} gold' if gold else ''}.")
    pursued = stage is Phase.SPOILS and outcome is Outcome.FLED and bool(stop.next) and _unfought(battle)
    lines += ["A pursuer follows the band to its next battle."] * pursued
    rounds = progress.verdict.rounds if progress.verdict else progress.round
    return replace(
        campaign,
        band=tuple(band),
        stash=stash_after(campaign, battle),
        gold=campaign.gold + gold,
        stage=stage,
        day=campaign.day + days,
        fallen=(*campaign.fallen, *fallen),
        reports=(*campaign.reports, Report(stop.id, outcome, rounds, campaign.day, tuple(lines), gold)),
        extra_foes=int(pursued),
    )


def _lost_with(member: Member) -> list[str]:
    names = ", ".join(each.name for each in member.gear if not each.lost)
    return [f"{member.name}’s gear is lost too: {names}."] if names else []


def flight_price(campaign: Campaign) -> tuple[str, ...]:
    """What fleeing the battle under way would cost, in sentences."""
    if not campaign.days_left:
        return ("No day is left to lose, so fleeing ends the campaign.",)
    if not campaign.can_flee:
        return ("The band fled the battle before this one, so fleeing again ends the campaign.",)
    death, scar = AFTER_A_FALL[Outcome.FLED]
    last = campaign.stop and not campaign.stop.next
    return (
        f"The band loses a day, {_dropped(campaign)} gold and any gear that it has dropped.",
        f"Anyone who is down throws a d6, and dies on a {death}, or is scarred on {death + 1} to {scar}.",
        "This battle must still be won, against foes at full strength."
        if last
        else "The prize is left behind, and a second flight running would end the campaign. "
        "If nobody has fallen yet, a pursuer joins the next battle.",
    )


def awaits(campaign: Campaign, battle: Battle) -> bool:
    if campaign.stage is not Phase.BATTLE or battle.seed != battle_seed(campaign):
        return False
    return [each.name for each in battle.scenario.squad(Side.A)] == [each.name for each in campaign.band]


def _ours(battle: Battle) -> list[Fighter]:
    return [each for each in battle.view.fighters.values() if each.side is Side.A]


def _outcome(battle: Battle) -> Outcome:
    verdict = battle.view.progress.verdict
    if verdict and verdict.winner is Side.A:
        return Outcome.WON
    standing = any(not each.gone or each.gone.fate is Fate.FLED for each in _ours(battle))
    return Outcome.FLED if standing else Outcome.LOST


def _unfought(battle: Battle) -> bool:
    """A battle that is left so draws a pursuer, or fleeing would be a cheap way to skip one."""
    return not any(each.gone for each in battle.view.fighters.values())


def _dropped(campaign: Campaign) -> int:
    return campaign.gold // GOLD_DROPPED


def _fate(campaign: Campaign, member: Member, fighter: Fighter, outcome: Outcome) -> tuple[Member, bool, str]:
    """The member, whether it lives, and the report's line about it."""
    name, fate = member.name, fighter.gone and fighter.gone.fate
    if fate is Fate.DEAD:
        return member, False, f"{name} is dead."
    if fate is not Fate.OUT:
        return member, True, ""
    rng = Random(f"campaign {campaign.seed} fall {len(campaign.reports)} {name}")
    face, (death, scar) = rng.randint(1, 6), AFTER_A_FALL[outcome]
    if face <= death:
        return member, False, f"{name} fell, and was left behind."
    if face <= scar and (after := scarred(member, campaign.rule, rng)).scars != member.scars:
        return after, True, f"{name} fell, and recovers with {SCARS[after.scars[-1]].name.lower()}."
    return member, True, f"{name} fell." if outcome is Outcome.LOST else f"{name} fell, and recovers."
