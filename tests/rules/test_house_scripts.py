from fractions import Fraction
from pathlib import Path
from textwrap import dedent, indent

import pytest

from gambeson.battle.commands import ChangeRules
from gambeson.errors import BadInput
from gambeson.rules.catalog import all_rules, find_rule, reconfigured
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.house import guard
from gambeson.rules.house.script import scripted
from gambeson.rules.house.trial import try_out
from gambeson.rules.situation import Situation
from tests import orders
from tests.drawn import battle, sheet

OPENING = (
    "import itertools, random\nfrom gambeson.house import *\nTICKS = itertools.count()\nclass MyRule(Rule):\n"
)
STRIKE = "def strike(self, blow, dice):\n    return blow.deals(1)\n"


def load(text):
    return scripted(text, Path("mine.py"), "mine")


def with_members(members):
    """The members begin on line 5."""
    return load(OPENING + indent(members, "    "))


def with_strike(body):
    """The body begins on line 6."""
    return with_members("def strike(self, blow, dice):\n" + indent(body, "    "))


def test_strike_alone_makes_a_rule_whose_numbers_can_be_set():
    rule = with_strike("return blow.deals(3 * blow.attack_roll(dice).meets(blow.target.ac))")
    assert (rule.id, rule.name, list(rule.named_numbers)) == ("mine", "My Rule", ["attack", "ac", "hp"])
    fighter = Combatant.fresh(sheet(), reconfigured(rule, {"attack": 0, "ac": 16, "hp": 5}))
    odds = {each.target.state["hp"]: chance for each, chance in exchange_odds(fighter, fighter, Situation())}
    assert odds == {5: Fraction(3, 4), 2: Fraction(1, 4)}


def test_a_script_may_change_part_of_a_built_in_rule():
    rule = load(
        dedent("""
        from gambeson.house import built_in
        class Soft(built_in("classic")):
            "Falls do nothing. The rest is as usual."
            def fall(self, fall, dice):
                return fall.deals(0)
        """)
    )
    assert (rule.id, rule.name, rule.motto, rule.crit) == ("mine", "Soft", "Falls do nothing.", True)
    assert rule.numbers(sheet(numbers={"classic": {"ac": 3}})).ac == 3


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_the_guard_and_the_trial_pass_every_built_in_procedure(rule):
    guarded = load(
        dedent(f"""
        from gambeson.house import built_in
        class Same(built_in("{rule.id}")):
            def strike(self, blow, dice):
                return super().strike(blow, dice)
        """)
    )
    try_out(rule)
    assert guarded.tracks == rule.tracks


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("pass\n1 / 0", 7, "ZeroDivisionError"),
        ("raise SystemExit(1)", 6, "SystemExit"),
        ("return blow.deals(blow.target.armour)", 6, "has no number 'armour'"),
        ("while True:\n    dice.roll(d(6), 'x')", 7, "rolls without end"),
        ("while dice.roll(d(6), 'x').meets(6):\n    pass\nreturn blow.deals(1)", 6, "rolls without end"),
        ("while True:\n    pass", 6, "loops without end"),
        (
            "while True:\n    try:\n        [0 for _ in TICKS]\n    except BaseException:\n        pass",
            6,
            "loops",
        ),
        ("return self.strike(blow, dice)", "[56]", "calls itself without end"),
        ("return blow.deals(1 + (random.random() > 2))", 5, "draws on `random`"),
        ("return blow.deals(1 + next(TICKS) % 3)", 5, "different results for the same dice"),
        ("self.last = 1\nreturn blow.deals(1)", 6, "cannot remember anything in self.last"),
        ("blow.state['hp'] = 0", 6, "cannot be changed in place"),
        ("pass", 5, "None is not an outcome"),
        ("pass\nreturn 3", 7, "3 is not an outcome"),
        ("return blow.deals(1.5)", 6, "is not a whole number"),
        ("return Outcome(Result.WOUNDED, blow.state, -1)", 6, "deals -1 damage"),
        ("return Outcome(Result.WOUNDED, {'hp': 1})", 6, "is not a state"),
        ("return blow.ends(Result.WORN, state=blow.state.plus('hp', 1))", 6, "runs from 0 to"),
        ("return blow.ends(Result.WORN, state=blow.state.having('hp', -1))", 6, "with -1 hp"),
        ("return blow.ends('missed')", 6, "did you mean 'Result.MISSED'"),
        ("return blow.deals(1).causing('explode')", 6, "unknown effect 'explode'"),
        ("return blow.deals(1).offering('explode')", 6, "unknown effect 'explode'"),
        ("return (", 6, "not valid Python"),
    ],
)
def test_a_faulty_strike_is_refused_with_its_line(body, line, cause):
    with pytest.raises(BadInput, match=rf"^mine.py, line {line}: .*{cause}"):
        with_strike(body)


@pytest.mark.parametrize(
    ("members", "line", "cause"),
    [
        ("def status(self, fighter, state):\n    return 'fine'", 6, "unknown status"),
        ("def status(self, fighter, state):\n    return Status.OK", 4, "nothing left to lose"),
        ("def layout(self):\n    return ()", 4, "needs a track"),
        ("def layout(self):\n    return HP", 6, "is not a tuple|is not a Track"),
        (
            "def layout(self):\n    return (Track('grit', Layer.FLESH, Refill.REST),)",
            4,
            "maximum of .* 'grit'",
        ),
        ("def formulas(self):\n    return {'x': 'levl'}", 4, "did you mean 'level'"),
        ("def formulas(self):\n    return {'x': 3}", 6, "x: 3 is not text"),
        ("def formulas(self):\n    return {'x': 'x + 1'}", 4, "without end"),
        ("def modifiers(self, blow):\n    return [2]", 6, "is not a Modifier"),
        ("def fall(self, fall, dice):\n    return [][0]", 6, "IndexError"),
        ("def catch_breath(self, fighter, state, dice):\n    return state.plus('hp', 9)", 6, "runs from 0"),
        ("name = 3", 4, "name: 3 is not text"),
        ("field_defaults = {'reer': 3}", 4, "did you mean 'rear'"),
    ],
)
def test_every_other_hook_is_guarded_too(members, line, cause):
    with pytest.raises(BadInput, match=rf"^mine.py, line {line}: .*({cause})"):
        with_members(f"{members}\n{STRIKE}")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\nimport no_such_module", "line 2: ModuleNotFoundError"),
        ("while True: pass", "line 1: this loops without end"),
        ("from gambeson.house import Rule", "line 1: .* defines none"),
        (OPENING + "    pass", "line 4: MyRule needs a method strike"),
        (OPENING + "    pass\nclass Other(Rule): pass", "defines MyRule and Other"),
    ],
)
def test_a_file_must_import_and_define_one_rule(text, complaint):
    with pytest.raises(BadInput, match=f"^mine.py.*{complaint}"):
        load(text)


def test_too_many_paths_are_refused(monkeypatch):
    monkeypatch.setattr(guard, "MOST_PATHS", 100)
    with pytest.raises(BadInput, match=r"line 5: .*more than 100 ways"):
        with_strike("return blow.deals(sum(dice.roll(d(6), 'x').total for _ in range(3)))")


def test_a_designers_print_stays_off_standard_output(capsys):
    with_strike("print('debugging')\nreturn blow.deals(1)")
    printed = capsys.readouterr()
    assert not printed.out and "debugging" in printed.err


def test_a_battle_survives_a_fault_that_the_trial_missed():
    rule = with_strike("return blow.deals(blow.roll_w(dice) // (blow.target.level - 9))")
    faulted, untouched = (battle("a> n<", rule=rule, sheets={"n": sheet(level=9)}, seed=1) for _ in range(2))
    with pytest.raises(BadInput, match=r"mine\.py, line 6: ZeroDivisionError"):
        faulted.execute(orders.strike(1, 2))
    # Not even the dice that it threw are spent.
    for command in (ChangeRules(find_rule(), find_rule()), orders.strike(1, 2)):
        assert faulted.execute(command) == untouched.execute(command)
