"""Moves, waiting reactions and marked blasts, as a player meets them."""

from gambeson.battle.action import actions_of, find_action, move_kinds
from gambeson.battle.commands import EndTurn, Use
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.files.sheets import fighter_files, load_fighter
from gambeson.rules.sheet import Power, Size
from gambeson.ui.battle.action_keys import keys_for
from gambeson.ui.battle.panels.notes import ground_lines
from gambeson.ui.battle.planning.cautions import about_order
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.board.diorama import Style
from gambeson.ui.board.playback.animations import FLARES
from gambeson.ui.board.playback.deliveries import DELIVERIES, SHOTS
from gambeson.ui.board.playback.perils import peril_marks
from gambeson.ui.kit.paint import Icon
from gambeson.ui.words.forecasts import figures
from gambeson.ui.words.phrases import percent
from gambeson.ui.words.previews import sequels
from tests.drawn import battle, sheet

STOUT = sheet(level=9)


def planned(view, action, at):
    prospects, action = Prospects(view, view.fighters[1]), find_action(action)
    return prospects.plan(action, at, prospects.standpoints(action, at)[0])


def after_orange(picture, action, **sheets):
    """Fighter 2 has taken a stance, and it is fighter 1's turn again."""
    fight = battle(picture, sheets=sheets, seed=1)
    for command in (EndTurn(Side.A), Use(2, action), EndTurn(Side.B)):
        fight.execute(command)
    return fight.view


def test_every_move_has_its_own_icon_and_motion():
    moves = move_kinds().values()
    assert len({Icon.named(each.icon) for each in moves} - {Icon.STAR}) == len(moves)
    assert len({each.motion for each in moves} & {*DELIVERIES, *SHOTS, *FLARES}) == len(moves)


def test_no_fighter_of_the_roster_has_two_moves_on_one_key():
    for fighter in map(load_fighter, fighter_files()):
        keys = keys_for(fighter)
        assert all(list(keys.values()).count(keys[each]) == 1 for each in actions_of(fighter) if each.special)


def test_a_push_shows_each_body_down_the_line():
    view = battle(".a> .n< .o< .", sheets={"a": sheet(shield=True)}).view
    shifts = planned(view, "bash", (1, 0)).shifts
    assert [(each.fighter.name, each.text) for each in shifts] == [("n", "Into o"), ("o", "Pushed one cell")]


def test_a_hurl_from_behind_is_certain_and_shows_where_it_ends():
    plan = planned(battle(".a> .n> . .", sheets={"a": sheet(size=Size.LARGE)}).view, "hurl", (1, 0))
    assert [(each.landing.cell, each.text) for each in plan.shifts] == [((3, 0), "Thrown 2 cells")]
    assert figures(plan.forecast) == ["Certain"]


def test_a_drag_shows_both_ends_and_its_chance():
    plan = planned(battle(". .a> .n<", sheets={"a": sheet(moves=("drag",)), "n": STOUT}).view, "drag", (2, 0))
    lands = sum(chance for result, chance in plan.forecast.shares.items() if result.lands)
    assert [each.landing.cell for each in plan.shifts] == [(0, 0), (1, 0)]
    assert [each.value for each in sequels(plan.view, plan.steps)] == [percent(lands)] * 2


def test_an_attack_on_the_poised_tells_the_chance_of_a_riposte():
    plan = planned(after_orange(".a> .n<", "riposte", n=STOUT), "strike", (1, 0))
    [item] = sequels(plan.view, plan.steps)
    assert item[:2] == ("Riposte by n", percent(1 - sum(plan.forecast.damage.values())))


def test_a_brace_is_marked_and_explained_and_an_attack_into_it_asks_first():
    view = after_orange(".a> . . .n<", "brace", a=sheet("spear"), n=sheet("spear"))
    assert {each.cell for each in peril_marks(view) if each.style is Style.CROSS} == {(1, 0), (2, 0)}
    assert "Brace: n strikes and stops who enters" in ground_lines(view, (1, 0))
    assert "attacked by n" in about_order(view, planned(view, "strike", (3, 0))).warning


def test_the_default_standpoint_keeps_out_of_a_marked_blast_which_the_danger_panel_counts(seat):
    caster = sheet(powers=(Power("blast", d(4), 6, 0),))
    seat.open(".a> . .n<\n . . .", sheets={"n": caster})
    for command in (EndTurn(Side.A), Use(2, "blast", (2, 1)), EndTurn(Side.B)):
        seat.director.order(command)
        seat.ready()
    view = seat.planner.view
    assert [each.cell for each in peril_marks(view)] == [(2, 1)]
    assert planned(view, "strike", (2, 0)).fighter.cell == (1, 0)  # though the other is a flank
    seat.hover(seat.at((2, 1)))
    seat.until(lambda: seat.screen.lookout.danger.marked)
    first = seat.screen.lookout.danger.rows[0]
    assert first.means == "marked blast" and first.exposure.loss > 0
    assert seat.planner.plan.landing_here == ["Blast"]
