import pytest

from gambeson.lab.words.formulas import in_words
from gambeson.lab.words.harm import harm_of
from gambeson.lab.words.numbers import numbers_of, terms_of
from gambeson.lab.words.page import sections
from gambeson.rules.catalog import all_rules, find_rule


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("3+2*T", "3 + 2 × T"),
        ("10 − (T + M)", "10 - (T + M)"),
        ("3 +\n  2*T", "3 + 2 × T"),
        ("3\u00a0+\u00a0T", "3 + T"),
        ("level/(2*T)", "level / (2 × T)"),
        ("min(12, 2 + T)", "2 + T, at most 12"),
        ("1 + max(0, dex)", "1 + (dex, at least 0)"),
        ("max(str, dex)", "the highest of str and dex"),
        ("ceil(level/2)", "level / 2 rounded up"),
        ("2 if level >= 5 else 1", "2 if level is at least 5, else 1"),
        ("dex if missile else str", "dex with a missile, else str"),
        ("by_armor(none=0, scale=2, chain=2, other=1)", "no armor: 0; scale or chain: 2; others: 1"),
    ],
)
def test_formulas_in_words(formula, words):
    assert in_words(formula) == words


def test_a_replaced_number_is_told_from_the_one_that_formulas_read():
    rule = find_rule("two-rolls", {"defense": "defense + 1"})
    [changed] = [each for each in numbers_of(rule) if each.changed]
    assert (changed.name, changed.words) == ("defense", "usual defense + 1")
    terms = {each.name: each.words for each in terms_of(rule)}
    assert terms["usual defense"] == "10 + guard + dex + 2 × S"
    assert {"guard", "skill", "S", "W", "split"} <= set(terms)


def test_harm_follows_the_rule_and_its_settings():
    assert "nothing, 1d6, 1d6, 2d6" in harm_of(find_rule("classic"))["fall"]
    assert "fight -3 and body -3. Save with dex against 3, 5, 8, 10" in harm_of(find_rule())["fall"]
    assert "in plate, hp -2" in harm_of(find_rule("armor-subtracts"))["blast"]
    assert "in plate, hp -5" in harm_of(find_rule("armor-subtracts", {"absorb": "T/4"}))["blast"]


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_every_rule_has_a_readable_page_under_every_option(rule):
    choices = [{name: value} for name, option in rule.options().items() for value in option.samples]
    for settings in [{}, *choices]:
        page = sections(find_rule(rule.id, settings))
        assert {"Procedure", "Tracks", "Numbers", "Other harm"} <= {each.heading for each in page}
        assert all(text and "by_" not in text for each in page for _, text in each.entries)
