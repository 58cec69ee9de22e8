from dataclasses import replace

from gambeson.battle.threats import gravest, threats_to
from gambeson.rules.weapons import Kind
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.words.forecasts import assumption
from gambeson.ui.words.threats import threat_row
from tests.battle.play import NO_MOVES, who
from tests.battle.test_routines import BEAST, DUMMY, PAIR
from tests.drawn import battle
from tests.orders import forecast_of, strike


def test_a_fighter_walks_to_where_its_whole_routine_reaches():
    fight = battle("a> . . . n<", sheets=PAIR)
    prospects = Prospects(fight.view, who(fight, 1))
    assert prospects.standpoints(prospects.plain_attack, (4, 0)) == [(3, 0), (2, 0)]


def test_the_forecast_names_what_is_resisted_skipped_and_to_come():
    fight = battle("a> . n<", sheets={"a": BEAST, "n": replace(DUMMY, resists=(Kind.SLASHING,))})
    assert assumption(who(fight, 1), who(fight, 2), forecast_of(fight.view, strike(1, 2))) == (
        "n resists slashing: half damage. Out of reach, and so skipped: bite. "
        "For this blow alone. Still to come: claw."
    )


def test_a_threat_names_the_routine_and_each_other_weapon():
    fight = battle("a> n<", sheets={"a": DUMMY, "n": BEAST}, settings=NO_MOVES)
    threats = gravest(filter(None, threats_to(fight.view, who(fight, 1))))
    means = [threat_row(fight.view, each).means for each in threats if each.option.action.plain]
    assert means[0] == "bite, claw ×2" and "tail" in means[1]
