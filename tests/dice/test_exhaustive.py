from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gambeson.dice.exhaustive import chances, questions
from gambeson.dice.notation import Handful, d
from gambeson.dice.played import ScriptedDice, SeededDice
from gambeson.dice.roll import EndlessDice


def by_brute_force(procedure, sides):
    """The slow, obvious way: play the procedure with every possible script."""
    scripts = list(product(*(range(1, each + 1) for each in sides)))
    results = Counter(procedure(ScriptedDice(*faces)) for faces in scripts)
    return {result: Fraction(count, len(scripts)) for result, count in results.items()}


def bands(dice):
    roll = dice.roll(d(20), "", plus=3, edge=1, bounds=(2, 20))
    return roll.meets(12), roll.meets(30), roll.meets(-4), roll.shows(19)


def pool(dice):
    roll = dice.roll(d(6, 4), "")
    successes = roll.scored(lambda face: max(0, face - 4))
    return (successes.total, roll.meets(14)) if successes.meets(2) else roll.shows(8)


def highest_of_the_worse_throw(dice):
    roll = dice.roll(Handful((4, 3), 1), "", edge=-1)
    return roll.highest(up_to=3), roll.total


def best_two_of_three(dice):
    return dice.roll(d(6, 2), "", edge=1, spare_die=True).total


def worst_two_of_three(dice):
    return dice.roll(d(6, 2), "", edge=-1, spare_die=True).meets(7)


def opposed(dice):
    return dice.check(6, at_least=dice.roll(d(8), "").total, label="")


@pytest.mark.parametrize(
    ("procedure", "sides"),
    [
        (bands, [20, 20]),
        (pool, [6] * 4),
        (highest_of_the_worse_throw, [4, 3, 4, 3]),
        (best_two_of_three, [6] * 3),
        (worst_two_of_three, [6] * 3),
        (opposed, [8, 6]),
    ],
)
def test_exact_odds_equal_playing_every_script(procedure, sides):
    assert chances(procedure) == by_brute_force(procedure, sides)


def test_only_answers_branch():
    runs = []

    def procedure(dice):
        dice.roll(d(12, 5), "never read")
        runs.append(dice.check(20, at_least=11, label=""))
        return runs[-1]

    assert chances(procedure) == {True: Fraction(1, 2), False: Fraction(1, 2)}
    assert len(runs) == 2


def test_questions_say_what_the_die_must_show():
    [question] = questions(lambda dice: dice.check(20, at_least=15, plus=4, label="guard"))
    assert (question.label, question.needed) == ("guard", 11)


def test_rolling_without_end_is_stopped():
    def exploding(dice):
        while dice.check(6, at_least=1, label=""):
            pass

    for attempt in (lambda: chances(exploding), lambda: exploding(SeededDice(1))):
        with pytest.raises(EndlessDice):
            attempt()
