"""Many battles, computer against computer, summed up."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.forms import pick, whole_number
from gambeson.files.maps import OPEN_FIELD, load_battlefield
from gambeson.files.outputs import clear_earlier_run, earlier_run, recorded_name
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.lab.series import MOST_BATTLES, Fought, PackedRule, Series, summary
from gambeson.lab.workers import CutShort, checked_jobs, in_order, keeping


def simulate(
    map: str | Path | None = None,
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
    walls: str | None = None,
    first: str = "alternate",
    jobs: int = 1,
    record: str | Path | None = None,
    on_battle: Callable[[], None] = lambda: None,
) -> dict[str, Any]:
    """The document of `gambeson sim`. It is the same whatever `jobs` is.

    Squads with no map meet on the open field.
    `record` is a folder, in which each battle is saved as battle-0001.json and so on, in place of any
    earlier run.
    More than one job spawns processes, so a script then needs its `if __name__ == "__main__"` guard.
    Ctrl+C raises a KeyboardInterrupt whose `document` sums up the battles that had finished.
    So does the BadInput that is raised if a worker dies or a battle cannot be written.
    """
    battles = whole_number(battles, 1, MOST_BATTLES, place="battles")
    jobs = checked_jobs(jobs)
    levels = pick("AI level", ai_a, LEVELS), pick("AI level", ai_b, LEVELS)
    if map is None and squad_a is None and squad_b is None:
        raise BadInput("name a map, or give --squad-a and --squad-b to fight on the open field")
    scenario = load_battlefield(OPEN_FIELD if map is None else map, squad_a, squad_b, walls)
    rules = RuleChoice(rule, rule_b, settings, settings_b).for_battle(scenario)
    rotations = {"alternate": (scenario.first, scenario.first.enemy), "map": (scenario.first,)}
    rotations |= {str(side): (side,) for side in Side}
    firsts = rotations[pick("first mover", first, rotations)]
    packed = PackedRule.of(rules[0]), PackedRule.of(rules[1])
    series = Series(scenario, packed, levels, firsts, seed)
    warnings = [*scenario.warnings, *choice_warnings(rules, [each.sheet for each in scenario.placements])]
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
            "warnings": warnings,
        }

    if record is None:
        results = in_order(series.fight, battles, jobs)
    else:
        results = _recorded(series, battles, jobs, Path(record))
    with keeping(document), closing(results):
        for each in results:
            fought.append(each)
            on_battle()
    return document()


def _recorded(series: Series, battles: int, jobs: int, folder: Path) -> Generator[Fought, None, None]:
    """Only this process writes, and in order, so that the folder holds the battles that were counted."""
    earlier_run(folder)  # refuses now what it would refuse later
    with closing(in_order(series.fight_and_record, battles, jobs)) as results:
        for number, (fought, save) in enumerate(results, 1):
            try:
                if number == 1:  # no sooner, so that a run which cannot start costs nothing
                    clear_earlier_run(folder)
                write_atomically(folder / recorded_name(number), save)
            except BadInput as error:
                raise (CutShort(str(error)) if number > 1 else error) from None
            yield fought
