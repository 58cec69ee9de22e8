"""A battle's esper world lasts as long as the battle, and no longer."""

import esper

from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn
from gambeson.files.maps import load_map
from gambeson.rules.catalog import find_rule


def test_battles_that_are_dropped_leave_no_worlds_behind():
    scenario, rules = load_map("arena"), (find_rule(), find_rule())
    kept = Battle(scenario, rules, 0)
    before = set(esper.list_worlds())
    for seed in range(5):
        Battle.resumed(Battle(scenario, rules, seed).record)
    assert len(set(esper.list_worlds()) - before) <= 2  # the last two wait for the next battle
    assert kept.execute(EndTurn(kept.view.progress.turn))
