"""Measures the game's speed and memory, each beside a peer or a floor. Exits with 1 if a target is missed."""

import argparse
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from gambeson.files.folders import HOME_VARIABLE
from tools.bench.processes import FIRST_RELEASE
from tools.bench.table import HEADING, Row, rows_of

# The modules that have a `rows()`.
BENCHMARKS = (
    "launch",
    "opening",
    "frames",
    "command",
    "odds",
    "duels",
    "rows",
    "compare",
    "sim",
    "thinking",
    "importing",
    "maps",
    "memory",
)


def measured(benchmark: str) -> list[Row]:
    """In a new process with an empty home, so that none finds a cache or a save that another left."""
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(rows_of, benchmark).result()


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=BENCHMARKS, help="repeatable")
    parser.add_argument(
        "--first-release",
        type=Path,
        metavar="FOLDER",
        help="a clone of it, to time beside `launch`, `compare` and `sim`",
    )
    given = parser.parse_args()
    chosen = given.only or BENCHMARKS
    if given.first_release:
        if not (given.first_release / "game" / "gambeson").is_dir():
            parser.error(f"{given.first_release} holds no game/gambeson")
        os.environ[FIRST_RELEASE] = str(given.first_release.resolve() / "game")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled already
    print(HEADING, flush=True)
    met = True
    for benchmark in chosen:
        for row in measured(benchmark):
            print(row, flush=True)
            met &= row.met
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
