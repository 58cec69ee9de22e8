from dataclasses import replace
from random import Random

from gambeson.battle.scenario import Side
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.prices import cost, deal
from gambeson.files.sheets import roster
from gambeson.match.standing_orders import BEST, StandingOrders
from gambeson.ui.dialogs import score, squad_picker
from gambeson.ui.kit.keys import Input


def test_a_dealt_squad_comes_near_its_points():
    sheets = roster()
    for points in (30, 55, 90):
        assert points - 3 <= cost(sheets[name] for name in deal(sheets, points, 4, Random(1))) <= points


def test_a_side_that_had_a_leader_keeps_one(match):
    led = replace(
        match.scenario, placements=tuple(p._replace(leader=True) for p in match.scenario.placements)
    )
    after = regrouped(led, Side.B, [recruit("knight", roster()["knight"], Side.B)] * 7)
    assert [each.leader for each in after.squad(Side.B)] == [True] + [False] * 6
    assert len({each.cell for each in after.placements}) == len(after.placements)


def test_picking_keeps_to_the_budget_and_the_maps_squad_comes_back(app, driver, match):
    driver.draws = False
    app.routes.to_setup(match)
    setup = app.scene
    driver.click("Pick Blue")
    while app.scene.spent <= app.scene.budget:
        driver.press(Input.CONFIRM)
    assert driver.widget("Done").refusal
    driver.click("Limit: Free")
    driver.click("Done")
    assert setup.match.points(Side.A) > match.points(Side.A)
    driver.click("Give Blue the map’s squad")
    assert setup.match.scenario.squad(Side.A) == match.scenario.squad(Side.A)


def test_deploying_by_keyboard_swaps_and_turns(app, driver, match):
    driver.draws = False
    app.routes.to_setup(match)
    driver.click("Deploy Blue")
    first, second = match.scenario.squad(Side.A)[:2]
    driver.press(Input.CONFIRM)
    app.scene.cursor = second.cell
    driver.press(Input.CONFIRM, Input.FACE, Input.END_TURN)
    now = app.scene.match.scenario.squad(Side.A)
    assert (now[0].cell, now[1].cell, now[0].facing) == (second.cell, first.cell, first.facing.turned(1))


def test_wins_follow_the_players_when_they_swap_sides(match):
    won = score.scored(replace(match, players=(None, None)), Side.A)
    later = score.scored(score.scored(score.sides_swapped(won), Side.B), None)
    assert score.score_of(later)[:3] == (2, 0, 1)


def test_standing_defenses_come_back_from_a_saves_context():
    before, after = StandingOrders(), StandingOrders()
    before.of[Side.B] = BEST
    after.restore(before.as_context())
    assert after.of == before.of


def test_picking_shows_the_names_that_the_map_gives(app, driver, match, monkeypatch):
    first, *rest = match.scenario.squad(Side.A)
    placements = (first._replace(name="Old Tom"), *rest, *match.scenario.squad(Side.B))
    app.routes.to_setup(replace(match, scenario=replace(match.scenario, placements=placements)))
    names = []
    monkeypatch.setattr(squad_picker, "paint_fighter_row", lambda *row, **_: names.append(row[2].name))
    driver.click("Pick Blue")
    assert "Old Tom" in names
