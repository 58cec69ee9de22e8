"""The result of a whole duel, off the field."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gambeson.files.forms import whole_number
from gambeson.files.rule_choice import RuleChoice, Settings
from gambeson.lab.duels import Bout, solve
from gambeson.lab.toe_to_toe import checked_modifier, squared_off, worn
from gambeson.rules.situation import Situation

LEFT_OUT = (
    "The first fighter strikes first, toe to toe on flat ground, with every choice at its default: a strike, "
    "the best defense, an even division of a pool, no optional effect and no mercy. Missiles count as at "
    "medium range. Left out, because they need the grid: pushes, going prone, what a mishap leads to, "
    "aiming, morale and an archer's adjacent enemy."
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
) -> dict[str, Any]:
    """The document of `gambeson duel`. `mod` is m for a's attacks, and `tracks` its starting values."""
    first, second = squared_off(a, b, RuleChoice(rule, rule_b, settings, settings_b))
    situations = Situation(checked_modifier(mod, "mod")), Situation(checked_modifier(mod_b, "mod_b"))
    if withdraw_at is not None:
        withdraw_at = whole_number(withdraw_at, 0, 10_000, place="withdraw_at")
    fighters = worn(first, tracks or {}, "first fighter"), worn(second, tracks_b or {}, "second fighter")
    odds = solve(Bout(*fighters, situations, withdraw_at))
    return {
        "win_a": odds.win_a,
        "win_b": odds.win_b,
        "draw": odds.draw,
        "mean_rounds": odds.mean_rounds,
        "exact": odds.exact,
        "both_fall": odds.both_fall,
        "endless": odds.endless,
        "p10_rounds": odds.percentile(0.1),
        "median_rounds": odds.percentile(0.5),
        "p90_rounds": odds.percentile(0.9),
        "rounds": list(odds.rounds),
        "samples": odds.samples,
        "margin": odds.margin,
        "name_a": first.sheet.name,
        "name_b": second.sheet.name,
        "rule": first.rule.id,
        "rule_b": second.rule.id,
        "note": LEFT_OUT,
    }
