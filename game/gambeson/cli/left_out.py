"""A document's `left_out`, printed."""

from collections.abc import Sequence

from gambeson.cli.output import WIDEST, print_entries, print_heading


def print_left_out(entries: Sequence[str], heading: str = "Left out", widest: int = WIDEST) -> None:
    if entries:
        print_heading(heading)
        parts = (entry.partition(": ") for entry in entries)
        print_entries([(name, reason) for name, _, reason in parts], widest=widest)
