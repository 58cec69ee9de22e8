"""Timing whole processes by the clock."""

import subprocess
import sys
import time
from statistics import median

REPEATS = 5
GAMBESON = ("-m", "gambeson")


def seconds(*arguments: str, copies: int = 1) -> float:
    """From starting Python with these arguments until every copy of it has exited."""
    command, started = [sys.executable, *arguments], time.perf_counter()
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]
    if failure := max((each.wait() for each in running), key=abs):
        raise subprocess.CalledProcessError(failure, command)
    return time.perf_counter() - started


def usual_seconds(*arguments: str) -> float:
    seconds(*arguments)  # which compiles it, and has the system cache its files
    return median(seconds(*arguments) for _ in range(REPEATS))
