"""Timing whole processes by the clock, or by their CPU time."""

import os
import subprocess
import sys
import time
from statistics import median

REPEATS = 5
GAMBESON = ("-m", "gambeson")
FIRST_RELEASE = "BENCH_FIRST_RELEASE"  # the variable that names its source root, if there is one


def _variables(source: str) -> dict[str, str] | None:
    """For a Python that imports from another `source` root, if one is given."""
    return {**os.environ, "PYTHONPATH": source} if source else None


def seconds(*arguments: str, copies: int = 1, source: str = "") -> float:
    """From starting Python with these arguments until every copy of it has exited."""
    command, started = [sys.executable, *arguments], time.perf_counter()
    running = [
        subprocess.Popen(command, stdout=subprocess.DEVNULL, env=_variables(source)) for _ in range(copies)
    ]
    if failure := max((each.wait() for each in running), key=abs):
        raise subprocess.CalledProcessError(failure, command)
    return time.perf_counter() - started


def cpu_seconds(*arguments: str, source: str = "") -> float:
    """Of Python with these arguments."""
    before = os.times()
    subprocess.run(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, env=_variables(source), check=True
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def usual_seconds(*arguments: str) -> float:
    seconds(*arguments)  # which compiles it, and has the system cache its files
    return median(seconds(*arguments) for _ in range(REPEATS))
