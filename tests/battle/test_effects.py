"""What the rules' own procedures come to on the field."""

import pytest

from gambeson.battle.attack import NO_ATTACK_DICE
from gambeson.battle.choice import DECLINE
from gambeson.battle.commands import Answer, Divide, Move
from gambeson.battle.components import Fate
from gambeson.battle.events import Struck
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason
from gambeson.rules.catalog import find_rule
from gambeson.rules.conditions.just_rose import JustRose
from gambeson.rules.weapons import UNARMED
from tests import orders
from tests.battle.play import END_A, END_B, left, play, to, who
from tests.drawn import battle, kinds, only, sheet

STRIKE = orders.strike(1, 2)
VETERANS = {"a": sheet(level=3), "n": sheet(level=3)}  # pools of 6


def thrown(events):
    return [(roll.label, len(roll.faces)) for roll in only(events, Struck).rolls]


def test_each_of_several_attacks_has_its_own_target_and_a_move_ends_them():
    fight = battle("o> a> n<\n. . .", 2, 2, 2, 2, sheets={"a": sheet(attacks=2), "o": sheet("unarmed")})
    play(fight, STRIKE)
    assert check(fight.view, orders.shove(1, 2)) is Refusal.ACTED
    play(fight, orders.strike(1, 3))
    assert check(fight.view, STRIKE) is Refusal.ACTED
    play(fight, END_A, END_B, STRIKE, Move(1, (1, 1)))
    assert not who(fight, 1).can_act


def test_a_provoked_golem_must_next_attack_the_last_who_struck_it():
    golem = sheet(armor="plate", traits=("provoked-when-struck",), attacks=2)
    fight = battle("a> n< b<", 12, 12, 2, rule="complex-defense", sheets={"n": golem})
    play(fight, orders.strike(1, 3), orders.strike(2, 3), END_A)
    assert check(fight.view, orders.strike(3, 1)) is Refusal.PROVOKED
    play(fight, orders.strike(3, 2))
    assert check(fight.view, orders.strike(3, 1)) is None


def test_a_division_sets_attack_and_defense_and_persists():
    fight = battle("a> n<", *[1] * 5, 5, 1, 1, 6, rule="dice-pool", sheets=VETERANS)
    assert thrown(play(fight, Divide(1, 5), STRIKE)) == [("attack", 5)]
    assert check(fight.view, Divide(1, 0)) is Refusal.ACTED
    assert thrown(play(fight, END_A, orders.strike(2, 1))) == [("attack", 3), ("defense", 1)]
    play(fight, END_B)
    assert who(fight, 1).combatant.pool == (5, 1)
    assert check(fight.view, Divide(1, 7)) is Refusal.NO_SUCH_DIVISION
    play(fight, Divide(1, 0))
    assert check(fight.view, STRIKE) is NO_ATTACK_DICE


def test_where_the_rules_differ_a_pool_keeps_its_even_division():
    view = battle("a> n<", rule="dice-pool", rule_b="dice-pool-effects").view
    assert check(view, Divide(1, 1)) is Refusal.NO_POOL
    assert check(view, orders.strike(1, 2, stake=1)) is Refusal.NO_SUCH_DIVISION


def test_attack_dice_can_be_spread_over_several_attacks():
    fight = battle("a> n<", 1, 1, 1, rule="dice-pool", sheets=VETERANS)
    assert thrown(play(fight, orders.strike(1, 2, stake=1))) == [("attack", 1)]
    assert check(fight.view, orders.strike(1, 2, stake=3)) is Refusal.NO_SUCH_DIVISION
    assert thrown(play(fight, STRIKE)) == [("attack", 2)]
    assert not who(fight, 1).can_act


def test_a_bow_takes_the_whole_pool_as_one_arrow_or_two():
    fight = battle("a> . n<", *[1] * 6, rule="dice-pool", sheets={"a": sheet("longbow", level=3)})
    assert check(fight.view, Divide(1, 3)) is Refusal.NO_POOL
    assert thrown(play(fight, orders.strike(1, 2, stake=2))) == [("attack", 2)]
    assert check(fight.view, orders.strike(1, 2, stake=2)) is Refusal.NO_SUCH_DIVISION
    assert thrown(play(fight, STRIKE)) == [("attack", 4)]
    assert not who(fight, 1).can_act


def test_a_division_and_the_dice_in_hand_survive_a_round_trip_of_rules():
    fight = battle("a> n<", 1, 1, rule="dice-pool", sheets=VETERANS)
    play(fight, Divide(1, 5), orders.strike(1, 2, stake=2))
    before = fight.view
    play(fight, to("classic"))
    assert not who(fight, 1).can_act
    play(fight, to("two-rolls"), to("dice-pool"))
    assert fight.view == before
    play(fight, to("classic"), END_A, to("dice-pool"))
    assert (who(fight, 1).combatant.pool, who(fight, 1).can_act) == ((5, 1), False)


def leftover(face, *more, **fields):
    """A hit with a 5 and this face to spare."""
    fight = battle(". . .\na> n< .\n. . .", 5, face, 1, 1, 1, *more, rule="dice-pool-effects", **fields)
    play(fight, STRIKE)
    return fight


@pytest.mark.parametrize(
    ("face", "answers", "cell", "prone", "pool"),
    [
        (3, ["rend"], (1, 1), False, 3),
        (4, ["knockback"], (2, 1), False, 4),
        (5, ["push aside", "north"], (1, 0), False, 4),
        (6, ["knockdown"], (1, 1), True, 4),
        (6, [DECLINE], (1, 1), False, 4),
    ],
)
def test_effects_of_leftover_dice(face, answers, cell, prone, pool):
    fight = leftover(face)
    play(fight, *map(Answer, answers))
    target = who(fight, 2)
    assert (target.cell, target.prone, target.combatant.pool.size) == (cell, prone, pool)


@pytest.mark.parametrize("turns", ["sides", "alternate"])
def test_one_who_bears_down_rises_for_free_and_has_advantage_next_turn(turns):
    fight = leftover(1, *[1] * 5, settings=(("turns", turns),))
    play(fight, Answer("bear down"))
    assert (who(fight, 1).prone, who(fight, 2).prone) == (True, True)
    play(fight, END_A, END_B)
    assert thrown(play(fight, STRIKE)) == [("attack", 5)]  # 2, and 2 for a prone target, and 1
    play(fight, END_A)
    assert who(fight, 1).conditions.get(JustRose)
    play(fight, END_B)
    assert not who(fight, 1).combatant.conditions


def critical(effect, *faces):
    fight = battle("a> n< .\n. o^ .", 20, *faces, rule="margin-tiers", sheets={"n": sheet(level=5)})
    play(fight, STRIKE, Answer(effect))
    return fight


def test_a_critical_knocks_back_or_down():
    assert who(critical("knockback"), 2).cell == (2, 0)
    assert who(critical("knockdown"), 2).prone


def test_the_shaken_have_disadvantage_on_one_attack():
    fight = critical("shake", 19, 2)
    assert only(play(fight, END_A, orders.strike(2, 1)), Struck).outcome.damage == 0
    assert not who(fight, 2).conditions


def test_bleeding_takes_a_point_a_turn_until_tended():
    fight = critical("bleed")
    assert left(fight, 2) == {"hp": 3}
    play(fight, END_A, END_B, END_A)
    assert left(fight, 2) == {"hp": 1}
    play(fight, orders.tend(3, 2), END_B, END_A)
    assert left(fight, 2) == {"hp": 1}


def test_bleeding_can_put_a_fighter_out():
    fight = critical("bleed")
    play(fight, END_A, END_B, END_A, END_B, END_A)
    assert who(fight, 2).gone.fate is Fate.OUT


def test_a_free_attack_asks_no_defense_and_makes_no_offer():
    for rule, faces in (("opposed", (19, 2, 1)), ("margin-tiers", (20,)), ("battle-in-the-mind", (2,))):
        fight = battle(". a> n<", *faces, rule=rule, sheets={"a": sheet(level=9)})
        assert kinds(play(fight, Move(1, (0, 0)))) == ["Struck", "Moved", "Turned"]


def test_an_answer_is_resolved_by_its_own_targets_rule():
    events = play(battle("a> n<", 2, 15, 4, rule="classic", rule_b="low-roll-riposte"), STRIKE)
    assert [(each.attacker, each.outcome.damage, len(each.rolls)) for each in events] == [
        (1, 2, 1),
        (2, 4, 2),
    ]


def test_an_answer_needs_reach():
    fight = battle("a> . n<", 1, rule="low-roll-riposte", sheets={"a": sheet("spear")})
    assert kinds(play(fight, STRIKE)) == ["Struck"]


@pytest.mark.parametrize(("faces", "victor", "loser"), [((6, 1), Side.A, 2), ((1, 6), Side.B, 1)])
def test_the_victor_of_a_duel_of_minds_may_spare_the_loser(faces, victor, loser):
    fight = battle("a> n<", *faces, rule="battle-in-the-mind")
    play(fight, STRIKE)
    assert fight.view.decider is victor
    play(fight, Answer("spare"))
    spared = who(fight, loser)
    assert (spared.gone.fate, spared.sheet.weapon, left(fight, loser)) == (Fate.YIELDED, UNARMED, {"hp": 1})
    assert fight.view.progress.verdict.winner is victor


def test_without_mercy_the_loser_is_dead():
    fight = battle("a> n<", 1, 6, 10, rule="battle-in-the-mind")
    play(fight, STRIKE, Answer(DECLINE))
    assert (who(fight, 1).gone.fate, left(fight, 1)) == (Fate.DEAD, {"hp": 0})


def test_a_tied_duel_leaves_both_a_point_or_puts_both_out():
    fight = battle("a> n<", 3, 3, rule="battle-in-the-mind")
    play(fight, STRIKE)
    assert left(fight, 1) == left(fight, 2) == {"hp": 1}
    fight = battle("a> n<", 3, 3, 10, 10, rule=find_rule("battle-in-the-mind", {"tie": "die"}))
    play(fight, STRIKE)
    assert fight.view.progress.verdict.reason is Reason.ALL_DOWN


@pytest.mark.parametrize(("picture", "alone"), [("a> n< . o<", False), ("a> n< . . o<", True)])
def test_a_duel_of_minds_needs_two_clear_cells(picture, alone):
    events = play(battle(picture, 3, 3, rule="battle-in-the-mind"), STRIKE)
    assert only(events, Struck).outcome.stillness is alone
