"""Chances and intervals as text, for the terminal, the report and the window."""

from fractions import Fraction


def percent(share: float | Fraction, decimals: int = 1) -> str:
    """Rounding never passes a slim chance off as none, or a near certainty as one."""
    least = 10 ** -(decimals + 2)
    if 0 < share < least:
        return f"<{least:.{decimals}%}"
    return f">{1 - least:.{decimals}%}" if 1 - least < share < 1 else f"{float(share):z.{decimals}%}"


def span(low: float, high: float, decimals: int = 1, sign: str = "", between: str = " to ") -> str:
    """With as many more decimals as tell its ends apart, and empty if it has no width."""
    for places in range(decimals, decimals + 4):
        ends = [f"{end:{sign}z.{places}f}" for end in (low, high)]
        if ends[0] != ends[1]:
            return between.join(ends)
    return ""
