import random

import pytest

from gambeson.ai.worth import appraise, forget_odds
from gambeson.files.maps import shipped_maps
from gambeson.files.sheets import load_fighter
from gambeson.rules.catalog import book_ids, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.situation import Situation
from tools.soak.battles import Bout, fight

RULES, MAPS = list(book_ids()), list(shipped_maps())


@pytest.mark.parametrize("index", range(len(RULES)), ids=RULES)
def test_every_rule_finishes_a_battle(index):
    bout = Bout(index, MAPS[index % len(MAPS)], (RULES[index],) * 2, ("normal", "random"), index % 4 == 0)
    assert fight(bout).view.progress.verdict


@pytest.mark.parametrize("seed", range(4))
def test_mixed_rules_finish_a_battle_though_swapped_at_random(seed):
    chance = random.Random(seed)
    bout = Bout(seed, chance.choice(MAPS), tuple(chance.sample(RULES, 2)), swapping=True)
    assert fight(bout).view.progress.verdict


def test_a_blow_on_a_wounded_target_reuses_the_odds_of_a_whole_one():
    rule = find_rule("two-rolls")
    ogre, knight = (Combatant.fresh(load_fighter(name), rule) for name in ("ogre", "knight"))
    forget_odds()
    harms = [appraise(ogre.as_attacker, each, Situation()).harm for each in (knight, knight.drained(1))]
    assert min(harms) > 0
    assert strike_odds.cache_info().misses == 0
