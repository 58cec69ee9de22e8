from gambeson.files.rule_choice import load_rule
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels import sampling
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
    monkeypatch.setattr(sampling, "MOST_SCRIPT_BLOWS", 200)
    (tmp_path / "wide.py").write_text(SCRIPT)
    knight = Combatant.fresh(load_fighter("knight"), load_rule(tmp_path / "wide.py"))
    odds = solve(Bout(knight, knight))
    assert not odds.exact and 20 < odds.samples <= 100 and odds.margin
