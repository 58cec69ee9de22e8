import pytest

from gambeson.files.sheets import load_fighter
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.ui.words.origins import origin
from gambeson.ui.words.phrases import plain
from tests.drawn import sheet


def told(formula, **fields):
    fighter = sheet(numbers={"classic": {"ac": formula}}, **fields)
    return origin(find_rule("classic").numbers(fighter), "ac").splitlines()


def test_a_table_shows_only_the_entry_that_applies():
    assert told("by_armor(plate=10 + T, other=S)", armor="plate")[:3] == [
        "AC = 10 + T",
        "= 10 + 4 = 14",
        "By armor: plate",
    ]


def test_a_condition_shows_only_the_branch_taken():
    assert told("12 if S else 9 - T", armor="plate")[:2] == [
        "AC = 9 \N{MINUS SIGN} T",
        "= 9 \N{MINUS SIGN} 4 = 5",
    ]


@pytest.mark.parametrize("fighter", ["knight", "goblin", "dragon"])
def test_every_number_of_every_rule_is_worked_through_to_its_value(fighter):
    for rule in all_rules():
        numbers = rule.numbers(load_fighter(fighter))
        for name in rule.named_numbers:
            working = origin(numbers, name).splitlines()[:2]
            assert any(line.endswith(f"= {plain(numbers[name])}") for line in working)
