"""`gambeson sim`: beside the first release, in a crowd, and on two cores."""

import os
import time

from gambeson.lab.sim import simulate
from tools.bench.processes import FIRST_RELEASE, GAMBESON, cpu_seconds, seconds
from tools.bench.table import Row

BATTLES = 100  # for a rate
LONG_RUN = 400  # battles, beside which starting the workers is cheap
FIRST_RATE = 12  # battles a second of CPU: the first release's, where it is not at hand to be timed
FIGHTERS = 320  # of one side, in all the battles of one size
FEW, CROWD = 4, 40
MOST_FOR_A_CROWD = 2  # times the cost of each of a few
LEAST_GAIN = 1.8
BARE_LOOP = ("-c", "for _ in range(40_000_000): pass")  # shows what a second core is worth on this machine


def command(battles: int, jobs: int = 1) -> tuple[str, ...]:
    return *GAMBESON, *f"sim arena --rule two-rolls --battles {battles} --jobs {jobs} --json".split()


def rate(*flags: str, source: str = "") -> float:
    cpu_seconds(*command(2), *flags, source=source)  # compiles it
    return BATTLES / cpu_seconds(*command(BATTLES), *flags, source=source)


def rates() -> list[Row]:
    source = os.environ.get(FIRST_RELEASE)
    first = rate(source=source) if source else FIRST_RATE
    beside = f"first release {first:.1f} battles/s" + ("" if source else ", as recorded")
    return [
        Row(what, f"{ours:.1f} battles/s, {ours / first:.2f} times", beside, target, ours >= times * first)
        for what, ours, times, target in (
            ("`sim arena` with `moves=false`, CPU", rate("--set", "moves=false"), 2, "twice as fast"),
            ("`sim arena` with moves, CPU", rate(), 1, "no slower"),
        )
    ]


def cost_of_a_fighter(size: int) -> float:
    """In milliseconds of CPU a battle."""
    squad, started = [f"knight*{size}"], time.process_time()
    simulate(battles=FIGHTERS // size, rule="two-rolls", squad_a=squad, squad_b=squad)
    return 1000 * (time.process_time() - started) / (2 * FIGHTERS)


def crowd() -> Row:
    simulate(battles=2, rule="two-rolls", squad_a=["knight"], squad_b=["knight"])  # imports all that it needs
    few, many = cost_of_a_fighter(FEW), cost_of_a_fighter(CROWD)
    return Row(
        f"`sim` at {CROWD} a side, CPU for each fighter",
        f"{many:.1f} ms a battle, {many / few:.2f} times",
        f"{few:.1f} ms at {FEW} a side",
        f"{MOST_FOR_A_CROWD} times",
        many <= MOST_FOR_A_CROWD * few,
    )


def two_cores() -> Row:
    one, two = (LONG_RUN / seconds(*command(LONG_RUN, jobs)) for jobs in (1, 2))
    ceiling = 2 * seconds(*BARE_LOOP) / seconds(*BARE_LOOP, copies=2)
    return Row(
        "`sim arena`, two cores",
        f"{two:.1f} battles/s, {two / one:.2f} times one core",
        f"two bare loops {ceiling:.2f} times one",
        f"{LEAST_GAIN} times",
        two >= LEAST_GAIN * one,
    )


def rows() -> list[Row]:
    return [*rates(), crowd(), two_cores()]
