from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gambeson.dice.exhaustive import chances
from gambeson.dice.notation import d, parse_dice
from gambeson.dice.played import ScriptedDice
from gambeson.dice.roll import EndlessDice


def faces_first(roll):
    return roll.faces, roll.meets(6), roll.scored(lambda face: face % 2).total, roll.total


def faces_last(roll):
    return roll.meets(6), roll.highest(2), roll.scored(lambda face: face > 2).faces, roll.total


@pytest.mark.parametrize("read", [faces_first, faces_last])
@pytest.mark.parametrize(
    ("notation", "edge", "spare_die"),
    [("2d6", 0, False), ("1d4+2d3+1", 0, False), ("2d4", 1, False), ("2d3", -1, False), ("2d4", 1, True)],
)
def test_the_faces_in_exact_odds_are_those_of_play(read, notation, edge, spare_die):
    handful = parse_dice(notation)

    def procedure(dice):
        return read(dice.roll(handful, "test", edge=edge, spare_die=spare_die))

    thrown = handful.sides + (handful.sides[:1] if spare_die else handful.sides * abs(edge))
    played = Counter(
        procedure(ScriptedDice(*faces)) for faces in product(*(range(1, sides + 1) for sides in thrown))
    )
    assert chances(procedure) == {each: Fraction(ways, played.total()) for each, ways in played.items()}


def test_a_pool_of_ten_dice_can_be_read_face_by_face():
    odds = chances(lambda dice: dice.roll(d(6, 10), "pool").faces.count(6))
    assert odds[0] == Fraction(5, 6) ** 10


def test_too_many_sets_of_faces_are_refused():
    with pytest.raises(EndlessDice, match="too many to count"):
        chances(lambda dice: dice.roll(d(6, 100), "pool").faces)
