"""What a finished battle does to the campaign."""

from dataclasses import replace

from gambeson.battle.actions.heal import Heal
from gambeson.battle.battle import Battle
from gambeson.battle.components import Fate, Loose
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import Fighter
from gambeson.campaign.battles import battle_seed, next_scenario
from gambeson.campaign.campaign import Campaign, Fallen, Phase, Report
from gambeson.campaign.member import Member, standing
from gambeson.campaign.recovery import equipped, refilled
from gambeson.campaign.tale import story
from gambeson.rules.conversion import convert
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Refill
from gambeson.rules.weapons import UNARMED
from gambeson.rules.worn import TrackValues


def take_in(campaign: Campaign, battle: Battle) -> Campaign:
    """The campaign itself, unless this is the battle that it is waiting for, and finished."""
    view, verdict = battle.view, battle.view.progress.verdict
    if not verdict or not _awaited(campaign, battle):
        return campaign
    rule, won = campaign.rule, verdict.winner is Side.A
    band, fallen, lines = [], [], []
    for member, fighter in zip(campaign.band, view.fighters.values(), strict=False):
        fate = fighter.gone and fighter.gone.fate
        after = _as_it_ended(member, fighter, rule)
        if fate is Fate.DEAD:
            fallen.append(Fallen(after._replace(sheet=member.sheet), campaign.chapter))
            lines.append(f"{member.name} is dead.")
            continue
        found = [each.what for each in view.lying if won and each.what.owner == fighter.id]
        after = refilled(_gathered(after, member, fighter, found, rule), rule, Refill.ROUND, Refill.BATTLE)
        band.append(after)
        if fate is Fate.OUT:
            lines.append(f"{member.name} fell, and recovers.")
        lines += [f"{member.name}: {lack}." for lack in after.lacks if lack not in member.lacks]
    stage, day = Phase.LOST, campaign.day
    if won:
        stage = Phase.WON if campaign.chapter + 1 == len(story().chapters) else Phase.SPOILS
    elif verdict.winner is None and band and campaign.days_left:
        stage, day = Phase.CAMP, day + 1
        lines.append("The band falls back, and loses a day.")
    report = Report(campaign.chapter, verdict.winner, verdict.rounds, campaign.day, tuple(lines))
    return replace(
        campaign,
        band=tuple(band),
        stage=stage,
        day=day,
        fallen=(*campaign.fallen, *fallen),
        reports=(*campaign.reports, report),
    )


def _awaited(campaign: Campaign, battle: Battle) -> bool:
    """One that was begun before the latest action in camp is not."""
    if campaign.stage is not Phase.CAMP or battle.seed != battle_seed(campaign):
        return False
    return _band_in(battle.scenario) == _band_in(next_scenario(campaign))


def _band_in(scenario: Scenario) -> list[tuple[str, TrackValues]]:
    return [(each.name, each.tracks) for each in scenario.squad(Side.A)]


def _as_it_ended(member: Member, fighter: Fighter, rule: Rule) -> Member:
    combatant, state = fighter.combatant, fighter.combatant.state
    if (combatant.rule.id, combatant.rule.settings) != (rule.id, rule.settings):
        state, _ = convert(combatant, rule, (), member.state[LUCK] or USUAL_LUCK)
    if fighter.gone and fighter.gone.fate in (Fate.OUT, Fate.DEAD) and fighter.gone.vanished:
        state = rule.felled(rule.numbers(combatant.sheet, state=state), state)  # the chasm touched no track
    lasting = (LUCK, *rule.scars, *(track.name for track in rule.tracks))
    cast = sum(fighter.sheet.powers[index].kind == Heal.id for index in fighter.gear.used)
    return member._replace(
        sheet=replace(fighter.gear.sheet, powers=member.sheet.powers),
        state=Counts.of({name: state[name] for name in lasting}),
        spent=member.spent + cast,
    )


def _gathered(after: Member, before: Member, fighter: Fighter, found: list[Loose], rule: Rule) -> Member:
    """On its feet, with the best weapon that it still has and any shield that it dropped."""
    after = standing(after, rule)
    for gear in found:
        if not gear.weapon:
            after = equipped(after, rule, altered(after.sheet, shield=True), gear.spent)
    weapons = [after.sheet.weapon, fighter.gear.spare, *after.sheet.weapons, *(gear.weapon for gear in found)]
    other = next((each for each in weapons if each and each != UNARMED), UNARMED)
    weapon = before.sheet.weapon if before.sheet.weapon in weapons else other
    names = {each.name for each in weapons if each}
    listed = tuple(each for each in before.sheet.weapons if each.name in names)
    return equipped(after, rule, replace(after.sheet, weapon=weapon, weapons=listed))
