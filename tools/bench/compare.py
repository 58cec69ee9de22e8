"""Times `gambeson compare` under every rule, beside the first release."""

import os

from tools.bench.processes import FIRST_RELEASE, GAMBESON, cpu_seconds
from tools.bench.table import Row

COMMAND = (*GAMBESON, "compare", "knight", "ogre", "--jobs", "1", "--json")
FIRST_SECONDS = 24  # of CPU: the first release's, where it is not at hand to be timed
TIMES_FASTER = 3


def seconds(source: str = "") -> float:
    cpu_seconds(*COMMAND, "--rules", "die-limit", source=source)  # compiles it
    return cpu_seconds(*COMMAND, source=source)


def rows() -> list[Row]:
    source = os.environ.get(FIRST_RELEASE)
    ours, first = seconds(), seconds(source) if source else FIRST_SECONDS
    return [
        Row(
            "`compare knight ogre`, every rule",
            f"{ours:.1f} s, {first / ours:.1f} times faster",
            f"first release {first:.1f} s" + ("" if source else ", as recorded"),
            f"{TIMES_FASTER} times",
            first >= TIMES_FASTER * ours,
        )
    ]
