from fractions import Fraction

import pytest

import gambeson
from gambeson.dice.exhaustive import chances
from gambeson.dice.notation import d


def test_pairs_that_mean_the_same_keep_the_odds_of_following_each():
    def meaning(one, other):
        return one + max(0, other), min(one, 7)

    def procedure(together):
        def throw(dice):
            one, other = dice.roll(d(6, 2), "one", plus=1), dice.roll(d(4, 2), "other", plus=-4)
            high = one.meets(6)
            return high, meaning(*(one.totals_with(other, meaning) if together else (one.total, other.total)))

        return throw

    assert chances(procedure(True)) == chances(procedure(False))


@pytest.mark.parametrize("rule", ["classic", "fight-points"])
def test_the_criticals_of_the_largest_weapon_can_be_counted(tmp_path, rule):
    sheet = tmp_path / "titan.toml"
    sheet.write_text('name = "Titan"\nweapon = { damage = "100d6" }')
    outcomes = gambeson.odds(str(sheet), "knight", rule=rule)["outcomes"]
    assert sum(Fraction(each["p"]) for each in outcomes) == 1
