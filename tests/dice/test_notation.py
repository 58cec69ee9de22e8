import pytest

from gambeson.dice.notation import CHAIN, Handful, d, parse_dice
from gambeson.errors import BadInput


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d8", d(8)),
        ("D8", d(8)),
        (" 2d6 ", d(6, 2)),
        ("1d8 + 1", Handful((8,), 1)),
        ("1d4+1d12", Handful((12, 4))),
        ("1d6-1", Handful((6,), -1)),
        ("3", Handful((), 3)),
    ],
)
def test_notation_is_read(text, expected):
    assert parse_dice(text) == expected
    assert parse_dice(str(expected)) == expected


@pytest.mark.parametrize("text", ["", "d", "2d", "1d0", "0d6", "101d6", "1d6-1d4", "1d6 2", "sword", "1d6+"])
def test_bad_notation_is_quoted_back(text):
    with pytest.raises(BadInput, match=repr(text).replace("+", r"\+")):
        parse_dice(text)


def test_the_chain_stops_at_both_ends_and_leaves_other_dice_alone():
    assert str(d(12).stepped(1)) == "1d12+1"
    assert d(12, 2).stepped(3) == CHAIN[-1]
    assert d(3).stepped(-5) == Handful((), 1)
    assert d(6, 3).stepped(1) == d(6, 3)
