"""The exact duel against seeded battles of plain strikes in the real Battle.

GAMBESON_DUEL_BATTLES=2000 fights more of them. With `-s`, each disagreement is printed in standard errors.
"""

import os
from collections import Counter
from dataclasses import replace
from math import sqrt
from statistics import NormalDist, fmean

import pytest
from scipy.stats import binomtest

from gambeson.battle.battle import Battle
from gambeson.battle.choice import DECLINE, Asking
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.dice.played import SeededDice
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.playing import play
from gambeson.lab.duels.solving import solve
from gambeson.rules.aftermath import needs_grid
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import condition_kinds
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Situation
from tests.drawn import scenario
from tests.lab.hooked import BOUTS, GUARD, OWN_KINDS, THIEF, causing
from tests.lab.slow_duel import first_rounds
from tests.orders import stand, strike

BATTLES = int(os.environ.get("GAMBESON_DUEL_BATTLES", "40"))
MOST_ERRORS = 4
ROUNDS = 1000


def under(rule_id, a=GUARD, b=THIEF, **settings):
    rule = find_rule(rule_id, {"initiative": False} | settings)
    aimed = Situation(m=rule.aim_bonus())  # neither ever moves
    return Bout(Combatant.fresh(a, rule), Combatant.fresh(b, rule), (aimed, aimed))


# A short run holds their battles to played duels, which test_duels.py holds to the exact ones.
BOOK = {rule.id: under(rule.id) for rule in all_rules()}
CASES = {
    **(BOOK if "GAMBESON_DUEL_BATTLES" in os.environ else {}),
    **BOUTS,
    "rust-lurker": under("two-rolls", load_fighter("knight"), load_fighter("rust-lurker")),
    "rust on splintering armor": under("splinter", b=replace(THIEF, traits=("rusts",))),
    "regenerating wounds": under("wound-reduction", replace(GUARD, traits=("regenerates",))),
    "prone is worth more": Bout(
        *(Combatant.fresh(each, type(causing(Effect.STUMBLE))({"prone": 5})) for each in (GUARD, THIEF))
    ),
}


def fought(bout, seed):
    """On two cells, so that lost gear lies where it falls, and with the d6 that a duel assumes."""
    field = scenario("a> n<", {"a": bout.a.sheet, "n": bout.b.sheet}, rounds=ROUNDS)
    placements = tuple(each._replace(tracks=((LUCK, USUAL_LUCK),)) for each in field.placements)
    battle = Battle(replace(field, placements=placements), (bout.a.rule, bout.b.rule), seed)
    while not (progress := battle.view.progress).verdict:
        if choice := progress.choice:
            battle.execute(Answer(choice.options[0] if choice.asking is Asking.DEFENSE else DECLINE))
            continue
        me, foe = (1, 2) if progress.turn is Side.A else (2, 1)
        allowed = (each for each in (strike(me, foe), stand(me)) if not check(battle.view, each))
        battle.execute(next(allowed, EndTurn(progress.turn)))
    return battle


def errors(count, trials, chance):
    """How far a count is from its chance, as a normal deviate. The exact test holds for rare endings too."""
    p = binomtest(count, trials, min(1, chance)).pvalue
    return -NormalDist().inv_cdf(max(p / 2, 1e-300))


@pytest.fixture(autouse=True)
def _own_conditions_and_no_stalemate(monkeypatch):
    for kind in OWN_KINDS:
        monkeypatch.setitem(condition_kinds(), kind.id, kind)
    monkeypatch.setattr("gambeson.battle.systems.victory.QUIET_ROUNDS", ROUNDS)


@pytest.mark.parametrize("case", CASES)
def test_the_exact_duel_agrees_with_battles(case):
    bout = CASES[case]
    exact, verdicts = (
        solve(bout),
        [fought(bout, f"{case} {seed}").view.progress.verdict for seed in range(BATTLES)],
    )
    assert exact.exact and not exact.endless
    wins = Counter(each.winner for each in verdicts)
    chances = {Side.A: exact.win_a, Side.B: exact.win_b, None: exact.both_fall}
    off = [errors(wins[winner], BATTLES, chance) for winner, chance in chances.items()]
    variance = sum(p * (length - exact.mean_rounds) ** 2 for length, p in enumerate(exact.rounds, 1))
    longer = fmean(each.rounds for each in verdicts) - exact.mean_rounds
    off.append(abs(longer) / (sqrt(variance / BATTLES) + 1e-9))
    print(f"\n{max(off):.2f} standard errors: {case}")
    assert max(off) <= MOST_ERRORS


@pytest.mark.parametrize("case", [*BOOK, *BOUTS])
def test_a_played_duel_is_the_battle_of_the_same_dice(case):
    """Far sharper than any statistics: both must throw the same dice in the same order."""
    bout = (BOOK | BOUTS)[case]
    for seed in range(BATTLES // 8):
        *_, last = play(bout, SeededDice(seed))
        view = fought(bout, seed).view
        assert view.progress.verdict.rounds == last.round
        assert [each.combatant.state for each in view.fighters.values()] == [
            each.state for each in last.after
        ]


@pytest.mark.parametrize("case", BOUTS)
def test_the_chain_agrees_with_the_slow_way(case):
    assert [*solve(BOUTS[case]).rounds, 0, 0][:3] == pytest.approx(first_rounds(BOUTS[case], 3), abs=1e-12)


@pytest.mark.parametrize("effect", [each for each in Effect if needs_grid(each)])
def test_an_effect_that_needs_the_grid_changes_no_duel(effect):
    plain, caused = (
        solve(Bout(Combatant.fresh(GUARD, rule), Combatant.fresh(THIEF, rule)))
        for rule in (causing(), causing(effect))
    )
    assert caused.rounds == pytest.approx(plain.rounds)
    assert {each.effect for each in caused.sightings} == {effect}
