"""`gambeson odds` equals an independent model, fraction for fraction. Set GAMBESON_CASES for a longer run."""

import os

import pytest

from gambeson.rules.catalog import all_rules
from tests.rules.random_attacks import by_game, by_model, random_case
from tests.rules.reference.book import MODELS

CASES = int(os.environ.get("GAMBESON_CASES", "30"))


def test_every_rule_has_a_model():
    assert {rule.id for rule in all_rules()} == set(MODELS)


@pytest.mark.parametrize("rule", MODELS)
def test_odds_equal_the_reference(rule, tmp_path):
    for seed in range(CASES):
        case = random_case(rule, seed)
        assert by_game(case, tmp_path) == by_model(case), f"seed {seed}\n{case}"
