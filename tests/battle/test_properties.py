"""Whatever the board, the squads and the commands, these hold."""

import os
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules
from gambeson.battle.events import Struck
from gambeson.battle.options import options, staying
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import FACINGS, ahead, towards
from gambeson.field.sight import line_of_fire
from gambeson.field.terrain import TERRAINS
from gambeson.files.sheets import roster
from gambeson.rules.catalog import all_rules, reconfigured
from gambeson.rules.conditions.dying import Dying
from gambeson.rules.tracks import Status
from tests import orders
from tests.battle.legal import legal_commands

SIDE = 6
SEEDS = int(os.environ.get("GAMBESON_BATTLES", "24"))
SETTINGS = (("turns", "alternate"), ("morale", "true"), ("initiative", "true"))


def any_scenario(chance):
    terrains = [*TERRAINS.values(), *[TERRAINS["grass"]] * 25, *[TERRAINS["trap"], TERRAINS["chasm"]] * 2]
    tiles = {
        (x, y): Tile(chance.choice(terrains), chance.choice([0, 0, 0, 1, 1, 2, 3]))
        for x in range(SIDE)
        for y in range(SIDE)
        if chance.random() < 0.95
    }
    board = Board(SIDE, SIDE, tiles)
    cells = chance.sample([cell for cell in tiles if board.standable(cell)], 8)
    fighters = chance.choices(list(roster().items()), k=len(cells))
    placements = [
        Placement(*fighters[index], list(Side)[index % 2], cell, chance.choice(FACINGS))
        for index, cell in enumerate(cells)
    ]
    settings = tuple(each for each in SETTINGS if chance.random() < 0.3)
    return Scenario(board, tuple(placements), rounds=6, settings=settings, first=chance.choice(list(Side)))


def any_rule(chance):
    rule = chance.choice(all_rules())
    options = rule.options().items()
    settings = {name: chance.choice(option.samples) for name, option in options if option.samples}
    return reconfigured(rule, settings) if chance.random() < 0.5 else rule


def any_rules(chance):
    rule = any_rule(chance)
    return rule, rule if chance.random() < 0.5 else any_rule(chance)


def kind_of(command):
    return getattr(command, "action", type(command))


def any_command(view, chance):
    if not view.progress.choice and chance.random() < 0.05:
        return ChangeRules(*any_rules(chance))
    commands = legal_commands(view)
    attacks = [command for command in commands if orders.is_attack(command)]
    kind = chance.choice(list(dict.fromkeys(map(kind_of, commands))))
    return chance.choice(
        attacks if attacks and chance.random() < 0.5 else [c for c in commands if kind_of(c) == kind]
    )


def assert_sound(view):
    fighting = [fighter for fighter in view.fighters.values() if not fighter.gone]
    assert len({fighter.cell for fighter in fighting}) == len(fighting)
    for fighter in view.fighters.values():
        assert view.board.standable(fighter.cell)
        assert all(0 <= gauge.value <= gauge.most for gauge in fighter.combatant.gauges)
        assert fighter.gone or view.progress.choice or fighter.combatant.status is not Status.OUT
        assert not fighter.conditions.get(Dying) or (fighter.gone and not view.progress.verdict)
        assert not fighter.effort.ready or fighter.side is view.progress.turn
        lying = [each.what.weapon for each in view.lying if each.what.owner == fighter.id]
        assert (
            lying.count(None) + fighter.gear.sheet.shield
            == view.scenario.placements[fighter.id - 1].sheet.shield
        )
        assert all(fighter.uses_left(power) >= 0 for power in range(len(fighter.sheet.powers)))
    assert all(view.board.standable(each.cell) for each in view.lying)


def assert_foreseen(view, attack, events):
    odds = orders.forecast_of(view, attack)
    assert odds.contest or sum(odds.shares.values()) == 1 or (odds.succeeds == 1 and not odds.shares)
    for struck in [event for event in events if isinstance(event, Struck)][:1]:
        assert struck.outcome.result in odds.shares
        assert struck.outcome.damage in (0, *odds.damage)


def standing(view):
    return [(each.gone, each.combatant.status is Status.OUT) for each in view.fighters.values()]


def assert_harmless_change(fight, before):
    """Nobody fell or rose, and changing back at once restores everything."""
    assert standing(fight.view) == standing(before)
    changed = fight.view
    fight.execute(ChangeRules(*before.progress.rules))
    assert fight.view == before
    fight.execute(ChangeRules(*changed.progress.rules))
    assert fight.view == changed


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_legal_commands_keep_the_battle_sound_and_repeatable(seed):
    chance = Random(seed)
    computer = [side for side in Side if chance.random() < 0.7]
    fight = Battle(any_scenario(chance), any_rules(chance), seed, computer=computer)
    while not fight.view.progress.verdict:
        before = fight.view
        command = any_command(before, chance)
        events = fight.execute(command)
        assert_sound(fight.view)
        if orders.is_attack(command):
            assert_foreseen(before, command, events)
        if isinstance(command, ChangeRules):
            assert_harmless_change(fight, before)
        if fight.can_undo and chance.random() < 0.2:
            fight.undo()
            assert fight.view == before

    again = Battle(fight.scenario, fight.opening_rules, seed, computer=computer)
    for command in fight.commands:
        again.execute(command)
    assert again.events == fight.events


def test_two_battles_can_be_played_turn_about():
    chance = Random(1)
    drawn, rules = any_scenario(chance), any_rules(chance)
    one, other = Battle(drawn, rules, 5), Battle(drawn, rules, 5)
    while not one.view.progress.verdict:
        command = any_command(one.view, chance)
        assert one.execute(command) == [frame.event for frame in other.watch(command)]


@pytest.mark.parametrize("seed", range(10))
def test_line_of_fire_is_symmetric(seed):
    board = any_scenario(Random(seed)).board
    assert all(
        line_of_fire(board, a, b) == line_of_fire(board, b, a) for a, b in permutations(board.tiles, 2)
    )


def transformed(scenario, move):
    tiles = {move(*cell): tile for cell, tile in scenario.board.tiles.items()}
    placements = tuple(
        each._replace(
            cell=move(*each.cell), facing=towards(move(*each.cell), move(*ahead(each.cell, each.facing)))
        )
        for each in scenario.placements
    )
    return replace(scenario, board=Board(SIDE, SIDE, tiles), placements=placements)


def every_forecast(scenario, rules):
    view = Battle(scenario, rules, 0).view
    found = {}
    for attacker in view.squad(view.progress.turn):
        for option in options(view, attacker, staying(attacker)):
            if orders.is_attack(option.command):
                odds = orders.forecast_of(view, option.command)
                (x, y), (to_x, to_y) = odds.attacker.cell, odds.target.cell
                if abs(to_x - x) == abs(to_y - y):  # a push from an exact diagonal always goes east or west
                    odds.landing_loss = None
                ending = odds.landing.ending if option.action.id == "shove" else None
                found[option.command] = replace(odds, attacker=None, target=None, push=None, landing=ending)
    return found


@pytest.mark.parametrize(
    "move", [lambda x, y: (SIDE - 1 - y, x), lambda x, y: (SIDE - 1 - x, y)], ids=["turned", "mirrored"]
)
def test_odds_do_not_change_when_the_board_is_turned_or_mirrored(move):
    compared = 0
    for seed in range(30):
        chance = Random(seed)
        scenario, rules = any_scenario(chance), any_rules(chance)
        expected = every_forecast(scenario, rules)
        assert every_forecast(transformed(scenario, move), rules) == expected
        compared += len(expected)
    assert compared > 100
