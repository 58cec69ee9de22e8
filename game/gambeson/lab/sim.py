"""Many battles, computer against computer, summed up."""

import os
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Side
from gambeson.files.forms import pick, whole_number
from gambeson.files.maps import load_battlefield
from gambeson.files.recipes import recipe
from gambeson.files.rule_choice import RuleChoice, Settings
from gambeson.lab.series import Series
from gambeson.rules.house_script import script_of

MOST_BATTLES = 1_000_000
MOST_JOBS = 61  # as many as Windows can wait for


def cores() -> int:
    """How many processes are worth starting."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def simulate(
    map: str | Path,
    battles: int = 100,
    *,
    seed: int = 0,
    rule: str | Path | None = None,
    rule_b: str | Path | None = None,
    settings: Settings | None = None,
    settings_b: Settings | None = None,
    ai_a: str = "normal",
    ai_b: str = "normal",
    squad_a: Sequence[str] | None = None,
    squad_b: Sequence[str] | None = None,
    first: str = "alternate",
    jobs: int = 1,
    on_battle: Callable[[], None] = lambda: None,
) -> dict[str, Any]:
    """The document of `gambeson sim`. It is the same whatever `jobs` is.

    More than one job spawns processes, so a script then needs its `if __name__ == "__main__"` guard.
    """
    battles = whole_number(battles, 1, MOST_BATTLES, place="battles")
    jobs = min(whole_number(jobs, 1, 1000, place="jobs"), MOST_JOBS)
    levels = pick("AI level", ai_a, LEVELS), pick("AI level", ai_b, LEVELS)
    scenario = load_battlefield(map, squad_a, squad_b)
    rules = RuleChoice(rule, rule_b, settings, settings_b).for_battle(scenario)
    rotations = {"alternate": (scenario.first, scenario.first.enemy), "map": (scenario.first,)}
    rotations |= {str(side): (side,) for side in Side}
    firsts = rotations[pick("first mover", first, rotations)]
    scripts = tuple(path for each in rules if (path := script_of(each)))
    series = Series(scenario, (recipe(rules[0]), recipe(rules[1])), levels, firsts, seed, scripts)

    winners: Counter[Side | None] = Counter()
    rounds = []
    for verdict in series.verdicts(battles, jobs):
        winners[verdict.winner] += 1
        rounds.append(verdict.rounds)
        on_battle()
    return {
        "battles": battles,
        "wins_a": winners[Side.A],
        "wins_b": winners[Side.B],
        "draws": winners[None],
        "mean_rounds": statistics.fmean(rounds),
        "median_rounds": statistics.median(rounds),
        "title": scenario.title,
        "seed": seed,
        "rule": rules[0].id,
        "rule_b": rules[1].id,
        "ai_a": levels[0],
        "ai_b": levels[1],
        "warnings": list(scenario.warnings),
    }
