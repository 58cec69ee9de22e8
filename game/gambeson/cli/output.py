"""Printing. Users' text stays text: it is never read as markup, and cannot steer the terminal."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import count
from math import ceil, nextafter
from threading import Event, Thread
from time import monotonic
from typing import Literal

from gambeson.lab.number_text import percent

WIDEST = 110
INTERRUPTED = 130  # the exit status after Ctrl+C
CUT_SHORT = 1  # and after a run that could not go on
MOST_DECIMALS = 6
QUIET_SECONDS = 10


def plain(text: object) -> str:
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text))


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_text(text: str, widest: int = WIDEST) -> None:
    """Paragraphs, wrapped to the terminal, each followed by a blank line."""
    for paragraph in plain(text).split("\n\n"):
        if paragraph:
            print(textwrap.fill(paragraph, min(widest, _width()), break_on_hyphens=False), end="\n\n")


def print_heading(heading: str, underline: str = "-") -> None:
    print(plain(heading), underline * min(len(heading), _width()), sep="\n")


def print_entries(entries: Sequence[tuple[str, str]], column: int = 0, widest: int = WIDEST) -> None:
    """Names with their text hanging beside them. An entry with no name is a bullet."""
    column = column or max((len(name) for name, _ in entries), default=0) or 1
    for name, text in entries:
        lead = f"  {plain(name) or '-':{column}}  "
        lines = textwrap.wrap(plain(text), max(20, min(widest, _width()) - len(lead)), break_on_hyphens=False)
        print(lead + f"\n{' ' * len(lead)}".join(lines))
    if entries:
        print()


def print_table(
    headings: Sequence[str],
    rows: Iterable[Sequence[object]],
    right: Collection[str] = (),
    widest: int = WIDEST,
) -> None:
    """The first column holds names to be typed, so it is never cut short."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        justify: Literal["left", "right"] = "right" if heading in right else "left"
        table.add_column(Text(plain(heading)), justify=justify, no_wrap=index == 0, overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    Console(width=min(widest, _width())).print(table)
    print()


def percents(shares: Sequence[float]) -> list[str]:
    """Parts of one whole. A float reaches 1 long before the rest reach 0, so they are judged together."""
    shared = sum(share > 0 for share in shares) > 1
    return [percent(min(share, nextafter(1, 0)) if shared else share) for share in shares]


def interval(ends: Sequence[float] | None, form: Literal["f", "%"] = "f") -> str:
    """With the decimals that it takes to tell the ends apart, and from none and all. Empty if none do."""
    if not ends:
        return ""
    limits = (0, 1) if form == "%" else (0,)
    for decimals in range(1, MOST_DECIMALS + 1):
        marks = {*ends, *limits}
        if ends[0] != ends[1] and len({f"{mark:.{decimals}{form}}" for mark in marks}) == len(marks):
            return " to ".join(f"{end:.{decimals}{form}}" for end in ends)
    return ""


def stopped(stop: BaseException, how_far: str) -> int:
    """Says why a run ended early, as in "stopped after 3 of 9 battles", and returns the exit status."""
    if isinstance(stop, KeyboardInterrupt):
        warn([how_far])
        return INTERRUPTED
    complain(f"{how_far}: {stop}")
    return CUT_SHORT


def complain(message: object) -> None:
    print(f"gambeson: {plain(message)}", file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"gambeson: warning: {plain(warning)}", file=sys.stderr)


def time_left(done: int, total: int, seconds: float) -> str:
    """The share that is done, and the time left if the rest goes at the same pace."""
    if not 0 < done <= total:
        return f"{_duration(seconds)} so far"
    return f"{100 * done // total}% done, about {_duration(seconds * (total - done) / done)} left"


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{ceil(seconds)} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"


@contextmanager
def progress_to(label: str) -> Iterator[Callable[[int, int], None]]:
    """A function to call with so many done out of so many. Standard error shows that, and the time left.

    A terminal gets a bar, and anything else a plain line every `QUIET_SECONDS`, however long one piece takes.
    """
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    terminal, began, over = sys.stderr.isatty(), monotonic(), Event()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TextColumn("{task.fields[words]}")
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task(plain(label), total=None, words="")

    def tell() -> None:
        while not over.wait(0.5 if terminal else QUIET_SECONDS):
            now = bar.tasks[0]
            words = time_left(int(now.completed), int(now.total or 0), monotonic() - began)
            if terminal:
                bar.update(task, words=words)
            else:
                complain(f"{label}: {words}")

    teller = Thread(target=tell, daemon=True)
    with bar if terminal else nullcontext():
        teller.start()
        try:
            yield lambda done, total: bar.update(task, completed=done, total=total)
        finally:
            over.set()
            teller.join()


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """A function that advances such a bar by one."""
    done = count(1)
    with progress_to(label) as show:
        yield lambda: show(next(done), total)


def _width() -> int:
    return min(WIDEST, shutil.get_terminal_size((WIDEST, 24)).columns)
