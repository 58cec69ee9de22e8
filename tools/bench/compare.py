"""Times `gambeson compare` under every rule, beside the first release."""

from pathlib import Path

from tools.bench.first_release import CLONE, cpu_seconds, first_release
from tools.bench.table import Row

COMMAND = "compare knight ogre --jobs 1 --json"
TIMES_FASTER = 3


def seconds(tree: Path) -> float:
    cpu_seconds(tree, f"{COMMAND} --rules die-limit")  # compiles it
    return cpu_seconds(tree, COMMAND)


def rows() -> list[Row]:
    with first_release() as tree:
        ours, then = seconds(CLONE), seconds(tree)
    return [
        Row(
            "`compare knight ogre`, every rule",
            f"{ours:.1f} s, {then / ours:.1f} times faster",
            f"first release {then:.1f} s",
            f"{TIMES_FASTER} times",
            then >= TIMES_FASTER * ours,
        )
    ]
