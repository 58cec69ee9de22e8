"""The conditions, choices and actions of the examples in docs/house-rules.md, on the field and in duels."""

from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.ai.answers import best_answer
from gambeson.ai.player import finish
from gambeson.battle import events as ev
from gambeson.battle.commands import Answer, ChangeRules, Use
from gambeson.battle.legality import check
from gambeson.battle.options import relevant_actions
from gambeson.dice.played import SeededDice
from gambeson.errors import BadInput
from gambeson.files.house_rules import open_rule
from gambeson.files.saves import Recorder, load
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.playing import play as play_duel
from gambeson.lab.duels.solving import solve
from gambeson.rules.catalog import reconfigured
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import condition_kinds
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import WEAPONS, Kind
from gambeson.ui.words.choices import consequence, question
from tests.battle.play import END_A, END_B, cells, modifiers, play, to, who
from tests.cli.test_house_rules_page import FILES
from tests.drawn import battle, only, sheet
from tests.files.saves.played import PEOPLE
from tests.orders import strike

PAIR = "a> n< . . ."
STOUT = {name: sheet(level=9, attacks=2) for name in "an"}


@pytest.fixture
def rule(house_folder):
    def opened(example, *change, name=None):
        path = house_folder / (name or example)
        assert not change or change[0] in FILES[example]
        path.write_text(FILES[example].replace(*change) if change else FILES[example], encoding="utf-8")
        return open_rule(path, by_user=True)

    return opened


def held(fight, fighter):
    return [each.name for each in who(fight, fighter).conditions if not each.hidden]


def state(fight, fighter, name):
    return who(fight, fighter).combatant.state[name]


@pytest.mark.parametrize(("face", "acts"), [(3, False), (4, True)])
def test_a_dazed_fighter_acts_only_if_it_makes_its_roll(rule, face, acts):
    fight = battle(PAIR, 19, 8, face, rule=rule("dazing.py"), sheets=STOUT)
    events = play(fight, strike(1, 2), END_A)
    assert only(events, ev.Saved).rolls[0].faces == (face,)
    assert (who(fight, 2).can_act, held(fight, 2)) == (acts, [] if acts else ["Dazed"])


def test_a_penalty_on_later_attacks_ends_with_the_turn(rule):
    fight = battle(PAIR, 1, rule=rule("dazing.py"), sheets=STOUT)
    play(fight, strike(1, 2))
    assert modifiers(fight, strike(1, 2)) == {"Later attack": -4}
    play(fight, END_A, END_B)
    assert modifiers(fight, strike(1, 2)) == {}


@pytest.mark.parametrize(("kind", "lost"), [(Kind.SLASHING, 2), (Kind.FIRE, 5)])
def test_a_trait_heals_until_fire_stops_it(rule, kind, lost):
    sheets = STOUT | {"a": replace(STOUT["a"], weapon=WEAPONS["longsword"]._replace(kind=kind))}
    fight = battle(PAIR, 19, 5, rule=reconfigured(rule("dazing.py"), {"mending": 3}), sheets=sheets)
    whole = state(fight, 2, "hp")
    play(fight, strike(1, 2), END_A)
    assert state(fight, 2, "hp") == whole - lost


def test_a_condition_counts_only_under_its_own_file_and_follows_a_reloading(rule):
    dazing = rule("dazing.py")
    fight = battle(PAIR, 19, 8, rule=dazing, sheets=STOUT)
    play(fight, strike(1, 2), to("classic"))
    assert held(fight, 2) == []
    twin = rule("dazing.py", name="twin.py")
    play(fight, ChangeRules(twin, twin))
    assert held(fight, 2) == []
    edited = rule("dazing.py", "may_act = False", "name = 'Reeling'")
    play(fight, ChangeRules(edited, edited))
    assert held(fight, 2) == ["Reeling"]
    assert not [id_ for id_ in condition_kinds() if "dazed" in id_]


def test_an_attacker_under_another_rule_gains_nothing_of_this_one(rule):
    fight = battle(PAIR, 1, rule="classic", rule_b=rule("dazing.py"), sheets=STOUT)
    play(fight, strike(1, 2))
    assert held(fight, 1) == []


def test_a_choice_after_the_roll_is_asked_saved_and_carried_out(rule, tmp_path):
    fight = battle(PAIR, rule=rule("grit.py"), sheets=STOUT, seed=1)
    while not fight.view.progress.choice:
        play(fight, strike(1, 2), *[END_A, END_B] * (not who(fight, 1).can_act))
    choice, whole = fight.view.progress.choice, state(fight, 2, "hp")
    damage = choice.rolls[-1].total
    assert f"damage {damage}" in question(fight.view, choice)
    assert consequence(fight.view, choice, "Take it") == f"HP {whole} to {whole - damage}"
    Recorder(fight, PEOPLE).save(tmp_path / "battle.json")
    for each, option, after in (
        (fight, "Take it", (whole - damage, 2)),
        (load(tmp_path / "battle.json").battle(), "Grit your teeth", (whole - damage // 2, 1)),
    ):
        assert only(play(each, Answer(option)), ev.Struck).rolls == choice.rolls
        assert (state(each, 2, "hp"), state(each, 2, "grit")) == after


@pytest.mark.parametrize(("face", "answer"), [(8, "Grit your teeth"), (1, "Take it")])
def test_the_computer_spends_grit_only_where_it_pays(rule, face, answer):
    grit = rule("grit.py", "Refill.BATTLE", "Refill.BATTLE, weight=2")
    fight = battle(PAIR, 19, face, rule=grit, sheets=STOUT)
    play(fight, strike(1, 2))
    assert best_answer(fight.view, fight.view.progress.choice) == answer


def test_a_strike_and_an_action_of_its_own(rule):
    fight = battle(PAIR, 19, 3, 2, rule=rule("grit.py"), sheets=STOUT)
    events = play(fight, Use(1, "grit:haymaker", 2))
    assert (only(events, ev.Struck).outcome.damage, cells(fight), state(fight, 1, "grit")) == (7, [0, 3], 1)
    play(fight, END_A, END_B, Use(1, "grit:rest"))
    assert state(fight, 1, "grit") == 2
    play(fight, to("classic"), END_A, END_B)
    assert not [each for each in relevant_actions(fight.view, who(fight, 1)) if "grit" in each.id]
    assert check(fight.view, Use(1, "grit:rest"))


def test_the_computer_takes_an_action_that_is_worth_more_than_a_blow(rule):
    cursing = rule("grit.py", 'return target.changing("grit", dice.roll(d(2), "rest").total)', CURSE)
    fight = battle("a> . n<", rule=cursing, sheets=STOUT, seed=1)
    assert Use(1, "grit:rest", 2) in finish(make_player("normal", 0).think(fight.view))


def test_a_free_action_is_taken_once_and_leaves_the_attack(rule):
    fight = battle(PAIR, 1, rule=rule("grit.py", '1d2 grit."""', '1d2 grit."""\n    free = True'))
    play(fight, Use(1, "grit:rest"))
    assert check(fight.view, Use(1, "grit:rest")) and not check(fight.view, strike(1, 2))


def test_an_action_on_an_enemy_needs_its_reach(rule):
    cursing = rule("grit.py", 'return target.changing("grit", dice.roll(d(2), "rest").total)', CURSE)
    assert check(battle("a> . . n<", rule=cursing).view, Use(1, "grit:rest", 2))
    fight = battle("a> . n<", rule=cursing, seed=1)
    play(fight, Use(1, "grit:rest", 2))
    assert fight.view.progress.verdict.winner == "a"


CURSE = "return target.drained(99)\n    from gambeson.house import On\n    on, reach = On.ENEMY, 2"


@pytest.mark.parametrize(
    "example",
    [("dazing.py", ">= 8", ">= 3"), ("grit.py", "else 2)", "else 9)")],
    ids=["conditions", "attacker's state"],
)
def test_the_exact_duel_agrees_with_play(rule, example):
    fighter = Combatant.fresh(sheet(attacks=2), rule(*example))
    bout, dice, duels = Bout(fighter, fighter), SeededDice(0), 200
    odds = solve(bout)
    wins = sum(list(play_duel(bout, dice))[-1].after[1].status is Status.OUT for _ in range(duels))
    assert odds.exact and wins / duels == pytest.approx(odds.win_a, abs=0.08)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("bearer.healed(self.count)", "None"), r"line 24: at_turn_start returns .* not a fighter"),
        (("bearer.healed(self.count)", "bearer.numbers.nerve"), r"line 24: .*nerve"),
        (("may_act = False", "lasts = 3"), r"line 5: lasts: unknown"),
        (("giving(Dazed)", "giving('dazed')"), r"line 41: 'dazed' is not a subclass of Condition"),
        (("[Mending(fighter.mending)]", "[Mending]"), r"line 34: .* with its brackets"),
    ],
)
def test_a_fault_in_a_condition_names_its_line(rule, change, message):
    with pytest.raises(BadInput, match=rf"dazing\.py, {message}"):
        rule("dazing.py", *change)
