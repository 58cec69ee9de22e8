from functools import cache

import icepool
import pytest
from icepool import Die, d

from gambeson.dice.exploding import depth
from gambeson.rules.exchange import harm_odds
from gambeson.rules.threat import Harm
from tests.starters.modelled import attack_odds, duel_agrees, fighter, has, under, with_tracks
from tests.starters.one_blow import starter, theirs

HERO = {"wild_card": 1, "fighting": 8, "shooting": 6, "strength": 8, "spirit": 6, "parry": 6, "toughness": 7}
ORC = {"wild_card": 0, "fighting": 6, "shooting": 4, "strength": 10, "spirit": 4, "parry": 5, "toughness": 8}


@cache
def ace(*sides):
    return sum(d(each).explode(depth=depth(each)) for each in sides)


@cache
def best_die(sides, wild_card):
    return icepool.highest(ace(sides), ace(6)) if wild_card else ace(sides)


def trait(who, name):
    return best_die(who[name], who["wild_card"])


def damaged(damage, target, wounds, shaken):
    """The damage table: the target's wounds, and whether it is Shaken."""
    if damage < target["toughness"]:
        return wounds, shaken
    raises = (damage - target["toughness"]) // 4
    taken = 1 if shaken and raises == 0 else raises
    out_at = 4 if target["wild_card"] else 1
    return (out_at, False) if wounds + taken >= out_at else (wounds + taken, True)


def attack(attacker, target, modifier, wounds, shaken, shoots=False):
    """With a d6 weapon in melee, or a 2d6 bow."""
    over = (
        trait(attacker, "shooting" if shoots else "fighting") + modifier - (4 if shoots else target["parry"])
    )
    dice = 6, 6 if shoots else attacker["strength"]
    hit, with_a_raise = (
        each.map(lambda n: damaged(n, target, wounds, shaken)) for each in (ace(*dice), ace(*dice, 6))
    )
    return (over // 4).clip(-1, 1).map({-1: (wounds, shaken), 0: hit, 1: with_a_raise})


@pytest.mark.parametrize(
    ("attacker", "target", "hurt", "m", "wounds", "shaken", "shoots"),
    [
        (HERO, ORC, 0, 0, 0, False, False),
        (HERO, ORC, 2, 0, 0, True, False),
        (ORC, HERO, 0, 2, 0, False, False),
        (ORC, HERO, 0, 0, 2, True, False),
        (HERO, HERO, 1, -2, 1, True, True),
    ],
)
def test_an_attack_equals_the_model(attacker, target, hurt, m, wounds, shaken, shoots):
    rule = starter("exploding-dice")
    one = with_tracks(fighter(rule, "2d6" if shoots else "1d6", attacker, shoots=shoots), wounds=hurt)
    other = with_tracks(fighter(rule, stats=target), wounds=wounds)
    other = under(other, "Shaken") if shaken else other
    ours = attack_odds(
        one,
        other,
        lambda _, after: (after.state["wounds"], has(after, "Shaken") and after.status != "out"),
        m=m,
    )
    assert ours == theirs(attack(attacker, target, m - hurt, wounds, shaken, shoots))


def test_a_fall_is_held_against_toughness():
    odds = harm_odds(Harm.fall(2), fighter(starter("exploding-dice"), stats=HERO))
    unwounded = sum(chance for outcome, chance in odds.items() if not outcome.state["wounds"])
    assert unwounded == (2 @ ace(6)).probability("<", 11)


def test_a_duel_with_lost_actions_equals_the_model():
    rival = ORC | {"toughness": 11}

    def turn(who, enemy, own, other):
        recovers = trait(who, "spirit") - own[0] >= 4 if own[1] else Die([True])
        acts = attack(who, enemy, -own[0], *other).map(lambda after: ((own[0], False), after), star=False)
        return recovers.if_else(acts, Die([(own, other)]))

    def second(a, b):
        return turn(rival, HERO, b, a).map(lambda b, a: (a, b), star=True)

    rule = starter("exploding-dice")
    duel_agrees(
        fighter(rule, stats=HERO),
        fighter(rule, stats=rival),
        ((0, False), (0, False)),
        [lambda a, b: turn(HERO, rival, a, b), second],
        lambda a, b: "a" if b[0] == 1 else "b" if a[0] == 4 else None,
    )
