import subprocess
import sys

import pytest

import gambeson
from gambeson.battle.action import move_kinds
from gambeson.cli import main
from gambeson.lab.compare.report import as_html
from gambeson.lab.duels import solving
from gambeson.lab.duels.sampling import sample
from gambeson.lab.duels.solving import solve
from tests.lab.hooked import BOUTS

BLEEDER = '''from gambeson.house import *
class Bleeder(Rule):
    """Classic, but a piercing hit causes bleeding."""
    on = Switch(True, "Bleeding.")
    def strike(self, blow, dice):
        if not blow.attack_roll(dice).meets(blow.target.ac):
            return blow.ends(Result.MISSED)
        out = blow.deals(blow.roll_w(dice))
        return out.causing(Effect.BLEED) if self.on and blow.weapon.kind == "piercing" else out
'''


def ids(document, moves=False):
    found = (entry.partition(":")[0] for entry in document["left_out"])
    return [each for each in found if (each in move_kinds()) == moves]


@pytest.mark.parametrize("command", [gambeson.odds, gambeson.duel])
def test_moves_are_named_unless_they_are_off(command):
    assert ids(command("knight", "goblin", rule="classic"), moves=True) == ["bash", "riposte", "hook"]
    off = command("knight", "goblin", rule="classic", settings={"moves": False})
    assert not off["left_out"]


@pytest.mark.parametrize("command", [gambeson.odds, gambeson.duel])
@pytest.mark.parametrize(
    ("a", "b", "rule", "named"),
    [
        ("knight", "goblin", "classic", []),
        ("knight", "rust-lurker", "two-rolls", []),
        ("archer", "goblin", "classic", ["crowded"]),
        ("knight", "goblin", "effect-roll", ["aim"]),
        ("knight", "goblin", "opposed", ["drive back"]),
        ("knight", "goblin", "wound-reduction", ["morale", "initiative"]),
        ("knight", "goblin", "dice-pool-effects", ["after-melee"]),
        ("knight", "goblin", "most-misses-hit", ["drop weapon"]),
    ],
)
def test_only_what_these_fighters_meet_under_this_rule_is_named(command, a, b, rule, named):
    assert ids(command(a, b, rule=rule)) == named


def test_traits_and_powers_are_named(tmp_path):
    sheet = tmp_path / "imp.toml"
    sheet.write_text(
        'name = "Imp"\narmor = "plate"\ntraits = ["flies", "regenerates", "provoked-when-struck"]\n'
        'powers = [{ kind = "blast", damage = "1d6" }]\n'
    )
    assert ids(gambeson.duel("goblin", sheet, rule="classic")) == ["flies", "blast"]
    struck = ids(gambeson.duel("goblin", sheet, rule="complex-defense"))
    assert struck == ["flies", "provoked-when-struck", "blast", "provoke"]


def test_a_field_rule_that_is_turned_off_is_not_named():
    assert ids(gambeson.duel("goblin", "goblin", "wound-reduction", settings={"morale": False})) == [
        "initiative"
    ]


def test_a_comparison_says_under_which_rules():
    document = gambeson.compare("goblin", rules="classic,effect-roll")
    assert [ids(row) for row in document["rows"]] == [[], ["aim"]]
    [_, entry] = document["left_out"]
    assert entry.endswith("(under effect-roll)") and entry in as_html(document)


@pytest.mark.parametrize("command", ["odds", "duel", "compare"])
def test_it_is_printed_only_if_there_is_any(command, capsys):
    for rule, printed in (("effect-roll", True), ("classic", False)):
        with pytest.raises(SystemExit):
            main([command, "monk", "monk", "--rule", rule])
        assert ("Left out" in capsys.readouterr().out) == printed


def test_rust_and_bleeding_count(tmp_path):
    assert gambeson.duel("knight", "rust-lurker", "two-rolls")["win_a"] == pytest.approx(0.69, abs=0.02)
    rule = tmp_path / "bleeder.py"
    rule.write_text(BLEEDER)
    on, off = (gambeson.duel("rogue", "knight", rule, settings={"on": on}) for on in (True, False))
    assert on["win_a"] > off["win_a"] + 0.01 and not off["warnings"]


def test_the_bonus_for_prone_counts_only_where_someone_can_fall():
    falling, upright = (
        gambeson.duel("goblin", "knight", rule, settings={"prone": 9})
        for rule in ("most-misses-hit", "classic")
    )
    assert not falling["warnings"] and "prone has no effect" in upright["warnings"][0]


def test_a_duel_past_its_budget_is_sampled_and_still_knows_its_effects(monkeypatch):
    monkeypatch.setattr(solving, "MOST_WORK", 500)
    monkeypatch.setattr(solving, "sample", lambda bout, budget: sample(bout, 20))
    odds = solve(BOUTS["rend"])
    assert odds.samples == 20 and odds.sightings


def test_the_odds_of_one_attack_need_no_scipy():
    check = "import sys, gambeson.lab.odds, gambeson.lab.bench; sys.exit('scipy' in sys.modules)"
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:] = {sys.path!r}; {check}"], check=True)
