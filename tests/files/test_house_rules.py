import json
from pathlib import Path

import pytest

from gambeson.errors import BadInput
from gambeson.files.maps import load_battlefield, load_map
from gambeson.files.recipes import rebuilt, recipe
from gambeson.files.rule_choice import RuleChoice, load_rule, rulebook
from gambeson.files.sheets import load_fighter
from gambeson.rules.catalog import all_rules, find_rule, reconfigured
from gambeson.rules.rule import Family
from tests.files.drawn import fighter, layer, properties, write_map

SAMPLES = Path(__file__).parent / "samples"
SCRIPT = """
from pathlib import Path
from gambeson.house import Rule

Path(__file__).with_suffix(".ran").touch()

class Jab(Rule):
    def strike(self, blow, dice):
        return blow.deals(1)
"""


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def variant(path, extends="classic", settings=""):
    return write(path, f'name = "Mine"\nextends = "{extends}"\n[set]\n{settings}')


def map_with(folder, **values):
    fighters = fighter(0, 0, side="a"), fighter(3, 0, side="b")
    return write_map(folder, properties(**values), layer("....", "...."), *fighters)


def test_a_house_rule_keeps_the_tip_of_its_base_unless_it_gives_one(tmp_path):
    assert load_rule(variant(tmp_path / "plain.toml")).tip == find_rule("classic").tip
    own = write(tmp_path / "own.toml", 'name = "Own"\nextends = "classic"\ntip = "Run."')
    heir = load_rule(variant(tmp_path / "heir.toml", "own.toml"))
    assert load_rule(own).tip == heir.tip == rebuilt(recipe(heir)).tip == "Run."
    assert load_rule(write(tmp_path / "jab.py", SCRIPT)).tip == ""
    assert load_rule(write(tmp_path / "poke.py", f'{SCRIPT}    tip = "Poke."\n')).tip == "Poke."


def test_equal_settings_give_the_same_rule():
    changed = reconfigured(find_rule("classic", {"ac": 3}), {"crit": "no"})
    assert changed is find_rule("classic", {"crit": False})
    assert changed.settings == {"crit": False}


def test_a_files_settings_are_the_defaults_of_its_rule():
    rule = load_rule(SAMPLES / "house-rule-v1.toml")
    assert (rule.id, rule.name, rule.family) == ("house-rule-v1", "Four wounds", Family.HOUSE)
    assert (rule.wounds_to_die, rule.options()["wounds_to_die"].default, rule.field) == (4, 4, {"rear": 3})
    changed = reconfigured(rule, {"weapon_kinds": True})
    assert (changed.name, changed.weapon_kinds, changed.wounds_to_die) == ("Four wounds", True, 4)
    assert reconfigured(changed, {}) is rule is reconfigured(rule, rule.settings)
    assert find_rule("wound-reduction").wounds_to_die == 3


def test_a_file_may_set_a_number_that_only_an_option_brings_into_play(tmp_path):
    rule = load_rule(variant(tmp_path / "a.toml", "single-roll", "injuries = 3"), {"resist": True})
    assert rule.numbers(load_fighter("knight")).injuries == 3


def test_house_rules_stack_and_a_sheet_wins_over_them_all(tmp_path):
    variant(tmp_path / "inner.toml", "classic", "ac = 11\nhp = 12\nattack = 13")
    rule = load_rule(variant(tmp_path / "classic-2.toml", "inner.toml", "hp = 20"))
    tables = "[rules.classic-2]\nac = 7\n[rules.classic]\nac = 5\nattack = 6"
    plain, own = load_fighter("knight"), load_fighter(write(tmp_path / "f.toml", f'name = "F"\n{tables}'))
    assert [rule.numbers(plain)[name] for name in ("ac", "hp", "attack")] == [11, 20, 13]
    assert [rule.numbers(own)[name] for name in ("ac", "hp", "attack")] == [7, 20, 6]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('name = "A"', "extends: is required"),
        ('name = "A"\nextends = "clasic"', "did you mean 'classic'"),
        ('name = "A"\nextends = "a.toml"', "in a loop: a.toml > a.toml"),
        ('name = "A"\nextends = "gone.toml"', "gone.toml: no such file"),
        ('name = "A"\nextends = "classic"\nversion = 2', "has version 2"),
        ('name = "A"\nextends = "classic"\nsumary = ""', "did you mean 'summary'"),
        ('name = "A"\nextends = "classic"\n[set]\ncrits = true', "set: .* did you mean 'crit'"),
        ('name = "A"\nextends = "classic"\n[set]\nac = 1.5', "set.ac: must be"),
        ('name = "A"\nextends = "classic"\n[set]\nac = "open(1)"', "set: ac: .* unknown function"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, text, complaint):
    with pytest.raises(BadInput, match=f"a.toml: .*{complaint}"):
        load_rule(write(tmp_path / "a.toml", text))


def test_the_rulebook_lists_broken_files_and_keeps_the_rest(house_folder):
    variant(house_folder / "Gritty Rolls.toml")
    variant(house_folder / "classic.toml")
    variant(house_folder / "jab.toml")
    write(house_folder / "jab.py", SCRIPT)
    write(house_folder / "broken.py", "1 / 0")
    write(house_folder / "notes.txt", "")
    rules, problems = rulebook()
    assert {rule.id for rule in rules[len(all_rules()) :]} == {"gritty-rolls", "house-classic", "jab"}
    assert "broken.py, line 1: ZeroDivisionError" in problems[0]
    assert "jab.py already has the id" in problems[1]
    assert rulebook() == (rules, problems)
    assert load_rule("Gritty rolls") in rules


def test_an_edited_file_is_read_again(house_folder):
    variant(house_folder / "mine.toml", settings="crit = false")
    assert not load_rule("mine").crit
    variant(house_folder / "mine.toml", settings="crit = true")
    assert load_rule("mine").crit


@pytest.mark.parametrize("name", ["jab.py", "jab", "./jab", "jab.PY"])
def test_no_file_can_make_code_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "jab.py", SCRIPT)
    variant(tmp_path / "via.toml", name)
    for attempt in (
        lambda: load_rule("via.toml"),
        lambda: load_map(map_with(tmp_path, rule=name)),
        lambda: load_map(map_with(tmp_path, rule_b="via.toml")),
        lambda: RuleChoice().rules(name),
        lambda: rebuilt({"version": 1, "procedure": name}),
    ):
        with pytest.raises(BadInput):
            attempt()
    load_fighter(write(tmp_path / "f.toml", f'name = "F"\n[rules."{name}"]\nhp = 3'))
    assert not (tmp_path / "jab.ran").exists()
    assert load_rule("jab.py").name == "Jab"
    assert (tmp_path / "jab.ran").exists()


def test_a_map_may_name_a_toml_file_beside_it_or_an_installed_script(tmp_path, house_folder):
    variant(tmp_path / "mine.toml")
    write(house_folder / "jab.py", SCRIPT)
    scenario = load_map(map_with(tmp_path, rule="mine.toml", rule_b="jab"))
    assert [rule.id for rule in RuleChoice().for_battle(scenario)] == ["mine", "jab"]


def test_a_map_may_set_how_turns_run(tmp_path):
    scenario = load_map(map_with(tmp_path, first="Dex Save", morale="true", turns="alternate"))
    assert scenario.first == "a"
    assert dict(scenario.settings) == {"initiative": "true", "morale": "true", "turns": "alternate"}


@pytest.mark.parametrize("formula", ["12/T", "12/S", "12/(d6 - 1)"])
def test_a_formula_that_fails_for_someone_is_reported_before_the_battle(formula):
    scenario = load_battlefield("ruin", ["knight"], ["sage" if "T" in formula else "knight"])
    with pytest.raises(BadInput, match=r"armor12 of \w+: .* divides by zero"):
        RuleChoice("two-rolls", settings={"armor12": formula}).for_battle(scenario)


def test_a_recipe_embeds_toml_rules_and_only_names_a_script(tmp_path, house_folder):
    script = write(house_folder / "jab.py", SCRIPT)
    rule = load_rule(variant(tmp_path / "mine.toml", "jab", "hp = 3"), {"rear": 5})
    written = json.dumps(recipe(rule))
    (tmp_path / "mine.toml").unlink()
    assert rebuilt(json.loads(written)) is rule
    script.unlink()
    with pytest.raises(BadInput, match="'jab' is not installed"):
        rebuilt(json.loads(written))


def test_every_rule_of_the_book_and_the_sample_are_rebuilt():
    assert [rebuilt(recipe(rule)) for rule in all_rules()] == all_rules()
    rule = rebuilt(json.loads((SAMPLES / "recipe-v1.json").read_text()))
    assert (rule.name, rule.crit, rule.overrides) == ("Tame", False, {"ac": "12 + T"})
