"""Text that has no width, or that SDL cannot take, wherever it is typed, pasted or shown."""

from dataclasses import replace

import pygame
import pytest

from gambeson.battle.commands import Move
from gambeson.files.sheets import roster
from gambeson.match.autosave import Autosaver
from gambeson.match.setup import Setup
from gambeson.rules.catalog import find_rule
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets.entry import FormulaEntry, NameEntry, NumberEntry
from gambeson.ui.screens.saved_battles.scene import SavedBattles
from tests.drawn import scenario
from tests.orders import strike

UNSEEN = ["\u200b", "\u200d", "\ufeff", "\xad", "\u202e", "\ufe0f", "\u034f", "\U000e0041"]
ODD = [*UNSEEN, "\u0301", "\u200a", "\0", "\ud800", "\n", "\u2028"]


@pytest.fixture
def paste(driver, monkeypatch):
    def paste(text):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        driver.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL, scancode=0, unicode="")
        driver.release(pygame.K_v)

    return paste


def focused(driver, entry):
    entry.rect = pygame.FRect(100, 200, 400, 38)
    driver.app.show(Scene(driver.app))
    driver.scene.controls.replace([entry])
    driver.click(entry.label)
    return entry


@pytest.mark.parametrize("make", [lambda app: NameEntry(app, print), lambda app: FormulaEntry(app, "F", str)])
def test_a_text_box_takes_any_character_first(app, driver, paste, make):
    entry = focused(driver, make(app))
    for odd in ODD:
        for put in (driver.type, paste, lambda text: setattr(entry, "text", text)):
            entry.text = ""
            put(odd)
            driver.type("ab")
            driver.press(pygame.K_HOME, pygame.K_RIGHT)
            assert entry.text == "ab" if odd in UNSEEN else entry.text.endswith("ab")


def test_a_paste_goes_to_the_caret_or_replaces_the_selection(app, driver, paste):
    entry = focused(driver, NumberEntry(app, "Seed"))
    driver.type("19")
    driver.press(pygame.K_LEFT)
    paste("\u200b42\n")
    paste("no")
    paste("7" * 18)
    driver.type("0")
    assert entry.number == 14209
    driver.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL, scancode=0, unicode="")
    paste("5")
    driver.type("6")
    assert entry.number == 56


@pytest.mark.parametrize("odd", ["\u200b", "\u0301", "\ud800"], ids=ascii)
def test_a_battle_whose_every_name_is_odd_is_shown_and_saved(app, driver, house_folder, odd):
    knight = roster()["knight"]
    sheet = replace(knight, name=odd, about=odd, weapon=knight.weapon._replace(name=odd))
    field = scenario(". . . .\n. .a> .n< .\n.b> . . .", title=odd, briefing=odd)
    field = replace(
        field, placements=tuple(each._replace(sheet=sheet, name=odd) for each in field.placements)
    )
    app.autosaver = Autosaver()
    app.show(battle := BattleScene(app, Setup(field, (find_rule("classic"),) * 2, (None, None), 1)))
    driver.until(lambda: battle.director.listening)
    battle.director.order(Move(2, (1, 2)), strike(1, 3))
    driver.wait(2, dt=0.4)
    driver.press(Input.SAVE, pygame.K_RETURN)
    assert app.scene is battle
    app.show(SavedBattles(app))
    driver.screenshot()
