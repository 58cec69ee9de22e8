"""Many battles, computer against computer, summed up."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Side
from gambeson.files.forms import pick, whole_number
from gambeson.files.maps import load_battlefield
from gambeson.files.rule_choice import RuleChoice, Settings
from gambeson.lab.series import MOST_BATTLES, Fought, PackedRule, Series, summary
from gambeson.lab.workers import Interrupted, checked_jobs, in_order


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
    record: str | Path | None = None,
    on_battle: Callable[[], None] = lambda: None,
) -> dict[str, Any]:
    """The document of `gambeson sim`. It is the same whatever `jobs` is.

    `record` is a folder, in which each battle is saved as battle-0001.json and so on.
    More than one job spawns processes, so a script then needs its `if __name__ == "__main__"` guard.
    Ctrl+C raises a KeyboardInterrupt whose `document` sums up the battles that had finished.
    """
    battles = whole_number(battles, 1, MOST_BATTLES, place="battles")
    jobs = checked_jobs(jobs)
    levels = pick("AI level", ai_a, LEVELS), pick("AI level", ai_b, LEVELS)
    scenario = load_battlefield(map, squad_a, squad_b)
    rules = RuleChoice(rule, rule_b, settings, settings_b).for_battle(scenario)
    rotations = {"alternate": (scenario.first, scenario.first.enemy), "map": (scenario.first,)}
    rotations |= {str(side): (side,) for side in Side}
    firsts = rotations[pick("first mover", first, rotations)]
    packed = PackedRule.of(rules[0]), PackedRule.of(rules[1])
    series = Series(scenario, packed, levels, firsts, seed, None if record is None else Path(record))
    fought: list[Fought] = []

    def document() -> dict[str, Any]:
        return summary(fought) | {
            "interrupted": len(fought) < battles,
            "title": scenario.title,
            "seed": seed,
            "rule": rules[0].id,
            "rule_b": rules[1].id,
            "ai_a": levels[0],
            "ai_b": levels[1],
            "warnings": list(scenario.warnings),
        }

    try:
        with closing(in_order(series.fight, battles, jobs)) as results:
            for each in results:
                fought.append(each)
                on_battle()
    except KeyboardInterrupt:
        raise Interrupted(document()) from None
    return document()
