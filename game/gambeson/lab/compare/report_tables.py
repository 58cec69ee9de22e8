"""The parts of the report that are tables rather than charts: heat maps and the inputs."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gambeson.lab.compare.grid import BASELINE, Grid
from gambeson.lab.compare.measures import Document, Unit

MOST_COLUMNS = 10  # a wider heat map goes on in another table
# Pale enough for dark text, and told apart by those who confuse red and green.
HIGH, LOW, EVEN = (95, 165, 192), (236, 156, 88), (251, 248, 241)


class HeatCell(NamedTuple):
    figure: str = ""
    interval: str = ""
    colour: str = "transparent"


class HeatMap(NamedTuple):
    title: str
    key: str  # says what the colours mean
    down: str
    across: str
    headings: Sequence[str]
    lines: list[tuple[str, list[HeatCell]]]
    lacks: str  # what is swept, and a baseline does not have


def heat_tables(grids: Sequence[Grid]) -> Iterator[HeatMap]:
    """All the maps of one measure share a scale."""
    seen: defaultdict[str, list[float]] = defaultdict(list)
    for grid in grids:
        values = (measure.of(row).value for line in grid.cells for measure, row in filter(None, line))
        seen[grid.key] += (value for value in values if value is not None)
    for grid in grids:
        unit = next((cell[0].unit for line in grid.cells for cell in line if cell), Unit.AMOUNT)
        least, most = min(seen[grid.key], default=0), max(seen[grid.key], default=0)
        # The least reach keeps a slight difference pale.
        amounts = least, max(most - least, most / 4) or 1, "Darker is more, on one scale for every rule."
        middle, reach, key = {
            Unit.SHARE: (0.5, 0.5, "Blue is over 50%, and orange under."),
            Unit.POINTS: (0, 0.5, "Blue is a gain, and orange a loss."),
        }.get(unit, amounts)
        lines = [
            [
                HeatCell(*cell[0].cell(cell[1]), _colour(cell[0].of(cell[1]).value, middle, reach))
                if cell
                else HeatCell()
                for cell in line
            ]
            for line in grid.cells
        ]
        lacks = " or ".join(each["name"] for each in (grid.down, grid.across) if each["values"] == [BASELINE])
        for start in range(0, len(grid.across["values"]), MOST_COLUMNS):
            part = slice(start, start + MOST_COLUMNS)
            shown = [(value, line[part]) for value, line in zip(grid.down["values"], lines, strict=True)]
            yield HeatMap(
                grid.title,
                key,
                grid.down["name"],
                grid.across["name"],
                grid.across["values"][part],
                shown,
                lacks,
            )


def _colour(value: float | None, middle: float, reach: float) -> str:
    if value is None:
        return "transparent"
    depth, end = min(1, abs(value - middle) / reach), HIGH if value > middle else LOW
    return "#" + "".join(f"{round(a + depth * (b - a)):02x}" for a, b in zip(EVEN, end, strict=True))


def stated(table: Document) -> list[tuple[str, str]]:
    """A sheet's or a rule's entries in words, without those that are empty."""
    return [(key, _spelt(value)) for key, value in table.items() if _given(value)]


def _given(value: object) -> bool:
    return value not in (None, "", [], {})


def _spelt(value: Any, nested: bool = False) -> str:
    if isinstance(value, dict):
        parts = (
            str(each) if key == "name" else key if each is True else f"{key} {_spelt(each, True)}"
            for key, each in value.items()
            if _given(each) and each is not False
        )
        return ("({})" if nested else "{}").format(", ".join(parts))
    if isinstance(value, list | tuple):
        return ("; " if isinstance(value[0], dict) else "/" if nested else ", ").join(map(_spelt, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)


def distinct_sheets(inputs: Document) -> list[Document]:
    """The duellists, and then whoever else is in a squad."""
    everyone = [*inputs["sheets"], *(each for squad in (inputs["squads"] or {}).values() for each in squad)]
    return list({repr(each): each for each in everyone}.values())
