"""The result of a whole duel, off the field."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from gambeson.files.forms import whole_number
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import Meter
from gambeson.lab.duels.likeness import go_alike
from gambeson.lab.duels.solving import solve
from gambeson.lab.left_out import left_out_of_duel
from gambeson.lab.no_effect import SAME_WITHOUT, idle_choices, no_effect
from gambeson.lab.pairing import checked_modifier, squared_off, worn
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Situation

TERMS = (
    "The first fighter strikes first, toe to toe on flat ground, with every choice at its default: a strike, "
    "the best defense, an even division of a pool, no optional effect and no mercy. Missiles count as at "
    "medium range. Traits and conditions count as in a battle, one who is prone spends its action to stand, "
    "and lost gear stays lost."
)


def duel(
    a: str | Path,
    b: str | Path,
    rule: str | Path | None = None,
    *,
    rule_b: str | Path | None = None,
    settings: Settings | None = None,
    settings_b: Settings | None = None,
    withdraw_at: int | None = None,
    mod: int = 0,
    mod_b: int = 0,
    tracks: Mapping[str, int | str] | None = None,
    tracks_b: Mapping[str, int | str] | None = None,
    on_progress: Callable[[int, int], None] = lambda done, most: None,
) -> dict[str, Any]:
    """The document of `gambeson duel`. `mod` is m for a's attacks, and `tracks` its starting values."""
    choice = RuleChoice(rule, rule_b, settings, settings_b)
    rules, sheets = choice.rules(), (load_fighter(a), load_fighter(b))
    situations = Situation(checked_modifier(mod, "mod")), Situation(checked_modifier(mod_b, "mod_b"))
    if withdraw_at is not None:
        withdraw_at = whole_number(withdraw_at, 0, 10_000, place="withdraw_at")

    def under(rules: tuple[Rule, Rule]) -> Bout:
        first, second = squared_off(sheets, rules)
        fighters = worn(first, tracks or {}, "first fighter"), worn(second, tracks_b or {}, "second fighter")
        return Bout(*fighters, situations, withdraw_at)

    bout, solved = under(rules), partial(solve, meter=Meter(on_progress))
    odds = solved(bout)

    def same(changed: Bout) -> bool:
        return go_alike({bout: odds}, {bout: changed}, solved)

    warnings = choice_warnings(rules, sheets)
    if odds.unfinished:
        warnings.append(
            f"{round(odds.unfinished * odds.samples)} of the {odds.samples} duels played were still going "
            "when play stopped, so how and when those end is not known"
        )
    else:  # an unfinished sample cannot show that anything is the same
        warnings += idle_choices(choice, sheets, lambda other: same(under(other)))
        for flag, without, reason in (
            ("--mod", bout._replace(situations=(Situation(), situations[1])), SAME_WITHOUT),
            ("--mod-b", bout._replace(situations=(situations[0], Situation())), SAME_WITHOUT),
            ("--withdraw-at", bout._replace(withdraw_at=None), "neither fighter ever catches breath"),
        ):
            if without != bout and same(without):
                warnings.append(no_effect(flag, reason))
    return {
        "win_a": odds.win_a,
        "win_b": odds.win_b,
        "draw": odds.draw,
        "mean_rounds": odds.mean_rounds,
        "exact": odds.exact,
        "both_fall": odds.both_fall,
        "endless": odds.endless,
        "unfinished": odds.unfinished,
        "p10_rounds": odds.percentile(0.1),
        "median_rounds": odds.percentile(0.5),
        "p90_rounds": odds.percentile(0.9),
        "rounds": list(odds.rounds),
        "samples": odds.samples,
        "margin": odds.margin,
        "name_a": sheets[0].name,
        "name_b": sheets[1].name,
        "rule": rules[0].id,
        "rule_b": rules[1].id,
        "note": TERMS,
        "left_out": left_out_of_duel(bout, odds.sightings),
        "warnings": warnings,
    }
