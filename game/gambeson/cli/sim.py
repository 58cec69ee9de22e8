from collections import Counter
from typing import Annotated, Any

from typer import Argument, Exit, Option

from gambeson.cli import flags
from gambeson.cli.output import (
    interval,
    percents,
    print_json,
    print_table,
    print_text,
    progress,
    stopped,
    warn,
)
from gambeson.lab.number_text import percent


def sim(
    name: Annotated[
        str | None,
        Argument(metavar="[MAP]", help="A shipped map's name, or a Tiled map. Default: the open field."),
    ] = None,
    battles: Annotated[int, Option(metavar="N", help="How many battles.")] = 100,
    seed: flags.Seed = 0,
    ai_a: Annotated[str, Option(metavar="LEVEL", help="Who leads side a.")] = "normal",
    ai_b: Annotated[str, Option(metavar="LEVEL", help="Who leads side b.")] = "normal",
    first: Annotated[str, Option(metavar="alternate|map|a|b", help="Who moves first.")] = "alternate",
    jobs: flags.Jobs = None,
    record: Annotated[str | None, Option(metavar="DIR", help="Save each battle in this folder.")] = None,
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    walls: flags.Walls = None,
    as_json: flags.Json = False,
) -> None:
    """Computer against computer, with no window. For a report to share, use compare --map."""
    from gambeson.lab.sim import simulate
    from gambeson.lab.workers import CutShort, Interrupted, cores

    status = 0
    try:
        with progress("Fighting", battles) as advance:
            document = simulate(
                name,
                **flags.rule_choice(rule, rule_b, settings, settings_b)._asdict(),
                battles=battles,
                seed=seed,
                ai_a=ai_a,
                ai_b=ai_b,
                first=first,
                squad_a=flags.squad(squad_a),
                squad_b=flags.squad(squad_b),
                walls=walls,
                jobs=cores() if jobs is None else jobs,
                record=record,
                on_battle=advance,
            )
    except (Interrupted, CutShort) as stop:
        document = stop.document
        status = stopped(stop, f"stopped after {document['battles']} of {battles} battles")
    warn(document["warnings"])
    if as_json:
        print_json(document)
    elif document["battles"]:
        _print(document)
    raise Exit(status)


def _print(document: dict[str, Any]) -> None:
    from gambeson.lab.harm_sources import HarmSource

    battles, intervals = document["battles"], document["intervals"]

    def between(key: str) -> str:
        return interval(intervals[key], "%")

    rounds = f"{document['mean_rounds']:.1f} rounds on average"
    if span := interval(intervals["mean_rounds"]):
        rounds += f" (95% interval {span})"
    low, middle, high = (document[f"{each}_rounds"] for each in ("p10", "median", "p90"))
    print_text(f"{document['title']}: {battles} battle{'s' * (battles != 1)} of {rounds}.")
    print_text(f"Rounds: 10th percentile {low}, median {middle:g}, 90th percentile {high}.")
    results = [
        ("side a wins", "wins_a", document["ai_a"], document["rule"]),
        ("side b wins", "wins_b", document["ai_b"], document["rule_b"]),
        ("draws", "draws", "", ""),
        ("first mover wins", "wins_first", "", ""),
    ]
    print_table(
        ["result", "battles", "share", "95% interval", "led by", "rule"],
        (
            [result, document[key], percent(document[key] / battles), between(key), *rest]
            for result, key, *rest in results
        ),
        right=("battles", "share", "95% interval"),
    )
    _print_fighters(document)
    harms = [(source, f"harm_{source}") for source in HarmSource if document[f"harm_{source}"]]
    if harms:
        shares = percents([document[key] for _, key in harms])
        print_table(
            ["harm from", "share", "95% interval"],
            ([source, share, between(key)] for (source, key), share in zip(harms, shares, strict=True)),
            right=("share", "95% interval"),
        )
    _print_actions(document["actions"])


def _print_fighters(document: dict[str, Any]) -> None:
    gave_up = any(each["p_gave_up"] for each in document["fighters"])
    headings = ["falls", "95% interval", "health left", "harm dealt", "harm taken", *["gives up"] * gave_up]
    rows = []
    for side in "ab":
        rows += [
            [
                each["name"],
                side,
                percent(each["p_out"]),
                interval(each["intervals"]["p_out"], "%"),
                percent(each["health_left"], 0),
                f"{each['harm_dealt']:.2f}",
                f"{each['harm_taken']:.2f}",
                *[percent(each["p_gave_up"])] * gave_up,
            ]
            for each in document["fighters"]
            if each["side"] == side
        ]
        key = f"p_any_out_{side}"
        anyone = ["at least one", side, percent(document[key]), interval(document["intervals"][key], "%")]
        rows.append(anyone + [""] * (len(headings) - 2))
    print_table(["fighter", "side", *headings], rows, right=headings)
    print_text("Harm is counted in whole fighters' health, and is the mean for one battle.")


def _print_actions(by_side: dict[str, dict[str, int]]) -> None:
    a, b = Counter(by_side["a"]), Counter(by_side["b"])
    if ranked := (a + b).most_common():
        shares = percents([count / (a + b).total() for _, count in ranked])
        print_table(
            ["action", "side a", "side b", "share"],
            ([id_, a[id_], b[id_], share] for (id_, _), share in zip(ranked, shares, strict=True)),
            right=("side a", "side b", "share"),
        )
