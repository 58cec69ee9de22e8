"""A campaign's next battle."""

from dataclasses import replace
from functools import cache
from random import Random

from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.campaign.campaign import Campaign
from gambeson.campaign.member import Member
from gambeson.campaign.tale import Latecomer, story
from gambeson.files.maps import load_map
from gambeson.rules.rule import Rule

SEEDS = 1_000_000_000


def battle_seed(campaign: Campaign) -> int:
    """Nothing done in camp changes it. A battle that is fought again after a draw has a new one."""
    return int(Random(f"campaign {campaign.seed} battle {len(campaign.reports)}").random() * SEEDS)


def latecomers(campaign: Campaign) -> tuple[Latecomer, ...]:
    """Those of the next battle, whether or not they have come yet."""
    chapters = story().chapters
    return chapters[campaign.chapter].latecomers if campaign.chapter < len(chapters) else ()


def next_scenario(campaign: Campaign) -> Scenario:
    """The band takes the places of side a's fighters on the map, in their order."""
    drawn = _drawn(campaign.chapter)
    places = drawn.squad(Side.A)
    band = [_placed(member, campaign.rule, places[index]) for index, member in enumerate(campaign.band)]
    absent = {each.name for each in latecomers(campaign) if campaign.day < each.day}
    foes = [each for each in drawn.placements if each.side is Side.B and each.name not in absent]
    return replace(drawn, placements=(*band, *foes))


def next_battle(campaign: Campaign) -> Battle:
    return Battle(
        next_scenario(campaign), (campaign.rule, campaign.rule), battle_seed(campaign), computer=[Side.B]
    )


@cache
def _drawn(chapter: int) -> Scenario:
    # Without its origin, since loading the map again would put its stand-ins in the band's place.
    return replace(load_map(story().chapters[chapter].map), origin=None)


def _placed(member: Member, rule: Rule, place: Placement) -> Placement:
    values = {track.name: 0 for track in rule.tracks} | member.state
    return place._replace(
        fighter=member.fighter, sheet=member.fielded, name=member.name, tracks=tuple(sorted(values.items()))
    )
