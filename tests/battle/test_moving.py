import pytest

from gambeson.battle.actions.free_attack import Reacted
from gambeson.battle.commands import EndTurn, Face, Move
from gambeson.battle.events import Harmed, Struck, TracksChanged
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.files.house_rules import open_rule
from gambeson.files.starters import worked_rules
from tests import orders
from tests.drawn import battle, kinds, only, sheet


def test_leaving_a_pinned_cell_gives_a_free_attack_first():
    events = battle(". a> n<", 15, 3).execute(Move(1, (0, 0)))
    assert kinds(events) == ["Struck", "Moved", "Turned"]
    assert only(events, Struck).situation.free


def test_a_free_attack_that_puts_the_mover_out_stops_it():
    fight = battle(". a> n<\nb> . .", 20, 8, 8)
    assert kinds(fight.execute(Move(1, (0, 0)))) == ["Struck", "Left", "ConditionChanged"]


def test_a_pinner_gets_one_free_attack_a_round():
    fight = battle(". a> n<\n. b^ .", 2)
    fight.execute(Move(1, (0, 0)))
    fight.execute(Move(2, (1, 0)))
    assert check(fight.view, Move(2, (1, 1))) is Refusal.MOVED
    assert fight.view.fighters[3].conditions.get(Reacted)


def test_archers_and_the_unarmed_pin_nothing():
    for weapon in ("longbow", "unarmed"):
        fight = battle(". a> n<", sheets={"n": sheet(weapon)})
        assert kinds(fight.execute(Move(1, (0, 0)))) == ["Moved", "Turned"]


def test_withdrawing_provokes_nothing_and_catches_breath():
    sheets = {"a": sheet(numbers={"wound-reduction": {"hp": 6}})}
    fight = battle(". a> n<", 10, 3, 2, rule="wound-reduction", sheets=sheets, first=Side.B)
    for command in (orders.strike(2, 1), EndTurn(Side.B), orders.withdraw(1)):
        fight.execute(command)
    breath = only(fight.execute(Move(1, (0, 0))), TracksChanged)
    assert (breath.before["hp"], breath.after["hp"]) == (2, 4)


def test_a_leap_must_be_confirmed_and_lands_prone():
    fight = battle(".2a> . . n<", 4)
    assert check(fight.view, Move(1, (1, 0))) is Refusal.UNCONFIRMED_FALL
    assert kinds(fight.execute(Move(1, (1, 0), leap=True))) == ["Fell", "Floored", "Harmed"]


def test_a_trap_fires_on_the_way_and_goes_straight_to_body():
    events = battle("a> ! . . . n<", 2, rule="two-rolls").execute(Move(1, (2, 0)))
    assert kinds(events) == ["Moved", "Harmed", "Moved"]
    assert only(events, Harmed).outcome.state == {"fight": 3, "body": 4}


def test_moves_are_undone_one_by_one_until_dice_are_rolled():
    fight = battle("a> . . . n<", 2)
    start, events = fight.view, list(fight.events)
    fight.execute(Move(1, (2, 0)))
    fight.execute(Face(1, Facing.NORTH))
    fight.undo()
    assert fight.view.fighters[1].facing is Facing.EAST
    fight.undo()
    assert (fight.view, fight.events, fight.commands, fight.can_undo) == (start, events, [], False)
    fight.execute(Move(1, (3, 0)))
    fight.execute(orders.strike(1, 2))
    assert not fight.can_undo


@pytest.mark.parametrize(
    ("picture", "goal", "end"),
    [
        ("nv\na^\nb^\n.", (0, 3), (0, 2)),  # a friend now stands on its goal
        ("nv\na^\nb^\n.\n.", (0, 4), (0, 4)),  # but can still be passed
        (". nv\n. a^\n# o>\n. .", (0, 1), (0, 1)),  # nobody is in the way
        (". nv .\n. a^ #\n. o> #\n. . .", (2, 3), (0, 3)),  # an enemy now bars the way
    ],
)
def test_a_walk_stops_short_of_one_whom_the_free_attack_pushed_into_its_way(picture, goal, end):
    [tiers] = (each.path for each in worked_rules() if each.path.name == "tiers.py")
    fight = battle(picture, 6, 6, 1, 1, rule=open_rule(tiers, by_user=True), sheets={"a": sheet(speed=6)})
    mover = next(each for each in fight.view.squad(Side.A) if each.cell[1] == 1)
    assert "Pushed" in kinds(fight.execute(Move(mover.id, goal)))
    assert fight.view.fighters[mover.id].cell == end
