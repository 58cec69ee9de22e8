"""Plays one AI level against another with equal squads and sides swapped, under each rule in turn.

python -m tools.ai_ladder hard normal --battles 512
"""

import argparse
import gc
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from gambeson.ai import Player, Thinking, make_player
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import View
from gambeson.files.maps import load_map
from gambeson.files.squads import with_squads
from gambeson.lab.intervals import of_share
from gambeson.match.match import Match
from gambeson.rules.catalog import all_rules, find_rule

ARENAS = ("arena", "crossing")  # the two that are fought to the last
SEATINGS = [(seat, first) for seat in Side for first in Side]


class Terms(NamedTuple):
    levels: tuple[str, str]
    maps: tuple[str, ...]
    squad: tuple[str, ...]  # for both sides; empty for the map's own side a
    seed: int


class Timed(Player):
    def __init__(self, player: Player) -> None:
        self._player = player
        self.seconds: Counter[int] = Counter()  # of CPU, by round

    def think(self, view: View) -> Thinking:
        began = time.process_time()
        commands = yield from self._player.think(view)
        self.seconds[view.progress.round] += time.process_time() - began
        return commands


@cache
def mirrored(name: str, squad: tuple[str, ...]) -> Scenario:
    scenario = load_map(name)
    ours, theirs = ([each.fighter for each in scenario.squad(side)] for side in Side)
    return scenario if ours == theirs and not squad else with_squads(scenario, squad or ours, squad or ours)


def fight(terms: Terms, rule_id: str, number: int) -> tuple[str, float]:
    """How it ends for the first level, and its longest turn. Four in a row cover every seating."""
    seat, first = SEATINGS[number % 4]
    scenario = replace(mirrored(terms.maps[number // 4 % len(terms.maps)], terms.squad), first=first)
    seed, rule = terms.seed + number, find_rule(rule_id)
    # As the window does, so that no turn is charged for sweeping up after earlier battles.
    gc.collect()
    gc.freeze()
    timed = Timed(make_player(terms.levels[0], seed))
    players = {seat: timed, seat.enemy: make_player(terms.levels[1], seed)}
    winner = Match(Battle(scenario, (rule, rule), seed, computer=Side), players).play_out().winner
    return "drawn" if winner is None else "won" if winner is seat else "lost", max(
        timed.seconds.values(), default=0
    )


def line(label: str, tally: Counter[str]) -> str:
    counts = ", ".join(f"{result} {tally[result]}" for result in ("won", "lost", "drawn"))
    return f"{label:20} {counts}: {tally['won'] / max(1, tally['won'] + tally['lost']):.0%} of those decided"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2)
    parser.add_argument("--battles", type=int, default=512, help="in all")
    parser.add_argument("--maps", nargs="*", default=ARENAS)
    parser.add_argument("--rules", nargs="*", default=[rule.id for rule in all_rules()])
    parser.add_argument("--squad", nargs="*", default=())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    terms = Terms(tuple(given.levels), tuple(given.maps), tuple(given.squad), given.seed)
    each = max(1, given.battles // len(given.rules))
    rules = [rule for rule in given.rules for _ in range(each)]
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    longest = (0.0, "")
    with ProcessPoolExecutor(given.jobs) as pool:
        endings = pool.map(partial(fight, terms), rules, range(len(rules)), chunksize=each)
        for rule, (ending, seconds) in zip(rules, endings, strict=True):
            tallies[rule][ending] += 1
            longest = max(longest, (seconds, rule))
    for rule, tally in tallies.items():
        print(line(rule, tally))
    total = sum(tallies.values(), Counter())
    low, high = of_share(total["won"], total.total())
    print(line("in all", total))
    print(f"won {total['won'] / total.total():.1%} of all ({low:.1%} to {high:.1%})")
    print(f"longest turn of {terms.levels[0]}: {longest[0]:.2f} s of CPU, under {longest[1]}")


if __name__ == "__main__":
    main()
