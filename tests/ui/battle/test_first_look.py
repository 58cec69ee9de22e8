"""What a newcomer must be able to read off the screen."""

from fractions import Fraction

import pytest

from gambeson.battle.action import find_action
from gambeson.battle.events import Struck
from gambeson.battle.threats import threats_to
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.outcome import Result
from gambeson.ui.battle.arrows import Arrows
from gambeson.ui.battle.highlights import legend_for
from gambeson.ui.dialogs.rule_key import key_to
from gambeson.ui.hud.histogram import injury_text
from gambeson.ui.hud.tray import captions
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon
from gambeson.ui.words import stats
from gambeson.ui.words.forecasts import assumption
from gambeson.ui.words.phrases import initials
from gambeson.ui.words.roll_text import settled
from gambeson.ui.words.threats import threat_row
from tests.drawn import battle, only, sheet
from tests.orders import forecast_of, strike


def test_the_portrait_and_end_turn_show_that_an_archer_has_shot(seat):
    seat.open("a> . . . n<", sheets={"a": sheet("longbow"), "n": sheet(level=9)})
    assert seat.widget("End turn").count == 1
    seat.director.order(strike(1, 2))
    seat.ready()
    assert seat.widget("Fighter 1").left == {Icon.MOVE: True, Icon.STRIKE: False}
    assert seat.widget("End turn").count == 0


def test_an_aiming_archer_has_a_legend(seat):
    seat.open("a> . . . n<", sheets={"a": sheet("longbow")})
    assert legend_for(seat.planner, seat.screen.shown) is None
    seat.press(Input.ATTACK)
    patterns = legend_for(seat.planner, seat.screen.shown).patterns
    assert [each.meaning for each in patterns] == ["close", "medium", "long"]


def test_the_labels_of_a_shove_leave_its_target_in_view(seat):
    seat.open(". a> n< . .")
    seat.planner.aim(find_action("shove"))
    seat.hover(seat.at((2, 0)))
    stage = seat.screen.stage
    arrows = Arrows(seat.app.painter, stage, seat.app.view)
    arrows.plan(seat.planner.plan)
    feet = stage.point((2, 0))
    assert len(arrows.taken) == 2
    assert not any(place.clipline(feet - (0, 1), feet - (0, stage.cell_width / 2)) for place in arrows.taken)


def test_the_label_of_a_blow_stands_over_its_target(seat):
    seat.open(". . . o<\n. a> n< p<\n. . . q<")
    seat.hover(seat.at((2, 1)))
    stage = seat.screen.stage
    arrows = Arrows(seat.app.painter, stage, seat.app.view)
    arrows.plan(seat.planner.plan)
    assert stage.over((2, 1)).distance_to(arrows.taken[0].midbottom) < 1


def test_initials_tell_everyone_apart():
    names = ["Wren", "Skeleton 1", "Skeleton 2", "Pike", "Peg", "Ann", "Anna"]
    assert initials(names) == ["W", "S1", "S2", "Pi", "Pe", "#6", "#7"]


def test_the_rules_under_which_a_lower_badge_is_better():
    warned = {rule.id for rule in all_rules() if stats.badge_warning(rule)}
    assert warned == {"attempt-recover", "armor-saves", "die-limit", "point-limit"}


def test_no_armor_is_not_shown_as_the_best_save():
    view = battle("a> n<", rule=find_rule("armor-saves"), sheets={"a": sheet(armor="none")}).view
    assert stats.armor_text(view.fighters[1]) == "\N{EN DASH}"


def test_a_knight_with_no_fight_left_is_in_more_danger():
    view = battle("a> n<", rule=find_rule("two-rolls"), sheets={"a": sheet(armor="plate")}).view
    fresh = view.fighters[1]
    spent = fresh._replace(combatant=fresh.combatant.having(fresh.combatant.state.having("fight", 0)))
    before, after = (next(filter(None, threats_to(view, each))) for each in (fresh, spent))
    assert threat_row(view, before).result == threat_row(view, after).result == "Wounds"
    assert before.forecast.shares[Result.WOUNDED] < after.forecast.shares[Result.WOUNDED]
    assert before.exposure.out < after.exposure.out


@pytest.mark.parametrize(("defense", "needed", "wins"), [((6, 4, 5), 3, False), ((6, 4, 1), 2, True)])
def test_only_one_of_two_opposed_pools_wins(defense, needed, wins):
    sheets = dict.fromkeys("an", sheet(level=3))
    fight = battle("a> n<", 6, 5, 1, *defense, 1, rule="dice-pool-effects", sheets=sheets)
    fight.execute(strike(1, 2))
    attack, answer, *_ = (captions(roll)[0] for roll in settled(only(fight.events, Struck).rolls))
    assert attack == (f"got 2, needs {needed}", wins)
    assert answer.met is not wins


def test_the_forecast_tells_of_leftover_dice():
    view = battle("a> n<", rule=find_rule("dice-pool-effects")).view
    pair = view.fighters[1], view.fighters[2]
    assert "leftover dice" in assumption(*pair, forecast_of(view, strike(*view.fighters)))


def test_the_chart_knows_which_amounts_injure():
    view = battle("a> n<", rule=find_rule("no-hit-points")).view
    odds = forecast_of(view, strike(1, 2))
    assert odds.injuring == odds.damage
    assert injury_text(odds.damage, odds.lethal, odds.injuring) == "1+ injures"
    assert injury_text({3: Fraction(1, 2)}, {}, {3: Fraction(1, 4)}) == "3+ may injure"


def test_the_key_has_just_the_symbols_that_the_text_uses():
    assert [each.split(" = ")[0] for each in key_to(find_rule("two-rolls")).split("; ")] == [
        "W",
        "m",
        "armor (d12)",
    ]
