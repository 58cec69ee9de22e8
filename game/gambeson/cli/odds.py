from typing import Annotated

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.odds_table import print_odds
from gambeson.cli.output import print_json, warn

Tracks = list[str] | None


def odds(
    first: Annotated[str, Argument(metavar="ATTACKER", help="A roster name, or the path of a sheet.")],
    second: Annotated[
        str | None,
        Argument(metavar="TARGET", help="The same. For --fall or --blast DICE, one fighter is enough."),
    ] = None,
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    weapon: Annotated[str | None, Option(metavar="NAME", help="Default: that of the first attack.")] = None,
    move: Annotated[str | None, Option(metavar="NAME", help="Try a move, or a house rule's strike.")] = None,
    blast: Annotated[
        str | None, Option(metavar="DICE|blast|breath", help="Try a blast: 4d8, or the attacker's own.")
    ] = None,
    fall: Annotated[int | None, Option(metavar="LEVELS", help="Try a fall.")] = None,
    mod: Annotated[int, Option(metavar="N", help="m, the net modifier from position.")] = 0,
    band: Annotated[str, Option("--range", metavar="close|medium|long", help="For missiles.")] = "medium",
    rear: Annotated[bool, Option("--rear", help="No shield. Give the bonus with --mod.")] = False,
    target: Annotated[
        Tracks, Option(metavar="NAME=N", help="A track, count or condition. Repeatable.")
    ] = None,
    attacker: Annotated[Tracks, Option(metavar="NAME=N", help="The same, for the attacker.")] = None,
    every_row: Annotated[bool, Option("--all", help="A row for each outcome, however many.")] = False,
    as_json: flags.Json = False,
) -> None:
    """The exact outcomes of one attack, move, blast or fall."""
    from gambeson.lab.odds import odds

    document = odds(
        first,
        second,
        **flags.rule_choice(rule, rule_b, settings, settings_b)._asdict(),
        weapon=weapon,
        move=move,
        blast=blast,
        fall=fall,
        mod=mod,
        range=band,
        rear=rear,
        attacker=flags.assignments("--attacker", attacker),
        target=flags.assignments("--target", target),
    )
    if as_json:
        print_json(document)
    else:
        print_odds(document, every_row)
    warn(document["warnings"])
