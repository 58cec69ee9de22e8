"""A film of a saved battle, for the command line and for scripts."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput
from gambeson.files.saves import load
from gambeson.ui.film.filming import Filming
from gambeson.ui.film.take import Span, chosen


def film(
    save: str | Path,
    path: str | Path,
    *,
    rounds: Span | None = None,
    steps: Span | None = None,
    width: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """Saves a stretch of a battle as a GIF, and says what it holds. It needs no display."""
    record = load(Path(save)).record
    try:
        take = chosen(record, rounds, steps)
    except BadInput as error:
        raise error.within(Path(save)) from None
    with closing(Filming([take], Path(path), width)) as filming:
        for _ in filming.chores:
            if progress and filming.total:
                progress(filming.done, filming.total)
    stretch = {"rounds": list(take.rounds), "steps": [take.steps[0], take.steps[-1]]}
    return filming.facts | stretch
