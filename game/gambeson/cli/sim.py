from typing import Annotated, Any

from typer import Option

from gambeson.cli import flags
from gambeson.cli.output import percent, print_json, print_table, print_text, progress, warn


def sim(
    name: flags.Map,
    battles: Annotated[int, Option(metavar="N", help="How many battles.")] = 100,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same results.")] = 0,
    ai_a: Annotated[str, Option(metavar="LEVEL", help="Who leads side a.")] = "normal",
    ai_b: Annotated[str, Option(metavar="LEVEL", help="Who leads side b.")] = "normal",
    first: Annotated[str, Option(metavar="alternate|map|a|b", help="Who moves first.")] = "alternate",
    jobs: Annotated[int | None, Option(metavar="N", help="Processes. Default: one for each core.")] = None,
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    as_json: flags.Json = False,
) -> None:
    """Computer against computer, with no window."""
    from gambeson.lab.sim import cores, simulate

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
            jobs=cores() if jobs is None else jobs,
            on_battle=advance,
        )
    warn(document["warnings"])
    if as_json:
        print_json(document)
    else:
        _print(document)


def _print(document: dict[str, Any]) -> None:
    battles = document["battles"]
    print_text(f"{document['title']}: {battles} battles of {document['mean_rounds']:.1f} rounds on average.")
    rows = [
        ["side a wins", document["wins_a"], document["ai_a"], document["rule"]],
        ["side b wins", document["wins_b"], document["ai_b"], document["rule_b"]],
        ["draws", document["draws"], "", ""],
    ]
    print_table(
        ["result", "battles", "share", "led by", "rule"],
        ([result, count, percent(count / battles), *rest] for result, count, *rest in rows),
        right=("battles", "share"),
    )
