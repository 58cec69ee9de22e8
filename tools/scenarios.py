"""Print the table in docs/scenarios.md: each shipped map under its own rule, normal against normal."""

import argparse
from collections import Counter

from gambeson.battle.scenario import Scenario, Side
from gambeson.files.maps import load_map, shipped_maps
from gambeson.lab.sim import simulate

HEADING = (
    "| map | rule | goal | battles | side a wins | draws | median rounds |\n|---|---|---|--:|--:|--:|--:|"
)


def is_arena(scenario: Scenario) -> bool:
    """Whether both sides field the same squad."""
    a, b = (Counter(each.fighter for each in scenario.squad(side)) for side in Side)
    return a == b


def row(name: str, battles: int, jobs: int = 1) -> str:
    """An arena has twice the battles, since its margin is narrower."""
    scenario = load_map(name)
    battles *= 2 if is_arena(scenario) else 1
    result = simulate(name, battles, first="map", jobs=jobs)
    return (
        f"| `{name}` | `{result['rule']}` | {scenario.goal} | {battles} | {result['wins_a'] / battles:.0%} "
        f"| {result['draws'] / battles:.1%} | {result['median_rounds']:g} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=list(shipped_maps()), help="default: every shipped map")
    parser.add_argument("--battles", type=int, default=200, help="for each map, and twice this for an arena")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    arguments = parser.parse_args()
    print(HEADING)
    for name in arguments.maps:
        print(row(name, arguments.battles, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()
