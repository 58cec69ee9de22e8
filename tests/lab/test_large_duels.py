import gambeson
from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels import solving
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.solving import solve
from gambeson.rules.combatant import Combatant

SCRIPT = """
from gambeson.house import Rule, d

class Wide(Rule):
    def formulas(self):
        return {"hp": "400"}

    def strike(self, blow, dice):
        return blow.deals(dice.roll(d(300), "damage").total)
"""


def test_a_house_rule_with_too_many_ways_to_fall_is_sampled(tmp_path, monkeypatch):
    monkeypatch.setattr(solving, "MOST_SAMPLED_WORK", 40_000)
    (tmp_path / "wide.py").write_text(SCRIPT)
    knight = Combatant.fresh(load_fighter("knight"), load_rule(tmp_path / "wide.py"))
    odds = solve(Bout(knight, knight))
    assert not odds.exact and 20 < odds.samples <= 100 and odds.margin


def test_a_row_past_its_budget_is_marked_and_does_not_depend_on_what_is_cached(monkeypatch):
    monkeypatch.setattr("gambeson.lab.compare.ring.MOST_WORK", 100_000)
    monkeypatch.setattr("gambeson.lab.compare.played_course.MOST_WORK", 20_000)
    first, again = (
        gambeson.compare("knight", "goblin", rules="two-rolls:fight=31")["rows"][0] for _ in range(2)
    )
    low, high = first["intervals"]["win_a"]
    assert first == again and low <= first["measures"]["win_a"] <= high


def test_a_sampled_duel_tells_how_far_it_has_come(monkeypatch):
    monkeypatch.setattr(solving, "MOST_WORK", 0)
    monkeypatch.setattr(solving, "MOST_SAMPLED_WORK", 200_000)
    shares = []
    gambeson.duel("goblin", "goblin", "classic", on_progress=lambda done, most: shares.append(done / most))
    assert shares == sorted(shares) and 0 < shares[0] < 0.5 < shares[-1] <= 1
