from gambeson.ai import make_player
from gambeson.battle.commands import Answer, ChangeRules, Move
from gambeson.battle.scenario import Side
from gambeson.match.match import Match
from gambeson.match.standing_orders import BEST
from gambeson.rules.catalog import find_rule
from tests import orders
from tests.drawn import battle


def drain(match):
    while command := match.due():
        match.send(command)
    return match.battle.commands


def test_an_order_goes_on_only_for_as_long_as_it_is_legal():
    match = Match(battle("a> . . . n<"), {})
    match.order([Move(1, (1, 0)), orders.strike(1, 2), Move(1, (2, 0))])
    assert drain(match) == [Move(1, (1, 0))]


def test_a_change_of_rule_waits_for_the_exchange_and_a_standing_order_answers():
    match, classic = Match(battle("a> n<", 1, 20, rule="opposed"), {}), find_rule("classic")
    match.standing.of[Side.B] = BEST
    match.order([orders.strike(1, 2)])
    match.change_rules(classic, classic)
    assert drain(match) == [orders.strike(1, 2), Answer("parry")]
    match.answer("decline")
    assert drain(match)[-1] == ChangeRules(classic, classic)


def test_thinking_in_slices_plays_the_same_battle_as_thinking_at_once():
    whole, sliced = (
        Match(
            battle("a> b> . . n< o<\n. . . . . .", seed=3, rule="opposed"),
            {side: make_player("hard", 1) for side in Side},
        )
        for _ in range(2)
    )
    whole.play_out()
    while computer := sliced.computer:
        computer.think(sliced.battle.view, 0.001)
        if command := computer.next_command():
            sliced.show(command)
    assert sliced.battle.commands == whole.battle.commands
