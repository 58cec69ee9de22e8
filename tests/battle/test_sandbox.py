from functools import partial

import pytest

from gambeson.battle import edits
from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.legality import check
from gambeson.battle.possibilities import possibilities
from gambeson.battle.refusals import Refusal
from gambeson.battle.retrace import retrace
from gambeson.battle.scenario import Side
from gambeson.battle.steps.striking import attacks_in
from gambeson.dice.loading import loadings
from gambeson.dice.notation import Handful
from gambeson.dice.played import ScriptedDice
from gambeson.field.geometry import Facing
from gambeson.rules.catalog import all_rules, find_rule
from tests import orders
from tests.drawn import scenario, sheet

PLACE = edits.Place("ogre", sheet(name="Ogre"), Side.B, (3, 0), Facing.WEST)


def sandbox(rule=None, **fields):
    rule = rule or find_rule()
    sheets = {"n": sheet(armor="chain", shield=True)}
    return Battle(scenario(". a> n< . ! #", sheets, **{"sandbox": True, **fields}), (rule, rule), 1)


def struck(events):
    return next(each for each in events if isinstance(each, ev.Struck))


@pytest.mark.parametrize("edit", [PLACE, edits.Remove(1), edits.Ready(1), edits.LoadDice((20,))])
def test_a_real_battle_takes_no_edits(edit):
    assert check(sandbox(sandbox=False).view, edit) is Refusal.NO_SANDBOX


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (edits.Relocate(1, (2, 0)), Refusal.OCCUPIED),
        (edits.Relocate(1, (5, 0)), Refusal.NO_FOOTING),
        (edits.Relocate(1, (9, 9)), Refusal.NO_FOOTING),
        (edits.Remove(3), Refusal.NOT_IN_FIGHT),
        (edits.SetTrack(1, "mana", 1), Refusal.NO_SUCH_TRACK),
        (edits.SetTrack(1, "body", 999), Refusal.OFF_THE_TRACK),
        (edits.LoadDice((4, 0)), Refusal.NO_SUCH_FACE),
    ],
)
def test_refusals(edit, refusal):
    assert check(sandbox(find_rule("two-rolls")).view, edit) is refusal


def test_edits_replay_from_commands_and_from_events_and_can_be_undone():
    fight = sandbox(find_rule("two-rolls"))
    opening = fight.view
    for command in (
        PLACE,  # the trap is entity 3
        edits.Relocate(1, (4, 0)),
        edits.SetFacing(1, Facing.WEST),
        edits.SetProne(2, True),
        edits.SetTrack(2, "body", 0),
        edits.Restore(2),
        edits.Ready(4),
        edits.LoadDice((20, 20)),
        orders.strike(4, 1),
        edits.Remove(2),
    ):
        fight.execute(command)
    assert {each.name: each.cell for each in fight.view.occupants.values()} == {"a": (4, 0), "Ogre": (3, 0)}
    again = Battle(fight.scenario, fight.opening_rules, fight.seed)
    for command in fight.commands:
        again.execute(command)
    assert again.events == fight.events
    *_, (_, _, last) = retrace(fight)
    assert [each[:10] for each in last.fighters.values()] == [
        each[:10] for each in fight.view.fighters.values()
    ]
    while fight.can_undo:
        fight.undo()
    assert (fight.view, fight.loaded) == (opening, ())


@pytest.mark.parametrize("turns", ["alternate", None])
def test_it_goes_on_with_one_side_or_none(turns):
    fight = sandbox(rounds=1, settings=(("turns", turns),) if turns else ())
    for fighter in (2, 1):
        fight.execute(edits.Remove(fighter))
        fight.execute(EndTurn(fight.view.progress.turn))
    fight.execute(PLACE)
    fight.execute(edits.Ready(4))
    assert fight.view.fighters[4].can_act
    assert not fight.view.progress.verdict


def test_a_face_too_high_shows_the_highest_and_says_so():
    fight = sandbox(find_rule("two-rolls"))
    fight.execute(edits.LoadDice((50,)))
    events = fight.execute(orders.strike(1, 2))
    assert struck(events).rolls[0].faces == (20,)
    assert events[-1] == ev.Misfit(50, 20)


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_every_listed_result_comes_about_with_its_dice(rule):
    fight, attack = sandbox(rule, settings=(("initiative", "false"),)), orders.strike(1, 2)
    [swing] = attacks_in(orders.steps_of(fight.view, attack))
    for defense in swing.defenses() or [""]:
        found = possibilities(swing.declaring(defense))
        assert sum(each.chance for each in found) == 1
        for outcome, loading in (each.examples[-1] for each in found):
            fight.execute(edits.LoadDice(loading.faces))
            events = fight.execute(attack) + (fight.execute(Answer(defense)) if defense else [])
            assert struck(events).outcome == outcome
            assert fight.loaded == ()
            fight.undo()


def test_a_contest_can_be_won_or_lost_at_will():
    fight, trip = sandbox(), orders.trip(1, 2)
    for possibility, prone in zip(
        possibilities(*attacks_in(orders.steps_of(fight.view, trip))), (False, True), strict=True
    ):
        fight.execute(edits.LoadDice(possibility.examples[0].loading.faces))
        fight.execute(trip)
        assert fight.view.fighters[2].prone is prone
        fight.undo()


@pytest.mark.parametrize("edge", [-1, 0, 1])
@pytest.mark.parametrize("spare_die", [False, True])
def test_faces_are_found_for_every_reading_of_a_throw(edge, spare_die):
    def procedure(edge, dice):
        roll = dice.roll(Handful((6, 6, 6)), "pool", edge=edge, spare_die=spare_die)
        return roll.scored(lambda face: face > 4).natural, roll.highest(5), roll.meets(11)

    for result, loading in loadings(partial(procedure, edge)).items():
        assert procedure(edge, ScriptedDice(*loading.faces)) == result
