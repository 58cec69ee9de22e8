from random import Random

import pytest

from gambeson.ai import make_player
from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules, EndTurn, Move
from gambeson.battle.scenario import Side
from gambeson.campaign.gear import Slot
from gambeson.campaign.growth import experience_needed, experienced, perks_offered, promoted, scarred
from gambeson.campaign.homecoming import after_battle
from gambeson.campaign.member import enlisted, wounds
from gambeson.campaign.people import candidates, hiring_price, recruit
from gambeson.campaign.perks import PERKS
from gambeson.campaign.recovery import hurt
from gambeson.campaign.scars import SCARS
from gambeson.match.match import Match
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.conditions.opening import Opening
from gambeson.rules.conditions.second_wind import SecondWind
from gambeson.rules.conditions.shaken import Shaken
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import Band
from tests.drawn import battle, scenario, sheet
from tests.orders import strike

CLASSIC, POINTS = find_rule("classic"), find_rule("armor-points", {"refresh": "town"})
MAUD, OSK, LINNET = candidates()[:3]
every_rule = pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)


def exchanges(rule, situation, weapon="longsword", attacker=(), target=()):
    striker = Combatant.fresh(sheet(weapon, traits=attacker), rule)
    return exchange_odds(
        striker,
        Combatant.fresh(sheet(level=3, con=2, strength=2, traits=target), rule),
        situation._replace(alone=False),
    )


def left(*blow, **traits):
    """What the target can expect to keep, less what the attacker does."""
    odds = exchanges(*blow, **traits)
    return sum(chance * (each.target.standing.worth - each.attacker.standing.worth) for each, chance in odds)


@every_rule
@pytest.mark.parametrize(
    ("perk", "whose", "situation", "weapon"),
    [
        ("stalwart", "target", Situation(), "longsword"),
        ("wary", "target", Situation(rear=True), "longsword"),
        ("arrow-wise", "target", Situation(), "longbow"),
        ("opportunist", "attacker", Situation(m=1), "longsword"),
        ("steady-hand", "attacker", Situation(band=Band.LONG), "longbow"),
    ],
)
def test_a_perk_moves_the_odds_its_bearers_way(rule, perk, whose, situation, weapon):
    gain = left(rule, situation, weapon, **{whose: (perk,)}) - left(rule, situation, weapon)
    assert gain > 0 if whose == "target" else gain < 0


@every_rule
def test_perks_that_answer_a_blow_or_a_wound(rule):
    odds = exchanges(rule, Situation(), "shortbow", attacker=("daunting",), target=("vengeful",))
    assert any(
        target.has(Shaken) and target.has(Opening) for each, _ in odds for target in each.off_the_grid()[1:]
    )
    whole = enlisted(MAUD, rule, 1)
    low = hurt(whole, rule, 100).under(rule)
    assert list(hurt(whole, rule, 0).under(rule).odds_under(SecondWind().at_turn_start)) == [
        whole.under(rule)
    ]
    assert any(wounds(each) < wounds(low) for each in low.odds_under(SecondWind().at_turn_start))


def test_the_fleet_go_further_and_the_slippery_leave_unharmed():
    fight = battle("n> a< . . . . . . .", sheets={"a": sheet(traits=("fleet", "slippery"))})
    fight.execute(Move(1, (8, 0)))  # a free attack would find no dice in the script
    assert fight.view.fighters[1].cell == (8, 0)


def test_every_move_of_a_perk_joins_those_of_the_gear():
    for perk in (each for each in PERKS.values() if each.move):
        member = next(each for each in candidates() if perk.suits(each.sheet))
        moves = {each.id for each in promoted(enlisted(member, CLASSIC, 1), CLASSIC, perk.id).moves}
        assert moves == {perk.id, *(each.id for each in member.moves)}


def test_each_level_offers_three_new_perks_and_heals_no_wound():
    for person in candidates():
        member = hurt(enlisted(person, CLASSIC, 1), CLASSIC, 4)
        for _ in range(4):
            assert not perks_offered(member, 5)
            member = experienced(member, experience_needed(member))
            offer = perks_offered(member, 5)
            assert len({each.id for each in offer} - set(member.perks)) == 3
            member = promoted(member, CLASSIC, offer[0].id)
        assert (member.sheet.level, wounds(member.under(CLASSIC))) == (person.sheet.level + 4, 4)


def test_scars_are_never_the_same_twice_and_fell_nobody():
    member, random = hurt(enlisted(MAUD, CLASSIC, 1), CLASSIC, 100), Random(1)
    for _ in range(len(SCARS) + 1):
        member = scarred(member, CLASSIC, random)
    assert sorted(member.scars) == sorted(SCARS)
    assert (member.sheet.speed, member.state["hp"]) == (MAUD.sheet.speed - 1, 1)


def test_candidates_and_recruits_differ_and_can_carry_their_gear():
    assert len({(each.sheet.weapon, each.sheet.armor) for each in candidates()}) == len(candidates()) >= 8
    random, band = Random(1), list(candidates())
    for _ in range(20):
        band.append(recruit(random, 2, [each.name for each in band]))
    assert len({each.name for each in band}) == len(band)
    assert recruit(Random(3), 2) == recruit(Random(3), 2)
    for each in band:
        assert each.load <= each.most_load
        assert hiring_price(each) > sum(item.selling_price for item in each.gear)


def test_a_battle_leaves_experience_and_a_line_of_deeds():
    osk = enlisted(OSK, CLASSIC, 1)
    fight = battle("a> n<", 15, 12, 20, sheets={"a": osk.sheet, "n": sheet(name="Orc")})
    fight.execute(strike(1, 2))
    osk = after_battle(osk, CLASSIC, fight, fight.view.fighters[1], True, "the ford")
    assert (osk.experience, osk.deeds.line) == (12, "1 battle, 1 foe felled. Felled an orc at the ford.")


def test_a_charm_mends_nothing_that_was_worn_before_it():
    maud = enlisted(MAUD, POINTS, 1)
    fight = battle("a> n<", 5, rule=POINTS, sheets={"a": maud.sheet})
    for command in (EndTurn(Side.A), strike(2, 1), EndTurn(Side.B), ChangeRules(CLASSIC, CLASSIC)):
        fight.execute(command)
    after = after_battle(maud, POINTS, fight, fight.view.fighters[1], True, "the ford")
    assert after.state == maud.state.less("armor", 5)
    assert after.item(Slot.SHIELD).wear == {"armor": 2}


@pytest.mark.parametrize("rule_id", ["splinter", "complex-defense", "armor-saves"])
def test_a_fought_battle_leaves_everyone_on_their_feet_and_no_better_off(rule_id):
    rule = find_rule(rule_id)
    band = [
        enlisted(each, rule, 1)._replace(perks=tuple(PERKS)[index::2])
        for index, each in enumerate((MAUD, OSK))
    ]
    sheets = {
        "a": band[0].sheet,
        "b": band[1].sheet,
        "n": sheet(level=4, traits=("rusts",)),
        "o": sheet(level=4),
    }
    fight = Battle(scenario("a> . . n<\nb> . . o<", sheets), (rule, rule), 2, computer=tuple(Side))
    Match(fight, {side: make_player("normal", 1) for side in Side}).play_out()
    for member, fighter in zip(band, fight.view.fighters.values(), strict=False):
        after = after_battle(member, rule, fight, fighter, False, "the ford")
        assert after.sheet.armor is fighter.sheet.armor
        assert after.under(rule).standing.health > 0
        assert after.state["dents"] == fighter.combatant.state["dents"]
        assert after.deeds.battles == 1
