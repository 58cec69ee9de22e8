import json
from collections import defaultdict
from math import inf, sqrt

import pytest

import gambeson
from gambeson.cli import main
from gambeson.dice.notation import Handful
from gambeson.lab.duels import sampling, solving
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import Budget
from gambeson.lab.duels.chain import Chain
from gambeson.lab.duels.sampling import sample
from gambeson.lab.duels.solving import solve
from gambeson.lab.intervals import Z
from gambeson.rules.catalog import all_rules
from gambeson.rules.exchange import strike_odds
from gambeson.rules.reuse import Blows, changed
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import WEAPONS
from tests.lab.hooked import GUARD, THIEF
from tests.lab.slow_duel import first_rounds
from tests.rules.table import fresh

PIN = Sheet("Pin", weapon=WEAPONS["dagger"]._replace(damage=Handful((1,))))
RULES = [rule.id for rule in all_rules()]
VARIANTS = [
    (rule.id, {name: value})
    for rule in all_rules()
    for name, option in rule.options().items()
    for value in option.samples
    if value != getattr(rule, name)
]


def bout_of(rule, settings=None, **more):
    return Bout(fresh(GUARD, rule, settings), fresh(THIEF, rule, settings), **more)


def follows(outcome):
    return outcome.effects, outcome.offer


def agrees_with_play(bout, duels=200):
    exact, played = solve(bout), sample(bout, duels)
    assert exact.exact
    assert exact.win_a + exact.win_b + exact.draw == pytest.approx(1)
    error = sqrt(exact.win_a * (1 - exact.win_a) / duels)
    assert abs(played.win_a - exact.win_a) <= 4 * error + 1 / duels
    variance = sum(p * (length - exact.mean_rounds) ** 2 for length, p in enumerate(exact.rounds, 1))
    assert abs(played.mean_rounds - exact.mean_rounds) <= 4 * sqrt(variance / duels) + 1e-6


@pytest.mark.parametrize("rule", RULES)
def test_exact_duels_agree_with_seeded_play_and_the_slow_way(rule):
    bout = bout_of(rule)
    agrees_with_play(bout)
    assert [*solve(bout).rounds, 0][:2] == pytest.approx(first_rounds(bout, 2), abs=1e-12)


@pytest.mark.parametrize(
    ("a", "b"),
    [("attempt-recover", "low-roll-riposte"), ("battle-in-the-mind", "two-rolls"), ("block", "splinter")],
)
def test_each_side_may_have_its_own_rule(a, b):
    bout = Bout(fresh(GUARD, a), fresh(THIEF, b), (Situation(m=2), Situation()))
    assert [*solve(bout).rounds, 0][:2] == pytest.approx(first_rounds(bout, 2), abs=1e-12)


@pytest.mark.parametrize(("rule", "settings"), [*((rule, {}) for rule in RULES), *VARIANTS], ids=str)
def test_reused_odds_are_those_of_each_state(rule, settings):
    guard = fresh(GUARD, rule, settings)
    states = Chain(Bout(guard, guard), 12, Budget(inf)).sides[0]
    blows = Blows(Situation(), follows)
    for number in states.standing:
        attacker, target = states.fighters[0 if number % 2 else number].as_attacker, states.fighters[number]
        reused, plain = defaultdict(float), defaultdict(float)
        for change, effects, chance in blows.odds(attacker, target):
            reused[changed(target, change), effects] += chance
        for outcome, chance in strike_odds(attacker, target, Situation()).items():
            plain[outcome.state, follows(outcome)] += chance
        assert reused == pytest.approx(plain)


def test_an_opening_lasts_until_it_is_used():
    bout = bout_of("low-roll-riposte", {"answer": "bonus"})
    assert list(solve(bout).rounds[:3]) == pytest.approx(first_rounds(bout, 3), abs=1e-12)


def test_catching_breath():
    settings = {"hp": "8", "wounds_to_die": 5}
    agrees_with_play(bout_of("wound-reduction", settings, withdraw_at=3), 600)
    fighting, breathing = (solve(bout_of("wound-reduction", settings, withdraw_at=at)) for at in (None, 3))
    assert breathing.mean_rounds > fighting.mean_rounds


@pytest.mark.parametrize(
    ("rule", "settings"), [("classic", {}), ("wound-reduction", {"withdraw_heals": False})]
)
def test_nobody_withdraws_where_there_is_no_breath_to_catch(rule, settings):
    assert solve(bout_of(rule, settings, withdraw_at=99)) == solve(bout_of(rule, settings))


def test_a_duel_that_can_never_end_says_so():
    odds = solve(bout_of("damage-reduction", {"soak": "50"}))
    assert (odds.exact, odds.draw, odds.endless, odds.mean_rounds, odds.percentile(0.5)) == (
        True,
        1,
        1,
        None,
        None,
    )


def test_a_duel_far_longer_than_the_rounds_followed_is_still_exact(monkeypatch):
    bout = Bout(fresh(PIN, "classic", {"ac": "30"}), fresh(PIN, "classic", {"ac": "30"}))
    followed = solve(bout)
    monkeypatch.setattr(solving, "MOST_ROUNDS", 5)
    solved = solve(bout)
    assert followed.mean_rounds > 20
    assert solved[:5] == pytest.approx(followed[:5], abs=1e-8)
    assert (solved.exact, solved.percentile(0.5)) == (True, None)


def test_a_sampled_duel_is_played_past_a_thousand_rounds():
    pin = fresh(PIN, "classic", {"hp": "700", "ac": "11", "attack": "0", "crit": False})
    odds = sample(Bout(pin, pin), 12)
    assert (odds.endless, odds.unfinished, odds.win_a + odds.win_b) == (0, 0, pytest.approx(1))
    assert odds.win_a and odds.win_b and odds.mean_rounds == pytest.approx(1400, rel=0.05)


def test_squires_with_500_hp_are_evenly_matched():
    squire = fresh(
        Sheet("Squire", armor=Armor.PLATE, shield=True, weapon=WEAPONS["dagger"]), "classic", {"hp": 500}
    )
    odds = solve(Bout(squire, squire))
    assert (odds.endless, odds.unfinished) == (0, 0) and odds.mean_rounds > 1000
    assert (odds.win_a, odds.win_b) == pytest.approx((0.5, 0.5), abs=0.01)


def test_a_duel_too_long_to_play_out_is_unfinished_and_not_endless(monkeypatch, capsys):
    monkeypatch.setattr(solving, "MOST_WORK", 0)
    monkeypatch.setattr(sampling, "LONGEST_PLAYED", 2)
    monkeypatch.setattr(solving, "MOST_SAMPLED_WORK", 5000)
    duel = gambeson.duel("goblin", "goblin", rule="classic", settings={"hp": 50})
    assert [duel[key] for key in ("unfinished", "endless", "draw", "mean_rounds")] == [1, 0, 0, None]
    with pytest.raises(SystemExit):
        main(["duel", "goblin", "goblin", "--rule", "classic", "--set", "hp=50"])
    out, err = capsys.readouterr()
    assert "still going" in out and "still going" in err and "Neither" not in out


def test_a_large_duel_is_proved_endless(monkeypatch):
    monkeypatch.setattr(solving, "MOST_SLOW_STATES", 0)
    duel = gambeson.duel("knight", "knight", rule="block")
    assert (duel["exact"], duel["endless"]) == (True, 1)


@pytest.mark.parametrize("hp", [400, 600])  # within the first limit on states, and past it
def test_slow_progress_is_not_taken_for_none(hp):
    slow = {"hp": hp, "ac": "30", "crit": False}
    odds = solve(Bout(fresh(PIN, "damage-reduction", {"soak": "50"}), fresh(PIN, "classic", slow)))
    assert (odds.exact, odds.endless, odds.win_a) == (True, 0, 1)


def test_nothing_is_certain_while_anything_else_can_happen(capsys):
    with pytest.raises(SystemExit):
        main(["duel", "knight", "goblin", "--rule", "classic", "--set", "hp=60"])
    wins = [line.split()[-1] for line in capsys.readouterr().out.splitlines() if " wins " in line]
    assert wins == [">99.9%", "<0.1%"]


def test_past_the_state_limit_it_samples_and_says_so(monkeypatch, capsys):
    exact = gambeson.duel("goblin", "goblin", rule="wound-reduction")
    monkeypatch.setattr(solving, "MOST_STATES", (3,))
    monkeypatch.setattr(solving, "sample", lambda bout, budget: sample(bout, 400))
    sampled = gambeson.duel("goblin", "goblin", rule="wound-reduction")
    assert (sampled["exact"], sampled["samples"]) == (False, 400)
    assert sampled["win_a"] == pytest.approx(exact["win_a"], abs=2 * sampled["margin"])
    with pytest.raises(SystemExit):
        main(["duel", "goblin", "goblin", "--rule", "wound-reduction"])
    assert "within 4.9 points" in " ".join(capsys.readouterr().out.split())


def test_a_house_rule_in_python_gets_exact_duels(tmp_path, capsys):
    script = tmp_path / "coin.py"
    script.write_text(
        "from gambeson.house import Result, Rule\n"
        "class Coin(Rule):\n"
        "    '''Heads puts the target out.'''\n"
        "    name = 'Coin'\n"
        "    def formulas(self):\n"
        "        return {'hp': '1'}\n"
        "    def strike(self, blow, dice):\n"
        "        heads = dice.check(2, at_least=2, label='coin')\n"
        "        return blow.deals(1) if heads else blow.ends(Result.MISSED)\n"
    )
    with pytest.raises(SystemExit):
        main(["duel", "knight", "knight", "--rule", str(script), "--json"])
    document = json.loads(capsys.readouterr().out)
    assert document == gambeson.duel("knight", "knight", rule=script)
    figures = [document[key] for key in ("win_a", "win_b", "draw", "mean_rounds", "exact")]
    assert figures == pytest.approx([2 / 3, 1 / 3, 0, 4 / 3, True])


def test_a_sampled_duel_has_the_same_confidence_as_every_other_interval():
    odds = sample(Bout(fresh(GUARD, "classic"), fresh(THIEF, "classic")), 25)
    assert odds.margin == pytest.approx(Z * 0.5 / 5, rel=1e-9)
