"""Two sweeps as tables: the first's values down the side, and the second's along the top."""

from typing import NamedTuple

from gambeson.lab.compare.measures import NOT_MEASURED, Document, groups

SHOWN = {"win_a": "The first fighter wins", "rounds_mean": "Mean rounds", "map_wins_a": "Side a wins"}
MOST_COLUMNS = 8  # a wider grid goes on in another table


class SweepGrid(NamedTuple):
    title: str
    headings: list[str]
    lines: list[list[str]]


def grids(document: Document) -> list[SweepGrid]:
    """For each rule and each of the main measures. There are none without a second sweep."""
    down, across = document["sweep"], document["second_sweep"]
    if not across:
        return []
    measures = [each for group in groups(document) for each in group.measures if each.key in SHOWN]
    found = []
    for name in dict.fromkeys(row["name"] for row in document["rows"]):
        rows = [row for row in document["rows"] if row["name"] == name]
        for measure in measures:
            cells = {(row["swept"], row["second_swept"]): measure.cell(row)[0] for row in rows}
            for start in range(0, len(across["values"]), MOST_COLUMNS):
                columns = across["values"][start : start + MOST_COLUMNS]
                lines = [
                    [value, *(cells.get((value, column), NOT_MEASURED) for column in columns)]
                    for value in down["values"]
                ]
                headings = [f"{down['name']} \\ {across['name']}", *columns]
                found.append(SweepGrid(f"{SHOWN[measure.key]} under {name}", headings, lines))
    return found
