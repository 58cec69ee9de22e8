import pygame
import pytest

from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.forecast import forecast
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Arc
from gambeson.rules.catalog import all_rules
from gambeson.ui.battle.planning import lookout, prospects
from gambeson.ui.battle.planning.overlays import BANDS, PINS, STRIKES, WALKS, Overlay, Overlays
from gambeson.ui.battle.planning.threats import threats_to
from gambeson.ui.hud.forecast_words import figures, shares
from gambeson.ui.keys import Action
from tests.drawn import battle, sheet

SLOW = {"n": sheet(speed=2)}
ROAD = "a> . . . . n<"


def threats(fight, **changes):
    return [each for each in threats_to(fight.view, fight.view.fighters[1]._replace(**changes)) if each]


def test_only_an_enemy_that_can_get_there_is_a_threat():
    fight = battle(ROAD, sheets=SLOW)
    assert threats(fight, cell=(1, 0)) == []
    (threat,) = threats(fight, cell=(2, 0))
    assert (threat.enemy.cell, threat.means, threat.arc) == ((3, 0), "longsword", Arc.FRONT)


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_the_chance_is_that_of_the_attack_which_follows(rule):
    fight = battle("a< . . n<", rule=rule, seed=1, sheets={**SLOW, "a": sheet(armor="plate")})
    (threat,) = threats(fight)
    if fight.view.progress.turn is Side.A:  # it may have lost the initiative
        fight.execute(EndTurn(Side.A))
    fight.execute(Move(2, (1, 0)))
    view = fight.view
    odds = forecast(view, view.fighters[2], view.fighters[1])
    assert threat.hurts == sum(odds.hurting.values())
    shown = {
        (share.label, share.chance, figure) for share, figure in zip(shares(odds), figures(odds), strict=True)
    }
    assert (threat.result, threat.chance, threat.figure) in shown or not (threat.hurts or threat.chance)


def test_a_drop_behind_a_fighter_is_a_threat_of_its_own():
    assert [each.means for each in threats(battle("_ a> . n<"))] == ["longsword", "shove into the chasm"]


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
        seat.press(Action.THREATS)
        titles.append(seat.screen.shown.legend and seat.screen.shown.legend.title)
    assert titles == ["Enemy", "Enemy range", None]


def test_a_right_click_keeps_an_enemy_in_view_until_escape(seat):
    seat.open(ROAD, sheets=SLOW)
    seat.click(seat.at((5, 0)), pygame.BUTTON_RIGHT)
    seat.hover(seat.at((1, 0)))
    assert seat.screen.shown.legend.title == seat.planner.studied.name == seat.fighter(2).name
    seat.press(Action.CANCEL)
    assert (seat.scene, seat.planner.studied, seat.screen.shown.legend) == (seat.screen, None, None)


def test_hovering_again_works_nothing_out_again(seat, monkeypatch):
    seat.open(ROAD, sheets={"a": sheet(speed=5)})

    def look_round():
        seen = []
        for cell in ((2, 0), (5, 0)):
            seat.hover(seat.at(cell))
            seat.settle()
            seen.append((seat.screen.lookout.threats, seat.planner.plan.forecast))
        return seen

    first = look_round()
    monkeypatch.delattr(lookout, "threats_to")
    monkeypatch.delattr(prospects, "plan_attack")
    assert look_round() == first
    assert all((first[0][0], first[1][1]))
