"""What is on the workbench: two fighters, how they stand and a rule, and the numbers that those come to."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.overrides import override_warnings
from gambeson.files.recipes import Recipe, rebuilt
from gambeson.lab.compare.measures import Measure, Measurement, Unit
from gambeson.lab.duels.bout import Bout
from gambeson.lab.left_out import left_out_of_duel
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status
from gambeson.rules.trial import held_numbers
from gambeson.rules.worn import TrackValues, worn_to

MEASURES = {
    each.key: each
    for each in (
        Measure("rounds_mean", "the mean length", Unit.AMOUNT, "the duel's mean length"),
        Measure("win_a", "Blue’s win chance", Unit.SHARE, "how often Blue wins"),
        Measure("win_b", "Orange’s win chance", Unit.SHARE, "how often Orange wins"),
        Measure("damage_a", "Blue’s damage", Unit.AMOUNT, "the mean of one attack, misses included"),
        Measure("damage_b", "Orange’s damage", Unit.AMOUNT, "the mean of one attack, misses included"),
        Measure("out_a", "Blue’s one-blow chance", Unit.SHARE, "that one attack puts Orange out"),
        Measure("out_b", "Orange’s one-blow chance", Unit.SHARE, "that one attack puts Blue out"),
    )
}


class Corner(NamedTuple):
    source: str  # the id of the sheet that it started from
    sheet: Sheet
    situation: Situation = Situation()  # of its own attacks
    tracks: TrackValues = ()  # those that do not start whole

    def fighter(self, rule: Rule) -> Combatant:
        return worn_to(Combatant.fresh(self.sheet, rule), self.tracks)


class Bench(NamedTuple):
    corners: tuple[Corner, Corner]
    rule: Rule
    first: Side = Side.A

    def corner(self, side: Side) -> Corner:
        return self.corners[side is Side.B]

    def having(self, side: Side, corner: Corner) -> "Bench":
        a, b = self.corners
        return self._replace(corners=(corner, b) if side is Side.A else (a, corner))

    def warnings(self, baseline: "Bench") -> list[str]:
        """Where an override keeps a change since the baseline, or a setting, from counting."""
        found = []
        for before, now in zip(baseline.corners, self.corners, strict=True):
            # The present overrides on both, since it is the rest of the sheet that they hide.
            was = replace(before.sheet, overrides=now.sheet.overrides)
            with suppress(BadInput):  # this rule's formulas need not work for the baseline's fighter
                if before.source == now.source and (held := held_numbers(self.rule, now.sheet, was)):
                    found.append(
                        f"{now.sheet.name} gets {' and '.join(held)}, so this change does not move it"
                    )
        return found + override_warnings(self.rule, [corner.sheet for corner in self.corners])


class AttackOdds(NamedTuple):
    shares: dict[Result, Fraction]  # worst first
    damage: float  # the mean, misses included
    out: float  # the chance that it puts the target out


class BenchReading(NamedTuple):
    """Pairs are side a's, then side b's, whoever strikes first."""

    names: tuple[str, str]
    attacks: tuple[AttackOdds, AttackOdds]
    wins: tuple[float, float]
    both_fall: float
    endless: float
    unfinished: float
    mean_rounds: float | None
    rounds: tuple[float, ...]  # the chance of ending in round 1, 2, ...
    percentiles: tuple[int | None, ...]  # the 10th, 50th and 90th
    margin: float | None  # None if it is exact
    left_out: tuple[str, ...]


def read(corners: tuple[Corner, Corner], rule: Recipe, first: Side) -> BenchReading:
    """Takes a bench as plain data, so that another process can do the work."""
    from gambeson.lab.duels.solving import solve  # scipy is slow to import, and the window has no use for it

    in_force = rebuilt(rule)
    a, b = (corner.fighter(in_force) for corner in corners)
    by_a, by_b = (corner.situation for corner in corners)
    bout = Bout(a, b, (by_a, by_b)) if first is Side.A else Bout(b, a, (by_b, by_a))
    duel = solve(bout)
    wins = float(duel.win_a), float(duel.win_b)
    return BenchReading(
        (a.sheet.name, b.sheet.name),
        (_attack(a, b, by_a), _attack(b, a, by_b)),
        wins if first is Side.A else (wins[1], wins[0]),
        float(duel.both_fall),
        float(duel.endless),
        duel.unfinished,
        duel.mean_rounds,
        tuple(map(float, duel.rounds)),
        () if duel.mean_rounds is None else tuple(map(duel.percentile, (0.1, 0.5, 0.9))),
        None if duel.exact else duel.margin,
        tuple(left_out_of_duel(bout, duel.sightings)),
    )


def measured(corners: tuple[Corner, Corner], rule: Recipe, first: Side, key: str) -> Measurement:
    """One of `MEASURES`, as the bench shows it, or else one of a comparison's for the first fighter."""
    if key not in MEASURES:
        from gambeson.lab.compare.dials import Matchup
        from gambeson.lab.compare.study import measure

        return measure(Matchup(rebuilt(rule), [corner.sheet for corner in corners]), key)
    for side, (attacker, target) in zip(Side, (corners, corners[::-1]), strict=True):
        if key in (f"damage_{side}", f"out_{side}"):  # one attack, so no duel need be solved
            in_force = rebuilt(rule)
            attack = _attack(attacker.fighter(in_force), target.fighter(in_force), attacker.situation)
            return Measurement(attack.damage if key == f"damage_{side}" else attack.out)
    reading = read(corners, rule, first)
    for side, win in zip(Side, reading.wins, strict=True):
        if key == f"win_{side}" and not reading.unfinished:
            margin = reading.margin
            return Measurement(
                win, bool(margin), (max(0, win - margin), min(1, win + margin)) if margin else None
            )
    return Measurement(None if reading.unfinished else reading.mean_rounds, reading.margin is not None)


def _attack(attacker: Combatant, target: Combatant, situation: Situation) -> AttackOdds:
    shares: defaultdict[Result, Fraction] = defaultdict(Fraction)
    damage = out = Fraction(0)
    for exchange, chance in exchange_odds(attacker, target, situation):
        shares[exchange.outcome.result] += chance
        damage += chance * exchange.outcome.damage
        out += chance * (exchange.target.status is Status.OUT)
    return AttackOdds({each: shares[each] for each in Result if each in shares}, float(damage), float(out))
