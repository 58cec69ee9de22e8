"""What a benchmark reports, as a line of a Markdown table."""

import importlib
from typing import NamedTuple

HEADING = "| what | measured | beside it | target | met |\n|---|---|---|---|---|"


class Row(NamedTuple):
    what: str
    measured: str
    beside: str  # its peer or floor, from the same run
    target: str
    met: bool

    def __str__(self) -> str:
        return f"| {' | '.join(self[:-1])} | {'yes' if self.met else '**no**'} |"


def rows_of(benchmark: str) -> list[Row]:
    rows: list[Row] = importlib.import_module(f"tools.bench.{benchmark}").rows()
    return rows
