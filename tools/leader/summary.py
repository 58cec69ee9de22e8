"""Many runs, in words and with 95% intervals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from gambeson.campaign import Outcome
from gambeson.lab.intervals import of_mean, of_share
from tools.leader.runs import Fight, Run


def run_line(run: Run) -> str:
    story = "".join(each.outcome[0].upper() for each in run.fights)
    ending = "won" if run.won else f"lost at {_place(run.fights[-1])}"
    return f"seed {run.seed}, {run.policy}: {ending} ({story}), {run.dead} dead, {run.seconds:.0f} s"


def summary(runs: Sequence[Run], policies: Sequence[str]) -> Iterator[str]:
    """Of the seeds that every policy has finished. The others are each compared with the first."""
    by_seed: dict[int, dict[str, Run]] = defaultdict(dict)
    for run in runs:
        by_seed[run.seed][run.policy] = run
    seeds = [each for each in by_seed.values() if all(name in each for name in policies)]
    if not seeds:
        return
    first, *others = policies
    yield from _alone([each[first] for each in seeds])
    for other in others:
        yield ""
        yield from _paired([(each[first], each[other]) for each in seeds])
    if len(others) > 1:
        yield "\nSeeds in which no policy did better (by winning, then victories, then deaths):"
        for name in policies:
            best = sum(each[name].merit == max(each[rival].merit for rival in policies) for each in seeds)
            yield f"  {name:22} {share(best, len(seeds))}"
    yield f"\nCPU: {sum(each[name].seconds for each in seeds for name in policies) / len(seeds):.1f} s a seed"


def share(count: int, trials: int) -> str:
    low, high = of_share(count, trials)
    return f"{count} of {trials}, {count / max(1, trials):.0%} ({low:.0%} to {high:.0%})"


def _alone(runs: list[Run]) -> Iterator[str]:
    yield f"{runs[0].policy} won {share(sum(each.won for each in runs), len(runs))}"
    ends = [each.fights[-1] for each in runs if not each.won]
    yield from _ended("leg", Counter(f"leg {each.leg}" for each in ends))
    yield from _ended("landmark", Counter(each.landmark or "(all others)" for each in ends))
    fights = [fight for each in runs for fight in each.fights]
    yield from _won("leg", fights, lambda each: f"leg {each.leg}")
    yield from _won("landmark", fights, lambda each: each.landmark or "(all others)")
    yield from _won("law", fights, lambda each: each.law)
    yield from _won("goal", fights, lambda each: each.goal)
    yield "Spoils taken, of the times that they were offered:"
    for kind, offers in sorted(Counter(kind for each in fights for kind in set(each.offered)).items()):
        yield f"  {kind:22} {share(sum(each.taken == kind for each in fights), offers)}"


def _ended(by: str, ends: Counter[str]) -> Iterator[str]:
    yield f"Defeats, by the {by} that ended them:"
    for name, count in sorted(ends.items()):
        yield f"  {name:22} {share(count, ends.total())}"


def _won(by: str, fights: list[Fight], key: Callable[[Fight], str]) -> Iterator[str]:
    yield f"Battles won, by {by}:"
    for name, count in sorted(Counter(map(key, fights)).items()):
        won = sum(key(each) == name and each.outcome == Outcome.WON for each in fights)
        yield f"  {name:22} {share(won, count)}"


def _paired(pairs: list[tuple[Run, Run]]) -> Iterator[str]:
    first, other = (each.policy for each in pairs[0])
    yield f"{other} won {share(sum(b.won for _, b in pairs), len(pairs))}"
    leads = [a.won - b.won for a, b in pairs]
    yield f"  won by {first} alone: {leads.count(1)}; by {other} alone: {leads.count(-1)}"
    ends = of_mean(leads, -1, 1)
    interval = f" ({100 * ends[0]:+.0f} to {100 * ends[1]:+.0f})" if ends else ""
    yield f"  the lead of {first}: {100 * fmean(leads):+.0f} points{interval}"


def _place(fight: Fight) -> str:
    return f"leg {fight.leg}" + (f", the {fight.landmark}" if fight.landmark else "")
