"""`gambeson odds` as a whole process, beside an interpreter that does nothing."""

from tools.bench.processes import GAMBESON, usual_seconds
from tools.bench.table import Row

MOST_SECONDS = 0.5


def rows() -> list[Row]:
    ours, floor = usual_seconds(*GAMBESON, "odds", "knight", "knight"), usual_seconds("-c", "pass")
    what = "`gambeson odds`, whole process"
    return [
        Row(what, f"{ours:.2f} s", f"bare Python {floor:.2f} s", f"{MOST_SECONDS} s", ours <= MOST_SECONDS)
    ]
