from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import inf

import pytest

from gambeson.errors import BadInput
from gambeson.files.sheets import roster
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.printed import altered
from gambeson.rules.sheet import Armor
from gambeson.rules.situation import Situation
from gambeson.rules.stats import Stats
from gambeson.rules.terms import terms_of
from gambeson.rules.tracks import Status
from gambeson.rules.trial import try_numbers
from gambeson.rules.weapons import WEAPONS
from tests.drawn import sheet

every_rule = pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
ROSTER = roster()
CLASSIC = find_rule("classic")


def whole(fighter, rule):
    return Combatant(fighter, rule, rule.start(fighter))


def blows_to_fell(fighter, rule):
    """The exact mean."""
    attacker = whole(sheet("dagger", level=3, strength=2), rule).as_attacker

    @cache
    def from_state(state):
        target = Combatant(fighter, rule, state)
        if target.status is Status.OUT:
            return 0
        odds = strike_odds(attacker, target, Situation(alone=False))  # a duel of minds takes one blow
        moves = [(each.state, float(chance)) for each, chance in odds.items() if each.state != state]
        if not moves:
            return inf
        return (1 + sum(chance * from_state(after) for after, chance in moves)) / sum(p for _, p in moves)

    return from_state(rule.start(fighter))


def as_printed(fighter):
    numbers, weapon = CLASSIC.numbers(fighter), fighter.weapon
    bonus = weapon.damage.bonus + (0 if weapon.missile else fighter.strength)
    weapon = weapon._replace(to_hit=numbers.attack, damage=weapon.damage._replace(bonus=bonus))
    return replace(fighter, ac=numbers.ac, hp=numbers.hp, armor=Armor.NONE, weapon=weapon)


@every_rule
def test_twice_the_hp_lasts_longer(rule):
    assert blows_to_fell(sheet(ac=12, hp=12), rule) > 1.2 * blows_to_fell(sheet(ac=12, hp=6), rule)


@every_rule
def test_a_higher_ac_never_hurts(rule):
    lives = [blows_to_fell(sheet(ac=ac, hp=3), rule) for ac in range(9, 20)]
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(lives))


@every_rule
def test_a_roster_fighter_restated_as_printed_is_the_same_fighter(rule):
    for fighter in ROSTER.values():
        one, other = rule.numbers(fighter), rule.numbers(as_printed(fighter))
        assert all(one[name] == other[name] for name in rule.named_numbers), fighter.name

    def blow(attacker):
        target = whole(sheet(armor="leather"), rule)
        odds = strike_odds(whole(attacker, rule).as_attacker, target, Situation())
        return sum(each.damage * chance for each, chance in odds.items())

    knight = ROSTER["knight"]
    assert blow(as_printed(knight)) == pytest.approx(blow(knight), rel=0.05)


def test_printed_numbers_hold_exactly_and_hp_is_shared_out():
    troll = sheet(ac=15, hp=84, dex=1, strength=4)
    troll = replace(troll, weapon=troll.weapon._replace(to_hit=7))
    terms = terms_of(troll)
    assert [CLASSIC.numbers(troll)[name] for name in ("ac", "hp", "attack")] == [15, 84, 7]
    assert (terms["body"] + terms["fight"], terms["skill"], troll.armor) == (84, 3, Armor.SCALE)


def test_gear_and_levels_move_printed_numbers():
    knight = ROSTER["knight"]
    printed = as_printed(knight)
    for change in ({"shield": False}, {"armor": Armor.CHAIN}, {"armor": Armor.NONE}, {"level": 5}):
        assert altered(printed, **change) == as_printed(replace(knight, **change))
    assert CLASSIC.numbers(printed, rear=True).ac == printed.ac - 2
    assert whole(printed, CLASSIC).in_armor(Armor.CHAIN).sheet.ac == printed.ac - 2


def test_a_level_does_not_shrink_health_on_a_scale_of_its_own():
    rule, troll = find_rule("no-hit-points"), sheet(hp=84, level=3)
    assert rule.numbers(altered(troll, level=6)).injuries == rule.numbers(troll).injuries > 2


def test_a_setting_wins_over_a_printed_number_and_can_read_it():
    numbers = find_rule("classic", {"hp": "hp/2", "ac": 11}).numbers(sheet(ac=15, hp=84))
    assert (numbers.hp, numbers.ac) == (42, 11)


def test_formulas_read_the_stats_of_fighter_armor_and_weapon():
    fighter = sheet(stats=Stats.of({"grit": 4, "edge": 1}), armor_stats=Stats.of({"rivets": 20}))
    fighter = replace(fighter, weapon=WEAPONS["club"]._replace(stats=Stats.of({"edge": 300})))
    numbers = find_rule("classic", {"hp": "grit + rivets + edge + stat(luck, 5000)"}).numbers(fighter)
    assert (numbers.hp, numbers.grit) == (5324, 4)


def test_a_missing_stat_is_named_before_the_fight():
    rule = find_rule("classic", {"attack": "edge"})
    with pytest.raises(BadInput, match=r"attack of Fighter: unknown term 'edge'.*stat\(edge, 0\)"):
        try_numbers(rule, [sheet()])
    armed = replace(sheet(), weapon=WEAPONS["club"]._replace(stats=Stats.of({"edge": 1})))
    with pytest.raises(BadInput, match=r"Fighter \(unarmed\)"):
        try_numbers(rule, [armed])


def test_a_stat_is_no_override_of_a_built_in_rule():
    assert find_rule("opposed").numbers(sheet(stats=Stats.of({"parry": 9}))).parry == 1
