"""A program that follows a release's user docs keeps working.

These are the flags and names that those docs show. One may go only where users gain by it, and CHANGELOG.md
must then name it. Whatever the docs do not show may change freely, and is not listed here.
"""

import re
from fractions import Fraction
from pathlib import Path

import pytest
from typer.main import get_command

import gambeson
from gambeson import house
from gambeson.cli import app

ROOT = Path(__file__).parents[2]
RULE = "--rule --rule-b --set --set-b"
SQUADS = "--squad-a --squad-b"
FLAGS = {
    "play": f"--mode --ai --seed {RULE} {SQUADS}",
    "rules": "--set --json",
    "maps": "--json",
    "fighters": "--json",
    "odds": f"--mod --range --rear --target --attacker --json {RULE}",
    "duel": f"--withdraw-at --mod --mod-b --track --track-b --json {RULE}",
    "sim": f"--battles --seed --ai-a --ai-b --first --jobs --record --json {RULE} {SQUADS}",
    "compare": "--map --rules --rule --set --sweep --battles --ai --seed --jobs --html --csv --json "
    + SQUADS,
    "new": "--json",
    "check": "--json",
    "replay": "--verify --json",
    "render": f"--size --json {SQUADS}",
}
NAMES = {
    gambeson: "BadInput compare duel odds simulate",
    house: """BODY FIGHT HP Amount Blow Counts Dice Effect FightAndBody Handful Hazard Layer Modifier Numbers
        OneOf Outcome Refill Result Role Rule Status Switch Track
        built_in d off_body off_fight spill split""",
}


def gone_unannounced(promised, present):
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    return [
        name for name in promised.split() if name not in present and f"`{name}` is removed" not in changelog
    ]


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    taken = {flag for each in get_command(app).commands[command].params for flag in each.opts}
    assert not gone_unannounced(FLAGS[command], taken)


@pytest.mark.parametrize(("module", "page"), [(gambeson, "command-line.md"), (house, "house-rules.md")])
def test_the_public_names_are_kept_and_documented(module, page):
    assert not gone_unannounced(NAMES[module], module.__all__)
    assert all(hasattr(module, name) for name in module.__all__)
    words = re.findall(r"\w+", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert set(module.__all__) <= set(words)


def test_a_python_house_rule_of_the_first_release_keeps_its_odds():
    odds = gambeson.odds("goblin", "knight", rule=ROOT / "tests/files/samples/house-script-v1.py")
    chances = {}
    for each in odds["outcomes"]:
        chances[each["result"]] = chances.get(each["result"], 0) + Fraction(each["p"])
    # d20 + 2 meets 14 nine times in twenty, and a d12 meets 1d6 + 1 seventeen times in twenty-four.
    hit, held = Fraction(9, 20), Fraction(17, 24)
    assert chances == {"parried": 1 - hit, "splintered": hit * held, "wounded": hit * (1 - held)}
