"""Damage, and the odds of what is not a plain attack. The wanted figures are worked out by hand."""

from fractions import Fraction
from math import sqrt

import pytest

import gambeson
from gambeson.battle.action import move_kinds
from gambeson.cli.odds_table import print_odds
from gambeson.rules.catalog import all_rules

EVEN = {"crit": False, "attack": 0, "ac": 11, "hp": 20}  # half of all attacks hit


@pytest.fixture
def sheet(tmp_path):
    def sheet(text=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.toml"
        path.write_text(f'name = "Ada"\n{text}')
        return path

    return sheet


def total(document):
    return sum(Fraction(each["p"]) for each in document["outcomes"])


def test_damage_has_a_mean_a_spread_and_a_mean_for_the_round(sheet):
    twice = sheet('weapon = "dagger"\nattacks = 2')
    found = gambeson.odds(twice, sheet(), "classic", settings=EVEN)
    square = (1 + 4 + 9 + 16) / 8
    wanted = pytest.approx((1.25, sqrt(square - 1.25**2), 2.5))
    assert (found["damage_mean"], found["damage_sd"], found["damage_round"]) == wanted

    (row,) = gambeson.compare(twice, rules="classic", settings=EVEN | {"hp": 1})["rows"]
    assert tuple(row["measures"][f"damage_{key}_a"] for key in ("mean", "sd", "round")) == wanted


@pytest.mark.parametrize(("levels", "mean", "words"), [(1, 0, "1 level "), (4, 7, "4 levels")])
def test_a_fall_is_told_by_its_height_since_the_rule_chooses_the_dice(sheet, capsys, levels, mean, words):
    found = gambeson.odds(sheet(), rule="classic", fall=levels)
    print_odds(found, every_row=False)
    assert found["damage_mean"] == mean and f"falls {words}" in capsys.readouterr().out


def test_a_dodged_blast_is_halved(sheet):
    found = gambeson.odds(sheet(), rule="classic", blast="1d4")
    assert found["damage_mean"] == pytest.approx(11 / 20 * 2.5 + 9 / 20 * 1)


def test_a_fighters_own_breath_is_found():
    found = gambeson.odds("dragon", "knight", "classic", blast="breath")
    assert (found["kind"], found["attacker_name"], total(found)) == ("breath", "Dragon", 1)


@pytest.mark.parametrize("rule", [each.id for each in all_rules()])
def test_every_rule_answers(rule):
    for asked in ({"fall": 1}, {"blast": "1d4"}, {"move": "bash"}, {"move": "shove"}):
        assert total(gambeson.odds("knight", "goblin-runt", rule, **asked)) == 1


@pytest.mark.parametrize("move", move_kinds())
def test_every_move_can_be_tried(sheet, move):
    weapon = "longbow" if move in ("watch", "pin-down", "sidearm") else "spear"
    shield = "true" if weapon == "spear" else "false"
    user = sheet(f'weapon = "{weapon}"\nshield = {shield}\nsize = "large"\nmoves = ["{move}"]')
    found = gambeson.odds(user, sheet(), "classic", move=move)
    assert (found["move"], total(found)) == (move, 1)


def test_a_bash_pushes_whoever_it_leaves_standing():
    found = gambeson.odds("knight", "goblin", "classic", move="bash")
    (push,) = found["follows"]
    assert push["what"] == "Target is pushed 1 cell" and Fraction(push["p"]) == 1 - Fraction(found["p_out"])


def test_a_throw_does_damage_and_a_shove_none():
    thrown = gambeson.odds("ogre", "spearman", "classic", move="hurl")
    won = sum(Fraction(each["p"]) for each in thrown["outcomes"] if each["result"] == "won")
    assert 0 < won < 1 and thrown["damage_mean"] == pytest.approx(won * 2.5)
    assert gambeson.odds("ogre", "spearman", "classic", move="shove")["damage_mean"] is None


@pytest.mark.parametrize(
    ("asked", "complaint"),
    [
        ({"fall": 1, "blast": "1d6"}, "cannot be tried together"),
        ({"fall": 1, "mod": 2}, "cannot take --mod"),
        ({"fall": 0}, "levels of a fall"),
        ({"blast": "breath"}, "has no blast or breath"),
        ({"move": "hurl"}, "does not have the move hurl"),
        ({"move": "bsah"}, "did you mean 'bash'"),
        ({"move": "bash", "settings": {"moves": False}}, "moves=false"),
        ({"b": None}, "needs an attacker and a target"),
    ],
)
def test_what_cannot_be_tried_is_refused(asked, complaint):
    with pytest.raises(gambeson.BadInput, match=complaint):
        gambeson.odds(**{"a": "knight", "b": "goblin", "rule": "classic"} | asked)
