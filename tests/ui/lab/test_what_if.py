from dataclasses import replace
from fractions import Fraction

import pytest

from gambeson.ai import make_player
from gambeson.battle.commands import ChangeRules, EndTurn
from gambeson.battle.scenario import Side
from gambeson.files.sheets import load_fighter
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.lab.what_if import suppose
from gambeson.match.match import Match
from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.score import scored
from gambeson.ui.kit.keys import Input
from tests.orders import shove, strike

STRIKE = strike(1, 2)


def duel(rule="classic"):
    scenario = duel_scenario(load_fighter("knight"), load_fighter("ogre"))
    return Setup(scenario, (find_rule(rule),) * 2, players_for("hotseat"), 3)


def wounded():
    battle = duel().battle()
    while battle.view.fighters[2].combatant.standing.health == 1:
        for command in (STRIKE, EndTurn(Side.A), EndTurn(Side.B)):
            battle.execute(command)
    return battle


def test_a_supposed_rule_shows_what_changing_to_it_would_and_leaves_no_trace():
    battle, untouched = wounded(), wounded()
    for rule in all_rules():
        changed = wounded()
        changed.execute(ChangeRules(rule, rule))
        assert battle.view_under(rule, rule).fighters == changed.view.fighters
    battle.execute(STRIKE)
    untouched.execute(STRIKE)
    assert battle.events == untouched.events


def test_health_lost_is_damage_over_hit_points_and_no_more_than_is_left():
    view = wounded().view
    (hp,) = view.fighters[2].combatant.gauges
    answer = suppose(view, view.fighters[1], STRIKE)
    damage = answer.forecast.damage
    assert answer.loss == sum(Fraction(min(amount, hp.left), hp.most) * damage[amount] for amount in damage)
    assert answer.hurts == sum(damage.values())


def test_a_shove_counts_its_landing():
    match = duel()
    knight, ogre = match.scenario.placements
    cornered = knight._replace(cell=(4, 1)), ogre._replace(cell=(5, 1), sheet=knight.sheet)
    view = replace(match, scenario=replace(match.scenario, placements=cornered)).battle().view
    answer = suppose(view, view.fighters[1], shove(1, 2))
    assert 0 < answer.loss < answer.hurts <= answer.forecast.succeeds


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_table_holds_every_rule_sorts_and_switches_the_battle(driver, by_mouse):
    driver.draws = False
    driver.app.routes.to_battle(duel())
    scene = driver.scene
    driver.settle()
    driver.press(Input.WHAT_IF)
    assert driver.scene is scene
    scene.planner.point((3, 1))
    driver.step()
    aimed = scene.planner.plan.forecast
    driver.press(Input.WHAT_IF)
    table = driver.scene
    driver.settle()
    assert table.answers.keys() >= {rule.id for rule in all_rules()}
    assert table.answers["classic"].forecast == aimed

    if by_mouse:
        driver.click("Health lost")
        driver.screenshot()
    else:
        driver.tab_to("Health lost")
        driver.press(Input.CONFIRM)
        driver.tab_to("Rules")
    losses = [table.answers[row.value].loss for row in table.list.rows]
    assert losses == sorted(losses, reverse=True)
    top = table.list.rows[0]
    driver.click(top.label) if by_mouse else driver.press(Input.CONFIRM)
    assert driver.scene is scene
    assert [rule.id for rule in scene.battle.view.progress.rules] == [top.value] * 2


def test_a_refight_keeps_the_seed_and_changes_the_rule(driver):
    driver.draws = False
    match = duel()
    battle = match.battle()
    Match(battle, {side: make_player("normal", 1) for side in Side}).play_out()
    driver.app.routes.to("lab")
    driver.app.push(ResultScene(driver.app, match, battle))
    driver.click("Refight under…")
    driver.press(Input.CURSOR_DOWN, Input.CONFIRM)
    again = driver.scene.match
    assert again.rules[0].id != "classic"
    assert replace(again, rules=match.rules) == scored(match, battle.view.progress.verdict.winner)
