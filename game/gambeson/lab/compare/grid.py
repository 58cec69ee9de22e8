"""Figures with two directions: a heat map of two sweeps, and a league's pairs. As data, and as tables."""

from collections.abc import Iterator
from typing import NamedTuple

from gambeson.lab.compare.measures import NOT_MEASURED, Document, Measure, groups, pairs

TITLES = {"win_a": "The first fighter wins", "rounds_mean": "Mean rounds", "map_wins_a": "Side a wins"}
MOST_COLUMNS = 8  # a wider grid goes on in another table
BASELINE = "any"  # stands for the values of a sweep that a rule does not have


class SweepGrid(NamedTuple):
    title: str
    headings: list[str]
    lines: list[list[str]]


class Grid(NamedTuple):
    title: str
    rule: str
    key: str
    down: Document  # its name and values
    across: Document
    cells: list[list[tuple[Measure, Document] | None]]  # each a measure of a row

    def data(self) -> Document:
        values = [[cell and cell[0].of(cell[1]).value for cell in line] for line in self.cells]
        sides = {"down": self.down, "across": self.across}
        return {"title": self.title, "rule": self.rule, "measure": self.key, **sides, "values": values}

    def tables(self) -> Iterator[SweepGrid]:
        corner = f"{self.down['name']} \\ {self.across['name']}"
        for start in range(0, len(self.across["values"]), MOST_COLUMNS):
            part = slice(start, start + MOST_COLUMNS)
            lines = [
                [value, *(cell[0].cell(cell[1])[0] if cell else NOT_MEASURED for cell in line[part])]
                for value, line in zip(self.down["values"], self.cells, strict=True)
            ]
            yield SweepGrid(self.title, [corner, *self.across["values"][part]], lines)


def heat_maps(document: Document) -> list[Document]:
    return [each.data() for each in of_sweeps(document)]


def league_maps(document: Document) -> list[Document]:
    return [each.data() for each in of_league(document)]


def grids(document: Document) -> list[SweepGrid]:
    return [table for each in (*of_sweeps(document), *of_league(document)) for table in each.tables()]


def of_sweeps(document: Document) -> Iterator[Grid]:
    """For each rule and each measure. There are none without a second sweep."""
    if not document["second_sweep"]:
        return
    titles = {
        measure: TITLES.get(measure.key, measure.key)
        for group in groups(document)
        for measure in group.measures
    }
    for name in dict.fromkeys(row["name"] for row in document["rows"]):
        rows = {
            (row["swept"] or BASELINE, row["second_swept"] or BASELINE): row
            for row in document["rows"]
            if row["name"] == name
        }
        first = next(iter(rows.values()))
        down, across = (
            document[sweep] | ({} if first[swept] else {"values": [BASELINE]})
            for sweep, swept in (("sweep", "swept"), ("second_sweep", "second_swept"))
        )
        for measure, title in titles.items():
            cells = [
                [(measure, rows[one, other]) if (one, other) in rows else None for other in across["values"]]
                for one in down["values"]
            ]
            yield Grid(f"{title} under {name}", name, measure.key, down, across, cells)


def of_league(document: Document) -> Iterator[Grid]:
    names = [each["name"] for each in document["fighters"]]
    duels, places = pairs(names), range(len(names))
    down, across = ({"name": name, "values": names} for name in ("winner", "loser"))
    for row in document["rows"] if duels and document["taken"] is None else ():
        cells = [[(duels[one, other], row) if one != other else None for other in places] for one in places]
        yield Grid(f"Every pair under {row['label']}", row["name"], "win_a", down, across, cells)
