import pytest

from gambeson.ai import finish
from gambeson.ai.assault import Assault
from gambeson.ai.cast import MOST, Cast
from gambeson.ai.health import AS_NOW, wear_from
from gambeson.ai.rehearsal import A_RACE, Rehearsal, TurnEnding
from gambeson.ai.worth import harm_from, menace, survivals
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.dice.notation import d
from gambeson.rules.catalog import all_rules
from gambeson.rules.conditions.provoked import Provoked
from gambeson.rules.sheet import Power
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Harm, Peril
from tests.drawn import battle, sheet


def rehearsed(view, assaults=None):
    ours = view.squad(Side.A)
    cast = Cast(view, dict.fromkeys(view.fighters, 1), ours)
    return Rehearsal(cast, [TurnEnding(each.id, each.cell, each.facing) for each in ours], assaults or {})


def reply(view, assaults=None):
    return finish(rehearsed(view, assaults).next_turn())


def near(harm):
    """Within what cutting health into parts can lose."""
    return pytest.approx(harm, abs=0.01)


@pytest.mark.parametrize("rule", [rule.id for rule in all_rules()])
def test_a_first_blow_puts_out_with_the_rules_own_odds(rule):
    by, on = battle(".a> .n<", rule=rule, seed=1).view.fighters.values()
    blow = by.combatant.as_attacker, on.combatant, Situation()
    assert sum(wear_from(blow[:1], *blow[1:]).on(AS_NOW)) == pytest.approx(
        sum(chance for _, chance in survivals(*blow))
    )


def test_an_enemy_in_reach_of_a_charge_strikes_and_one_step_farther_does_not():
    view = battle(".a> . . . . . .n<", seed=1).view
    assert reply(view) == near(menace(view.fighters[2], view.fighters[1]))
    assert reply(battle(".a> . . . . . . .n<", seed=1).view) == 0


def test_an_enemy_that_closes_in_is_struck_in_the_turn_after():
    view = battle(".a> . . . . . . . .n<", seed=1).view
    rehearsal = rehearsed(view)
    assert finish(rehearsal.next_turn()) == 0
    assert finish(rehearsal.next_turn()) == near(menace(*view.fighters.values()))


def test_only_one_can_strike_in_a_corridor():
    view = battle(".a> . .n< .o<", seed=1).view
    assert reply(view) == near(menace(view.fighters[2], view.fighters[1]))


def test_the_second_of_a_pair_finds_the_back():
    sheets = {"a": sheet(level=8, shield=True)}
    view = battle(".o> .a> .n<", seed=1, sheets=sheets).view
    target, enemy = view.fighters[1], view.fighters[2]
    assert reply(view) == near(menace(enemy, target) + menace(enemy, target, Situation(2, rear=True)))


@pytest.mark.parametrize(("standing", "floored"), [(0.5, 0), (1, 0.5), (0, 0)])
def test_an_enemy_strikes_only_as_hard_as_it_is_likely_to_be_up(standing, floored):
    view = battle(".a> .n<", seed=1).view
    assault = Assault(0, (), [standing * chance for chance in AS_NOW], floored, view.fighters[2])
    assert reply(view, {2: assault}) == pytest.approx(reply(view) * standing * (1 - floored))


def test_a_wall_hides_from_an_archer_that_cannot_get_round_it():
    sheets = {"n": sheet("longbow", speed=0)}
    assert reply(battle(".a> . # . .n<", seed=1, sheets=sheets).view) == 0
    assert reply(battle(".a> . . . .n<", seed=1, sheets=sheets).view) > 0


def test_an_enemy_with_a_free_way_to_its_zone_wins_the_race_once():
    def race(picture):
        return reply(battle(picture, seed=1, goal=Goal.REACH, zones=(Zone(((0, 0), (0, 1)), Side.B),)).view)

    assert race(". . . .n<\n. . . .o<\n. . . .a^") == A_RACE
    assert race(". .a> . .n<\n. # . .o<") < 1


def test_a_host_is_cut_down_to_those_nearest():
    view = battle(".a> " + " ".join(f".{letter}<" for letter in "nopqrstuvwx"), seed=1).view
    cast = Cast(view, dict.fromkeys(view.fighters, 1), view.squad(Side.A))
    assert list(cast.theirs) == list(range(2, 2 + MOST))


def test_one_provoked_by_a_fighter_out_of_reach_strikes_nobody():
    drawn = battle(".a> .n< . . . . . . . . .b<", seed=1).view
    golem = drawn.fighters[3]
    provoked = drawn.supposing(golem.under(golem.conditions.gaining(Provoked(by=2))))
    assert reply(drawn) > 0
    assert reply(provoked) == 0


@pytest.mark.parametrize("kind", ["blast", "breath"])
def test_a_power_falls_on_all_in_its_area_and_is_then_spent(kind):
    power = Power(kind, d(8, 4), range=5, radius=1, uses=1)
    sheets = dict.fromkeys("ab", sheet(level=6, speed=0)) | {"n": sheet("dagger", speed=0, powers=(power,))}
    view = battle(".a> .b> . . .n<", seed=1, sheets=sheets, settings=(("moves", False),)).view
    rehearsal = rehearsed(view)
    each = harm_from(Harm(Peril.BLAST, power.damage), view.fighters[1].combatant)
    assert [finish(rehearsal.next_turn()) for _ in range(3)] == [near(2 * each), 0, 0]
