"""What tracks cannot show: dents, wear, openings, and the effects that a blow causes or offers."""

import pytest

from gambeson.dice.roll import Role
from gambeson.rules.aftermath import consequences, suffering
from gambeson.rules.outcome import Effect, Result
from tests.drawn import sheet
from tests.rules.table import fresh, swing, tracks

SOLDIER = sheet(level=4)  # attack 4, defense 12, a pool of 4 and 3, and 18 hp
CLAD = sheet(armor="leather", level=4)


def offered(exchange):
    return set(exchange.outcome.offer.options) if exchange.outcome.offer else set()


@pytest.mark.parametrize("rule", ["complex-defense", "single-roll"])
def test_dents_lower_to_wound_as_far_as_to_hit(rule):
    attacker, target = fresh(SOLDIER, rule), fresh(CLAD, rule, {"dent": True})
    for _ in range(2):
        exchange = swing(attacker, target, 6)
        assert exchange.outcome.result is Result.GLANCED
        target = exchange.target
    assert swing(attacker, target, 5).outcome.result is Result.MISSED
    faces = (6, 4) if rule == "complex-defense" else (6,)
    assert swing(attacker, target, *faces).outcome.damage == 4


@pytest.mark.parametrize(
    ("trait", "effect"),
    [("grounded-when-struck", Effect.GROUND), ("provoked-when-struck", Effect.PROVOKE)],
)
def test_only_a_strike_without_a_wound_sets_off_a_trait(trait, effect):
    attacker = fresh(SOLDIER, "complex-defense")
    target = fresh(sheet(armor="leather", traits=(trait,)), "complex-defense")
    effects = [swing(attacker, target, *faces).outcome.effects for faces in [(5,), (6,), (8, 1)]]
    assert effects == [(), (effect,), ()]


def test_wear_counts_every_attack_but_only_afterwards():
    attacker, target = fresh(SOLDIER, "no-hit-points"), fresh(SOLDIER, "no-hit-points", {"wear": True})
    target = swing(attacker, target, 7).target
    target = swing(attacker, target, 7, 1).target
    assert tracks(swing(attacker, target, 6, 12).target) == {"injuries": 1}


def test_an_opening_is_worth_two_once_and_does_not_stack():
    clumsy = waiting = fresh(SOLDIER, "low-roll-riposte", {"answer": "bonus"})
    for _ in range(2):
        exchange = swing(clumsy, waiting, 1)
        lasting = consequences((), exchange.outcome.effects)
        waiting = suffering(exchange.target, lasting, its_turn=False)
    first = swing(waiting, clumsy, 5)
    assert (first.outcome.damage, swing(first.attacker, clumsy, 5).outcome.damage) == (7, 5)


def test_a_free_attack_has_no_modifier_and_provokes_nothing():
    each = fresh(SOLDIER, "low-roll-riposte")
    exchange = swing(each, each, 2, 1, m=3)
    assert (tracks(exchange.target), tracks(exchange.attacker)) == ({"hp": 13}, {"hp": 17})


@pytest.mark.parametrize(
    ("weapon", "face", "effect"),
    [
        ("longsword", 3, Effect.DROP_WEAPON),
        ("longsword", 4, Effect.STUMBLE),
        ("longsword", 5, Effect.STUMBLE),
        ("longsword", 6, Effect.BREAK_WEAPON),
        ("claws", 1, Effect.STUMBLE),
        ("unarmed", 6, Effect.STUMBLE),
    ],
)
def test_mishaps(weapon, face, effect):
    each = fresh(sheet(weapon, traits=("unerring",)), "most-misses-hit")
    assert swing(each, each, 1, face).outcome.effects == (effect,)


@pytest.mark.parametrize(
    ("on_margin", "roll", "earned"),
    [(False, 19, False), (False, 20, True), (True, 10, False), (True, 11, True)],
)
def test_a_twenty_or_a_margin_earns_an_effect(on_margin, roll, earned):
    each = fresh(SOLDIER, "margin-tiers", {"effects_on_margin": on_margin})
    effects = {Effect.KNOCKBACK, Effect.KNOCKDOWN, Effect.SHAKE, Effect.BLEED}
    assert offered(swing(each, each, roll)) == (effects if earned else set())


@pytest.mark.parametrize(
    ("attack", "defense", "effects"),
    [
        ((6, 1, 3, 4), (1, 1, 1), {Effect.BEAR_DOWN, Effect.REND, Effect.KNOCKBACK}),
        ((5, 6, 2, 2), (1, 1, 1), {Effect.BEAR_DOWN, Effect.PUSH_ASIDE, Effect.KNOCKDOWN}),
        ((5, 6, 3, 3), (6, 1, 1), {Effect.REND}),
        ((5, 5, 6, 6), (5, 5, 6), set()),
    ],
)
def test_leftover_dice_offer_their_effects(attack, defense, effects):
    each = fresh(SOLDIER, "dice-pool-effects")
    assert offered(swing(each, each, *attack, *defense, 1)) == effects


@pytest.mark.parametrize(("faces", "victor"), [((4, 3), Role.ATTACKER), ((3, 4), Role.TARGET)])
def test_mercy_is_the_victors_to_give(faces, victor):
    each = fresh(SOLDIER, "battle-in-the-mind")
    assert swing(each, each, *faces).outcome.offer == (victor, (Effect.SPARE,))


def test_company_turns_a_duel_of_minds_into_a_plain_attack():
    each = fresh(SOLDIER, "battle-in-the-mind")
    assert tracks(swing(each, each, 5, 4, m=1, alone=False).target) == {"hp": 14}
