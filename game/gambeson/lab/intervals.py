"""95% intervals for what has been sampled."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, fsum, inf, sqrt
from statistics import fmean, stdev

Z = 1.959964

Interval = tuple[float, float]


def of_share(count: int, trials: int) -> Interval:
    """Wilson's interval, which stays honest for few trials and for shares near 0 or 1."""
    middle = (count + Z**2 / 2) / (trials + Z**2)
    half = Z * sqrt(count * (trials - count) / trials + Z**2 / 4) / (trials + Z**2) if trials else 0.5
    return middle - half if count else 0.0, middle + half if count < trials else 1.0


def of_mean(values: Sequence[float], least: float = 0.0, most: float = inf) -> Interval | None:
    """Kept within what is possible. Values that never differ say nothing of how they might."""
    if len(set(values)) < 2:
        return None
    mean, half = fmean(values), _t(len(values)) * stdev(values) / sqrt(len(values))
    return max(least, mean - half), min(most, mean + half)


def percentile(values: Sequence[int], share: float) -> int:
    """The least value that this share of them do not exceed."""
    return sorted(values)[ceil(round(share * len(values), 9)) - 1]


def of_percentile(values: Sequence[int], share: float) -> Interval | None:
    """Two of the values themselves, chosen by rank. None if there are too few to bound it on both sides."""
    from scipy.special import bdtr

    trials, ranked = len(values), sorted(values)
    low, high = (
        bisect_left(range(trials), tail, key=lambda below: bdtr(below, trials, share))
        for tail in (0.025, 0.975)
    )
    return (ranked[low - 1], ranked[high]) if low and high < trials else None


def of_ratio(parts: Sequence[float], wholes: Sequence[float]) -> Interval | None:
    """For the sum of the parts over that of the wholes, where each pair is one independent trial."""
    if len(parts) < 2 or not any(wholes):
        return None
    ratio = fsum(parts) / fsum(wholes)
    spread = stdev(part - ratio * whole for part, whole in zip(parts, wholes, strict=True))
    if spread < 1e-12:  # trials that never differ say nothing of how they might
        return None
    half = _t(len(parts)) * spread / sqrt(len(parts)) / fmean(wholes)
    return max(0.0, ratio - half), ratio + half


def _t(trials: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(trials - 1, 0.975))
