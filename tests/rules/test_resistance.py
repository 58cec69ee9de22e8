from dataclasses import replace

import pytest

from gambeson.dice.notation import Handful, d
from gambeson.dice.played import ScriptedDice
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import harm_odds, strike_odds
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.reuse import Blows, changed
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Blow, Harm, Peril
from gambeson.rules.weapons import Kind, Weapon

FIRE = (Kind.FIRE,)
IMP = Sheet("Imp", strength=3, weapon=Weapon("brand", Handful((6,), 1), Kind.FIRE, to_hit=4))
PLAIN = Sheet("Target", level=8)
TARGETS = [replace(PLAIN, immune=FIRE), replace(PLAIN, resists=FIRE), PLAIN, replace(PLAIN, vulnerable=FIRE)]
IN_COMPANY = Situation(alone=False)


def blow_on(target):
    rule = find_rule("classic")
    return Blow(Combatant.fresh(IMP, rule).as_attacker, Combatant.fresh(target, rule), IN_COMPANY)


def harm(target, odds):
    return sum(chance * (1 - target.having(end.state).standing.health) for end, chance in odds.items())


@pytest.mark.parametrize(("faces", "dealt"), [((15, 4), [0, 2, 5, 10]), ((20, 4, 2), [0, 3, 7, 14])])
def test_a_printed_blow_adds_no_strength_and_is_scaled_once(faces, dealt):
    outcomes = [blow.rule.strike(blow, ScriptedDice(*faces)) for blow in map(blow_on, TARGETS)]
    assert [each.damage for each in outcomes] == dealt
    assert outcomes[1].resisted == "{target} resists fire: half damage."
    assert not outcomes[2].resisted


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_every_rule_feels_blows_and_breaths_by_their_kind(rule):
    attacker, breath = Combatant.fresh(IMP, rule).as_attacker, Harm(Peril.BLAST, d(6, 2), IMP, Kind.FIRE)
    targets = [Combatant.fresh(each, rule) for each in TARGETS]
    for odds_of in (lambda on: strike_odds(attacker, on, IN_COMPANY), lambda on: harm_odds(breath, on)):
        immune, resists, plain, vulnerable = (harm(each, odds_of(each)) for each in targets)
        assert 0 == immune < resists < plain < vulnerable
    reused = Blows(IN_COMPANY, lambda outcome: None).odds(attacker, targets[1])
    lost = sum(p * (1 - targets[1].having(changed(targets[1], to)).standing.health) for to, _, p in reused)
    assert lost == pytest.approx(harm(targets[1], strike_odds(attacker, targets[1], IN_COMPANY)))


def test_health_that_a_house_rule_takes_by_hand_is_scaled_too():
    lost = []
    for blow in map(blow_on, TARGETS):
        outcome = blow.resisting(Outcome(Result.WOUNDED, blow.state.less("hp", 6), 6))
        assert blow.resisting(outcome) == outcome
        lost.append(blow.state["hp"] - outcome.state["hp"])
    assert lost == [0, 3, 6, 12]
