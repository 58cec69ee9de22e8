"""Measure how fair the arenas are, with both sides deployed afresh for each pair of battles.

python -m tools.fairness --level hard --battles 200 arena

Each side's fighters stand at random within its deployment area. Each deployment is fought twice, once with
each side moving first, so that what starting is worth can be told from what being side a is worth.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.deployment import deployment_area
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.rule_choice import load_rule
from gambeson.lab import intervals
from gambeson.lab.series import Fought, PackedRule, Series
from gambeson.rules.catalog import find_rule

HEADING = "| map | level | battles | draws | first mover wins | side a wins |\n|---|---|--:|--:|--:|--:|"


def redeployed(scenario: Scenario, chance: random.Random) -> Scenario:
    cells = {
        side: iter(chance.sample(sorted(deployment_area(scenario, side)), len(scenario.squad(side))))
        for side in Side
    }
    placements = tuple(each._replace(cell=next(cells[each.side])) for each in scenario.placements)
    return replace(scenario, placements=placements)


def fight(scenario: Scenario, level: str, battles: int, seed: int) -> list[Fought]:
    rule = load_rule(scenario.rule, by_user=False) if scenario.rule else find_rule()
    rule_b = load_rule(scenario.rule_b, by_user=False) if scenario.rule_b else rule
    series = Series(scenario, (PackedRule.of(rule), PackedRule.of(rule_b)), (level, level), tuple(Side), seed)
    deployments = (redeployed(scenario, random.Random(f"{seed}/pair {n // 2}")) for n in range(battles))
    return [replace(series, scenario=each).fight(n) for n, each in enumerate(deployments)]


def share(wins: Sequence[bool]) -> str:
    """With its 95% interval."""
    if not wins:
        return "none decided"
    low, high = intervals.of_share(sum(wins), len(wins))
    return f"{sum(wins) / len(wins):.0%} ({100 * low:.0f} to {high:.0%})"


def row(name: str, level: str, fought: Sequence[Fought]) -> str:
    """Shares are of the battles that somebody won."""
    decided = [each for each in fought if each.verdict.winner]
    first = share([each.verdict.winner is each.first for each in decided])
    side_a = share([each.verdict.winner is Side.A for each in decided])
    return f"| {name} | `{level}` | {len(fought)} | {len(fought) - len(decided)} | {first} | {side_a} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("maps", nargs="*", help="default: every shipped map whose squads are the same")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="of both sides")
    parser.add_argument("--battles", type=int, default=200, help="for each map; an even number")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.battles < 2 or asked.battles % 2:
        parser.error("--battles must be an even number, and at least 2")
    names = asked.maps or [name for name in shipped_maps() if load_map(name).same_squads]
    try:
        scenarios = {name: load_map(name) for name in names}
    except BadInput as error:
        parser.error(str(error))
    print(HEADING)
    everything: list[Fought] = []
    for name, scenario in scenarios.items():
        fought = fight(scenario, asked.level, asked.battles, asked.seed)
        everything += fought
        print(row(f"`{name}`", asked.level, fought), flush=True)
    if len(scenarios) > 1:
        print(row("together", asked.level, everything))


if __name__ == "__main__":
    main()
