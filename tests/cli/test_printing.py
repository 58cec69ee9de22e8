import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gambeson.cli.output import interval, percents

FULL = Path("/dev/full")
HOUSE_RULE = Path(__file__).parents[1] / "files/samples/house-script-v1.py"
needs_full = pytest.mark.skipif(not FULL.exists(), reason="this system has no /dev/full")


def run(line, **streams):
    command = [sys.executable, "-m", "gambeson", *line.split()]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(command, text=True, cwd=Path(__file__).parents[2] / "game", **streams)


def test_a_whole_never_stands_beside_a_sliver():
    assert percents([1 - 1e-20, 1e-20]) == [">99.9%", "<0.1%"]
    assert percents([1.0, 0.0]) == ["100.0%", "0.0%"]


@pytest.mark.parametrize(
    ("ends", "form", "text"),
    [
        ((1.5, 2.5), "f", "1.5 to 2.5"),
        ((1.96, 2.04), "f", "1.96 to 2.04"),
        ((2.0, 2.0), "f", ""),
        (None, "f", ""),
        ((0.0, 0.2775), "%", "0.0% to 27.8%"),
        ((0.0, 0.0002), "%", "0.00% to 0.02%"),
        ((0.9998, 1.0), "%", "99.98% to 100.00%"),
        ((0.9, 0.9998), "%", "90.00% to 99.98%"),
    ],
)
def test_an_intervals_ends_can_be_told_apart(ends, form, text):
    assert interval(ends, form) == text


@needs_full
@pytest.mark.parametrize("line", ["--version", "--help", "rules", "fighters --json"])
def test_a_full_standard_output_gets_one_message(line):
    with FULL.open("w") as full:
        ran = run(line, stdout=full)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "standard output cannot be written" in ran.stderr


@needs_full
def test_a_full_standard_error_costs_neither_the_result_nor_the_status(tmp_path):
    noisy = tmp_path / "noisy.py"
    noisy.write_text("import sys\nprint('noise', file=sys.stderr)\n" + HOUSE_RULE.read_text(encoding="utf-8"))
    with FULL.open("w") as full:
        assert run("odds knigt ogre", stderr=full).returncode == 2
        assert run("--no-such-flag", stderr=full).returncode == 2
        assert json.loads(run(f"odds knight ogre --json --rule {noisy}", stderr=full).stdout)


@pytest.mark.parametrize("line", ["--version", "rules"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    ran = run(line, stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, "")
