"""Loading and then playing on gives what playing on would have."""

import json
from random import Random

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.rule_choice import load_rule
from gambeson.files.saves import Recorder, load
from gambeson.lab.verify import first_difference
from gambeson.rules.catalog import book_ids, find_rule
from tests.files.saves.played import PEOPLE, SAMPLES, any_battle, play_on, played, reloaded, seen, written

SCRIPT = """
from pathlib import Path
from gambeson.rules.book.harder_to_hit.classic import Classic

Path(__file__).with_name("ran").touch()

class Mine(Classic):
    "As the classic rule."
    name = "Mine"
"""


@pytest.mark.parametrize(("seed", "rule"), list(enumerate(book_ids())))
def test_a_loaded_battle_goes_on_as_the_saved_one_does(seed, rule, tmp_path):
    chance = Random(seed)
    fight = any_battle(chance, (find_rule(rule),) * 2, sandbox=seed % 4 == 0)
    recorder = Recorder(fight, PEOPLE)
    for _ in range(chance.randrange(25)):
        recorder.draft()
        if play_on(fight, chance, 1).view.progress.choice:
            break
    recorder.save(tmp_path / "battle.json")
    again = load(tmp_path / "battle.json").battle()
    assert (again.can_undo, again.loaded) == (fight.can_undo, fight.loaded)
    assert seen(play_on(again, Random(seed), 10).view) == seen(play_on(fight, Random(seed), 10).view)
    assert again.record.steps == fight.record.steps
    assert again.events == fight.events


def test_the_replay_shows_what_was_watched_in_any_order(tmp_path):
    fight = played(3, 30)
    live = Battle(fight.scenario, fight.opening_rules, fight.seed, computer=fight.computer)
    watched = [(live.watch(command), live.view) for command in fight.commands]
    replay = Replay(reloaded(fight, tmp_path).record)
    for number in Random(0).sample(range(1, replay.last + 1), replay.last):
        frames, view = watched[number - 1]
        assert [(each.event, each.view.occupants.keys()) for each in replay.frames(number)] == [
            (each.event, each.view.occupants.keys()) for each in frames
        ]
        assert seen(replay.view(number)) == seen(view)


def test_a_choice_is_kept_unless_the_rule_is_to_change():
    saves = map(load, SAMPLES)
    saved = next(each for each in saves if any(isinstance(command, Answer) for command in each.commands))
    asked = next(n for n, step in enumerate(saved.record.steps) if step.progress.choice)
    assert saved.take_over(asked).view.progress.choice
    rules = (find_rule("classic", {"rear": 7}),) * 2
    changed = saved.take_over(asked, rules, (None, "normal"))
    assert (changed.view.progress.rules, changed.view.progress.choice) == (rules, None)
    assert (changed.commands[:-1], changed.computer) == (saved.commands[: asked - 1], (Side.B,))


def test_one_that_no_longer_verifies_can_still_be_taken_over(tmp_path):
    fight = played(1, 30)
    path = tmp_path / "old.json"
    path.write_text(json.dumps(json.loads(written(fight)) | {"seed": fight.seed + 1}, indent=1))
    saved = load(path)
    assert first_difference(saved)
    assert seen(saved.take_over(len(fight.commands)).view) == seen(fight.view)


def test_a_toml_house_rule_travels_with_the_save(tmp_path):
    path = tmp_path / "gritty.toml"
    path.write_text('name = "Gritty"\nextends = "two-rolls"\n[set]\narmor12 = "3 + 2*T"\n')
    fight = played(commands=5, rules=(load_rule(path),) * 2)
    path.unlink()
    saved = reloaded(fight, tmp_path)
    assert (saved.opening_rules[0].name, first_difference(saved)) == ("Gritty", None)


def test_a_script_that_is_not_installed_is_watched_and_never_run(tmp_path, house_folder):
    script = tmp_path / "mine.py"
    script.write_text(SCRIPT)
    fight = played(commands=0, rules=(load_rule(script),) * 2)
    for _ in range(4):
        fight.execute(EndTurn(fight.view.progress.turn))
    (tmp_path / "ran").unlink()
    saved = reloaded(fight, tmp_path)
    assert "'mine' is not installed" in saved.unplayable
    shown = Replay(saved.record).view(len(saved.commands))
    assert shown.fighters[1].combatant.gauges == fight.view.fighters[1].combatant.gauges
    with pytest.raises(BadInput, match="not installed"):
        saved.battle()
    taken = play_on(saved.take_over(3, (find_rule("block"),) * 2), Random(0), 5)
    assert not reloaded(taken, tmp_path).unplayable
    assert not (tmp_path / "ran").exists()
    script.rename(house_folder / "mine.py")
    assert first_difference(reloaded(taken, tmp_path)) is None
