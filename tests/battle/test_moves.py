"""Each move, under `classic`. A plain fighter is hit by 15 and missed by 2."""

from dataclasses import replace

import pytest

from gambeson.battle import events as ev
from gambeson.battle.action import actions_of
from gambeson.battle.actions import backstab, charge, cover, drag, floor, hurl, quake, sweep
from gambeson.battle.commands import Move, Use
from gambeson.battle.legality import check
from gambeson.battle.options import relevant_actions
from gambeson.battle.refusals import Refusal
from gambeson.dice.notation import d
from gambeson.lab.harm_sources import harm_in
from gambeson.rules.sheet import Size
from gambeson.rules.weapons import Kind, Weapon
from tests import orders
from tests.battle.play import END_A, END_B, NO_MOVES, WIN, cells, harmed, modifiers, play, struck, who
from tests.drawn import battle, kinds, only, sheet

HIT, MISS = (15, 1), (2,)
SHIELDED = sheet(shield=True)
BITER = sheet(Weapon("bite", d(8), Kind.PIERCING, natural=True))
OGRE = sheet("club", size=Size.LARGE)
GOLEM = sheet("slam", size=Size.LARGE)


def fight_with(own, picture, *faces, enemy=None, **fields):
    return battle(picture, *faces, sheets={"a": own, "n": enemy or sheet()}, **fields)


def moves_of(own):
    return {action.id for action in actions_of(own) if action.special}


@pytest.mark.parametrize(
    ("own", "moves"),
    [
        (SHIELDED, {"bash", "riposte", "sidearm"}),
        (sheet("warhammer", shield=True), {"floor", "cover", "sidearm"}),
        (sheet("spear"), {"brace", "charge", "sidearm"}),
        (sheet("greataxe"), {"sweep", "charge", "sidearm"}),
        (sheet("handaxe"), {"hook", "sidearm"}),
        (sheet("dagger"), {"backstab"}),
        (sheet("longbow"), {"watch", "pin-down"}),
        (sheet("unarmed"), set()),
        (BITER, {"drag"}),
        (OGRE, {"floor", "hurl"}),
        (GOLEM, {"quake"}),
        (replace(SHIELDED, moves=()), set()),
        (sheet(moves=("hook", "bash", "watch")), {"hook"}),
    ],
)
def test_moves_come_from_gear_and_body_or_from_the_sheet(own, moves):
    assert moves_of(own) == moves


def test_the_field_setting_turns_moves_off_but_not_guard():
    view = fight_with(SHIELDED, "a> n< .", settings=NO_MOVES).view
    assert check(view, Use(1, "bash", 2)) is Refusal.NO_SUCH_ACTION
    assert not any(action.special for action in relevant_actions(view, view.fighters[1]))
    assert check(view, orders.guard(1)) is None


@pytest.mark.parametrize("faces", [HIT, MISS])
@pytest.mark.parametrize(("size", "end"), [(Size.MEDIUM, 2), (Size.LARGE, 1)])
def test_a_bash_pushes_one_no_larger_hit_or_miss(faces, size, end):
    fight = fight_with(SHIELDED, "a> n< .", *faces, enemy=sheet(size=size))
    assert struck(play(fight, Use(1, "bash", 2))) == [(1, 2, "bash")]
    assert who(fight, 2).cell == (end, 0)


def test_cover_shelters_neighbours_from_the_front_for_a_turn():
    bearer = sheet("warhammer", shield=True)
    assert check(fight_with(bearer, "a> . n<").view, Use(1, "cover")) == cover.ALONE
    fight = fight_with(bearer, "a> n<\nb> o<\nc> p<")
    play(fight, Use(1, "cover"), END_A)
    assert ["Covered" in modifiers(fight, orders.strike(by + 3, by)) for by in (1, 2, 3)] == [
        True,
        True,
        False,
    ]
    play(fight, END_B, END_A)
    assert not modifiers(fight, orders.strike(5, 2))


def test_pinning_down_halves_one_move_even_on_a_miss():
    fight = fight_with(sheet("longbow"), "a> . . . . . n<", *MISS)
    play(fight, Use(1, "pin-down", 2), END_A)
    assert who(fight, 2).effort.moves == 2
    play(fight, END_B, END_A)
    assert who(fight, 2).effort.moves == 5


def test_a_sweep_strikes_the_enemies_ahead_and_to_its_sides():
    assert check(fight_with(sheet("greataxe"), "a> n< o<").view, Use(1, "sweep", 2)) == sweep.ONLY_ONE
    fight = fight_with(sheet("greataxe"), ". . b< .\nr> a> n< p<\n. q^ o< .", *MISS * 3)
    ids = {each.cell: each.id for each in fight.view.fighters.values()}
    blows = struck(play(fight, Use(ids[1, 1], "sweep", ids[2, 1])))
    assert sorted(target for _, target, _ in blows) == sorted(ids[cell] for cell in ((2, 1), (1, 2), (2, 2)))


def test_a_charge_needs_a_run_and_leaves_an_opening():
    use = Use(1, "charge", 2)
    short = fight_with(sheet("greataxe"), "a> . n< .")
    play(short, Move(1, (1, 0)))
    assert check(short.view, use) == charge.NO_RUN_UP
    fight = fight_with(sheet("greataxe"), "a> . . n< .", *MISS)
    play(fight, Move(1, (2, 0)))
    assert modifiers(fight, use)["Charge"] > 0
    assert only(play(fight, use), ev.Pushed).end == (4, 0)
    play(fight, END_A, Move(2, (3, 0)))
    assert modifiers(fight, orders.strike(2, 1))["Overreached"] > 0


def test_a_hook_opens_its_target_to_a_friend_until_its_turn():
    fight = battle("b> n< a<", *MISS, *HIT, sheets={"a": sheet("handaxe")})
    play(fight, Use(1, "hook", 3))
    assert "Rear" in modifiers(fight, orders.strike(2, 3))
    assert set(harm_in(fight.view, play(fight, orders.strike(2, 3)))) == {"flanks"}
    play(fight, END_A)
    assert not who(fight, 3).conditions


@pytest.mark.parametrize(("faces", "prone"), [(HIT, True), (MISS, False)])
def test_flooring_needs_the_blow_to_land(faces, prone):
    fight = fight_with(sheet("warhammer"), "a> n<", *faces)
    play(fight, Use(1, "floor", 2))
    assert who(fight, 2).prone is prone


def test_nobody_is_floored_again_as_it_rises():
    fight = fight_with(sheet("warhammer"), "a> n<", *HIT)
    play(fight, Use(1, "floor", 2), END_A, orders.stand(2), END_B)
    assert check(fight.view, Use(1, "floor", 2)) == floor.KEEPS_ITS_FEET


def test_the_gap_is_found_from_a_flank_with_a_larger_die():
    assert check(fight_with(sheet("dagger"), "a> n^").view, Use(1, "backstab", 2)) == backstab.NO_GAP
    fight = fight_with(sheet("dagger"), ". bv\na> n^", 15, 6)
    assert only(play(fight, Use(1, "backstab", 3)), ev.Struck).outcome.damage == 6


def test_a_hurl_throws_the_smaller_two_cells_and_counts_as_a_shove():
    assert check(fight_with(OGRE, "a> n<", enemy=OGRE).view, Use(1, "hurl", 2)) == hurl.NOT_SMALLER
    assert kinds(play(fight_with(OGRE, "a> n< .", 1, 20), Use(1, "hurl", 2))) == ["Contested"]
    fight = fight_with(OGRE, "a> n< . . .", *WIN, 2)
    assert set(harm_in(fight.view, play(fight, Use(1, "hurl", 2)))) == {"shoves"}
    assert (who(fight, 2).cell, who(fight, 2).prone) == ((3, 0), True)


def test_a_quake_floors_the_smaller_around_it_but_no_flier():
    assert check(fight_with(GOLEM, "a> . n<").view, Use(1, "quake")) == quake.NOBODY_NEAR
    sheets = {"a": GOLEM, "o": OGRE, "p": sheet(traits=("flies",))}
    fight = battle("b> a> o< q<\nn^ . p^ .", 1, 1, sheets=sheets)
    before, events = fight.view, play(fight, Use(1, "quake"))
    assert harmed(events) == [each.id for each in fight.view.fighters.values() if each.prone] == [2, 3]
    assert set(harm_in(before, events)) == {"other"}


@pytest.mark.parametrize(("faces", "ends"), [(HIT, [0, 1]), (MISS, [1, 2])])
def test_a_drag_that_lands_pulls_its_target_after(faces, ends):
    assert check(fight_with(BITER, "# a> n<").view, Use(1, "drag", 2)) == drag.NO_ROOM
    fight = fight_with(BITER, ". a> n<", *faces)
    play(fight, Use(1, "drag", 2))
    assert (cells(fight), who(fight, 2).prone) == (ends, faces is HIT)


def test_being_dragged_onto_a_trap_counts_as_a_shove():
    fight = fight_with(BITER, ". !a> n<", *HIT, 2)
    assert set(harm_in(fight.view, play(fight, Use(1, "drag", 2)))) == {"front", "shoves"}


def test_a_sidearm_stabs_with_a_dagger_and_shows_only_where_that_is_better():
    def shown(own):
        view = fight_with(own, "a> n<").view
        return "sidearm" in [action.id for action in relevant_actions(view, view.fighters[1])]

    feeble = sheet(Weapon("twig", d(2), Kind.BLUNT))
    assert shown(feeble) and not shown(sheet())
    fight = fight_with(feeble, "a> n<", 15, 4)
    assert only(play(fight, Use(1, "sidearm", 2)), ev.Struck).outcome.damage == 4
    assert who(fight, 1).sheet.weapon == feeble.weapon
