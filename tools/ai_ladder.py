"""Plays one AI level against another with equal squads and sides swapped.

python -m tools.ai_ladder normal random --battles 200
"""

import argparse
import time
from collections import Counter
from dataclasses import replace

from gambeson.ai import make_player, play_out
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Scenario, Side
from gambeson.files.maps import load_map, shipped_maps, with_squads
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.rule import Rule


def mirrored(scenario: Scenario, side: Side) -> Scenario:
    """The scenario with one side's squad on both sides."""
    squad = [each.fighter for each in scenario.placements if each.side is side]
    return with_squads(scenario, squad, squad)


def ladder(scenario: Scenario, rules: list[Rule], levels: tuple[str, str], battles: int) -> Counter[str]:
    """Each run of eight battles covers both seats, both first moves and both squads, under one rule."""
    variants = [replace(mirrored(scenario, squad), first=first) for squad in Side for first in Side]
    tally: Counter[str] = Counter()
    for seed in range(battles):
        seat = list(Side)[seed % 2]
        rule = rules[seed // 8 % len(rules)]
        players = {seat: make_player(levels[0], seed), seat.enemy: make_player(levels[1], seed)}
        verdict = play_out(Battle(variants[seed // 2 % 4], (rule, rule), seed, computer=Side), players)
        tally["drawn" if verdict.winner is None else "won" if verdict.winner is seat else "lost"] += 1
        tally["rounds"] += verdict.rounds
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2)
    parser.add_argument("--battles", type=int, default=200, help="on each map")
    parser.add_argument("--maps", nargs="*", default=list(shipped_maps()))
    parser.add_argument("--rules", nargs="*", help="taken in turn; by default, all")
    arguments = parser.parse_args()
    rules = [find_rule(each) for each in arguments.rules] if arguments.rules else all_rules()
    for name in arguments.maps:
        began = time.process_time()
        tally = ladder(load_map(name), rules, tuple(arguments.levels), arguments.battles)
        print(
            f"{name:16} won {tally['won']}, lost {tally['lost']}, drawn {tally['drawn']};"
            f" {tally['rounds'] / arguments.battles:.1f} rounds;"
            f" {arguments.battles / (time.process_time() - began):.1f} battles a second"
        )


if __name__ == "__main__":
    main()
