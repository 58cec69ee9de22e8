import pytest

from gambeson.battle.actions.disarm import NOTHING_TO_TAKE
from gambeson.battle.actions.pick_up import NOTHING_HERE
from gambeson.battle.actions.swap import NO_SPARE, SWAPPED
from gambeson.battle.choice import DECLINE
from gambeson.battle.commands import Answer, Move
from gambeson.battle.events import Struck
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import UNARMED
from tests import orders
from tests.battle.play import END_A, END_B, NO_MOVES, WIN, left, play, to, who
from tests.drawn import battle, kinds, only, sheet

DISARM = orders.disarm(1, 2)
THROW = orders.throw(1, 2)
SHIELDED = {"a": sheet(shield=True)}


def test_a_disarmed_fighter_is_unarmed_until_it_fetches_its_weapon():
    fight = battle("a> n< .", *WIN, 2, settings=NO_MOVES)
    play(fight, DISARM, END_A)
    assert (who(fight, 2).sheet.weapon, fight.view.lying[0].cell) == (UNARMED, (2, 0))
    assert check(fight.view, orders.pick_up(2)) is NOTHING_HERE
    play(fight, Move(2, (2, 0)), orders.pick_up(2))
    rearmed = who(fight, 2)
    assert (rearmed.sheet.weapon.name, rearmed.effort.moves, rearmed.can_act) == ("longsword", 3, True)
    assert not fight.view.lying


def test_where_there_are_moves_the_weapon_lies_under_the_one_who_took_it():
    fight = battle("a> n< .", *WIN)
    play(fight, DISARM, END_A)
    assert fight.view.lying[0].cell == (0, 0)
    assert check(fight.view, orders.pick_up(2)) is NOTHING_HERE


def test_only_the_owner_can_pick_a_weapon_up():
    fight = battle("a> n< .\n. . #", *WIN, 1)
    play(fight, DISARM)
    play(fight, Move(1, (1, 1)))
    fight_over_it = fight.view.supposing(who(fight, 1)._replace(cell=fight.view.lying[0].cell))
    assert check(fight_over_it, orders.pick_up(1)) is NOTHING_HERE


@pytest.mark.parametrize("beyond", ["#", "_", ".2", "o<"])
def test_a_weapon_with_nowhere_to_land_lies_underfoot(beyond):
    fight = battle(f"a> n< {beyond}", *WIN, settings=NO_MOVES)
    play(fight, DISARM)
    assert fight.view.lying[0].cell == (1, 0)


@pytest.mark.parametrize("weapon", ["claws", "unarmed"])
def test_natural_weapons_cannot_be_taken(weapon):
    assert check(battle("a> n<", sheets={"n": sheet(weapon)}).view, DISARM) is NOTHING_TO_TAKE


def test_a_disarm_is_attack_against_attack_with_a_tie_to_the_defender():
    assert kinds(battle("a> n<", 10, 13, sheets={"a": sheet(strength=3)}).execute(DISARM)) == ["Contested"]
    assert "GearLost" in kinds(battle("a> n<", 10, 12, sheets={"a": sheet(strength=3)}).execute(DISARM))


def test_an_opposed_disarm_takes_the_weapon_and_no_hp():
    fight = battle("a> n< .", 15, 2, rule="opposed")
    play(fight, DISARM, Answer("parry"), Answer(DECLINE))
    assert (who(fight, 2).sheet.weapon, left(fight, 2)["hp"]) == (UNARMED, 9)


@pytest.mark.parametrize(("save", "keeps"), [(10, True), (9, False)])
def test_a_thrown_shield_lands_by_its_target_and_a_wis_save_keeps_the_action(save, keeps):
    fight = battle("a> . . n<", 15, 4, save, sheets={"a": sheet(shield=True, strength=3)})
    play(fight, THROW)
    assert (left(fight, 2)["hp"], fight.view.lying[0].cell) == (5, (2, 0))
    assert (who(fight, 1).sheet.shield, who(fight, 1).can_act) == (False, keeps)


def test_a_throw_needs_a_shield_and_three_cells_at_most():
    assert check(battle("a> n<").view, THROW) is Refusal.NO_SUCH_ACTION
    assert check(battle("a> . . . n<", sheets=SHIELDED).view, THROW) is Refusal.OUT_OF_RANGE


@pytest.mark.parametrize("face", [1, 6])
def test_a_mishap_with_a_thrown_shield_floors_the_thrower_and_spares_its_sword(face):
    fight = battle("a> . n<", 1, face, 10, rule="most-misses-hit", sheets=SHIELDED)
    play(fight, THROW)
    assert (who(fight, 1).sheet.weapon.name, who(fight, 1).prone) == ("longsword", True)


def test_a_shield_thrown_as_a_defense_blocks_and_is_lost():
    fight = battle("a> n< .", 10, 8, rule="opposed", sheets={"n": sheet(shield=True)})
    events = play(fight, orders.strike(1, 2), Answer("throw shield"))
    assert only(events, Struck).outcome.result == "blocked"
    assert (who(fight, 2).sheet.shield, fight.view.lying[0].cell) == (False, (2, 0))


@pytest.mark.parametrize(
    ("face", "weapon", "lying", "prone"), [(3, "unarmed", 1, 0), (4, "longsword", 0, 1), (6, "unarmed", 0, 0)]
)
def test_mishaps(face, weapon, lying, prone):
    fight = battle(". a> n<", 1, face, rule="most-misses-hit")
    play(fight, orders.strike(1, 2))
    assert (who(fight, 1).sheet.weapon.name, len(fight.view.lying), who(fight, 1).prone) == (
        weapon,
        lying,
        prone,
    )


def test_an_archer_swaps_once_a_turn_and_that_counts_as_moving():
    fight = battle(". a> n<", 2, sheets={"a": sheet("longbow")})
    play(fight, orders.swap(1))
    assert who(fight, 1).sheet.weapon.name == "dagger"
    assert check(fight.view, orders.swap(1)) is SWAPPED
    assert check(fight.view, orders.withdraw(1)) is Refusal.MOVED
    play(fight, orders.strike(1, 2))
    assert check(fight.view, Move(1, (0, 0))) is Refusal.MOVED
    play(fight, END_A, END_B, orders.swap(1))
    assert who(fight, 1).sheet.weapon.name == "longbow"
    assert check(battle("a> n<").view, orders.swap(1)) is NO_SPARE


def test_a_disarmed_archer_draws_its_dagger_and_keeps_it_with_the_bow_regained():
    fight = battle("a> n<", *WIN, sheets={"n": sheet("longbow")}, settings=NO_MOVES)
    play(fight, DISARM, END_A, orders.swap(2), orders.pick_up(2))
    assert (who(fight, 2).sheet.weapon.name, who(fight, 2).gear.spare.name) == ("longbow", "dagger")


def test_each_blow_that_deals_damage_rusts_a_tier():
    sheets = {"a": sheet(attacks=3, traits=("rusts",)), "n": sheet(armor="leather", level=5)}
    fight = battle("a> n<", 2, 19, 1, 19, 1, sheets=sheets)
    worn = [play(fight, orders.strike(1, 2)) and who(fight, 2).sheet.armor for _ in range(3)]
    assert worn == [Armor.LEATHER, Armor.NONE, Armor.NONE]


def test_rust_takes_armor_points_with_it():
    rusting = sheet(traits=("rusts",))
    fight = battle("a> n<", 1, rule="armor-points", sheets={"a": rusting, "n": sheet(armor="plate")})
    play(fight, orders.strike(1, 2))
    assert left(fight, 2)["armor"] == 9


@pytest.mark.parametrize("thrown_under", ["splinter", "damage-reduction"])
@pytest.mark.parametrize("fetched_under", ["splinter", "armor-points"])
@pytest.mark.parametrize("hits", [0, 1])
def test_a_shield_keeps_its_hits_whatever_the_rules_while_it_lies(thrown_under, fetched_under, hits):
    fight = battle("a> . n<", 1, 10, rule="splinter", sheets={**SHIELDED, "n": sheet("spear")})
    play(fight, END_A, *[orders.strike(2, 1)] * hits, END_B, to(thrown_under), THROW, to("splinter"))
    assert left(fight, 1)["shield"] == 0
    play(fight, to(fetched_under), Move(1, (1, 0)), END_A, END_B, orders.pick_up(1), to("splinter"))
    assert left(fight, 1)["shield"] == 2 - hits
    play(fight, to("armor-points"))
    assert left(fight, 1)["armor"] == 2
