from dataclasses import replace

import pytest

from gambeson.dice.notation import parse_dice
from gambeson.errors import BadInput
from gambeson.files.folders import fighters_folder
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import fighter_shelf, load_fighter, roster
from gambeson.files.writing import house_rule_draft, sheet_draft
from gambeson.rules.catalog import all_rules, find_rule, reconfigured
from gambeson.rules.sheet import Override

pytestmark = pytest.mark.usefixtures("house_folder")


def saved(draft):
    draft.write()
    return draft.id


def test_every_sheet_loads_back_equal_by_name_and_leaves_the_roster_alone():
    sheets = roster()
    bow = sheets["archer"].weapon._replace(damage=parse_dice("2d6-1"))
    odd = replace(
        sheets["archer"], name="Odd", weapon=bow, armor_magic=-2, overrides=(Override("classic", "ac", "19"),)
    )
    for sheet in (*sheets.values(), odd):
        draft = sheet_draft(sheet, sheet.name)
        assert draft.text.startswith("version = 1\n")
        assert load_fighter(saved(draft)) == sheet
    shelf = fighter_shelf()
    assert (len(shelf.sheets), shelf.problems) == (2 * len(sheets) + 1, [])
    assert shelf.sheets["odd"] == odd


@pytest.mark.parametrize(
    "name",
    ["../../up", "/a/b", "C:\\x", "NUL", "com1", ".hidden", "_x", "???", '"a" = [b]', "騎士" * 200, "İß"],
)
def test_any_name_makes_a_file_in_the_folder_that_loads_by_its_id(name, house_folder):
    sheet, rule = sheet_draft(load_fighter("ogre"), name), house_rule_draft(find_rule(), name)
    assert (sheet.path.parent, rule.path.parent) == (fighters_folder(), house_folder)
    assert sheet.path.stem not in ("nul", "com1")
    assert load_fighter(saved(sheet)).name == load_rule(saved(rule)).name == name


def test_a_house_rule_loads_back_with_the_same_settings():
    for rule in all_rules():
        settings = {name: option.samples[-1] for name, option in rule.options().items()}
        changed = reconfigured(rule, settings | {"attack": "skill + 1"})
        loaded = load_rule(saved(house_rule_draft(changed, rule.id)))
        assert loaded.settings == changed.settings
        assert rule.id in loaded.answers_to


def test_a_house_rule_extends_the_one_it_came_from_but_never_itself():
    first = load_rule(saved(house_rule_draft(find_rule("classic", {"ac": "12"}), "First")), {"hp": "9"})
    second = load_rule(saved(house_rule_draft(first, "Second")))
    assert "first" in second.answers_to
    again = house_rule_draft(second, "FIRST!")
    assert again.replaces
    assert load_rule(saved(again)).settings == load_rule("second").settings == {"ac": "12", "hp": "9"}


def test_a_file_that_answers_to_the_name_is_the_one_replaced_and_a_script_never_is(house_folder):
    (house_folder / "My Rule.toml").write_text("")
    (house_folder / "code.py").write_text("")
    assert house_rule_draft(find_rule(), "myrule").path.name == "My Rule.toml"
    with pytest.raises(BadInput, match="already has that name"):
        house_rule_draft(find_rule(), "Code")


def test_a_sheet_beside_a_map_wins_over_the_users_and_a_broken_one_is_reported(tmp_path):
    saved(sheet_draft(load_fighter("ogre"), "Bob"))
    (tmp_path / "bob.toml").write_text('name = "Local"')
    (fighters_folder() / "bad.toml").write_text("level = 99")
    assert load_fighter("bob", beside=tmp_path).name == "Local"
    assert ["bad.toml" in each for each in fighter_shelf().problems] == [True]


@pytest.mark.parametrize("moves", [None, (), ("hook", "bash")])
def test_a_list_of_moves_loads_back_even_if_it_is_empty(moves):
    sheet = replace(load_fighter("knight"), moves=moves)
    assert load_fighter(saved(sheet_draft(sheet, "Drilled"))).moves == moves
