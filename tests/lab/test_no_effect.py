"""Whatever is asked for and changes nothing is refused, or named in the warnings."""

from dataclasses import replace

import pytest

import gambeson
from gambeson.battle.scenario import Side
from gambeson.cli import main
from gambeson.files.rule_choice import choice_warnings, load_rule
from gambeson.files.sheets import load_fighter
from gambeson.lab.bench import Bench, Corner
from gambeson.rules.sheet import Armor

ARMOR = [f"worth_{tier}" for tier in list(Armor)[1:]]


@pytest.fixture
def pinned(tmp_path):
    path = tmp_path / "pinned.toml"
    path.write_text('name = "Pinned"\narmor = "chain"\nweapon = "dagger"\n[rules.classic]\nac = 15\n')
    return path


@pytest.mark.parametrize("command", [gambeson.odds, gambeson.duel])
@pytest.mark.parametrize(
    ("rule", "settings", "told"),
    [
        ("classic", {"rear": 5}, "--set rear has no effect, as it is a field setting"),
        ("classic", {"guard": 9}, "--set guard has no effect, as only contests on a map read guard"),
        ("armor-subtracts", {"area": "save"}, "--set area has no effect, as the figures are the same"),
        ("armor-points", {"fencing_ac": 15}, "fencing_ac has no effect, as the rule reads it only under"),
        ("two-rolls", {"fight": 0}, "fight=0 counts as 1 for Goblin"),
        ("armor-points", {"armor": -2}, "armor=-2 counts as 0 for Goblin"),
    ],
)
def test_a_setting_that_does_not_count_is_named(command, rule, settings, told):
    (warning,) = command("goblin", "goblin", rule, settings=settings)["warnings"]
    assert warning.startswith(told)


@pytest.mark.parametrize("command", [gambeson.odds, gambeson.duel])
@pytest.mark.parametrize("settings", [{}, {"ac": 19}, {"crit": False}, {"crit": True}, {"hp": "hp"}])
def test_a_setting_that_is_in_force_gets_no_warning(command, settings):
    assert command("goblin", "goblin", "classic", settings=settings, mod=1)["warnings"] == []


@pytest.mark.parametrize(
    ("command", "asked", "told"),
    [
        (gambeson.odds, {"rear": True}, "--rear has no effect, as Ogre has no shield"),
        (gambeson.odds, {"range": "long"}, "--range has no effect, as Ogre has no missile weapon"),
        (gambeson.odds, {"settings": {"ac": 3}, "settings_b": {"ac": 19}}, "--set ac has no effect"),
        (gambeson.duel, {"withdraw_at": 5}, "--withdraw-at has no effect, as neither fighter ever"),
        (gambeson.duel, {"settings": {"ac": 50}, "mod_b": 1}, "--mod-b has no effect"),
        (gambeson.duel, {"settings_b": {"guard": 9}}, "--set-b guard has no effect"),
    ],
)
def test_a_flag_that_changes_nothing_is_named(command, asked, told):
    (warning,) = command("ogre", "ogre", "classic", **asked)["warnings"]
    assert warning.startswith(told)


def test_flags_that_count_get_no_warning():
    assert gambeson.odds("archer", "knight", "classic", rear=True, range="long")["warnings"] == []
    assert gambeson.duel("knight", "knight", "wound-reduction", withdraw_at=3)["warnings"] == []


@pytest.mark.parametrize("command", ["odds goblin goblin", "duel goblin goblin", "sim ruin"])
@pytest.mark.parametrize(
    ("flags", "told"),
    [("--set-b Rear=4", "rear is a field setting"), ("--set body=2 --set body=3", "gives body twice")],
)
def test_what_cannot_be_honoured_is_refused(command, flags, told, capsys):
    with pytest.raises(SystemExit) as stop:
        main(f"{command} {flags}".split())
    assert stop.value.code == 2 and told in capsys.readouterr().err


@pytest.mark.parametrize("command", ["odds", "duel", "compare"])
def test_the_table_comes_with_its_warnings(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "goblin", "goblin", "--rule", "classic", "--set", "flank=3"])
    assert "flank has no effect" in capsys.readouterr().err


def test_a_sheets_own_number_wins_and_says_so(pinned):
    (warning,) = gambeson.duel(pinned, "goblin", "classic", settings={"ac": 5})["warnings"]
    assert warning == "ac has no effect on Pinned, as a sheet's own ac wins"


def test_a_table_for_no_installed_rule_is_named(tmp_path):
    path = tmp_path / "hero.toml"
    path.write_text('name = "Hero"\n[rules.my-lost-rule]\nac = 15\n')
    for document in (gambeson.odds(path, path), gambeson.compare(path, rules="classic")):
        assert document["warnings"] == [
            "Hero's [rules.my-lost-rule] has no effect, as no such rule is installed"
        ]


def test_side_bs_field_setting_gives_way_and_says_so():
    rules = load_rule("classic", {"rear": 3}), load_rule("block", {"rear": 5})
    (warning,) = choice_warnings(rules, [load_fighter("goblin")])
    assert warning.startswith("rear=5 of block has no effect")


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ({"sweep": "rear=1..2"}, "under classic: rear has no effect, as it is a field setting"),
        ({"sweep": "guard=1..2"}, "under classic: guard has no effect, as only contests"),
        ({"sweep": ["crit=true,false", "guard=1..2"]}, "under classic: guard has no effect"),
        ({"settings": {"guard": 9}}, "under classic: guard has no effect"),
        ({"settings": {"crit": False}, "sweep": "crit=true,false"}, "--set crit has no effect, as --sweep"),
        ({"rules": "classic:crit=no", "sweep": "crit=true,false"}, "classic:crit=no has no effect"),
        ({"rules": "classic:crit=no", "settings": {"crit": True}}, "--set crit has no effect, as each rule"),
        ({"rules": "classic,classic"}, "classic repeats an earlier rule"),
        ({"seed": 0}, "--seed has no effect"),
        ({"ai": "hard"}, "--ai has no effect"),
    ],
)
def test_a_comparison_names_what_changes_nothing(asked, told):
    (warning,) = gambeson.compare("goblin", **{"rules": "classic"} | asked)["warnings"]
    assert warning.startswith(told)


def test_a_pinned_number_leaves_armor_unmeasured_and_a_sweep_flat(pinned):
    document = gambeson.compare(pinned, rules="classic", sweep="ac=10..11")
    measures = document["rows"][0]["measures"]
    assert [measures[key] for key in (*ARMOR, "worth_shield", "dagger_plate")] == [None] * 6
    assert measures["worth_level"] > 0
    assert document["warnings"] == [
        "under classic: ac has no effect, as every fighter's sheet has its own, which wins",
        "under classic: the worth of armor or a shield is not measured, "
        "as the twin without it gets the same ac from its sheet",
    ]


def test_a_constant_absorb_leaves_armor_unmeasured():
    document = gambeson.compare(
        "goblin", rules="armor-subtracts:absorb=2,armor-subtracts:absorb=2 if T else 0"
    )
    constant, worn = (row["measures"] for row in document["rows"])
    assert [constant[key] for key in ARMOR] == [None] * 4 and all(worn[key] > 0 for key in ARMOR)
    (warning,) = document["warnings"]
    assert "gets the same absorb from the settings" in warning


def test_what_a_rule_itself_ignores_is_worth_nothing():
    document = gambeson.compare("goblin", rules="wound-reduction")
    assert (document["rows"][0]["measures"]["worth_level"], document["warnings"]) == (0, [])


def test_the_workbench_says_when_a_sheet_hides_a_change(pinned):
    corner = Corner("pinned", load_fighter(pinned))
    baseline = Bench((corner, corner), load_rule("classic"))
    bench = baseline.having(Side.A, corner._replace(sheet=replace(corner.sheet, armor=Armor.PLATE)))
    assert baseline.warnings(baseline) == []
    assert bench.warnings(baseline) == ["Pinned gets ac from its sheet, so this change does not move it"]
