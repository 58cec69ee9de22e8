import os
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from gambeson.cli import flags, output
from gambeson.cli.left_out import print_left_out
from gambeson.errors import BadInput

WIDTH = 100
GUTTER = 3  # between a table's columns
BAR = 36


def compare(
    fighters: Annotated[
        list[str] | None,
        Argument(
            metavar="[FIGHTER]...",
            help="Two duel each other, one its twin, and more all meet. Default: a stock pair, or the map's.",
        ),
    ] = None,
    rules: Annotated[
        list[str] | None,
        Option(
            "--rules",
            "--rule",
            metavar="A,B:NAME=VALUE,...",
            help="The rules, each with any settings. Default: all.",
        ),
    ] = None,
    settings: flags.Set = None,
    sweep: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=2..6",
            help="Vary a setting, or a field such as a.weapon or b.armor: LOW..HIGH, LOW..HIGH:STEP, "
            "A,B,C or all. Twice for a grid.",
        ),
    ] = None,
    measure: Annotated[
        list[str] | None, Option(metavar="KEY,...", help="What a grid shows. Default: win_a,rounds_mean.")
    ] = None,
    map_name: Annotated[str | None, Option("--map", metavar="MAP", help="Also fight battles there.")] = None,
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    walls: flags.Walls = None,
    battles: Annotated[int | None, Option(metavar="N", help="Battles for each rule. Default: 20.")] = None,
    ai: flags.BattlesAi = None,
    seed: flags.BattlesSeed = None,
    jobs: flags.Jobs = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Write a report with charts.")] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each rule.")] = None,
    as_json: flags.Json = False,
) -> None:
    """The same fights under many rules, side by side."""
    from gambeson.lab.compare import run
    from gambeson.lab.workers import CutShort, Interrupted, cores

    if battles is not None and (map_name, squad_a, squad_b) == (None, None, None):
        raise BadInput("--battles needs a --map to fight on; duels are worked out, not played")
    if html or csv:
        _require_writable(html, csv)
    status = 0
    try:
        with output.progress_to("Comparing") as show:
            document = run.compare(
                *fighters or (),
                rules=None if rules is None else ",".join(rules),
                settings=flags.assignments("--set", settings),
                sweep=sweep,
                measures=None if measure is None else ",".join(measure),
                map=map_name,
                squad_a=flags.squad(squad_a),
                squad_b=flags.squad(squad_b),
                walls=walls,
                battles=battles,
                ai=ai,
                seed=seed,
                jobs=cores() if jobs is None else jobs,
                on_progress=show,
            )
    except (Interrupted, CutShort) as stop:
        document = stop.document
        status = output.stopped(
            stop, f"stopped with {len(document['rows'])} of {document['planned_rows']} rows"
        )
    try:
        if document["rows"]:  # an earlier report is worth more than an empty one
            _write(document, html, csv)
    finally:
        if as_json:
            output.print_json(document)
        elif document["rows"]:
            _print(document)
        output.warn(document["warnings"])  # last, where the tables do not scroll them away
    if status:
        raise Exit(status)
    if all(row["problem"] for row in document["rows"]):
        raise BadInput("no rule could be measured")


def _require_writable(html: Path | None, csv: Path | None) -> None:
    from gambeson.files.outputs import CSV, REPORT, require_replaceable

    for path, kind in ((html, REPORT), (csv, CSV)):
        if path:
            require_replaceable(path, kind)
    if html and csv and os.path.realpath(html) == os.path.realpath(csv):
        raise BadInput(f"{html}: --html and --csv need a file each")


def _write(document: dict[str, Any], html: Path | None, csv: Path | None) -> None:
    from gambeson.files.atomic import write_atomically

    if csv:
        from gambeson.lab.compare.spreadsheet import as_csv

        write_atomically(csv, as_csv(document).encode(errors="replace"))
    if html:
        from gambeson.lab.compare.report import as_html

        write_atomically(html, as_html(document).encode(errors="replace"))


def _print(document: dict[str, Any]) -> None:
    from rich.cells import cell_len

    from gambeson.lab.compare.grid import grids
    from gambeson.lab.compare.headlines import headlines
    from gambeson.lab.compare.measures import groups, precision

    rows = document["rows"]
    cast = "; ".join(f"{each['name']} ({each['kit']})" for each in document["fighters"])
    shared = "".join(f" With {name}={value}." for name, value in document["settings"].items())
    output.print_text(f"{cast}.{shared} {precision(document)}", WIDTH)
    # A grid's own tables hold all of its figures.
    for group in () if document["second_sweep"] else groups(document):
        headings = [measure.heading for measure in group.measures]
        cells = [[each.cell(row) for each in group.measures] for row in rows]
        columns = zip(headings, zip(*cells, strict=True), strict=True)
        taken = sum(GUTTER + max(map(cell_len, [heading, *chain(*column)])) for heading, column in columns)
        table = (
            [_folded(row["label"], WIDTH - taken), *("\n".join(filter(None, cell)) for cell in line)]
            for row, line in zip(rows, cells, strict=True)
        )
        output.print_heading(group.title)
        output.print_text(group.lead, WIDTH)
        output.print_table(["rule", *headings], table, right=headings, widest=WIDTH)
        output.print_entries([(each.heading, each.meaning) for each in group.measures], widest=WIDTH)
    if not document["second_sweep"]:
        _print_fighters(rows)
    for title, headings, lines in grids(document):
        output.print_heading(title)
        output.print_table(headings, lines, right=headings[1:], widest=WIDTH)
    if document["sweep"] and not document["second_sweep"]:
        _print_curve(document)
    print_left_out(document["left_out"], "Left out of the duels", WIDTH)
    if findings := headlines(document):  # last, where the tables do not scroll them away
        output.print_heading("In short")
        output.print_text(" ".join(findings), WIDTH)


def _print_fighters(rows: list[dict[str, Any]]) -> None:
    from gambeson.lab.compare.measures import FORTUNES

    headings = [each.heading for each in FORTUNES]
    fought = [row for row in rows if row["map_fighters"]]
    for row in fought:
        table = []
        for fighter in row["map_fighters"]:
            cells = (each.cell({"measures": fighter, "intervals": fighter["intervals"]}) for each in FORTUNES)
            spelt = (f"{figure} ({ends})" if ends else figure for figure, ends in cells)
            table.append([fighter["name"], fighter["side"], *spelt])
        output.print_heading(f"Each fighter under {row['label']}")
        output.print_table(["fighter", "side", *headings], table, right=headings, widest=WIDTH)
    if fought:
        output.print_entries([(each.heading, each.meaning) for each in FORTUNES], widest=WIDTH)


def _print_curve(document: dict[str, Any]) -> None:
    rows = [(row["label"], row["measures"].get("rounds_mean")) for row in document["rows"]]
    longest = max(rounds or 1 for _, rounds in rows)
    output.print_heading(f"Mean rounds as {document['sweep']['name']} changes")
    table = (
        [
            _folded(label, WIDTH // 2),
            f"{rounds:.1f}" if rounds else "-",
            "#" * round(BAR * (rounds or 0) / longest),
        ]
        for label, rounds in rows
    )
    output.print_table(["rule", "rounds", ""], table, right=["rounds"], widest=WIDTH)


def _folded(label: str, room: int) -> str:
    """A label that is too long for its column goes on, a setting to a line."""
    from rich.cells import cell_len, chop_cells

    if cell_len(label) <= room:
        return label
    parts = label.replace(":", ":\n").splitlines()
    return "\n  ".join(line for part in parts for line in chop_cells(part, max(10, room - 2)))
