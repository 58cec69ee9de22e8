from math import inf

import pygame
import pytest
from PIL import Image

from gambeson.ai import make_player
from gambeson.battle.events import Contested, Struck
from gambeson.battle.scenario import Side
from gambeson.files.folders import HOME_VARIABLE, fighters_folder
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import fighter_files
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.solving import solve
from gambeson.match.match import Match
from gambeson.match.setup import Setup, players_for
from gambeson.rules.combatant import Combatant
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.keys import Input
from gambeson.ui.screens.arena.scene import ArenaScene
from gambeson.ui.screens.arena.solving import Solver
from gambeson.ui.screens.lab.scene import LabMenu


@pytest.fixture
def arena(driver, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    driver.draws = False
    driver.app.prefer(speed=inf)
    scene = ArenaScene(driver.app, seed=3, solver=Solver(inline=True))
    scene.count, scene.paused = 2, True
    driver.app.show(scene)
    return scene


def finish(driver):
    driver.until(lambda: all(pane.lane.finished for pane in driver.scene.panes))
    driver.step()


def test_the_title_leads_to_the_lab_and_esc_leads_back(driver):
    driver.draws = False
    driver.app.routes.to_title()
    driver.click("Designer’s lab")
    assert {"Arena", "Workbench", "Sandbox"} <= driver.labels().keys()
    driver.press(Input.CANCEL)
    assert not isinstance(driver.scene, LabMenu)


def test_each_pane_is_the_battle_that_its_seed_gives_and_a_seed_is_tallied_once(driver, arena):
    driver.click("Play")
    finish(driver)
    driver.click("Run again")
    finish(driver)
    driver.screenshot()
    for pane in arena.panes:
        alone = Setup(arena.scenario, pane.rules, players_for("watch"), 3).battle()
        Match(alone, {side: make_player("normal", 3) for side in Side}).play_out()
        assert pane.lane.director.battle.events == alone.events
        assert pane.lane.tally.verdicts == {3: alone.view.progress.verdict}
        exact = solve(Bout(*map(Combatant.fresh, arena.lineup.sheets, pane.rules)))
        assert arena.prospect(pane).answer.win_a == pytest.approx(exact.win_a)

    driver.click("Rule 2: next")
    assert [len(pane.lane.tally) for pane in arena.panes] == [1, 0]
    driver.click("Keep going")
    driver.until(lambda: len(arena.panes[1].lane.tally) == 2)
    assert arena.seed != 3


def test_a_step_is_one_attack_in_every_pane(driver, arena):
    def attacks():
        battles = (pane.lane.director.battle for pane in arena.panes)
        return [sum(isinstance(event, Struck | Contested) for event in each.events) for each in battles]

    driver.wait(1)
    assert attacks() == [0, 0]
    driver.press(Input.NEXT_FIGHTER)
    driver.settle()
    assert attacks() == [1, 1]


def test_the_keyboard_alone_chooses_a_fighter_and_a_seed(driver, arena):
    before = arena.lineup.sheets
    driver.tab_to("Orange’s fighter")
    driver.press(Input.CONFIRM, Input.CURSOR_DOWN, Input.CONFIRM)
    assert arena.scenario.placements[1].sheet not in before
    driver.tab_to("Seed")
    driver.type("7")
    driver.press(pygame.K_RETURN)
    assert [pane.lane.director.battle.seed for pane in arena.panes] == [37, 37]


def test_a_saved_house_rule_is_taken_up_and_a_broken_save_is_not(driver, arena, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('extends = "classic"\nname = "First"\n')
    rule = load_rule(str(path))
    arena.panes[0].apply(rule, rule)
    driver.step()
    path.write_text('extends = "classic"\nname = "The second"\n')
    driver.until(lambda: arena.panes[0].rules[0].name == "The second", most_steps=50)
    path.write_text("extends = ")
    driver.until(lambda: arena.error, most_steps=50)
    assert "mine.toml" in arena.error
    assert arena.panes[0].lane.director.rules[0].name == "The second"


def test_a_dropped_file_that_is_no_map_changes_nothing(driver, arena, tmp_path):
    scenario = arena.scenario
    driver.post(pygame.DROPFILE, file=str(tmp_path / "absent.tmx"))
    driver.step()
    assert "absent.tmx" in driver.scene.text
    assert arena.lineup.scenario == scenario


def test_a_copy_of_a_fighter_on_show_is_followed_when_it_is_edited(driver, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    text = fighter_files()["knight"].read_text()
    copy = fighters_folder() / "mine.toml"
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(text)
    driver.draws = False
    arena = ArenaScene(driver.app, seed=3, solver=Solver(inline=True))
    arena.paused = True
    driver.app.show(arena)
    copy.write_text(text.replace(f'"{arena.lineup.sheets[0].name}"', '"Sir Copy"'))
    driver.until(lambda: arena.lineup.roster[-1].name == "Sir Copy", most_steps=50)
    driver.click("Blue’s fighter")
    picker = driver.scene
    assert picker.sheets[picker.list.current].name == arena.scenario.placements[0].sheet.name == "Sir Copy"


def test_the_fighters_table_follows_the_tally(driver, arena):
    driver.click("Play")
    finish(driver)
    driver.click("Fighters")
    for pane, (blue, orange) in zip(arena.panes, driver.scene.summaries, strict=True):
        assert (blue["p_out"], orange["p_out"]) == (
            pane.lane.tally.wins[Side.B],
            pane.lane.tally.wins[Side.A],
        )
        assert blue["harm_dealt"] == pytest.approx(orange["harm_taken"])


def test_a_picked_squad_takes_the_field_in_every_pane(driver, arena):
    arena.lineup.duel = False
    arena.restart()
    driver.click(f"Orange: {len(arena.scenario.squad(Side.B))}")
    driver.click("Clear")
    for _ in range(8):
        driver.scene.pick("goblin")
    driver.click("Done")
    for pane in arena.panes:
        assert [each.fighter for each in pane.lane.director.battle.scenario.squad(Side.B)] == ["goblin"] * 8


def test_the_panes_are_filmed_together_and_cancelling_leaves_no_file(driver, arena, tmp_path, monkeypatch):
    monkeypatch.setattr("gambeson.ui.film.filming.FRAME_MS", 600)
    driver.click("Film all")
    assert driver.scene.text == "Nothing has happened yet."
    driver.click("OK")
    driver.click("Step")
    driver.until(lambda: all(pane.lane.director.last_roll for pane in arena.panes))
    driver.click("Film")
    driver.click("Cancel")
    assert driver.scene is arena and not list(tmp_path.rglob("*.gif"))
    driver.click("Film all")
    driver.until(lambda: isinstance(driver.scene, Notice))
    (path,) = (tmp_path / "films").iterdir()
    with Image.open(path) as film:
        assert film.size == (800, 500) and film.n_frames > 2
