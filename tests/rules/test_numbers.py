import pytest

from gambeson.errors import BadInput
from gambeson.rules.catalog import find_rule
from gambeson.rules.formula import formula
from gambeson.rules.sheet import Calling, Size
from gambeson.rules.terms import terms_of
from tests.drawn import sheet

KNIGHT = sheet(armor="plate", shield=True, level=3, strength=2, con=1)


def test_the_terms_of_a_knight():
    expected = {"skill": 3, "guard": 2, "attack": 5, "defense": 14, "plating": 18, "ac": 20, "armor12": 10}
    expected |= {"soak": 3, "body": 8, "fight": 10, "hp": 18, "heft": 4}
    assert {name: terms_of(KNIGHT)[name] for name in expected} == expected
    assert terms_of(KNIGHT, rear=True)["ac"] == 18


def test_the_terms_of_other_classes():
    ogre = terms_of(sheet(calling=Calling.MONSTER, level=4, size=Size.LARGE, strength=3))
    assert (ogre["guard"], ogre["body"], ogre["fight"]) == (0, 23, 4)
    assert terms_of(sheet("longbow", calling=Calling.ROGUE, level=3, dex=2, strength=5))["attack"] == 4
    assert terms_of(sheet(calling=Calling.SAGE, level=2, con=-4))["fight"] == 1


@pytest.mark.parametrize(
    ("text", "value"),
    [("7/2", 3), ("-7/2", -4), ("ceil(7/2)", 4), ("7/2*2", 6), ("3 + 2×T", 11), ("min(T, 2) if S else 0", 2)],
)
def test_formulas_round_down_unless_told(text, value):
    assert formula(text).value(terms_of(KNIGHT)) == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1 +",
        "2**9",
        "'a'",
        "1.5",
        "T.real",
        "open(1)",
        "[1]",
        "min(1)",
        "by_size(tiny=1)",
        "1/0",
        "9" * 9,
    ],
)
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(BadInput):
        formula(text).value(terms_of(KNIGHT))


def test_a_sheets_override_beats_a_setting_and_nothing_is_derived_from_either():
    rule = find_rule("two-rolls", {"armor12": "3+T", "fight": "1", "body": "fight"})
    assert (rule.numbers(KNIGHT).armor12, rule.numbers(KNIGHT).body) == (7, 10)
    own = sheet(numbers={"two-rolls": {"armor12": 5, "defense": 9}}, shield=True)
    assert (rule.numbers(own).armor12, rule.numbers(own, rear=True).defense) == (5, 9)


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"armour12": 3}, "did you mean 'armor12'"), ({"fight": "levle"}, "fight of .*: unknown term.*'level'")],
)
def test_mistyped_settings_get_the_nearest_name(settings, message):
    with pytest.raises(BadInput, match=message):
        find_rule("two-rolls", settings).start(sheet())
