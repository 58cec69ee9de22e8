import pytest
from icepool import Die, d

from gambeson.dice.notation import d as handful
from gambeson.rules.exchange import harm_odds
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.weapons import Kind
from tests.starters.modelled import attack_odds, duel_agrees, fighter, has
from tests.starters.one_blow import starter, theirs


def attack(bonus, ac, dice, plus, critical_on=20):
    def damage(face):
        if face >= critical_on:
            return 2 @ dice + plus
        return dice + plus if face > 1 and face + bonus >= ac else 0

    return d(20).map(damage).clip(0, None)


@pytest.mark.parametrize(
    ("bonus", "ac", "plus", "critical_on"), [(5, 15, 3, 20), (0, 25, -3, 19), (14, 10, 0, 18)]
)
@pytest.mark.parametrize("kind", ["slashing", "fire", "acid", "poison", "cold"])
def test_an_attack_equals_the_model(bonus, ac, plus, critical_on, kind):
    rule = starter("resistances")
    attacker = fighter(rule, f"2d6{plus:+}", {"critical_on": critical_on}, kind, to_hit=bonus)
    takes = {"resists": (Kind.ACID, Kind.COLD), "vulnerable": (Kind.FIRE,), "immune": (Kind.POISON,)}
    troll = fighter(rule, stats={"regeneration": 10}, ac=ac, hp=84, **takes)
    ours = attack_odds(attacker, troll, lambda _, after: (84 - after.state["hp"], has(after, "Seared")))

    rolled = attack(bonus, ac, 2 @ d(6), plus, critical_on)
    taken = {"slashing": rolled, "fire": rolled * 2, "poison": rolled * 0}.get(kind, rolled // 2)
    assert ours == theirs(taken.map(lambda n: (n, n > 0 and kind in ("fire", "acid"))))


@pytest.mark.parametrize(("kind", "stops"), [(Kind.FIRE, True), (Kind.COLD, False)])
def test_a_fireball_stops_regeneration_too(kind, stops):
    troll = fighter(starter("resistances"), hp=84, traits=("regenerates",))
    outcomes = harm_odds(Harm(Peril.BLAST, handful(6, 2), kind=kind), troll)
    assert {bool(each.riders) for each in outcomes} == {stops}


@pytest.mark.parametrize(
    ("kind", "source"), [("fire", {"stats": {"regeneration": 2}}), ("slashing", {"traits": ("regenerates",)})]
)
def test_a_duel_with_a_troll_equals_the_model(kind, source):
    sword, claw = attack(6, 13, d(6), 2), attack(4, 15, d(4), 1)

    def hero_strikes(hero, troll, _):
        return sword.map(lambda n: (hero, max(0, troll - n), n > 0 and kind == "fire"))

    def troll_mends(hero, troll, burnt):
        return Die([(hero, troll if burnt else min(16, troll + 2), False)])

    def troll_strikes(hero, troll, burnt):
        return claw.map(lambda n: (max(0, hero - n), troll, burnt))

    rule = starter("resistances")
    duel_agrees(
        fighter(rule, "1d6+2", kind=kind, to_hit=6, ac=15, hp=9),
        fighter(rule, "1d4+1", to_hit=4, ac=13, hp=16, **source),
        (9, 16, False),
        [hero_strikes, troll_mends, troll_strikes],
        lambda hero, troll, _: "a" if not troll else "b" if not hero else None,
    )
