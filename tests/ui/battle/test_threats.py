import pygame
import pytest

from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.scenario import Side
from gambeson.battle.threats import gravest, threats_to
from gambeson.field.geometry import Arc
from gambeson.rules.catalog import all_rules
from gambeson.ui.battle.planning import prospects, threat_preview
from gambeson.ui.battle.planning.overlays import BANDS, PINS, STRIKES, WALKS, Overlay, Overlays
from gambeson.ui.kit.keys import Input
from gambeson.ui.words.forecasts import figures, shares
from gambeson.ui.words.threats import threat_row
from tests.drawn import battle, sheet
from tests.orders import disarm, forecast_of, strike

SLOW = {"n": sheet(speed=2)}
ROAD = "a> . . . . n<"


def threats(fight, **changes):
    fighter = fight.view.fighters[1]._replace(**changes)
    found = gravest(filter(None, threats_to(fight.view, fighter)))
    return [threat_row(fight.view.supposing(fighter), each) for each in found]


def by_means(rows):
    return {each.means: each for each in rows}


def test_only_an_enemy_that_can_get_there_is_a_threat():
    fight = battle(ROAD, sheets=SLOW)
    assert threats(fight, cell=(1, 0)) == []
    threat, *_ = threats(fight, cell=(2, 0))
    assert (threat.enemy.cell, threat.means, threat.arc) == ((3, 0), "longsword", Arc.FRONT)


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_the_chance_is_that_of_the_attack_which_follows(rule):
    fight = battle("a< . . n<", rule=rule, seed=1, sheets={**SLOW, "a": sheet(armor="plate")})
    threat = by_means(threats(fight))["longsword"]
    if fight.view.progress.turn is Side.A:  # it may have lost the initiative
        fight.execute(EndTurn(Side.A))
    fight.execute(Move(2, (1, 0)))
    view = fight.view
    odds = forecast_of(view, strike(2, 1))
    shown = {(share.label, figure) for share, figure in zip(shares(odds), figures(odds), strict=True)}
    assert (threat.result, threat.figure) in shown or not odds.hurting
    assert threat.exposure.out == odds.out


def test_a_drop_behind_a_fighter_is_a_threat_of_its_own():
    assert {"longsword", "shove into the chasm"} <= by_means(threats(battle("_ a> . n<"))).keys()


def test_a_thrown_shield_is_a_threat():
    fight = battle(ROAD, sheets={"n": sheet(speed=2, shield=True)})
    assert [each.means for each in threats(fight, cell=(1, 0))] == ["throw shield"]


def test_an_enemy_may_pick_its_weapon_up_first():
    fight = battle(". . . \n a> n< . \n . . .", 20, 1, 1, 1)
    fight.execute(disarm(1, 2))
    assert "pick up, longsword" not in by_means(threats(fight))  # while it is stood on
    assert "pick up, longsword" in by_means(threats(fight, cell=(0, 0)))


def test_reach_tells_walking_from_striking_and_pinning():
    shown = Overlays().show(battle(ROAD, sheets=SLOW).view, Overlay.REACH, None)
    walked = {WALKS.on((x, 0)) for x in (3, 4, 5)}
    assert set(shown.highlights) == walked | {STRIKES.on((2, 0)), PINS.on((4, 0))}


def test_no_two_patterns_of_a_legend_differ_by_colour_alone():
    for patterns in ((WALKS, STRIKES, PINS), BANDS.values()):
        assert len({each.style for each in patterns}) == 3


def test_one_key_steps_through_reach_and_archery(seat):
    seat.open(ROAD, sheets={"n": sheet("longbow")})
    titles = []
    for _ in range(3):
        seat.press(Input.THREATS)
        titles.append(seat.screen.shown.legend and seat.screen.shown.legend.title)
    assert titles == ["Enemy", "Enemy range", None]


def test_a_right_click_keeps_an_enemy_in_view_until_escape(seat):
    seat.open(ROAD, sheets=SLOW)
    seat.click(seat.at((5, 0)), pygame.BUTTON_RIGHT)
    seat.hover(seat.at((1, 0)))
    assert seat.screen.shown.legend.title == seat.planner.studied.name == seat.fighter(2).name
    seat.press(Input.CANCEL)
    assert (seat.scene, seat.planner.studied, seat.screen.shown.legend) == (seat.screen, None, None)


def test_hovering_again_works_nothing_out_again(seat, monkeypatch):
    seat.open(ROAD, sheets={"a": sheet(speed=5)})

    def look_round():
        seen = []
        for cell in ((2, 0), (5, 0)):
            seat.hover(seat.at(cell))
            seat.settle()
            seen.append((seat.screen.lookout.danger.rows, seat.planner.plan.forecast))
        return seen

    first = look_round()
    monkeypatch.delattr(threat_preview, "threats_to")
    monkeypatch.delattr(prospects, "plan_action")
    assert look_round() == first
    assert all((first[0][0], first[1][1]))


def danger_in(seat, drawing, **more):
    seat.open(drawing, **more)
    seat.hover(seat.at(seat.fighter(1).cell))
    seat.settle()
    return seat.screen.lookout.danger


def test_a_heavier_weapon_shows_more_damage_at_the_same_chance(seat):
    rows = by_means(
        danger_in(seat, "a> n< \n o^ .", sheets={"n": sheet("greataxe"), "o": sheet("dagger")}).rows
    )
    assert rows["greataxe"].exposure.loss > rows["dagger"].exposure.loss > 0


def test_two_enemies_together_can_put_out_one_whom_neither_could_alone(seat):
    sheets = {"a": sheet(numbers={"classic": {"hp": 9}}), "n": sheet("dagger"), "o": sheet("dagger")}
    danger = danger_in(seat, "a> n< \n o^ .", sheets=sheets)
    assert danger.attackers == 2
    assert danger.together.out > sum(each.exposure.out for each in danger.rows)


def test_two_enemies_cannot_both_strike_from_one_cell(seat):
    danger = danger_in(seat, "a> . n< o<")
    assert len({each.enemy.id for each in danger.rows}) == 2
    assert (danger.attackers, danger.together) == (1, None)
