"""Reused odds are right whatever a rule reads."""

import inspect
from collections import defaultdict

import pytest

from gambeson.dice.notation import d
from gambeson.rules.catalog import all_rules
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.outcome import Effect, Result
from gambeson.rules.reuse import Blows, changed
from gambeson.rules.rule import Rule, terms
from gambeson.rules.situation import Situation
from tests.drawn import sheet

PEEKS = {
    "the state after": lambda blow, hit: hit.state["hp"] < 3,
    "the result": lambda blow, hit: hit.result is Result.WOUNDED,
    "a field by its place": lambda blow, hit: not hit[1],
    "a changed copy": lambda blow, hit: hit.causing(Effect.SHAKE)._replace(story="x").state.has("hp"),
    "the state as a dict": lambda blow, hit: blow.state.get("hp") < 4,
    "the state's values": lambda blow, hit: sum(blow.state.values()) < 4,
    "two states compared": lambda blow, hit: blow.state.less("hp", 4) == blow.state.less("hp", 5),
}


@pytest.mark.parametrize("peek", PEEKS.values(), ids=PEEKS)
def test_a_rule_that_looks_at_what_it_dealt_gets_true_odds(peek):
    class Curious(Rule):
        id = "curious"

        def formulas(self):
            return terms("hp")

        def strike(self, blow, dice):
            hit = blow.deals(dice.roll(d(4), "damage").total)
            return hit.causing(Effect.KNOCKDOWN) if peek(blow, hit) else hit

    whole, blows = Combatant.fresh(sheet(), Curious()), Blows(Situation(), lambda outcome: outcome.effects)
    for hp in range(whole.state["hp"], 0, -1):
        target = whole.having(whole.state.having("hp", hp))
        reused, plain = defaultdict(float), defaultdict(float)
        for change, effects, chance in blows.odds(whole.as_attacker, target):
            reused[changed(target, change), effects] += chance
        for outcome, chance in strike_odds(whole.as_attacker, target, Situation()).items():
            plain[outcome.state, outcome.effects] += chance
        assert reused == pytest.approx(plain)


def test_odds_with_a_save_are_not_shared_between_an_injured_target_and_a_well_one():
    class Wincing(FightAndBody):
        id = "wincing"

        def formulas(self):
            return terms("fight", "body")

        def strike(self, blow, dice):
            return blow.deals(0 if blow.saves(dice, plus=0, against=11, label="wince") else 1)

    well, blows = Combatant.fresh(sheet(), Wincing()), Blows(Situation(), lambda outcome: outcome.damage)
    for target, saves in (well, 1 / 2), (well.having(well.state.having("body", 1)), 1 / 4):
        odds = {damage: chance for _, damage, chance in blows.odds(well.as_attacker, target)}
        assert odds == {0: saves, 1: 1 - saves}


@pytest.mark.parametrize(
    ("flag", "question"),
    [("minds_unhurt", ".attacker_unhurt"), ("minds_company", ".alone"), ("minds_footwork", ".footwork")],
)
def test_a_rule_of_the_book_declares_the_questions_that_are_answered_only_on_request(flag, question):
    def asks(rule):
        bases = type(rule).__mro__
        modules = [inspect.getmodule(each) for each in bases[: bases.index(Rule)]]
        return any(question in inspect.getsource(each) for each in modules)

    declaring = [rule.id for rule in all_rules() if getattr(rule, flag)]
    assert declaring == [rule.id for rule in all_rules() if asks(rule)] != []
