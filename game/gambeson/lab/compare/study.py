"""One rule's duels, measured."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest
from math import comb, hypot, inf
from statistics import fmean
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.lab import intervals
from gambeson.lab.compare.dials import Matchup
from gambeson.lab.compare.measures import DAMAGE, Measurement, league_keys
from gambeson.lab.compare.played_course import played_courses
from gambeson.lab.compare.ring import Ring, margin_of, mean_chance, score, within
from gambeson.lab.compare.twins import edges
from gambeson.lab.damage import Damage, attack_spread, damage_a_round
from gambeson.lab.duels.bout import LONGEST_PLAYED, MOST_ROUNDS, Bout
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.left_out import left_out_of_duel
from gambeson.lab.no_effect import idle_setting, less
from gambeson.rules.catalog import reconfigured
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.routine import blows_of
from gambeson.rules.sheet import Sheet
from gambeson.rules.tracks import Status

RESULTS = ("win_a", "win_b", "draw", "first_strike")
PERCENTILES = {"rounds_p10": 0.1, "rounds_median": 0.5, "rounds_p90": 0.9}
# Each is one count of a course over another.
RATIOS = {
    "empty_swings": ("empty", "swings"),
    "death_spiral": ("comebacks", "injuries"),
    "dice": ("dice", "swings"),
    "rolls": ("rolls", "swings"),
    "defender_acts": ("defender_acts", "swings"),
}

Figures = dict[str, Measurement]


class Study(NamedTuple):
    figures: Figures
    idle: dict[str, str]  # the settings that change none of its duels, each with the reason
    warnings: list[str]
    left_out: list[str]


def study(matchup: Matchup, doubted: Sequence[str] = (), keys: Collection[str] | None = None) -> Study:
    """The first fighter meets each of the others, or else its twin, and each strikes first in turn.

    The `doubted` settings are each tried for whether they change anything. With `keys`, only those measures
    are taken, and only the duels that they need are solved.
    """
    ring, sheets = _ring(matchup)
    first, *others = sheets
    pairs = [(first, other) for other in others]
    bouts = [ring.bout(*order) for pair in pairs for order in (pair, pair[::-1])]

    def wanted(names: Iterable[str]) -> bool:
        return keys is None or any(name in keys for name in names)

    def odds() -> list[DuelOdds]:
        return [each for pair in pairs for each in ring.both_ways(*pair)]

    figures: Figures = {}
    if wanted([*RESULTS, *PERCENTILES, "rounds_mean"]):
        figures |= _results(odds())
    if wanted(["one_blow"]):
        figures["one_blow"] = Measurement(fmean(map(_one_blow, bouts)))
    if wanted(each.key for each in DAMAGE):
        figures |= _damage(bouts[::2], "a") | _damage(bouts[1::2], "b")
    if wanted([*RATIOS, "dry_spell"]):
        figures |= _courses(ring, bouts, odds())
    of_twins, warnings = edges(ring, first, keys)
    figures |= of_twins
    if len(sheets) > 2 and wanted(league_keys(len(sheets))):
        figures |= _league(ring, sheets)
    figures = {key: figure for key, figure in figures.items() if wanted([key])}
    theirs = (bout for bout in ring.solved if bout.a.sheet in sheets and bout.b.sheet in sheets)
    found = (left_out_of_duel(bout, ring.solved[bout].sightings) for bout in theirs)
    left_out = list(dict.fromkeys(chain.from_iterable(found)))
    if any(each.unfinished for each in ring.solved.values()):
        unknown = "some duels were still going when play stopped"
        return Study(figures, {}, [*warnings, f"{unknown}, so what rests on them is not measured"], left_out)
    # The duels that were solved say nothing about a measure that needs none.
    return Study(figures, _idle(ring, doubted) if ring.solved else {}, warnings, left_out)


def measure(matchup: Matchup, key: str) -> Measurement:
    """One measure of the duels, without paying for the others."""
    return study(matchup, keys=[key]).figures[key]


def _ring(matchup: Matchup) -> tuple[Ring, list[Sheet]]:
    """And the duellists. A ring tells who divides how by name, so a namesake of the first gets another."""
    first, others = matchup.sheets[0], matchup.duellists(Side.B)
    of_a, of_b = matchup.divisions
    if of_a != of_b:
        others = [
            replace(each, name=f"{each.name} 2") if each.name == first.name else each for each in others
        ]
    divisions = {first.name: of_a} | {each.name: of_b for each in others}
    divided = {name: dice for name, dice in divisions.items() if dice}
    return Ring(matchup.rule, divided, comb(1 + len(others), 2)), [first, *others]


def _results(odds: Sequence[DuelOdds]) -> Figures:
    lead = fmean(each.win_a for each in odds[::2]) - fmean(each.win_a for each in odds[1::2])
    finished = not any(each.unfinished for each in odds)
    return {
        "win_a": mean_chance(odds, lambda each: each.win_a),
        "win_b": mean_chance(odds, lambda each: each.win_b),
        "draw": mean_chance(odds, lambda each: each.draw),
        "first_strike": within(lead, 2 * margin_of(odds), -1) if finished else Measurement(None),
        **_lengths(odds if finished else ()),
    }


def _damage(bouts: Sequence[Bout], side: str) -> Figures:
    """Of whoever opens each bout."""
    openings = [(each.a.holding(blows_of(each.a.sheet)[0]), each.b, each.situations[0]) for each in bouts]
    attack = Damage.of([each for opening in openings for each in attack_spread(*opening)])
    a_round = fmean(damage_a_round(each.a, each.b, each.situations[0]) for each in bouts)
    figures = {"mean": attack.mean, "sd": attack.sd, "round": a_round}
    return {f"damage_{name}_{side}": Measurement(value) for name, value in figures.items()}


def _idle(ring: Ring, names: Sequence[str]) -> dict[str, str]:
    sheets = list(dict.fromkeys(each.sheet for bout in ring.solved for each in (bout.a, bout.b)))
    found = {}
    for name in names:
        try:
            without = reconfigured(ring.rule, less(ring.rule.settings, name))
        except BadInput:  # another setting depends on it
            continue
        if reason := idle_setting(name, ring.rule, without, sheets, partial(ring.same_under, without)):
            found[name] = reason
    return found


def _one_blow(bout: Bout) -> float:
    endings = exchange_odds(bout.a, bout.b, bout.situations[0])
    return float(sum(chance for each, chance in endings if each.target.status is Status.OUT))


def _lengths(odds: Sequence[DuelOdds]) -> Figures:
    ending = [(each.mean_rounds, 1 - each.endless) for each in odds if each.mean_rounds is not None]
    if not ending:
        return dict.fromkeys([*PERCENTILES, "rounds_mean"], Measurement(None))
    mean = fmean(*zip(*ending, strict=True))
    rounds = tuple(map(fmean, zip_longest(*(each.rounds for each in odds), fillvalue=0.0)))
    pooled = odds[0]._replace(endless=fmean(each.endless for each in odds), mean_rounds=mean, rounds=rounds)
    margin = margin_of(odds)
    if not margin:
        exact = {key: Measurement(pooled.percentile(share)) for key, share in PERCENTILES.items()}
        return exact | {"rounds_mean": Measurement(mean)}
    figures = {}
    for key, share in PERCENTILES.items():
        low, high = (pooled.percentile(share + off) or len(rounds) for off in (-margin, margin))
        figures[key] = Measurement(pooled.percentile(share), True, (low, high))
    spread = hypot(*((number - mean) * chance**0.5 for number, chance in enumerate(rounds, 1)))
    # A margin is that of an even chance, whose standard deviation is a half.
    length = within(mean, 2 * spread * margin / sum(rounds), 1, inf)
    return figures | {"rounds_mean": length._replace(sampled=True)}


def _courses(ring: Ring, bouts: list[Bout], odds: Sequence[DuelOdds]) -> Figures:
    ends = not any(each.endless or each.unfinished for each in odds)
    exact = ring.courses(bouts) if ends else None
    sampled = exact is None
    trials, played_out = (
        (exact, True) if exact else played_courses(bouts, LONGEST_PLAYED if ends else MOST_ROUNDS)
    )

    figures = {}
    for key, names in RATIOS.items():
        parts, wholes = ([getattr(trial, name) for trial in trials] for name in names)
        span = intervals.of_ratio(parts, wholes) if sampled else None
        if span and key not in ("dice", "rolls"):
            span = span[0], min(1.0, span[1])
        # The rarest turns of a duel are not followed, which must not make "always" read ">99.9%".
        figures[key] = (
            Measurement(round(sum(parts) / sum(wholes), 7), sampled, span)
            if any(wholes)
            else Measurement(None)
        )
    if not played_out:
        figures["death_spiral"] = Measurement(None)  # play stopped before the winners were known
    spells = [trial.dry_spell for trial in trials]
    # In a duel that can go on for ever, so can the spell.
    spell = Measurement(fmean(spells), sampled, intervals.of_mean(spells) if sampled else None)
    return figures | {"dry_spell": spell if ends and played_out else Measurement(None)}


def _league(ring: Ring, sheets: Sequence[Sheet]) -> Figures:
    figures = {}
    for number, sheet in enumerate(sheets, 1):
        duels = {
            other: ring.both_ways(sheet, opponent)
            for other, opponent in enumerate(sheets, 1)
            if other != number
        }
        figures[f"league_{number}"] = mean_chance(list(chain(*duels.values())), score)
        figures |= {f"pair_{number}_{other}": mean_chance(odds, score) for other, odds in duels.items()}
    return figures
