from random import Random

import pytest

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.sheets import roster
from gambeson.match.draft import Draft
from gambeson.match.setup import Setup
from gambeson.rules.catalog import STARTERS, find_rule


def draft_on(name="arena", budget=0):
    match = Setup(load_map(name), (find_rule(), find_rule()), (None, None))
    return Draft(match.with_budget(budget), roster())


def played_out(draft, chance):
    while draft.turn:
        offered = draft.sheets if draft.picking else STARTERS
        before, draft = draft, draft.choose(chance.choice([n for n in offered if not draft.refusal(n)]))
        assert draft.taken_back() == before
    return draft


def test_picks_snake_and_strikes_alternate():
    draft = played_out(draft_on(budget=200), Random(1))
    mover = draft.match.scenario.first
    assert [each.side for each in draft.picks[:6]] == [
        mover.enemy,
        mover,
        mover,
        mover.enemy,
        mover.enemy,
        mover,
    ]
    assert [each.side for each in draft.strikes] == [mover, mover.enemy] * 3 + [mover]


def test_a_fighter_who_is_taken_or_too_dear_is_refused():
    draft = draft_on(budget=20).choose("knight")
    for name, why in (("knight", "Already taken"), ("dragon", "over the budget")):
        with pytest.raises(BadInput, match=why):
            draft.choose(name)


def test_a_side_that_has_spent_its_points_is_passed_over():
    draft = draft_on()
    spender = draft.turn
    draft = draft_on(budget=draft.prices["dragon"]).choose("dragon").choose("goblin").choose("sprite")
    assert draft.picking is spender.enemy


@pytest.mark.parametrize("budget", [0, 1])
@pytest.mark.parametrize("name", shipped_maps())
def test_any_draft_leads_to_a_battle_within_the_budget(name, budget):
    draft = played_out(draft_on(name, budget), Random(name))
    match = draft.settled()
    assert [rule.id for rule in match.rules] == draft.rules_left * 2
    for side in Side:
        assert 0 < match.points(side) <= match.budget
        assert [each.fighter for each in match.scenario.squad(side)] == draft.squad(side)
    assert len(match.battle().view.fighters) == len(draft.picks)
