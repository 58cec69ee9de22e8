"""Set positions, each with one clearly right move."""

from dataclasses import replace

import pytest

from gambeson.ai import finish, make_player
from gambeson.ai.stakes import stakes_of
from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Divide, EndTurn
from gambeson.battle.legality import check
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.dice.notation import d
from gambeson.field.areas import burst
from gambeson.field.geometry import ahead, steps_between
from gambeson.match.match import Match
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.sheet import Calling, Power, Size
from tests import orders
from tests.drawn import battle, scenario, sheet

HARD = make_player("hard", 0)
STOUT = sheet(level=12, size=Size.HUGE, weapon="claws")  # outlasts any turn, and cannot be moved or disarmed


def first_plan(fight):
    return finish(HARD.think(fight.view))


def whole_turn(fight):
    while fight.view.progress.turn is Side.A and not fight.view.progress.verdict:
        for command in first_plan(fight):
            if check(fight.view, command):
                break
            fight.execute(command)
    return fight


def test_it_pins_with_one_and_strikes_the_back_with_the_other():
    picture = """
        .a> . . . .
        .   . .n< . .
        .b> . . . .
    """
    fight = whole_turn(battle(picture, seed=1, sheets={"n": replace(STOUT, level=3, con=10, shield=True)}))
    blows = [event.situation for event in fight.events if isinstance(event, ev.Struck)]
    assert [blow.rear for blow in blows] == [False, True]


def test_it_spends_a_block_with_the_weak_blow():
    sheets = {
        "a": sheet("greataxe", strength=3),
        "b": sheet("dagger"),
        "n": replace(STOUT, level=3, shield=True),
    }
    fight = battle(".a> .n< .b<", rule=find_rule("block", {"blocks": "1"}), seed=1, sheets=sheets)
    assert first_plan(fight) == [orders.strike(2, 3)]


def test_it_picks_the_target_that_its_weapon_can_hurt():
    sheets = {"a": sheet("dagger"), "n": sheet("claws", "plate"), "o": sheet("claws")}
    assert first_plan(battle(".n> .a< .o<", rule="damage-reduction", seed=1, sheets=sheets))[
        -1
    ] == orders.strike(1, 3)


def test_it_waits_just_beyond_a_charge():
    fight = whole_turn(battle(".a> . . . . . . . . . .n<", seed=1))
    ours, theirs = fight.view.fighters.values()
    assert steps_between(ours.cell, theirs.cell) == theirs.sheet.speed + 2


def test_it_does_not_strike_with_its_back_to_a_chasm():
    picture = """
        _ .   .n< .
        . .a> .   .
    """
    fight = whole_turn(
        battle(
            picture,
            seed=1,
            sheets={"a": sheet(level=8), "n": replace(STOUT, level=4, size=Size.LARGE, strength=4)},
        )
    )
    assert any(orders.is_attack(command) for command in fight.commands)
    assert fight.view.fighters[1].cell != (1, 0)


def test_it_strikes_from_the_cell_where_nobody_can_get_behind_it():
    picture = """
        .   . .   #   #
        .   . .   .   #
        .   . .a> .nv .
        .   . .   .   .
        .o^ . .   .   .
    """
    drawn = battle(
        picture,
        seed=1,
        sheets={
            "a": sheet(level=4, shield=True, speed=2),
            "n": replace(STOUT, level=3, con=10),
            "o": sheet("greataxe", level=4),
        },
    )
    fighter = whole_turn(drawn).view.fighters[1]
    assert not drawn.view.board.standable(ahead(fighter.cell, fighter.facing, -1))


def test_it_stands_in_the_only_way_to_the_enemys_zone():
    picture = """
        . .   _ . . .
        . .   . . . .n<
        . .   _ . . .
        . .a> _ _ _ _
    """
    zones = (Zone(((0, 0), (0, 1), (0, 2)), Side.B),)
    sheets = {"a": sheet(speed=3), "n": replace(STOUT, speed=6)}
    fight = whole_turn(battle(picture, seed=1, goal=Goal.REACH, zones=zones, sheets=sheets))
    assert fight.view.fighters[1].cell in ((1, 1), (2, 1))


def test_it_goes_for_the_zone_rather_than_watch_the_enemy_hold_it():
    picture = ".a> . . . .n< . .o<\n. . . . . . .p<"
    fight = whole_turn(battle(picture, seed=1, goal=Goal.HOLD, zones=(Zone(((3, 0), (4, 0)), None),)))
    assert fight.view.fighters[1].cell == (3, 0)


def test_it_closes_on_a_zone_that_the_enemy_has_begun_to_hold():
    picture = """
        . . .a> . . . ~ . . .n<
        . . .b> . . . ~ . . .o<
        . . .c> . . . ~ . . .p<
    """
    zone = Zone(tuple((x, y) for x in (8, 9) for y in range(3)), None)
    fight = whole_turn(battle(picture, seed=1, goal=Goal.HOLD, zones=(zone,)))
    assert min(each.cell[0] for each in fight.view.squad(Side.A)) >= 5


def rounds_until_it_strikes(fight):
    """Against an enemy that stays where it is."""
    while not any(orders.is_attack(each) for each in whole_turn(fight).commands):
        fight.execute(EndTurn(Side.B))
    return fight.view.progress.round


@pytest.mark.parametrize("weapon", ["greataxe", "longbow"])
def test_it_soon_attacks_an_enemy_that_will_not_come(weapon):
    picture = ".a> . . . . . . . . . . .n<\n.b> . . . . . . . . . . .o<"
    sheets = dict.fromkeys("no", sheet(weapon, level=5))
    assert rounds_until_it_strikes(battle(picture, seed=1, sheets=sheets)) <= 6


def test_only_the_weaker_side_gives_more_than_it_gets():
    def rate(ours, theirs):
        stakes = finish(stakes_of(battle(".a> .n<", seed=1, sheets={"a": ours, "n": theirs}).view))
        return stakes[2] / stakes[1]

    assert rate(sheet(), sheet()) == 1
    assert rate(sheet("dagger"), sheet("slam", level=3)) > 5
    assert 0.5 < rate(sheet("slam", level=3), sheet("dagger")) < 1


def test_it_spreads_out_before_a_fireball_that_comes_unmarked():
    picture = """
        . .   . . . . . . . .
        . .a> . . . . . . . .
        . .b> . . . . . . . .n<
        . .c> . . . . . . . .
        . .   . . . . . . . .
    """
    fireball = Power("blast", d(8, 4), range=9, radius=1, uses=1)
    sheets = dict.fromkeys("abc", sheet(speed=3)) | {"n": sheet("dagger", powers=(fireball,))}
    view = whole_turn(battle(picture, seed=1, sheets=sheets, settings=(("moves", False),))).view
    cells = {each.cell for each in view.squad(Side.A)}
    assert max(len(cells.intersection(burst(view.board, at, 1))) for at in view.board.tiles) < 3


def test_it_withdraws_to_catch_breath():
    drawn = scenario(
        ". . . . . .a> .n<", {"n": replace(STOUT, speed=2, calling=Calling.MONSTER), "a": sheet("dagger")}
    )
    spent = drawn.placements[0]._replace(tracks=(("hp", 0),))
    rule = find_rule("wound-reduction", {"initiative": False})
    fight = Battle(replace(drawn, placements=(spent, drawn.placements[1])), (rule, rule), 1)
    assert first_plan(fight)[0] == orders.withdraw(1)


def test_it_keeps_more_dice_for_defense_when_surrounded():
    def attack_dice(picture):
        fight = battle(picture, rule="dice-pool", seed=1, sheets={"a": sheet(level=3, speed=0)})
        divisions = [each.attack for each in first_plan(fight) if isinstance(each, Divide)]
        return divisions[0] if divisions else fight.view.fighters[1].combatant.pool.attack

    assert attack_dice("- .ov -\n.p> .a> .n<\n- .q^ -") < attack_dice(".a> .n<")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_battle_that_can_be_won_by_walking_is_won(level):
    picture = ". . . . .a> .\n. . . . . .n^"
    fight = battle(
        picture,
        seed=1,
        goal=Goal.REACH,
        zones=(Zone(((0, 0),), Side.A),),
        sheets={"a": sheet("greataxe", strength=5)},
    )
    for command in finish(make_player(level, 0).think(fight.view)):
        fight.execute(command)
    assert fight.view.progress.verdict.winner is Side.A


@pytest.mark.parametrize("rule", {rule.family: rule.id for rule in all_rules()}.values())
def test_two_of_them_never_wait_each_other_out_and_a_seed_repeats(rule):
    def played():
        fight = battle(".a> . . . . . . . . . . . .n<\n.b> . . . . . . . . . . . .o<", rule=rule, seed=3)
        return Match(fight, dict.fromkeys(Side, HARD)).play_out(), fight.commands

    verdict, commands = played()
    assert verdict.winner
    assert played()[1] == commands
