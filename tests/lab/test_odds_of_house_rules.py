"""What `odds` shows of a designer's own weapons, state and dice."""

from fractions import Fraction

import pytest

import gambeson
from gambeson.cli.odds_table import print_odds

RULE = '''
from gambeson.house import Condition, Result, Role, Rule, d

FATIGUE = "fatigue"


class Reeling(Condition):
    """It is easier to hit."""

    most = 2


class Nerves(Rule):
    """Roll a d20 under 10, or more against a target that reels or is stressed."""

    def formulas(self):
        return {"hp": "200"}

    def strike(self, blow, dice):
        skill = 10 + 5 * blow.target_has(Reeling) + blow.state["dread"] - blow.attacker_state["doubt"]
        if not dice.roll(d(20), "attack").at_most(skill):
            return blow.ends(Result.MISSED).changing(FATIGUE, 1, to=Role.ATTACKER)
        damage = dice.roll(blow.weapon.damage, "damage", explodes=True).total
        return blow.deals(damage, state=blow.state.plus("stress", 1)).giving(Reeling)
'''
TROLL = """
name = "Troll"
attacks = ["bite", "claw"]
weapons = [
  { name = "claw", damage = "2d6", kind = "slashing" },
  { name = "bite", damage = "1d4", kind = "piercing" },
]
"""


@pytest.fixture
def odds(tmp_path):
    (tmp_path / "nerves.py").write_text(RULE)
    (tmp_path / "troll.toml").write_text(TROLL)
    return lambda **how: gambeson.odds(tmp_path / "troll.toml", "knight", tmp_path / "nerves.py", **how)


def test_the_weapon_is_that_of_the_first_attack_unless_another_is_named(odds):
    bite, claw = odds(), odds(weapon="Claw")
    assert (bite["weapon"], bite["outcomes"][1]["target"]) == ("bite", {"hp": 199})
    assert (claw["weapon"], claw["outcomes"][1]["target"]) == ("claw", {"hp": 198})


def test_a_rules_own_state_is_in_every_outcome(odds):
    miss, hit = odds()["outcomes"][:2]
    assert (miss["target_state"], miss["attacker_state"]) == ({"reeling": 0, "stress": 0}, {"fatigue": 1})
    assert (hit["target_state"], hit["attacker_state"]) == ({"reeling": 1, "stress": 1}, {"fatigue": 0})


def test_a_rules_own_state_can_be_set(odds):
    document = odds(target={"Reeling": 1, "dread": 2}, attacker={"doubt": 1, "fatigue": 3})
    miss = document["outcomes"][0]
    assert (Fraction(miss["p"]), miss["attacker_state"]) == (Fraction(4, 20), {"doubt": 1, "fatigue": 4})
    assert document["rolls"] == [
        {"label": "attack", "by": "attacker", "dice": "1d20", "test": "at_most", "numbers": [16]}
    ]


@pytest.mark.parametrize(
    ("how", "complaint"),
    [
        ({"weapon": "tail"}, "unknown weapon of Troll 'tail'; choose from claw, bite"),
        ({"target": {"stres": 1}}, "did you mean 'stress'"),
        ({"target": {"reeling": 3}}, "from 0 to 2"),
        ({"attacker": {"doubt": -1}}, "from 0 to"),
    ],
)
def test_unknown_names_and_impossible_counts_are_refused(odds, how, complaint):
    with pytest.raises(gambeson.BadInput, match=complaint):
        odds(**how)


def test_a_condition_that_changes_nothing_is_named():
    [warning] = gambeson.odds("ogre", "knight", "classic", target={"bleeding": 1})["warnings"]
    assert warning.startswith("--target bleeding has no effect")


def test_a_long_table_is_folded_unless_all_is_asked_for(odds, capsys):
    document = odds(weapon="claw")
    print_odds(document, every_row=False)
    text = capsys.readouterr().out
    assert "needs 10 or less" in text
    assert "hp 68 to 198 (mean 191.6), reeling 1, stress 1" in text
    print_odds(document, every_row=True)
    assert capsys.readouterr().out.count("\nwounded") == len(document["outcomes"]) - 1


def test_a_prone_target_is_easier_to_hit():
    standing, prone = (gambeson.odds("ogre", "knight", "classic", target={"prone": n}) for n in (0, 1))
    assert Fraction(prone["outcomes"][0]["p"]) < Fraction(standing["outcomes"][0]["p"])
