"""The first release, unpacked from the clone's history, so that a benchmark can run beside it."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CLONE = Path(__file__).parents[2]
COMMIT = "5acdb47"


@contextmanager
def first_release() -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=CLONE, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        yield Path(folder)


def cpu_seconds(tree: Path, arguments: str) -> float:
    """Of a whole `gambeson` command, run from the source in this tree."""

    def so_far() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    command, before = [sys.executable, "-m", "gambeson", *arguments.split()], so_far()
    environment = os.environ | {"PYTHONPATH": str(tree / "game")}
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return so_far() - before
