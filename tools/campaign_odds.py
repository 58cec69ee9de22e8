"""Has the computer lead the band through whole campaigns, and compares ways of leading on the same seeds.

python -m tools.campaign_odds --leader hard --campaigns 100 --gear law ignore
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from gambeson.ai import LEVELS, empty_caches
from gambeson.campaign import DIFFICULTIES, begin
from gambeson.campaign.perks import PERKS
from gambeson.rules.catalog import find_rule
from tools.leader.command import fought
from tools.leader.policy import GEAR, SPOILS, Policy
from tools.leader.runs import Fight, Run, played
from tools.leader.summary import run_line, summary


class Terms(NamedTuple):
    leader: str
    difficulty: str
    rule: str | None


def play_seed(terms: Terms, task: tuple[int, list[Policy]]) -> list[Run]:
    """A battle that several policies reach in the same state is fought once."""
    seed, policies = task
    empty_caches()
    start = begin(seed, terms.difficulty, find_rule(terms.rule) if terms.rule else None)
    fight = cache(partial(fought, level=terms.leader))
    return [played(start, fight, policy) for policy in policies]


def kept(path: Path, terms: Terms) -> Iterator[Run]:
    for line in path.read_text().splitlines() if path.exists() else ():
        under, fields = json.loads(line)
        if Terms(*under) == terms:
            run = Run(*fields)
            yield run._replace(fights=[Fight(*each) for each in run.fights])


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--leader", choices=LEVELS, default="hard", help="the level that gives the band its orders")
    add("--difficulty", choices=list(DIFFICULTIES), default="normal")
    add("--rule", help="one rule for the whole road")
    add("--campaigns", type=int, default=100)
    add("--seed", type=int, default=0, help="of the first campaign")
    add("--gear", nargs="+", choices=GEAR, default=GEAR[:1], help="whether the leader equips for the law")
    add("--spoils", nargs="+", choices=(*SPOILS, "each"), default=(), help="add a leader who prefers it")
    add("--perks", nargs="+", choices=(*PERKS, "each"), default=(), help="likewise")
    add("--jobs", type=int, help="one for each core, unless given")
    add("--keep", type=Path, help="a file to add each run to; those already in it are not played again")
    return parser.parse_args()


def main() -> None:
    asked = arguments()
    terms, gear = Terms(asked.leader, asked.difficulty, asked.rule), asked.gear[0]
    policies = [Policy(each) for each in asked.gear]
    policies += [Policy(gear, spoil=each) for each in (SPOILS if "each" in asked.spoils else asked.spoils)]
    policies += [Policy(gear, perk=each) for each in (PERKS if "each" in asked.perks else asked.perks)]
    seeds = range(asked.seed, asked.seed + asked.campaigns)
    runs = [each for each in kept(asked.keep, terms) if each.seed in seeds] if asked.keep else []
    done = {(each.seed, each.policy) for each in runs}
    tasks = [(seed, [each for each in policies if (seed, each.name) not in done]) for seed in seeds]
    with suppress(KeyboardInterrupt), Pool(asked.jobs) as pool:
        for ended in pool.imap_unordered(partial(play_seed, terms), [each for each in tasks if each[1]]):
            runs += ended
            print(*map(run_line, ended), sep="\n", flush=True)
            if asked.keep:
                with asked.keep.open("a") as file:
                    file.writelines(f"{json.dumps([terms, each])}\n" for each in ended)
    print("", *summary(runs, [each.name for each in policies]), sep="\n")


if __name__ == "__main__":
    main()
