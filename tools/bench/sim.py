"""`gambeson sim` as a whole process, on one core and on two."""

from tools.bench.processes import GAMBESON, seconds
from tools.bench.table import Row

BATTLES = 400
LEAST_RATE = 10  # battles a second
LEAST_GAIN = 1.8
BARE_LOOP = ("-c", "for _ in range(40_000_000): pass")  # shows what a second core is worth on this machine


def rate(battles: int, jobs: int) -> float:
    arguments = f"sim arena --rule two-rolls --battles {battles} --jobs {jobs} --json"
    return battles / seconds(*GAMBESON, *arguments.split())


def rows() -> list[Row]:
    rate(2, 1)  # compiles it
    one, two = rate(BATTLES, 1), rate(BATTLES, 2)
    ceiling = 2 * seconds(*BARE_LOOP) / seconds(*BARE_LOOP, copies=2)
    return [
        Row(
            "`sim arena`, one core", f"{one:.1f} battles/s", "", f"{LEAST_RATE} battles/s", one >= LEAST_RATE
        ),
        Row(
            "`sim arena`, two cores",
            f"{two:.1f} battles/s, {two / one:.2f} times one core",
            f"two bare loops {ceiling:.2f} times one",
            f"{LEAST_GAIN} times",
            two >= LEAST_GAIN * one,
        ),
    ]
