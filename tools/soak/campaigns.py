"""Whole campaigns of random orders in camp and real battles, saved and read again at every step.

python -m tools.soak.campaigns --campaigns 100
"""

import argparse
import multiprocessing
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from gambeson.campaign import (
    DIFFICULTIES,
    LARGEST_BAND,
    Action,
    Buy,
    Campaign,
    Choose,
    Hire,
    Item,
    Phase,
    Sell,
    Take,
    act,
    actions,
    begin,
    check,
    preview,
)
from gambeson.campaign.document import read, written
from gambeson.campaign.growth import experienced
from gambeson.campaign.people import BAND_AT_FIRST, candidates
from gambeson.rules.catalog import all_rules
from gambeson.rules.tracks import Status
from tools.leader.command import fought
from tools.soak.hangs import Hang, watched

HANG_SECONDS = 600  # for one campaign
HEAD_START = 150  # experience, without which a band that is led at random seldom gets far


def any_action(campaign: Campaign, chance: Random) -> Action:
    """First a kind and then one of that kind, or else the run would be all handing gear round."""
    allowed = [each for each in actions(campaign) if not check(campaign, each)]
    kind = chance.choice(list(dict.fromkeys(map(type, allowed))))
    return chance.choice([each for each in allowed if type(each) is kind])


def pieces(campaign: Campaign) -> Counter[Item]:
    carried = (item for each in campaign.band for item in each.gear)
    return Counter(each.whole for each in (*campaign.stash, *carried))


def play(campaign: Campaign, chance: Random, fight: Callable[[Campaign], Campaign]) -> Campaign:
    while True:
        loaded = read(written(campaign).encode())
        assert loaded == campaign
        if campaign.over:
            return campaign
        if campaign.stage is Phase.BATTLE:
            campaign = fight(campaign)
            continue
        action, before = any_action(campaign, chance), campaign
        campaign = act(before, action)
        assert preview(loaded, action).after == campaign
        assert isinstance(action, Buy | Sell | Hire | Take | Choose) or pieces(campaign) == pieces(before)
        assert campaign.gold >= 0 and campaign.day <= campaign.road.days
        assert len(before.band) <= len(campaign.band) <= LARGEST_BAND
        assert all(campaign.combatant(each).status is not Status.OUT for each in campaign.band)


def any_start(seed: int, chance: Random) -> Campaign:
    rule = chance.choice(all_rules()) if chance.random() < 0.5 else None
    band = [each.name for each in chance.sample(candidates(), BAND_AT_FIRST)]
    start = begin(seed, chance.choice(list(DIFFICULTIES)), rule, band)
    return start.having(
        *(experienced(each, chance.choice((0, HEAD_START, HEAD_START))) for each in start.band)
    )


def ending(seed: int) -> tuple[str, int, float]:
    """With the battles that were fought, and the seconds of CPU."""
    began, chance = time.process_time(), Random(seed)
    try:
        with watched(HANG_SECONDS):
            end = play(any_start(seed, chance), chance, partial(fought, level="normal"))
        text, battles = end.stage.name.lower(), len(end.reports)
    except (Exception, Hang):
        text, battles = f"FAILED\n{traceback.format_exc()}", 0
    print(f"seed {seed}, {battles} battles: {text}", flush=True)
    return text.split()[0], battles, time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=None)
    arguments = parser.parse_args()
    with multiprocessing.Pool(arguments.jobs) as pool:
        seeds = range(arguments.first, arguments.first + arguments.campaigns)
        endings, battles, seconds = zip(*pool.imap_unordered(ending, seeds), strict=True)
    for text, count in Counter(endings).most_common():
        print(f"{count:6} {text}")
    print(f"{sum(battles)} battles in {sum(seconds):.0f} s of CPU")
    raise SystemExit("FAILED" in endings)


if __name__ == "__main__":
    main()
