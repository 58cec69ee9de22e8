"""The picker, reached from set-up as a player reaches it."""

from dataclasses import replace

import pygame
import pytest

from gambeson.files.starters import worked_rules
from gambeson.rules.catalog import STARTERS, all_rules, find_rule
from gambeson.rules.rule import Family
from gambeson.ui.dialogs.knobs import changes, changes_in_words, knobs_of, turned
from gambeson.ui.dialogs.rule_key import readable
from gambeson.ui.dialogs.rule_list import TO_COPY
from gambeson.ui.dialogs.rule_picker import RulePicker
from gambeson.ui.dialogs.rule_text import paint_rule
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter


@pytest.fixture
def setup(app, driver, match):
    driver.draws = False
    app.routes.to_setup(match)
    return app.scene


PAST_THOSE_TO_COPY = [Input.CURSOR_UP] * len(worked_rules())


def look_up(driver, words):
    driver.press(Input.PICK_RULE)
    driver.type(words)
    return driver.scene


def listed(picker):
    return [row.value for row in picker.list.rows if row.group != TO_COPY]


def test_the_picker_opens_on_the_starters_and_one_button_shows_them_all(app, driver, setup):
    driver.press(Input.PICK_RULE)
    assert listed(app.scene) == list(STARTERS)
    driver.click("Show all 32 rules")
    assert listed(app.scene) == [rule.id for rule in all_rules()]
    driver.click("Show the short list")
    assert listed(app.scene) == list(STARTERS) and app.scene.rule is find_rule()


def test_search_reads_the_tips_of_all_rules_and_the_rule_in_force_stays_listed(app, driver, setup):
    other = next(rule for rule in all_rules() if rule.id not in STARTERS)
    look_up(driver, other.tip)
    driver.press(pygame.K_RETURN)
    driver.press(Input.PICK_RULE)
    assert listed(app.scene) == [*STARTERS, other.id] and app.scene.rule is other


def test_every_rule_has_its_own_page_and_a_control_for_each_option(app, driver, setup):
    driver.press(Input.PICK_RULE)
    picker, pages = app.scene, set()
    driver.click("Show all 32 rules")
    assert picker.rule is find_rule()
    driver.press(Input.FIRST)
    driver.draws = False  # but for the screenshots
    for rule in all_rules():
        labels = [widget.label for widget in picker.controls.widgets if widget.label]
        assert picker.rule is rule and {*rule.options(), *rule.named_numbers} <= set(labels)
        assert len(labels) == len(set(labels))
        pages.add(pygame.image.tobytes(driver.screenshot().subsurface(picker.page.rect), "RGB"))
        driver.press(Input.CURSOR_DOWN)
    assert len(pages) == len(all_rules())


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("block", "block"),
        ("DIE-LIM", "die-limit"),
        ("iron kingdoms", "hit-then-pierce"),
        ("half_sword", "die-limit"),
    ],
)
def test_typing_searches_at_once_and_enter_takes_the_best_match(driver, setup, words, found):
    look_up(driver, words)
    driver.press(pygame.K_RETURN)
    assert setup.match.rules == (find_rule(found),) * 2


def test_the_key_that_opens_the_picker_is_not_typed_and_then_is_just_a_letter(app, driver, setup):
    driver.hold(Input.PICK_RULE)
    driver.type("r")
    driver.release(Input.PICK_RULE)
    assert app.scene.search.text == ""
    driver.press(Input.PICK_RULE)
    driver.type("r")
    assert app.scene.search.text == "r"


def test_a_search_that_finds_nothing_picks_nothing_and_escape_clears_it(app, driver, setup):
    picker = look_up(driver, "zzzz")
    driver.press(pygame.K_RETURN)
    driver.click("Both sides")
    driver.screenshot()
    assert app.scene is picker and picker.rule is None
    driver.click("Clear the search")
    assert picker.rule is find_rule()
    driver.type("zzzz")
    driver.press(Input.CANCEL)
    assert listed(picker) == list(STARTERS)


def test_options_by_mouse_for_one_side_are_marked_and_remembered(app, driver, setup, match):
    look_up(driver, "wound-reduction")
    for label in ("weapon_kinds", "wounds_to_die: next", "hp_from: slots", "withdraw_heals"):
        driver.click(label)
    driver.click("Reset withdraw_heals")
    driver.click("Orange only")
    wanted = find_rule("wound-reduction", {"weapon_kinds": False, "wounds_to_die": 4, "hp_from": "slots"})
    assert setup.match.rules == (match.rules[0], wanted)
    assert (driver.widget("Blue’s rule").marked, driver.widget("Orange’s rule").marked) == (False, True)
    driver.click("Orange’s rule: next")
    assert setup.match.rules[0] is match.rules[0] and setup.match.rules[1].id != wanted.id
    app.routes.to_setup(match)
    assert look_up(driver, "wound-reduction").rule is wanted
    driver.click("Reset all")
    driver.click("Both sides")
    assert app.scene.match.rules == (find_rule("wound-reduction"),) * 2


def test_the_keyboard_reaches_settings_that_start_out_of_sight(driver, setup):
    picker = look_up(driver, "wound-reduction")
    driver.tab_to("armor_first")
    driver.press(Input.CONFIRM)
    driver.tab_to("hp")
    assert picker.form.offset and picker.form.rect.contains(driver.widget("hp").rect)
    driver.type(" + 5")
    driver.tab_to("Blue only")
    driver.press(Input.CONFIRM)
    blue = setup.match.rules[0]
    assert changes(blue) == {"armor_first": True, "hp": f"{blue.all_formulas.spelt_out('hp')} + 5"}


@pytest.mark.parametrize(("typed", "said"), [(" + levl", "'level'"), (" +", ""), (" / S", "zero")])
def test_a_bad_formula_is_explained_in_place_and_never_used(app, driver, setup, typed, said):
    picker = look_up(driver, "classic")
    driver.tab_to("ac")
    driver.type(typed)
    driver.click("Both sides")
    assert app.scene is picker and said in picker.form.faulty.error
    assert driver.widget("ac").text.endswith(typed)
    driver.press(Input.CANCEL)
    driver.click("Both sides")
    assert setup.match.rules[0] is find_rule("classic")


def test_closing_the_picker_drops_its_changes(driver, setup):
    look_up(driver, "classic")
    driver.click("crit")
    driver.click("Close")
    assert look_up(driver, "classic").rule is find_rule("classic")


def test_the_mouse_crosses_the_list_without_changing_the_page_and_a_double_click_uses(app, driver, setup):
    driver.press(Input.PICK_RULE)
    other = find_rule("classic")
    driver.hover(other.name)
    assert app.scene.rule is find_rule()
    driver.double_click(other.name)
    assert app.scene is setup and setup.match.rules == (other, other)


def test_a_formula_as_shown_means_the_same_once_edited(match):
    sheets = [each.sheet for each in match.scenario.placements]
    for rule in all_rules():
        for knob in knobs_of(rule):
            if knob.option is None:
                edited = turned(rule, knob.name, f"1 + ({knob.value})")
                gains = {edited.numbers(each)[knob.name] - rule.numbers(each)[knob.name] for each in sheets}
                assert gains == {1}, (rule, knob.name)


def test_any_option_can_be_turned_while_every_number_is_overridden():
    for rule in all_rules():
        for knob in knobs_of(rule):
            if knob.option is None:
                rule = turned(rule, knob.name, "7")
        for name, option in rule.options().items():
            for value in getattr(option, "words", (True, False) if isinstance(option.default, bool) else ()):
                assert getattr(turned(rule, name, value), name) == value


def test_house_rules_are_listed_and_a_broken_one_says_why(app, driver, setup, house_folder):
    (house_folder / "tame.toml").write_text('name = "<b>Tame"\nextends = "classic"\n')
    (house_folder / "torn.toml").write_text('name = "Torn"\nextends = "clasic"\n')
    driver.press(Input.PICK_RULE, Input.LAST, *PAST_THOSE_TO_COPY, Input.CONFIRM)
    driver.screenshot()
    assert isinstance(app.scene, RulePicker) and "did you mean 'classic'" in app.scene.list.current
    driver.click("torn.toml")
    driver.press(Input.CURSOR_UP, Input.CONFIRM)
    assert setup.match.rules[1].name == "<b>Tame" and not driver.widget("Rule").marked


def test_a_rule_from_outside_the_book_that_declares_almost_nothing_is_listed_last(app, driver, match):
    class Plain(type(find_rule())):
        id, name, family = "plain", "<b>Plain\0", Family.HOUSE
        motto = summary = notice = ""

    app.routes.to_setup(replace(match, rules=(Plain(),) * 2))
    driver.press(Input.PICK_RULE, Input.FIRST, Input.LAST, *PAST_THOSE_TO_COPY, Input.CONFIRM)
    assert isinstance(app.scene.match.rules[0], Plain)


def test_field_settings_reach_the_battle_and_its_rematch_and_outrank_a_rule(app, driver, match, started):
    app.routes.to_setup(replace(match, rules=(find_rule(settings={"rear": 4}),) * 2))
    for label in ("Field settings", "rear: next", "turns: alternate", "morale", "Done", "Map: next", "Fight"):
        driver.click(label)
    settings = started[0].reseeded().battle().view.settings
    assert (settings.rear, settings.turns, settings.morale) == (5, "alternate", True)
    for label in ("Field settings", "Reset all", "Done"):
        driver.click(label)
    assert not app.scene.match.field_changes and not driver.widget("Field settings").marked


def test_each_side_keeps_its_own_stepper_in_a_battle_until_both_are_given_one_rule(app, driver, match):
    driver.draws = False
    app.routes.to_battle(match)
    battle = app.scene.battle
    look_up(driver, "classic")
    driver.click("crit")
    driver.click("Orange only")
    rules = (match.rules[0], find_rule("classic", {"crit": False}))
    assert battle.view.progress.rules == rules
    driver.press(Input.NEXT_RULE)
    assert battle.view.progress.rules[0] is rules[0] and battle.view.progress.rules[1].id != "classic"
    driver.press(Input.PREVIOUS_RULE)
    assert battle.view.progress.rules == rules and driver.widget("Orange’s rule").marked
    driver.click("Orange’s rule")
    driver.click("Both sides")
    assert battle.view.progress.rules == (rules[1],) * 2 and driver.widget("Armor rule").marked


def test_no_rule_shows_a_player_an_id(app, monkeypatch):
    shown = []
    monkeypatch.setattr(Painter, "text", lambda self, text, *_, **__: shown.append(text) or 0)
    monkeypatch.setattr(Painter, "paragraph", Painter.text)
    for rule in all_rules():
        paint_rule(app.painter, pygame.FRect(0, 0, 500, 500), rule)
        for knob in (each for each in knobs_of(rule) if each.option):
            shown += [knob.meaning, changes_in_words(turned(rule, knob.name, knob.option.samples[-1]))]
    assert len(shown) > 500
    assert [text for text in shown if "_" in text or "`" in text] == []


def test_an_option_goes_by_the_label_of_its_control():
    assert (
        readable("Under `max_ac`, roll against `ac`.", find_rule("classic"))
        == "Under “Max AC”, roll against AC."
    )
    minds = turned(find_rule("battle-in-the-mind"), "fallback", "hit-then-pierce")
    assert changes_in_words(minds) == f"Fallback: {find_rule('hit-then-pierce').name}"


def test_a_starter_is_copied_and_selected_and_never_replaces_a_copy(app, driver, setup, house_folder):
    picker = look_up(driver, "starter mork")
    driver.click("Make my copy")
    first = house_folder / "armor-die.py"
    assert picker.rule.id == "armor-die"
    first.write_text(edited := first.read_text() + "# mine\n")
    driver.type("starter mork")
    driver.press(pygame.K_RETURN)
    assert picker.rule.id == "armor-die-2" and first.read_text() == edited
    driver.click("Both sides")
    assert app.scene.match.rules[0].id == "armor-die-2"
