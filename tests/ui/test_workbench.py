from dataclasses import replace

import pygame
import pytest

from gambeson.battle.scenario import Side
from gambeson.files.folders import fighters_folder
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.solving import solve
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.sheet import Armor
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.workbench import WorkbenchScene
from gambeson.ui.screens.workbench.dials import DialPage, dials, differences


@pytest.fixture
def session(app, driver, house_folder):
    driver.draws = False
    app.show(WorkbenchScene(app, Background(inline=True)))
    driver.step()
    return app.scene.session


def enter(driver, label, text):
    driver.click(label)
    driver.widget(label).text = text
    driver.press(pygame.K_RETURN)


def test_the_numbers_follow_a_change_against_the_baseline(driver, session):
    plate = session.reading
    driver.tab_to("Blue armor")
    driver.press(Input.CURSOR_LEFT)
    driver.click("Order: Orange first")
    knight = Combatant.fresh(replace(load_fighter("knight"), armor=Armor.CHAIN), find_rule())
    duel = solve(Bout(Combatant.fresh(load_fighter("barbarian"), find_rule()), knight))
    assert session.reading.wins == (duel.win_b, duel.win_a)
    assert session.pinned is plate
    assert differences(session.baseline, session.bench) == [
        "Blue: armor plate → chain",
        "Orange strikes first",
    ]
    driver.screenshot()
    driver.click("Pin this")
    driver.click("Blue shield")
    assert session.reading.wins[0] < session.pinned.wins[0] == duel.win_b
    driver.click("Restore")
    assert session.reading is session.pinned


def test_a_bad_formula_says_why_and_keeps_the_numbers(driver, session):
    before = session.reading
    enter(driver, "attack", "skil + 1")
    assert "did you mean 'skill'" in driver.scene.rule_panel.form.faulty.error
    assert (session.reading, session.stale) == (before, False)
    enter(driver, "attack", "skill + 9")
    assert session.reading.mean_rounds < before.mean_rounds


def test_saving_asks_before_it_replaces_and_a_saved_sheet_reloads(driver, session):
    path = fighters_folder() / "my-knight.toml"
    for answer, level in ((None, 4), ("Keep it", 4), ("Replace it", 6)):
        for label in ("Blue level: next", "Save Blue", "Save", *[answer] * bool(answer)):
            driver.click(label)
        assert load_fighter("my-knight").level == level
        if answer == "Keep it":
            driver.click("Cancel")
    driver.click("Blue armor: previous")
    good = path.read_text()
    path.write_text("level = ")
    driver.wait(1)
    assert "my-knight.toml" in session.complaints[Side.A]
    path.write_text(good.replace("level = 6", "level = 1"))
    driver.wait(1)
    assert (session.sheets[0].level, session.sheets[0].armor) == (1, Armor.CHAIN)
    assert not session.complaints[Side.A]


def test_a_saved_house_rule_goes_on_the_bench_and_reloads(driver, session, house_folder):
    enter(driver, "attack", "skill + 9")
    driver.click("Save house rule")
    enter(driver, "Name", "Sure Blows")
    assert session.bench.rule is load_rule("sure-blows")
    path = house_folder / "sure-blows.toml"
    path.write_text(path.read_text().replace("+ 9", "+ 10"))
    driver.wait(1)
    assert session.bench.rule.settings == {"attack": "skill + 10"}
    path.write_text("[set")
    driver.wait(1)
    assert "sure-blows.toml" in session.rule_complaint
    assert not session.stale


def test_fighting_it_starts_that_duel_and_comes_back(driver, session):
    bench = driver.scene
    for label in ("Orange: Situation", "Orange body: previous", "Blue armor: previous", "Fight it"):
        driver.click(label)
    blue, orange = driver.scene.match.battle().view.fighters.values()
    assert (blue.combatant, orange.combatant) == tuple(
        each.fighter(find_rule()) for each in session.bench.corners
    )
    assert orange.combatant.standing.health < 1
    before = session.bench
    driver.scene.match.back.go()
    assert driver.scene is bench
    assert session.bench == before


def test_the_picker_puts_one_rule_on_the_bench(driver, session):
    driver.press(Input.PICK_RULE)
    assert "Blue only" not in driver.labels()
    driver.press(Input.CURSOR_UP)
    chosen = driver.scene.rule
    driver.click("Choose it")
    assert session.bench.rule is chosen is not find_rule()


def test_no_track_can_be_turned_until_the_fighter_is_out(session):
    corner = session.bench.corners[0]
    for rule in all_rules():
        for dial in dials(corner, rule, DialPage.SITUATION):
            for value in (*dial.values[:1], *dial.values[-1:]):
                assert dial.turn(value).fighter(rule).status != "out"


def test_what_the_duel_leaves_out_is_named_in_the_tip(app, driver, session):
    def tip():
        driver.step()
        return driver.widget("Win chance").tooltip

    assert "aim: " not in tip()
    assert "bash: " in tip()
    session.use_rule(find_rule("effect-roll"))
    assert "\naim: " in tip()
