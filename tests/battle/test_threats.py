"""The threats that a player is shown are the options that the AI has."""

import os
from dataclasses import replace
from random import Random

from gambeson.ai import LEVELS, make_player
from gambeson.ai.ground import threatened_by
from gambeson.battle import events as ev
from gambeson.battle.action import find_action
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Use
from gambeson.battle.scenario import Side
from gambeson.battle.threats import melee_reach, threats_to
from gambeson.match.match import Match
from tests import orders
from tests.battle.play import END_A, END_B, NO_MOVES, WIN, play, who
from tests.battle.test_properties import any_rules, any_scenario
from tests.drawn import battle, sheet

SEEDS = int(os.environ.get("GAMBESON_BATTLES", "10"))


def listed(view, fighter):
    found = (each.option for each in threats_to(view, view.fighters[fighter]) if each)
    return {(each.fighter.id, each.action.id, each.action.weapon(each.fighter).name) for each in found}


def test_a_thrown_shield_is_a_threat():
    fight = battle("a> _ n<", sheets={"n": sheet(shield=True)})
    assert listed(fight.view, 1) == {(2, "throw-shield", "shield")}


def test_a_disarmed_enemy_can_pick_its_axe_up_and_strike():
    fight = battle("a> n< .", *WIN, sheets={"n": sheet("greataxe")}, settings=NO_MOVES)
    play(fight, orders.disarm(1, 2))
    assert {(2, "strike", "greataxe"), (2, "strike", "unarmed")} <= listed(fight.view, 1)


def test_the_panel_and_the_ai_both_see_a_spear_across_a_chasm():
    view = battle("a> _ . n<", sheets={"n": sheet("spear")}).view
    assert listed(view, 1) == {(2, "strike", "spear")}
    assert (0, 0) in threatened_by(view.board, view.fighters[2])
    assert (0, 0) in melee_reach(view, view.fighters[2])[1]


def test_a_prone_enemy_threatens_nobody():
    fight = battle("a> n<", *WIN)
    play(fight, orders.trip(1, 2))
    assert who(fight, 2).prone and not listed(fight.view, 1)
    play(fight, END_A, orders.stand(2), END_B)
    assert (2, "strike", "longsword") in listed(fight.view, 1)


def others(view, actor):
    """All about the other fighters that could open or close a way."""
    return [
        (each.cell, each.facing, each.gone, each.prone, each.sheet)
        for each in view.fighters.values()
        if each.id != actor
    ]


def victims(events, actor):
    for event in events:
        if isinstance(event, ev.Struck | ev.Contested) and event.attacker == actor:
            yield event.target
        elif isinstance(event, ev.Harmed) and event.by == actor:
            yield event.fighter


def deeds_foreseen(seed):
    chance = Random(seed)
    scenario = replace(
        any_scenario(chance), settings=(("initiative", "false"), ("morale", "false")), rounds=4
    )
    fight = Battle(scenario, any_rules(chance), seed, computer=Side)
    shown, attacks, checked = [], [], []  # the view as each turn was handed over; the attacks since

    def check(before, command, events):
        if isinstance(command, Use) and shown:
            actor = before.fighters[command.fighter]
            deed = actor.id, command.action, find_action(command.action).weapon(actor).name
            for victim in set(victims(events, actor.id)):
                if before.fighters[victim].side is not actor.side:
                    # Other fighters' moves aside: the actor as the turn found it, among them as they now are.
                    unmoved = others(shown[-1], actor.id) == others(before, actor.id)
                    supposed = replace(
                        shown[-1], fighters={**before.fighters, actor.id: shown[-1].fighters[actor.id]}
                    )
                    if unmoved or actor.id not in attacks:
                        checked.append(deed in listed(shown[-1] if unmoved else supposed, victim))
            attacks.extend([actor.id] * orders.is_attack(command))
        if any(isinstance(event, ev.TurnBegan) for event in events):
            shown.append(before)
            attacks.clear()

    Match(fight, {side: make_player(LEVELS[seed % len(LEVELS)], seed) for side in Side}).play_out(check)
    return checked


def test_whatever_an_ai_does_to_a_fighter_was_among_the_threats_to_it():
    foreseen = {seed: deeds_foreseen(seed) for seed in range(SEEDS)}
    assert [seed for seed, deeds in foreseen.items() if not all(deeds)] == []
    assert sum(map(len, foreseen.values())) > 5 * SEEDS
