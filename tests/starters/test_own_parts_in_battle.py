"""The starters' conditions, choices and actions, as the computer uses them and as a save keeps them."""

import pytest

from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.files.house_rules import open_rule
from gambeson.files.saves import Recorder, load
from gambeson.files.sheets import load_fighter
from gambeson.files.starters import copy_to_rules_folder
from gambeson.rules.weapons import WEAPONS, Kind
from tests.drawn import battle, sheet

FIELD = """
. . .  .  . .
. . a> n< . .
. . b> o< . .
. . .  .  . .
"""
TORCH = WEAPONS["club"]._replace(name="torch", kind=Kind.FIRE)


def next_command(fight):
    return finish(make_player("normal", 1).think(fight.view))[0]


@pytest.mark.parametrize(
    ("name", "signs"),
    [
        ("exploding-dice", ["label='spirit'", "label='wild die'", "Shaken(1)"]),
        ("degrees", ["degrees:raise-shield", "Block with the shield", "Attacked(1)"]),
        ("tiers", ["at tier", "Pushed("]),
        ("thresholds", ["Mark an armor slot", "marks an armor slot"]),
        ("resistances", ["Seared(1)", "condition=Regeneration(3)"]),
    ],
)
def test_they_turn_up_and_a_saved_battle_goes_on_alike(name, signs, house_folder, tmp_path):
    sheets = {
        "a": load_fighter("knight"),
        "b": sheet(TORCH, level=3, attacks=2),
        "n": load_fighter("skeleton"),
        "o": sheet("claws", level=3, hp=24, traits=("regenerates",)),
    }
    fight = battle(FIELD, rule=open_rule(copy_to_rules_folder(name), by_user=True), sheets=sheets, seed=1)
    told = []
    while signs and not fight.view.progress.verdict:
        told.append(fight.execute(next_command(fight)))
        signs = [sign for sign in signs if sign not in repr(told[-1])]
    assert signs == []

    Recorder(fight, ("normal", "normal")).save(tmp_path / "battle.json")
    saved, halfway = load(tmp_path / "battle.json"), len(told) // 2
    again = saved.take_over(halfway)
    assert [again.execute(command) for command in saved.commands[halfway:]] == told[halfway:]
    assert saved.battle().view.fighters == fight.view.fighters
