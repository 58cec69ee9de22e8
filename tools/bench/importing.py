"""`gambeson import` of a long table as a whole process, and its refusal of one past the limit."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gambeson.cli import BAD_INPUT
from tools.bench.processes import GAMBESON
from tools.bench.table import Row

HEADER = "Name,Size,AC,HP,Speed,STR,DEX,CON,Attack,Damage,CR,Morale\n"
# Rows, the exit status that they should get, and the most seconds.
TRIALS = {"`import` of 5,000 rows": (5_000, 0, 10), "`import` refusing 1,000,000 rows": (10**6, BAD_INPUT, 2)}


def table(count: int) -> str:
    lines = (
        f"M{n},L,{10 + n % 9},{5 + n % 200},30,{8 + n % 13},12,14,{n % 9},2d6+{n % 7},1/4,7\n"
        for n in range(count)
    )
    return HEADER + "".join(lines)


def rows() -> list[Row]:
    found = []
    for what, (count, status, most) in TRIALS.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "monsters.csv")
            path.write_text(table(count))
            start = time.perf_counter()
            done = subprocess.run([sys.executable, *GAMBESON, "import", path, folder], capture_output=True)
            seconds = time.perf_counter() - start
            right = done.returncode == status and len(list(Path(folder).glob("*.toml"))) == count * (
                not status
            )
        found.append(Row(what, f"{seconds:.1f} s", "", f"{most} s", right and seconds <= most))
    return found
