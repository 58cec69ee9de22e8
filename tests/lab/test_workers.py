import json
import multiprocessing
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gambeson.lab.workers import Workers
from tests.files.drawn import fighter, layer, write_map

# Run as a script, because a spawned worker must be able to import its work.
DYING = """
import multiprocessing, os, sys
from gambeson.cli import main, output
from gambeson.lab.series import Series

output.QUIET_SECONDS = 3600  # or a busy machine would add progress lines
play = Series._play
Series._play = lambda series, number: os._exit(7) if number == 3 else play(series, number)

if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    finally:
        assert not multiprocessing.active_children()
"""
ENDLESS = """
import os
from gambeson.lab.workers import in_order

def work(number):
    os.write(1, b"working\\n")
    for _ in range(10**10):
        pass

if __name__ == "__main__":
    list(in_order(work, 2, 2))
"""


@pytest.fixture
def start(tmp_path):
    def start(script, *arguments):
        (tmp_path / "script.py").write_text(script)
        return subprocess.Popen(
            [sys.executable, "script.py", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "game")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    return start


def test_a_workers_death_keeps_the_battles_before_its_own(start, tmp_path):
    write_map(tmp_path, layer("...."), fighter(0, 0, side="a"), fighter(3, 0, side="b"))
    parent = start(DYING, "sim", "field.tmx", "--battles=9", "--jobs=2", "--record=run", "--json")
    out, err = parent.communicate()
    assert (
        err == "gambeson: stopped after 3 of 9 battles: a worker process ended unexpectedly, with status 7\n"
    )
    assert (parent.returncode, json.loads(out)["battles"], json.loads(out)["interrupted"]) == (1, 3, True)
    assert len(list((tmp_path / "run").iterdir())) == 3


def test_the_same_workers_do_one_lot_of_work_after_another():
    with closing(Workers()) as workers:
        assert list(workers.in_order(str, 3, 2)) == ["0", "1", "2"]
        started = set(multiprocessing.active_children())
        assert list(workers.in_order(hex, 2, 2)) == ["0x0", "0x1"]
        assert set(multiprocessing.active_children()) <= started


def test_busy_workers_end_with_a_parent_that_is_killed(start):
    parent = start(ENDLESS)
    assert [parent.stdout.readline() for _ in range(2)] == ["working\n"] * 2
    parent.kill()
    # The pipes close only when every process that inherited them has ended.
    assert parent.communicate(timeout=60) == ("", "")
