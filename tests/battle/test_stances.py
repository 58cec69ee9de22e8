"""The moves that wait: brace, watch, riposte, and powers that are marked a turn ahead."""

import pytest

from gambeson.battle import edits
from gambeson.battle.commands import EndTurn, Move, Use
from gambeson.battle.components import MarkedArea
from gambeson.battle.events import Struck
from gambeson.battle.legality import check
from gambeson.battle.moving import watched_cells
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason
from gambeson.dice.notation import d
from gambeson.lab.verify import first_difference
from gambeson.rules.sheet import Power
from tests import orders
from tests.battle.play import END_A, END_B, KILL, WIN, harmed, modifiers, play, struck, who
from tests.drawn import battle, kinds, only, sheet
from tests.files.saves.played import reloaded, seen

SPEAR, BOW = {"a": sheet("spear")}, {"a": sheet("longbow")}
MAGE = {"a": sheet(powers=(Power("blast", d(12), range=4, radius=1), Power("breath", d(6), range=4)))}


def waiting(move, picture, *faces, **fields):
    fight = battle(picture, *faces, **fields)
    play(fight, Use(1, move), END_A)
    return fight


def test_a_brace_stops_and_strikes_only_the_first_to_come():
    fight = waiting("brace", "a> . . n< o<", 2, sheets=SPEAR)
    assert check(fight.view, Move(2, (1, 0))) is Refusal.UNREACHABLE
    assert struck(play(fight, Move(2, (2, 0)))) == [(1, 2, "brace")]
    assert not who(fight, 2).can_move
    assert not struck(play(fight, Move(3, (1, 0))))


def test_a_brace_covers_its_front_until_its_next_turn():
    fight = waiting("brace", ". . . . .\n. a> . . n<\n. . . . .", sheets=SPEAR)
    assert watched_cells(fight.view, Side.A) == dict.fromkeys([(2, 0), (2, 1), (3, 1), (2, 2)], True)
    play(fight, END_B)
    assert not watched_cells(fight.view, Side.A)


def test_a_watch_shoots_once_with_advantage_at_a_move_in_front():
    fight = waiting("watch", ". n> . a> . . . . . o< p<", 2, 2, sheets=BOW)
    assert not struck(play(fight, Move(2, (0, 0))))
    events = play(fight, Move(3, (8, 0)))
    assert struck(events) == [(1, 3, "watch")] and only(events, Struck).rolls[0].edge == 1
    assert who(fight, 3).can_move
    assert not struck(play(fight, Move(4, (9, 0))))


def test_a_riposte_answers_only_the_first_blow_that_fails():
    fight = waiting("riposte", "a> n<", 19, 19, 1, 19, 2, 2, 2, sheets={"n": sheet(attacks=3)})
    blows = [[action for *_, action in struck(play(fight, orders.strike(2, 1)))] for _ in range(3)]
    assert blows == [["strike"], ["strike", "riposte"], ["strike"]]


@pytest.mark.parametrize("move", ["guard", "riposte", "cover"])
def test_a_flank_or_a_back_ignores_a_defense(move):
    own = sheet(shield=True, moves=("riposte", "cover"))
    fight = waiting(move, ". b> .\nn> a> p<\n. o^ .", 2, 2, sheets={"a": own})
    assert min(modifiers(fight, orders.strike(5, 1)).values()) == -1
    for attacker in (3, 4):
        assert min(modifiers(fight, orders.strike(attacker, 1)).values()) > 0
        assert struck(play(fight, orders.strike(attacker, 1))) == [(attacker, 1, "strike")]


@pytest.mark.parametrize("upset", [orders.trip, orders.disarm])
@pytest.mark.parametrize(
    ("move", "weapon"), [("brace", "spear"), ("watch", "longbow"), ("riposte", "longsword")]
)
def test_the_stance_of_the_prone_or_disarmed_does_nothing(move, weapon, upset):
    fight = waiting(move, "n> a> . . . o<", 1, sheets={"a": sheet(weapon, moves=(move,))})
    play(fight, upset(2, 1))
    assert not watched_cells(fight.view, Side.A)
    assert not struck(play(fight, Move(3, (2, 0))))


@pytest.mark.parametrize("upset", [orders.trip, orders.disarm])
def test_the_prone_or_disarmed_are_not_poised(upset):
    fight = waiting("riposte", "a> n<", *WIN, 2, sandbox=True)
    play(fight, upset(2, 1), edits.Ready(2))
    assert "Poised" not in modifiers(fight, orders.strike(2, 1))
    assert struck(play(fight, orders.strike(2, 1))) == [(2, 1, "strike")]


@pytest.mark.parametrize(
    "use", [orders.blast(1, (3, 0)), Use(1, "breath", (3, 0), 1)], ids=["blast", "breath"]
)
def test_a_marked_power_lands_a_turn_later_on_whoever_is_there(use):
    fight = battle("a> . . n< . . o<", 3, 1, sheets=MAGE)
    assert kinds(play(fight, use)) == ["AreaMarked"]
    assert not harmed(play(fight, END_A, Move(2, (5, 0)), Move(3, (4, 0))))
    assert harmed(play(fight, END_B)) == [3]
    assert not fight.view.ground.all(MarkedArea) and not who(fight, 1).uses_left(use.variant)


def test_where_fighters_alternate_a_mark_waits_a_whole_round():
    fight = battle("a> . . n<", 3, 1, sheets=MAGE, settings=(("turns", "alternate"),))
    play(fight, orders.blast(1, (3, 0)))
    while fight.view.progress.round < 3:
        assert fight.view.ground.all(MarkedArea)
        events = play(fight, EndTurn(fight.view.progress.turn))
    assert harmed(events) == [2]


def test_a_mark_fizzles_if_its_user_is_out():
    fight = battle("b> a> n<", *KILL, 10, sheets=MAGE)
    assert not harmed(play(fight, orders.blast(1, (2, 0)), END_A, orders.strike(3, 1), END_B))
    assert not fight.view.ground.all(MarkedArea)


def test_a_mark_can_end_the_battle():
    fight = battle("a> . . n<", 12, 1, 10, sheets=MAGE)
    play(fight, orders.blast(1, (3, 0)), END_A, END_B)
    assert fight.view.progress.verdict.reason is Reason.DEFEAT


@pytest.mark.parametrize("edit", [edits.Remove, edits.Restore])
def test_a_sandbox_leaves_no_stale_mark(edit):
    fight = battle("a> . . n<\nb> . . .", sheets=MAGE | {"b": MAGE["a"]}, sandbox=True)
    play(fight, orders.blast(1, (3, 0)), orders.blast(2, (3, 0)), edit(1))
    assert [each.what.by for each in fight.view.ground.all(MarkedArea)] == [2]
    fight.undo()
    assert len(fight.view.ground.all(MarkedArea)) == 2


@pytest.mark.parametrize(
    ("use", "sheets"),
    [
        (Use(1, "brace"), SPEAR),
        (Use(1, "watch"), BOW),
        (Use(1, "riposte"), {"a": sheet(armor="plate", armor_magic=20)}),
        (orders.blast(1, (2, 0)), MAGE),
    ],
    ids=lambda each: getattr(each, "action", ""),
)
def test_what_is_waiting_is_saved_undone_and_verified(use, sheets, tmp_path):
    fight = battle("a> . . n<", sheets=sheets | {"n": sheet(level=9)}, seed=1, sandbox=True)
    opening = fight.view
    play(fight, use, END_A)
    saved = reloaded(fight, tmp_path)
    assert first_difference(saved) is None
    rewound = saved.battle()
    rewound.undo()
    rewound.undo()
    assert seen(rewound.view) == seen(opening) and rewound.view.ground == opening.ground

    going_on = Move(2, (2 if use.action == "brace" else 1, 0)), END_B
    if use.action == "riposte":
        going_on = going_on[0], orders.strike(2, 1)
    events = play(saved.battle(), *going_on)
    assert events == play(fight, *going_on)
    assert harmed(events) or (1, 2, use.action) in struck(events)
    assert first_difference(reloaded(fight, tmp_path)) is None
