"""Has the computer lead the band through whole campaigns, with a plain policy for days and spoils.

python -m tools.campaign_odds --leader hard --campaigns 60
"""

import argparse
import time
from collections.abc import Iterator
from typing import NamedTuple

from gambeson.ai import LEVELS, make_player
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Side
from gambeson.campaign import (
    Action,
    Campaign,
    CastHealing,
    Phase,
    Rest,
    SpoilKind,
    Take,
    Town,
    act,
    begin,
    check,
    next_battle,
    preview,
    story,
    take_in,
)
from gambeson.match.match import Match
from gambeson.rules.catalog import find_rule
from gambeson.rules.tracks import Refill

WORTH_A_SPELL = 0.7  # of a member's health


class Policy(NamedTuple):
    spoils: SpoilKind = SpoilKind.RECRUIT  # the weapon, where that is not on offer
    days: str = "free"  # those that bring no foe; or "none", or "all" that do any good


PLAIN = Policy()


def wishes(campaign: Campaign, policy: Policy) -> Iterator[Action]:
    """What to do next, best first."""
    if campaign.stage is Phase.SPOILS:
        kinds = [each.kind for each in campaign.offer]
        yield Take(kinds.index(policy.spoils if policy.spoils in kinds else SpoilKind.WEAPON))
        return
    health = {each.name: campaign.combatant(each).standing.health for each in campaign.band}
    worst = min(health, key=lambda name: health[name])
    if health[worst] < WORTH_A_SPELL:
        yield CastHealing(worst)
    broken = any(
        each.lacks or campaign.rule.refilled(each.sheet, each.state, Refill.TOWN) != each.state
        for each in campaign.band
    )
    for action in (Town(), Rest()) if broken else (Rest(),):
        if policy.days == "all" or (policy.days == "free" and not preview(campaign, action).warnings):
            yield action


def camped(campaign: Campaign, policy: Policy = PLAIN) -> Campaign:
    while action := next((each for each in wishes(campaign, policy) if not check(campaign, each)), None):
        campaign = act(campaign, action)
    return campaign


def fought(campaign: Campaign, leader: str) -> Battle:
    battle = next_battle(campaign)
    Match(
        battle, {Side.A: make_player(leader, battle.seed), Side.B: make_player(campaign.level, battle.seed)}
    ).play_out()
    return battle


def played(campaign: Campaign, leader: str, policy: Policy = PLAIN) -> Campaign:
    while not campaign.ending:
        campaign = camped(campaign, policy)
        campaign = take_in(campaign, fought(campaign, leader))
    return campaign


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rule", default="two-rolls")
    parser.add_argument("--leader", choices=LEVELS, default="hard")
    parser.add_argument("--enemy", choices=LEVELS, default="normal")
    parser.add_argument("--campaigns", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0, help="of the first campaign")
    parser.add_argument("--spoils", type=SpoilKind, choices=list(SpoilKind), default=PLAIN.spoils)
    parser.add_argument("--days", choices=("none", "free", "all"), default=PLAIN.days)
    asked = parser.parse_args()
    rule, seeds = find_rule(asked.rule), range(asked.seed, asked.seed + asked.campaigns)
    policy = Policy(asked.spoils, asked.days)
    ended = []
    for seed in seeds:
        ended.append(last := played(begin(rule, seed, asked.enemy), asked.leader, policy))
        print(f"seed {seed}: {last.stage}, with {last.chapter} victories", flush=True)
    print(f"{'battle':20} fought  won drawn rounds dead")
    for index, chapter in enumerate(story().chapters):
        reports = [report for each in ended for report in each.reports if report.chapter == index]
        won, drawn = (sum(report.winner is side for report in reports) for side in (Side.A, None))
        rounds = sum(report.rounds for report in reports) / max(1, len(reports))
        dead = sum(fallen.chapter == index for each in ended for fallen in each.fallen)
        print(f"{chapter.title:20} {len(reports):6} {won:4} {drawn:5} {rounds:6.1f} {dead:4}")
    won = sum(each.stage is Phase.WON for each in ended)
    print(f"{asked.leader} won {won} of {len(ended)} campaigns, in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
