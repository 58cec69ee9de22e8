"""A monster with a printed stat block, in the lists, on its card and on the workbench."""

from dataclasses import replace

import pygame
import pytest

from gambeson.battle.scenario import Side
from gambeson.files.folders import fighters_folder
from gambeson.files.sheets import fighter_shelf, load_fighter
from gambeson.rules.catalog import find_rule
from gambeson.ui.dialogs.fighter_picker import FighterPicker
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.draft.scene import DraftScene
from gambeson.ui.screens.workbench import WorkbenchScene
from gambeson.ui.screens.workbench.dials import differences
from gambeson.ui.words.origins import origin
from gambeson.ui.words.stats import block_lines
from tools.staging import match

TROLL = """
name = "Troll"
ac = 15
hp = 84
attacks = ["bite", "claw", "claw"]
weapons = [
  { name = "bite", damage = "1d6+4", to_hit = 7, kind = "piercing", natural = true },
  { name = "claw", damage = "2d6+4", to_hit = 0, kind = "slashing", stats = { rend = 2 } },
]
resists = ["cold"]
left_out = ["Keen Smell"]
moves = []
stats = { toughness = 8 }
armor_stats = { hardness = 3 }
"""


@pytest.fixture
def troll(house_folder, driver):
    driver.draws = False
    fighters_folder().mkdir(parents=True)
    (fighters_folder() / "troll.toml").write_text(TROLL)
    return load_fighter("troll")


@pytest.fixture
def session(app, driver, troll):
    app.show(WorkbenchScene(app, Background(inline=True)))
    session = app.scene.session
    session.work_out = lambda: False  # no test here reads the duel
    session.start_from(Side.A, "troll")
    session.pin()
    app.scene.layout()
    driver.step()
    return session


def enter(driver, label, text):
    driver.click(label)
    driver.widget(label).text = text
    driver.press(pygame.K_RETURN)


def test_a_stat_block_is_edited_and_saved_with_nothing_lost(driver, session, troll):
    driver.click("Edit Blue")
    enter(driver, "Printed hp", "90")
    enter(driver, "Own stats", "Iron Will: -2, spirit=6")
    enter(driver, "Weapon 2 name", "talon")
    enter(driver, "Weapon 2 reach", "3")
    enter(driver, "Immune to", "Fire, bludgeoning")
    for label in ("Done", "Save Blue", "Save", "Replace it"):
        driver.click(label)
    assert load_fighter("troll") == replace(
        troll,
        hp=90,
        stats=(("iron_will", -2), ("spirit", 6)),
        weapons=(troll.weapon, troll.weapons[1]._replace(name="talon", reach=3)),
        routine=("bite", "talon", "talon"),
        immune=("fire", "blunt"),
    )
    assert "Blue: printed hp 84 → 90" in differences(session.baseline, session.bench)


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [
        ("Attacks", "bite, clow", "claw"),
        ("Own stats", "grit 1 wit 2", "one name"),
        ("Printed AC", "x", "whole"),
    ],
)
def test_a_refused_line_says_why_and_changes_nothing(driver, session, troll, label, text, cause):
    driver.click("Edit Blue")
    enter(driver, label, text)
    driver.click("Done")
    assert cause in driver.scene.errors[label] and session.sheets[0] == troll
    driver.click(label)
    driver.press(Input.CANCEL)
    assert not driver.scene.errors


def test_a_removed_weapon_leaves_the_routine_and_the_hand(driver, session, troll):
    for label in ("Edit Blue", "Add a weapon", "Remove weapon 1"):
        driver.click(label)
    sheet = session.sheets[0]
    assert [each.name for each in sheet.weapons] == ["claw", "weapon 3"]
    assert (sheet.weapon.name, sheet.routine, sheet.attacks) == ("claw", ("claw", "claw"), 2)


def test_the_dials_keep_a_printed_sheet_whole(driver, session):
    for label in ("Blue shield", "Blue attacks: next", "Blue weapon: next", "Blue printed hp: next"):
        driver.click(label)
    sheet = session.sheets[0]
    assert (sheet.ac, sheet.hp, sheet.weapon.name) == (17, 85, "claw")
    assert sheet.routine == ("bite", "claw", "claw", "claw")


def test_the_card_says_what_was_printed_and_what_is_left_out(troll):
    lines = {each.label: each.value for each in block_lines(troll)}
    assert lines == {
        "Attacks": "bite, claw, claw",
        "Resists": "cold",
        "Stats": "toughness 8, hardness 3",
        "Left out": "Keen Smell",
    }
    assert "printed 84 hp" in origin(find_rule("two-rolls").numbers(troll), "body")


def test_a_search_reads_every_weapon_and_marks_the_name_that_fits_best(app, driver, troll):
    (fighters_folder() / "a.toml").write_text(TROLL.replace("Troll", "Ice Troll"))
    picked = []
    app.routes.to_title()
    for words in ("troll", "claw ice"):
        app.push(FighterPicker(app, "Pick", fighter_shelf(), Side.A, picked.append))
        driver.step()
        driver.type(words)
        driver.press(pygame.K_RETURN)
    assert picked == ["troll", "a"]


def test_the_draft_is_searched_from_the_keyboard(app, driver, troll):
    app.show(DraftScene(app, match()))
    driver.press(Input.PREVIOUS_CONTROL)
    driver.type("nobody")
    driver.press(pygame.K_RETURN, Input.CANCEL)
    driver.type("gobl")
    driver.press(pygame.K_RETURN)
    assert [each.name for each in app.scene.draft.picks] == ["goblin"]
    assert len(app.scene.list.rows) > 1


def test_a_letter_shows_in_the_frame_in_which_it_is_typed(app, driver):
    app.routes.to_title()
    app.push(picker := FighterPicker(app, "Pick", fighter_shelf(), Side.A, print))
    driver.step()
    driver.type("g")
    box = app.painter.pixels(picker.search.rect)
    at_once = pygame.image.tobytes(app.window.get_surface().subsurface(box), "RGB")
    assert at_once == pygame.image.tobytes(driver.screenshot().subsurface(box), "RGB")
