"""Rolls under a number, exploding dice and counted successes, against icepool."""

from fractions import Fraction

import icepool
import pytest

from gambeson.dice.exhaustive import chances, questions
from gambeson.dice.exploding import depth
from gambeson.dice.loading import loadings
from gambeson.dice.notation import Handful, d
from gambeson.dice.played import Need, ScriptedDice, SeededDice
from gambeson.dice.roll import Asked
from gambeson.errors import BadInput


def odds(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def exploding(sides):
    return icepool.d(sides).explode(depth=depth(sides))


@pytest.mark.parametrize(("edge", "keep"), [(0, None), (1, "highest"), (-1, "lowest")])
def test_a_roll_under_a_number(edge, keep):
    die = getattr(3 @ icepool.d6, keep)(2) if keep else 3 @ icepool.d6
    assert chances(lambda dice: dice.roll(d(6, 3), "", plus=2, edge=edge).at_most(12)) == odds(die + 2 <= 12)


def test_a_roll_under_keeps_within_its_bounds_and_is_recorded_as_one():
    def attack(dice):
        return dice.roll(d(6, 3), "attack", bounds=(4, 16)).at_most(19)

    dice = ScriptedDice(6, 6, 5)
    assert not attack(dice)
    assert dice.gather()[0].needs == (Need(19, 16, False, asked=Asked.AT_MOST),)
    assert [(each.asked, each.needed) for each in questions(attack)] == [(Asked.AT_MOST, 16)]


@pytest.mark.parametrize(
    ("sides", "how", "model"),
    [
        ((6,), {}, lambda: exploding(6)),
        ((8, 4), {}, lambda: exploding(8) + exploding(4)),
        ((6, 6), {"edge": 1}, lambda: (2 @ exploding(6)).highest(2)),
        ((10,), {"edge": -1}, lambda: exploding(10).lowest(2)),
        ((6, 6), {"edge": 1, "spare_die": True}, lambda: exploding(6).highest(3, 2)),
        ((4, 4), {"edge": -1, "spare_die": True}, lambda: exploding(4).lowest(3, 2)),
    ],
)
def test_exploding_dice(sides, how, model):
    def roll(dice):
        return dice.roll(Handful(sides, 1), "", explodes=True, **how)

    die = model() + 1
    assert chances(lambda dice: roll(dice).total) == odds(die)
    assert chances(lambda dice: roll(dice).meets(14)) == odds(die >= 14)
    for total, loading in loadings(lambda dice: min(roll(dice).total, 30)).items():
        dice = ScriptedDice(*loading.faces)
        assert (min(roll(dice).total, 30), list(dice.faces)) == (total, [])


def test_a_hundred_dice_are_stopped_less_than_once_in_a_million():
    assert all(Fraction(100, sides ** (depth(sides) + 1)) < Fraction(1, 10**6) for sides in range(2, 101))


def test_play_stops_where_the_odds_do():
    dice = SeededDice(1)
    dice.loaded = (6,) * 20
    most = max(chances(lambda dice: dice.roll(d(6), "", explodes=True).total))
    assert dice.roll(d(6), "", explodes=True).total == most == 66
    assert dice.roll(Handful((1,)), "", explodes=True).total == 1


def test_each_die_explodes_before_the_next_is_thrown():
    dice = ScriptedDice(8, 8, 1, 3, 2, 4, 1)
    roll = dice.roll(Handful((8, 4)), "", explodes=True, edge=1)
    assert (roll.total, roll.faces) == (20, (8, 8, 3, 1))
    [record] = dice.gather()
    assert (record.thrown, record.sides, record.set_aside) == ((8, 4), (8, 8, 8, 4), [(8, 2), (4, 4), (4, 1)])


def test_the_faces_of_exploding_dice_add_up_to_their_total():
    assert chances(lambda dice: sum(dice.roll(d(4, 2), "", explodes=True).faces)) == odds(2 @ exploding(4))


@pytest.mark.parametrize("count", [0, 1, 20])
def test_counted_successes(count):
    def hits(explodes):
        return chances(
            lambda dice: dice.roll(Handful((10,) * count), "", explodes=explodes).successes(at_least=8)
        )

    again = exploding(10).map(lambda total: total // 10 + (total % 10 >= 8))
    assert hits(explodes=False) == odds(count @ (icepool.d10 >= 8).if_else(1, 0))
    assert hits(explodes=True) == odds(count @ again)


def test_a_large_pool_may_have_a_spare_die():
    found = chances(lambda dice: dice.roll(d(6, 20), "", edge=1, spare_die=True).successes(at_least=5))
    assert found == odds((icepool.d6 >= 5).if_else(1, 0).highest(21, 20))


def test_successes_are_recorded_as_counted():
    dice = ScriptedDice(6, 2, 5)
    assert dice.roll(d(6, 3), "").successes(at_least=5) == 2
    assert dice.gather()[0].needs == (Need(5, 5, True, 2, Asked.SUCCESSES),)


def test_too_many_exploding_dice_to_add_up_are_refused():
    with pytest.raises(BadInput, match="100 exploding dice"):
        chances(lambda dice: dice.roll(d(6, 100), "", explodes=True).total)


def test_the_sixes_and_the_ones_of_one_pool():
    def both(dice):
        roll = dice.roll(d(6, 12), "")
        return roll.successes(at_least=6), roll.successes(at_most=1)

    pool = 12 @ icepool.d6.map(lambda face: icepool.Vector((int(face == 6), int(face == 1))))
    assert chances(both) == {tuple(counts): chance for counts, chance in odds(pool).items()}
