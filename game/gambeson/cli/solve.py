from typing import Annotated, Any

from typer import Argument, Exit, Option

from gambeson.cli import flags, output
from gambeson.cli.left_out import print_left_out

WIDTH = 100
MOST_ROWS = 15


def solve(
    vary: Annotated[
        str,
        Option(
            metavar="NAME=2..60", help="The dial and its values: whatever --sweep takes, or N in goblin*N."
        ),
    ],
    aim: Annotated[
        str,
        Option("--for", metavar="MEASURE=AIM", help="One of compare's measures, and a number or a rule."),
    ],
    fighters: Annotated[
        list[str] | None, Argument(metavar="[FIGHTER]...", help="Who duels, as in compare.")
    ] = None,
    rule: Annotated[
        str | None,
        Option("--rule", "--rules", metavar="RULE", help="One rule. Default: the map's, else the game's."),
    ] = None,
    settings: flags.Set = None,
    map_name: Annotated[
        str | None, Option("--map", metavar="MAP", help="Where battles are fought. Default: an open field.")
    ] = None,
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    walls: flags.Walls = None,
    battles: Annotated[
        int | None, Option(metavar="N", help="The most battles for any one value. Default: 100.")
    ] = None,
    ai: flags.BattlesAi = None,
    seed: flags.BattlesSeed = None,
    jobs: flags.Jobs = None,
    as_json: flags.Json = False,
) -> None:
    """The value of one dial that brings a measure nearest to an aim."""
    from gambeson.lab.solve import run
    from gambeson.lab.workers import CutShort, Interrupted, cores

    status = 0
    try:
        with output.progress_to("Solving") as show:
            document = run.solve(
                *fighters or (),
                vary=vary,
                aim=aim,
                rule=rule,
                settings=flags.assignments("--set", settings),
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
        status = output.stopped(stop, f"stopped after trying {len(document['tried'])} values")
    warnings = document["warnings"]
    if as_json:
        output.print_json(document)
    elif document["tried"]:
        _print(document)
        warnings = [each for each in warnings if each != document["conclusion"]]
    output.warn(warnings)
    if status:
        raise Exit(status)


def _print(document: dict[str, Any]) -> None:
    from gambeson.lab.compare.measures import Unit
    from gambeson.lab.solve.answer import spelt

    unit, tried = Unit[document["unit"].upper()], document["tried"]
    best = next((index for index, row in enumerate(tried) if row["at"] == document["best"]), 0)
    start = max(0, min(best - MOST_ROWS // 2, len(tried) - MOST_ROWS))
    shown = tried[start : start + MOST_ROWS]
    columns = {
        document["dial"]: [row["at"] for row in shown],
        document["measure"]: ["~" * row["sampled"] + spelt(unit, row["value"]) for row in shown],
        "95% interval": [" to ".join(spelt(unit, end) for end in row["interval"] or ()) for row in shown],
        "battles": [row["battles"] or "" for row in shown],
        "": ["nearest" * (row["at"] == document["best"]) for row in shown],
    }
    columns = {heading: cells for heading, cells in columns.items() if any(cell != "" for cell in cells)}
    output.print_table(list(columns), zip(*columns.values(), strict=True), list(columns)[1:], WIDTH)
    effort = (
        f"Under {document['rule']}, {len(tried)} of {len(tried) + document['untried']:,} values were tried"
    )
    effort += f", in {document['battles']:,} battles" * bool(document["battles"])
    effort += f", and {MOST_ROWS} are shown" * (len(tried) > MOST_ROWS)
    formula = f" As a formula, that is {document['formula']}." if document["formula"] else ""
    output.print_text(f"{effort}.\n\n{document['conclusion']}{formula}", WIDTH)
    print_left_out(document["left_out"], "Left out of the duels", WIDTH)
