from fractions import Fraction

import pytest

import gambeson
from gambeson.files.rule_choice import RuleChoice
from gambeson.rules.catalog import DEFAULT_RULE, all_rules


def chance(document, **wanted):
    return sum(Fraction(each["p"]) for each in document["outcomes"] if wanted.items() <= each.items())


@pytest.fixture
def pair(tmp_path):
    """A longsword at +0 against ac 16, with 9 hp."""
    (tmp_path / "a.toml").write_text('name = "A"\nclass = "sage"\nweapon = "longsword"')
    (tmp_path / "b.toml").write_text('name = "B"\narmor = "scale"\nshield = true')
    return tmp_path / "a.toml", tmp_path / "b.toml"


def test_the_mean_damage_of_a_worked_example(pair):
    outcomes = gambeson.odds(*pair, "classic", settings={"crit": False})["outcomes"]
    assert sum(Fraction(each["p"]) * (9 - each["target"]["hp"]) for each in outcomes) == Fraction("1.125")


@pytest.mark.parametrize(
    ("changes", "twentieths"),
    [
        ({}, 5),
        ({"mod": 3}, 8),
        ({"rear": True}, 7),
        ({"settings": {"ac": "10 + T"}}, 9),
        ({"settings": {"ac": 5}, "settings_b": {"ac": 19}}, 2),
    ],
)
def test_position_and_settings_change_the_chance_to_wound(pair, changes, twentieths):
    assert chance(gambeson.odds(*pair, "classic", **changes), result="wounded") == Fraction(twentieths, 20)


def test_range_is_advantage_or_disadvantage():
    close, medium, long = (
        chance(gambeson.odds("archer", "knight", "classic", range=band), result="wounded")
        for band in ("close", "medium", "long")
    )
    assert (close, long) == (1 - (1 - medium) ** 2, medium**2)


def test_tracks_start_where_they_are_put(pair):
    document = gambeson.odds(*pair, "classic", target={"hp": 1}, attacker={"hp": 2})
    assert chance(document, target={"hp": 0}, target_status="out", attacker={"hp": 2}) == Fraction(1, 4)


@pytest.mark.parametrize("rule", [rule.id for rule in all_rules()])
def test_outcomes_are_distinct_and_sum_to_one(rule):
    document = gambeson.odds("barbarian", "knight", rule)
    assert chance(document) == 1
    assert len({str(each | {"p": ""}) for each in document["outcomes"]}) == len(document["outcomes"])


def test_each_fighter_has_the_tracks_of_its_own_rule():
    outcome = gambeson.odds("knight", "ogre", "classic", rule_b="wound-reduction")["outcomes"][0]
    assert (list(outcome["attacker"]), list(outcome["target"])) == (["hp"], ["hp", "wounds"])


@pytest.mark.parametrize(
    ("tracks", "complaint"),
    [
        ({"hp": 10}, "hp must be a whole number from 0 to 9"),
        ({"hp": -1}, "from 0 to 9"),
        ({"hp": 0}, "already out"),
        ({"hps": 1}, "did you mean 'hp'"),
    ],
)
def test_impossible_tracks_are_bad_input(pair, tracks, complaint):
    with pytest.raises(gambeson.BadInput, match=complaint):
        gambeson.odds(*pair, "classic", target=tracks)


@pytest.mark.parametrize(
    ("choice", "suggested", "expected"),
    [
        (RuleChoice(), (), (DEFAULT_RULE, DEFAULT_RULE)),
        (RuleChoice(), ("classic", "opposed"), ("classic", "opposed")),
        (RuleChoice("Two Rolls"), ("classic", "opposed"), ("two-rolls", "two-rolls")),
        (RuleChoice(rule_b="opposed"), ("classic",), ("classic", "opposed")),
    ],
)
def test_flags_outrank_the_map(choice, suggested, expected):
    assert tuple(rule.id for rule in choice.rules(*suggested)) == expected


def test_a_side_with_its_own_rule_does_not_share_settings():
    first, second = RuleChoice("classic", "classic", {"crit": False}).rules()
    assert (first.settings, second.settings) == ({"crit": False}, {})
