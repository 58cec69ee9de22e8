"""Print the table in docs/scenarios.md: each shipped map under its own rule, normal against normal."""

import argparse
import statistics

from gambeson.ai import make_player
from gambeson.battle.battle import Battle
from gambeson.battle.bonus import judge_bonus
from gambeson.battle.scenario import Scenario, Side
from gambeson.files.maps import load_map, shipped_maps
from gambeson.match.match import Match
from gambeson.rules.catalog import find_rule

HEADING = (
    "| map | rule | goal | battles | side a wins | draws | bonus earned | median rounds |\n"
    "|---|---|---|--:|--:|--:|--:|--:|"
)


def fought(scenario: Scenario, seed: int) -> Battle:
    rule = find_rule(scenario.rule) if scenario.rule else find_rule()
    battle = Battle(scenario, (rule, rule), seed, computer=tuple(Side))
    Match(battle, {side: make_player("normal", seed) for side in Side}).play_out()
    return battle


def row(name: str, battles: int) -> str:
    scenario = load_map(name)
    winners, rounds, earned = [], [], 0
    for seed in range(battles):
        battle = fought(scenario, seed)
        verdict, bonus = battle.view.progress.verdict, judge_bonus(battle)
        assert verdict
        winners.append(verdict.winner)
        rounds.append(verdict.rounds)
        earned += bool(bonus and bonus.earned)
    return (
        f"| `{name}` | `{battle.opening_rules[0].id}` | {scenario.goal} | {battles} "
        f"| {winners.count(Side.A)} | {winners.count(None)} | {earned} | {statistics.median(rounds):g} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=list(shipped_maps()), help="default: every shipped map")
    parser.add_argument("--battles", type=int, default=200, help="for each map")
    arguments = parser.parse_args()
    if arguments.battles < 1:
        parser.error("--battles must be at least 1")
    print(HEADING)
    for name in arguments.maps:
        print(row(name, arguments.battles), flush=True)


if __name__ == "__main__":
    main()
