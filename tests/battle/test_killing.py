import pytest

from gambeson.battle.choice import DECLINE
from gambeson.battle.commands import Answer
from gambeson.battle.components import Fate
from gambeson.rules.catalog import find_rule
from tests import orders
from tests.battle.play import KILL, play, who
from tests.drawn import battle, sheet

APART = "a> n< . . . o<"


def test_the_last_wound_kills():
    fight = battle(
        APART,
        12,
        rule=find_rule("wound-reduction", {"initiative": False, "hp": 1}),
        sheets={"a": sheet("greataxe")},
    )
    play(fight, orders.strike(1, 2))
    assert who(fight, 2).gone.fate is Fate.DEAD


@pytest.mark.parametrize(
    ("faces", "answer", "fates"), [((6, 1), DECLINE, (None, Fate.DEAD)), ((1, 6), DECLINE, (Fate.DEAD, None))]
)
def test_the_loser_of_a_duel_of_minds_is_dead(faces, answer, fates):
    fight = battle("b> . . . " + APART, *faces, rule="battle-in-the-mind")
    play(fight, orders.strike(1, 3), Answer(answer))
    assert tuple(who(fight, each).gone and who(fight, each).gone.fate for each in (1, 3)) == fates


def test_a_blow_that_is_no_duel_of_minds_only_puts_out():
    fight = battle("a> n< o<", *KILL, rule="battle-in-the-mind")
    play(fight, orders.strike(1, 2))
    assert who(fight, 2).gone.fate is Fate.OUT
