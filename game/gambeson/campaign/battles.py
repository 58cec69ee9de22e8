"""The battle at a stop."""

from dataclasses import replace
from random import Random

from gambeson import landscape
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.campaign.campaign import Campaign, Phase
from gambeson.campaign.foes import reinforcement, with_foes
from gambeson.campaign.member import Member
from gambeson.campaign.road import Opponent, Stop
from gambeson.campaign.tale import landmark_map
from gambeson.rules.rule import Rule

SEEDS = 1_000_000_000


def battle_seed(campaign: Campaign) -> int:
    """Nothing done in camp changes it. A battle that is tried again has a new one."""
    return int(Random(f"campaign {campaign.seed} battle {len(campaign.reports)}").random() * SEEDS)


def field_of(stop: Stop) -> Scenario:
    """Its map, with stand-ins for the fighters."""
    if stop.landmark:
        # Without its origin, since loading the map again would put the stand-ins back.
        return replace(landmark_map(stop.landmark), origin=None)
    return landscape.generate(stop.map_seed, stop.land.country, stop.goal)


def foes_at(campaign: Campaign, stop: Stop) -> tuple[Opponent, ...]:
    """Those whom the band would meet there today."""
    there = tuple(each for each in stop.foes if each.day <= campaign.day)
    extra = campaign.extra_foes if stop in upcoming(campaign) else 0
    more = (Opponent.of(reinforcement([each.foe for each in there], number)) for number in range(extra))
    return (*there[: max(1, len(there) + extra)], *more)


def latecomers(campaign: Campaign, stop: Stop) -> tuple[Opponent, ...]:
    """Those who have yet to join, and still could."""
    return tuple(each for each in stop.foes if campaign.day < each.day <= campaign.road.days)


def upcoming(campaign: Campaign) -> tuple[Stop, ...]:
    """Where the next battle is, or may be."""
    return (campaign.stop,) if campaign.stage is Phase.BATTLE and campaign.stop else campaign.ways


def next_scenario(campaign: Campaign) -> Scenario:
    """Of the stop that the band has marched to. It takes the places of side a's fighters, in their order."""
    stop = campaign.road.stops[campaign.path[-1]]
    foes = [each.foe for each in foes_at(campaign, stop)]
    field = with_foes(field_of(stop), foes, keep_places=bool(stop.landmark))
    places = field.squad(Side.A)
    band = [_placed(member, campaign.rule, places[index]) for index, member in enumerate(campaign.band)]
    return replace(field, title=stop.title, placements=(*band, *field.squad(Side.B)))


def next_battle(campaign: Campaign) -> Battle:
    return Battle(
        next_scenario(campaign), (campaign.rule, campaign.rule), battle_seed(campaign), computer=[Side.B]
    )


def _placed(member: Member, rule: Rule, place: Placement) -> Placement:
    values = {track.name: 0 for track in rule.tracks} | member.state
    return place._replace(
        fighter=member.fighter,
        sheet=member.fielded,
        name=member.name,
        leader=False,
        tracks=tuple(sorted(values.items())),
    )
