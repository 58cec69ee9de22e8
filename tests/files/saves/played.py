"""Battles to save: random ones, and the samples of each version of the format."""

from dataclasses import replace
from pathlib import Path
from random import Random

from gambeson.battle import edits
from gambeson.battle.battle import Battle
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.field.geometry import FACINGS
from gambeson.files.saves import Recorder, load
from gambeson.files.sheets import roster
from tests.battle.test_properties import any_command, any_rules, any_scenario

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("battle-v*.json"))
PEOPLE = (None, None)


def any_battle(chance, rules=None, sandbox=False):
    scenario = replace(any_scenario(chance), sandbox=sandbox)
    return Battle(scenario, rules or any_rules(chance), chance.randrange(1000), computer=list(Side))


def any_edit(view, chance):
    fighter, cell = chance.choice(list(view.fighters)), chance.choice(sorted(view.board.tiles))
    track = view.fighters[fighter].combatant.gauges[0].track.name
    return chance.choice(
        [
            edits.Place(*chance.choice(list(roster().items())), chance.choice(list(Side)), cell, FACINGS[0]),
            edits.Relocate(fighter, cell),
            edits.Remove(fighter),
            edits.SetFacing(fighter, chance.choice(FACINGS)),
            edits.SetTrack(fighter, track, 1),
            edits.SetProne(fighter, True),
            edits.Ready(fighter),
            edits.Restore(fighter),
            edits.LoadDice((20, 20, 1, 20)),
        ]
    )


def play_on(fight, chance, commands):
    """At random, now and then taking something back."""
    for _ in range(commands):
        if fight.view.progress.verdict:
            break
        edit = fight.scenario.sandbox and chance.random() < 0.4 and any_edit(fight.view, chance)
        if fight.can_undo and chance.random() < 0.1:
            fight.undo()
        else:
            fight.execute(edit if edit and not check(fight.view, edit) else any_command(fight.view, chance))
    return fight


def played(seed=0, commands=12, **set_up):
    chance = Random(seed)
    return play_on(any_battle(chance, **set_up), chance, commands)


def written(fight):
    return b"".join(Recorder(fight, PEOPLE).draft())


def reloaded(fight, folder):
    (folder / "battle.json").write_bytes(written(fight))
    return load(folder / "battle.json")


def seen(view):
    """All of a view but its board and settings, which are compared by identity."""
    return view.progress, view.fighters, view.traps, view.lying
