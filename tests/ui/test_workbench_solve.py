import pygame
import pytest

from gambeson.rules.catalog import all_rules
from gambeson.ui.kit.background import Background
from gambeson.ui.screens.workbench import WorkbenchScene
from gambeson.ui.screens.workbench.solving import AIMS, turnables


@pytest.fixture
def solver(app, driver, house_folder):
    driver.draws = False
    app.show(scene := WorkbenchScene(app, Background(inline=True)))
    scene.solver.work = Background(inline=True)
    driver.step()
    driver.click("Solve")
    return scene.solver


def enter(driver, label, text):
    driver.click(label)
    driver.widget(label).text = text
    driver.press(pygame.K_RETURN)


def find(driver, solver):
    driver.click("Find it")
    while solver.busy:
        driver.step()


def test_the_dial_is_set_and_the_bench_shows_the_figure_that_was_found(driver, solver):
    solver.dial_name = "Orange’s armor"
    solver.layout()
    driver.tab_to("Measure")
    driver.press(pygame.K_RIGHT)
    enter(driver, "Aim", "0.6")
    find(driver, solver)
    answer = solver.solving.answer
    if not answer["near"]:
        driver.click("Set it anyway")
    driver.click("Done")
    driver.step()
    assert solver.session.bench.corners[1].sheet.armor == answer["best"].lower()
    assert solver.session.reading.wins[0] == pytest.approx(answer["value"])


@pytest.mark.parametrize(("chooser", "name"), [("Dial", "defense"), ("Measure", "The worth of plate")])
def test_a_dial_or_a_measure_is_picked_from_a_list(app, driver, solver, chooser, name):
    driver.click(chooser)
    driver.draws = True
    driver.step()
    driver.draws = False
    while app.scene.list.rows[app.scene.list.index].label != name:
        driver.press(pygame.K_DOWN)
    driver.press(pygame.K_RETURN)
    assert app.scene is solver
    assert name.lower() in (solver.dial.name, solver.measure.heading)


def test_no_two_dials_share_a_name_under_any_rule(solver):
    for rule in all_rules():
        names = [each.name for each in turnables(solver.session.bench._replace(rule=rule))]
        assert len(set(names)) == len(names), rule.id


@pytest.mark.parametrize("side", [0, 1])
def test_the_damage_that_was_found_is_what_the_bench_then_shows(driver, solver, side):
    name = ("Blue", "Orange")[side]
    solver.dial_name = f"{name}’s damage dice"
    solver.measure = next(each for each in AIMS if each.heading == f"{name}’s damage")
    solver.layout()
    enter(driver, "Aim", "3")
    find(driver, solver)
    answer = solver.solving.answer
    if not answer["near"]:
        driver.click("Set it anyway")
    driver.click("Done")
    driver.step()
    assert solver.session.reading.attacks[side].damage == pytest.approx(answer["value"])


def test_a_dial_that_changes_nothing_is_left_alone(driver, solver):
    solver.dial_name = "Blue’s age"
    solver.layout()
    find(driver, solver)
    assert "changes nothing" in solver.solving.answer["conclusion"]
    assert solver.session.bench == solver.session.baseline


def test_cancelling_and_a_bad_aim_change_nothing(driver, solver):
    driver.click("Find it")
    driver.click("Cancel")
    assert not (solver.busy or solver.work.busy)
    enter(driver, "Aim", "40%")
    driver.click("Find it")
    assert "is no chance" in solver.error
    assert solver.session.bench == solver.session.baseline
