"""Checks the campaign's measure of strength against fought battles, and fits its weights to them.

python -m tools.strength_fit --battles 40          # under each law
python -m tools.strength_fit --battles 40 --fit    # also the weights that would have predicted them best
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from gambeson.ai import make_player
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Goal, Side
from gambeson.campaign.foes import band_of_foes, with_foes
from gambeson.campaign.laws import Law, laws
from gambeson.campaign.strength import WEIGHTS, Measures, band_strength, measures, plain_band
from gambeson.files.deployment import recruit, regrouped
from gambeson.landscape import COUNTRIES, generate
from gambeson.match.match import Match
from gambeson.rules.printed import altered

SPREAD = 0.45  # the foes' strength is the band's times e to the power of up to this, either way
EDGES = (0, 0.75, 0.9, 1.1, 1.33, 9)  # of the table's columns


class Trial(NamedTuple):
    law: str
    theme: str
    ratio: float  # the foes' strength over the band's
    band: list[Measures]
    foes: list[Measures]
    won: float  # by the band; a draw is a half
    rounds: int


def trial(law: Law, seed: int) -> Trial:
    """A band of four to six, of any levels that a campaign reaches, against foes on a generated map."""
    random, rule = Random(f"{law.id} {seed}"), law.rule
    country, gained = list(COUNTRIES)[seed % len(COUNTRIES)], random.randint(0, 3)
    sheets = [*plain_band(), *random.sample(plain_band(), random.choice((0, 0, 1, 2)))]
    band = [altered(each, level=each.level + gained) for each in sheets]
    ours = band_strength(band, rule)
    drawn = band_of_foes(random, rule, ours * exp(random.uniform(-SPREAD, SPREAD)), country)
    foes = [each.sheet for each in drawn.foes]
    scenario = with_foes(generate(seed, country, Goal.DEFEAT), drawn.foes)
    scenario = regrouped(scenario, Side.A, [recruit(each.name, each, Side.A) for each in band])
    battle = Battle(scenario, (rule, rule), random.getrandbits(32), computer=tuple(Side))
    verdict = Match(battle, {side: make_player("normal", seed) for side in Side}).play_out()
    return Trial(
        law.id,
        drawn.theme,
        band_strength(foes, rule) / ours,
        [measures(each, rule) for each in band],
        [measures(each, rule) for each in foes],
        0.5 if verdict.winner is None else float(verdict.winner is Side.A),
        verdict.rounds,
    )


def fitted(trials: Sequence[Trial]) -> Measures:
    """By logistic regression on the log of the two sides' ratio. The first two weights add up to 1."""
    won = np.array([each.won for each in trials])
    sides = [(np.array(each.band, float), np.array(each.foes, float)) for each in trials]

    def surprise(guess: np.ndarray) -> float:
        slope, weights = guess[0], guess[1:]
        lead = slope * np.log([np.exp(a @ weights).sum() / np.exp(b @ weights).sum() for a, b in sides])
        return float((np.logaddexp(0, lead) - won * lead).sum())

    def whole(guess: np.ndarray) -> np.ndarray:
        return np.insert(guess, 2, 1 - guess[1])

    best = minimize(lambda guess: surprise(whole(guess)), [5, WEIGHTS.harm, *WEIGHTS[2:]]).x
    return Measures(*(round(float(each), 2) for each in whole(best)[1:]))


def row(label: str, trials: Sequence[Trial]) -> str:
    cells = []
    for low, high in pairwise(EDGES):
        won = [each.won for each in trials if low <= each.ratio < high]
        cells.append(f"{np.mean(won):4.0%} of {len(won):<3}" if won else " " * 11)
    right = np.mean([each.won == (each.ratio < 1) for each in trials])
    draws = sum(each.won == 0.5 for each in trials)
    return f"{label:15} {' '.join(cells)} {right:6.0%} {draws:6} {np.mean([t.rounds for t in trials]):6.1f}"


def table(trials: Sequence[Trial]) -> str:
    heads = " ".join(f"{f'from {low}':11}" for low in EDGES[:-1])
    title = "Battles won by the band, by the foes' strength over its own"
    lines = [title, f"{'':15} {heads}  right  draws rounds"]
    for key in ("law", "theme"):
        labels = sorted({getattr(each, key) for each in trials})
        lines += [row(label, [t for t in trials if getattr(t, key) == label]) for label in labels] + [""]
    return "\n".join([*lines, row("all", trials)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--battles", type=int, default=40, help="under each law")
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    parser.add_argument("--fit", action="store_true")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.battles)
    trials = [trial(law, seed) for seed in seeds for law in laws().values()]
    print(table(trials))
    if asked.fit:
        print(fitted(trials))


if __name__ == "__main__":
    main()
