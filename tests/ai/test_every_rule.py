import random

import pytest

from gambeson.files.maps import shipped_maps
from gambeson.rules.catalog import book_ids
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
