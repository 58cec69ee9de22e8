from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gambeson.dice.exhaustive import chances, examples
from gambeson.dice.notation import d
from gambeson.dice.played import ScriptedDice
from gambeson.dice.readings import Throw

QUESTIONS = {
    "thirds": lambda roll: roll.read(lambda total: total // 3),
    "odd": lambda roll: roll.read(lambda total: total % 2),
    "meets": lambda roll: roll.meets(8),
    "sixes": lambda roll: roll.successes(at_least=6),
    "faces": lambda roll: roll.faces,
    "total": lambda roll: roll.total,
}


@pytest.mark.parametrize(("before", "after"), list(product(QUESTIONS, repeat=2)))
def test_a_band_agrees_with_whatever_else_is_asked_of_the_roll(before, after):
    def procedure(dice):
        roll = dice.roll(d(6, 2), "roll", plus=1)
        return tuple(QUESTIONS[name](roll) for name in (before, "odd", after))

    played = Counter(procedure(ScriptedDice(*faces)) for faces in product(range(1, 7), repeat=2))
    assert chances(procedure) == {result: Fraction(ways, 36) for result, ways in played.items()}


def test_only_distinct_results_branch():
    paths = []
    odds = chances(lambda dice: paths.append(0) or dice.roll(d(100), "roll").read(lambda n: n % 11 == 0))
    assert (len(paths), odds[True]) == (2, Fraction(9, 100))


def test_an_example_of_a_band_lies_in_it():
    for odd, (_, [(_, [known])]) in examples(lambda dice: QUESTIONS["odd"](dice.roll(d(6), "roll"))).items():
        assert {total % 2 for total in range(known.low, known.high + 1)} == {odd}


def test_each_exploding_die_is_marked():
    assert str(Throw((8, 6, 6), explodes=True)) == "1d8!+2d6!"
