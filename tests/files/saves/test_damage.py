"""No battle is lost, and no file gives a traceback."""

import errno
import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from gambeson.battle.replay import Replay
from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.files.saves import Damaged, Recorder, SaveWriter, list_saves, load, load_or_set_aside
from gambeson.files.saves.document import MOST_VALUES
from gambeson.lab.sim import simulate
from tests.files.saves.played import PEOPLE, SAMPLES, play_on, played, written

MUTATIONS = int(os.environ.get("GAMBESON_MUTATIONS", "40"))
ODD = (
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    7,
    9999,
    10**30,
    0.5,
    "",
    "a",
    "b",
    "\0",
    "\ud800",
    [],
    [0, 0],
    {},
    {"type": "x"},
)
SAVER = """
import sys
from pathlib import Path
from gambeson.files.atomic import write_atomically
path, *samples = map(Path, sys.argv[1:])
contents = [each.read_bytes() for each in samples]
write_atomically(path, contents[0])
print(flush=True)
while True:
    for content in contents:
        write_atomically(path, content)
"""


def places(value):
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from places(value[key])


def mutated(raw, chance):
    if chance.random() < 0.1:
        at = chance.randrange(len(raw))
        return raw[:at] + chance.choice([b"", chance.randbytes(1) + raw[at + 1 :]])
    document = json.loads(raw)
    del document["steps"][chance.randrange(1, 25) :]
    spots = list(places(chance.choice([document, document["steps"][-1], document["mustered"]])))
    holder, key = chance.choice(spots)
    if chance.random() < 0.25:
        del holder[key]
    else:
        alike = [other[at] for other, at in spots if at == key]
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([ODD, alike]))))
    return json.dumps(document).encode()


def test_a_mutated_save_is_refused_or_can_be_shown_and_played_on(tmp_path):
    path, refused = tmp_path / "battle.json", 0
    for seed in range(MUTATIONS):
        chance = Random(seed)
        path.write_bytes(mutated(chance.choice(SAMPLES).read_bytes(), chance))
        try:
            saved = load(path)
            replay = Replay(saved.record)
            replay.frames(chance.randint(0, replay.last))
            fight = saved.battle()
        except BadInput as error:
            assert str(error).startswith(f"{path}: ")
            refused += 1
        else:
            path.write_bytes(written(play_on(fight, chance, 6)))
            assert load(path).commands == fight.commands
    assert 0 < refused < MUTATIONS


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw[:-40], r"line \d+, column \d+: the file is cut short"),
        (lambda raw: b"", "the file is empty"),
        (lambda raw: b"[" * 100_000, "its brackets nest too deeply"),
        (lambda raw: raw.replace(b'"round_began"', b'"x"'), r"steps\[0\].events\[0\]: unknown type 'x'"),
    ],
)
def test_a_damaged_save_is_kept_aside_and_blocks_no_other(spoil, cause, tmp_path):
    raw = written(played(commands=3))
    (tmp_path / "good.json").write_bytes(raw)
    (tmp_path / "bad.json").write_bytes(spoil(raw))
    assert {each.path.name: each for each in list_saves(tmp_path)}["good.json"].summary.commands == 3
    with pytest.raises(Damaged, match=f"bad.json: {cause}; it is kept as bad.damaged.json"):
        load_or_set_aside(tmp_path / "bad.json")
    assert (tmp_path / "bad.damaged.json").read_bytes() == spoil(raw)


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": "gambeson battle", "version": 3}', "has version 3"), ("," * (MOST_VALUES + 1), "limit of")],
    ids=["newer", "too large"],
)
def test_one_that_may_be_sound_is_refused_but_left_alone(content, cause, tmp_path):
    (tmp_path / "battle.json").write_text(content)
    with pytest.raises(BadInput, match=cause):
        load_or_set_aside(tmp_path / "battle.json")
    [entry] = list_saves(tmp_path)
    assert (entry.path.name, cause in entry.problem) == ("battle.json", True)


def test_a_position_that_play_cannot_reach_is_only_watched(tmp_path):
    (tmp_path / "battle.json").write_bytes(written(played(commands=0)).replace(b'"ready":true,', b""))
    with pytest.raises(BadInput, match="has a move or an action, but no turn"):
        load(tmp_path / "battle.json").battle()


def test_a_full_disk_leaves_the_last_good_save(tmp_path, monkeypatch):
    fight, writer, path = played(commands=3), SaveWriter(), tmp_path / "battle.json"
    recorder = Recorder(fight, PEOPLE, {"score": [1, 0]})
    writer.write(path, recorder.draft())
    writer.flush()

    def full(handle):
        os.ftruncate(handle, 100)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    play_on(fight, Random(0), 3)
    writer.write(path, recorder.draft())
    writer.flush()
    assert "No space left" in str(writer.trouble())
    assert (len(load(path).commands), load(path).context) == (3, {"score": [1, 0]})
    assert list(tmp_path.iterdir()) == [path]


def test_killing_a_saving_process_leaves_a_whole_save(tmp_path):
    path, chance = tmp_path / "battle.json", Random(0)
    for _ in range(6):
        with subprocess.Popen([sys.executable, "-c", SAVER, path, *SAMPLES], stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(chance.random() / 100)
            saver.kill()
        assert path.read_bytes() in [each.read_bytes() for each in SAMPLES]
    for draft in tmp_path.glob(".*.tmp"):
        os.utime(draft, (0, 0))
    assert [each.path for each in list_saves(tmp_path)] == list(tmp_path.iterdir()) == [path]


def test_recorded_battles_are_the_same_at_any_jobs_and_verify(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([*map(str, arguments), "--json"])
        return stop.value.code, json.loads(capsys.readouterr().out)

    for jobs in (1, 2):
        squads = {"squad_a": ["knight"], "squad_b": ["knight"]}
        simulate("crossing", 2, seed=4, jobs=jobs, record=tmp_path / str(jobs), **squads)
    one, two = ({each.name: each.read_bytes() for each in (tmp_path / jobs).iterdir()} for jobs in "12")
    assert one == two
    path = tmp_path / "1" / "battle-0002.json"
    assert run("check", path)[1]["over"]
    assert run("replay", path, "--verify")[0] == 0
    path.write_bytes(path.read_bytes().replace(b'"round_began","round":2', b'"round_began","round":3'))
    code, document = run("replay", path, "--verify")
    assert (code, document["difference"]["saved"], document["difference"]["now"]) == (1, 3, 2)
