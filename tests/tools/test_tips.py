import pytest

from gambeson.rules.catalog import STARTERS, all_rules, book_ids
from tools import tips


def test_every_rule_has_a_short_tip_of_its_own_and_a_claim_to_measure():
    assert len({rule.tip for rule in all_rules() if 0 < len(rule.tip) <= 80}) == len(book_ids())
    assert list(tips.CLAIMS) == book_ids()
    assert all(claims and set(claims) <= set(tips.MEASURES) for claims in tips.CLAIMS.values())


def test_the_starters_are_eight_rules_of_the_book():
    assert len(STARTERS) == len(set(STARTERS) & set(book_ids())) == 8


def test_attacks_are_counted_until_the_target_falls():
    # An injury takes a hit and a failed armor roll, and the second one fells.
    one = tips.Combatant.fresh(tips.SOLDIER, tips.find_rule("no-hit-points"))
    ends = tips.exchange_odds(one, one, tips.PLAIN.situation)
    injures = sum(chance for exchange, chance in ends if exchange.target != one)
    assert tips.attacks_to_fell("no-hit-points", tips.PLAIN) == pytest.approx(float(2 / injures))


def test_a_false_claim_is_not_borne_out(monkeypatch):
    assert tips.borne_out("block", "gang")
    monkeypatch.setitem(tips.CLAIMS, "point-limit", {"gang": tips.Claim.MORE})
    assert not tips.borne_out("point-limit", "gang")
