"""A series of battles between computer players, and what they add up to."""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum
from pathlib import Path
from typing import Any, NamedTuple

from gambeson.ai import make_player
from gambeson.battle.action import find_action
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Command, Use
from gambeson.battle.events import Event
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.battle.view import View
from gambeson.files.recipes import Recipe, rebuilt, recipe
from gambeson.lab import intervals
from gambeson.lab.fortunes import Fortunes, fighter_summaries, fortunes, with_losses
from gambeson.lab.harm_sources import Harms, HarmSource, harm_in
from gambeson.match.match import Match
from gambeson.rules.house.script import script_of
from gambeson.rules.rule import Rule

SEED_BITS = 48
MOST_BATTLES = 1_000_000
PERCENTILES = {"p10_rounds": 0.1, "p90_rounds": 0.9}


class PackedRule(NamedTuple):
    """A rule that can be sent to another process."""

    recipe: Recipe
    script: Path | None  # its .py file, which the user has named already

    @classmethod
    def of(cls, rule: Rule) -> "PackedRule":
        return cls(recipe(rule), script_of(rule))

    def unpacked(self) -> Rule:
        return rebuilt(self.recipe, [self.script] if self.script else [])


class Fought(NamedTuple):
    verdict: Verdict
    first: Side
    harms: Harms
    actions: Counter[tuple[Side, str]]  # that were spent, by id
    fortunes: Fortunes


@dataclass(frozen=True)
class Series:
    """Plain data, so that it can be sent to another process."""

    scenario: Scenario
    packed: tuple[PackedRule, PackedRule]  # each side's rule
    levels: tuple[str, str]
    firsts: tuple[Side, ...]  # who moves first, in rotation
    seed: int

    @cached_property
    def rules(self) -> tuple[Rule, Rule]:
        return self.packed[0].unpacked(), self.packed[1].unpacked()

    def fight(self, number: int) -> Fought:
        return self._play(number)[0]

    def fight_and_record(self, number: int) -> tuple[Fought, bytes]:
        """With the content of its save."""
        from gambeson.files.saves import Recorder

        fought, battle = self._play(number)
        return fought, b"".join(Recorder(battle, self.levels).draft())

    def _play(self, number: int) -> tuple[Fought, Battle]:
        """A battle depends only on the series and its own number, never on which process fights it."""
        seeds = random.Random(f"{self.seed}/{number}")
        scenario = replace(self.scenario, first=self.firsts[number % len(self.firsts)])
        battle = Battle(scenario, self.rules, seeds.getrandbits(SEED_BITS), computer=tuple(Side))
        harms = dict.fromkeys(HarmSource, 0.0)
        levels = zip(Side, self.levels, strict=True)
        players = {side: make_player(level, seeds.getrandbits(SEED_BITS)) for side, level in levels}

        actions: Counter[tuple[Side, str]] = Counter()

        def tally(before: View, command: Command, events: list[Event]) -> None:
            if spent := action_spent(before, command):
                actions[before.decider, spent] += 1
            for source, harm in harm_in(before, events).items():
                harms[source] += harm

        opening, told = battle.view, len(battle.events)
        verdict = Match(battle, players).play_out(tally)
        fared = fortunes(opening, battle.events[told:], battle.view)
        return Fought(verdict, scenario.first, harms, actions, fared), battle


def action_spent(view: View, command: Command) -> str | None:
    """Its id, unless it costs no action or goes on with one that has begun."""
    if not isinstance(command, Use):
        return None
    fighter, action = view.fighters[command.fighter], find_action(command.action, command.variant)
    return action.counts_as(fighter) if fighter.effort.action and not action.free else None


def _actions(battles: Sequence[Fought]) -> dict[str, dict[str, int]]:
    spent = sum((each.actions for each in battles), Counter[tuple[Side, str]]())
    ranked = sorted(spent.items(), key=lambda each: (-each[1], each[0]))
    return {str(side): {id_: count for (by, id_), count in ranked if by is side} for side in Side}


def summary(battles: Sequence[Fought]) -> dict[str, Any]:
    """Counts, means and shares of harm. `intervals` holds a 95% interval for each, counts as shares."""
    winners = Counter(each.verdict.winner for each in battles)
    counts = {
        "wins_a": winners[Side.A],
        "wins_b": winners[Side.B],
        "draws": winners[None],
        "wins_first": sum(each.verdict.winner is each.first for each in battles),
    }
    spans: dict[str, intervals.Interval | None] = {
        key: intervals.of_share(count, len(battles)) for key, count in counts.items()
    }
    rounds = [each.verdict.rounds for each in battles]
    spans["mean_rounds"] = intervals.of_mean(rounds, least=1.0)
    spans |= {key: intervals.of_percentile(rounds, share) for key, share in PERCENTILES.items()}

    fared = [each.fortunes for each in battles]
    losses = {f"p_any_out_{side}": with_losses(fared, side) for side in Side}
    spans |= {key: intervals.of_share(count, len(battles)) for key, count in losses.items()}

    totals = [fsum(each.harms.values()) for each in battles]
    shares = {}
    for source in HarmSource:
        parts = [each.harms[source] for each in battles]
        shares[f"harm_{source}"] = fsum(parts) / fsum(totals) if any(totals) else None
        span = intervals.of_ratio(parts, totals)
        spans[f"harm_{source}"] = (span[0], min(1.0, span[1])) if span else None
    return {
        "battles": len(battles),
        **counts,
        "mean_rounds": statistics.fmean(rounds) if rounds else None,
        "median_rounds": statistics.median(rounds) if rounds else None,
        **{
            key: intervals.percentile(rounds, share) if rounds else None for key, share in PERCENTILES.items()
        },
        **{key: count / len(battles) if battles else None for key, count in losses.items()},
        **shares,
        "fighters": fighter_summaries(fared),
        "actions": _actions(battles),
        "intervals": {key: list(span) if span else None for key, span in spans.items()},
    }
