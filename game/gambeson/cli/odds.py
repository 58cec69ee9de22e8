from collections import defaultdict
from fractions import Fraction
from typing import Annotated, Any

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.left_out import print_left_out
from gambeson.cli.output import print_json, print_table, print_text, warn
from gambeson.lab.figures import percent

Tracks = list[str] | None


def odds(
    first: Annotated[str, Argument(metavar="ATTACKER", help="A roster name, or the path of a sheet.")],
    second: Annotated[str, Argument(metavar="TARGET", help="The same.")],
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    mod: Annotated[int, Option(metavar="N", help="m, the net modifier from position.")] = 0,
    band: Annotated[str, Option("--range", metavar="close|medium|long", help="For missiles.")] = "medium",
    rear: Annotated[bool, Option("--rear", help="No shield. Give the bonus with --mod.")] = False,
    target: Annotated[Tracks, Option(metavar="TRACK=N", help="A track's current value. Repeatable.")] = None,
    attacker: Annotated[Tracks, Option(metavar="TRACK=N", help="The same, for the attacker.")] = None,
    as_json: flags.Json = False,
) -> None:
    """The exact outcomes of one attack."""
    from gambeson.lab.odds import odds

    document = odds(
        first,
        second,
        **flags.rule_choice(rule, rule_b, settings, settings_b)._asdict(),
        mod=mod,
        range=band,
        rear=rear,
        attacker=flags.assignments("--attacker", attacker),
        target=flags.assignments("--target", target),
    )
    if as_json:
        print_json(document)
    else:
        _print(document)
    warn(document["warnings"])


def _print(document: dict[str, Any]) -> None:
    before, outcomes = document["before"], document["outcomes"]
    names = {"target": document["target_name"], "attacker": document["attacker_name"]}
    target = f"{names['target']} ({_state(before, 'target')})"
    print_text(f"{names['attacker']} attacks {target} under {document['rule_b']}.")

    results: defaultdict[str, Fraction] = defaultdict(Fraction)
    for each in outcomes:
        results[each["result"]] += Fraction(each["p"])
    out = sum(Fraction(each["p"]) for each in outcomes if each["target_status"] == "out")
    shares = ", ".join(f"{result} {percent(chance)}" for result, chance in results.items())
    print_text(f"In all: {shares}. The chance that it puts the target out is {percent(out)}.")

    answered = any(each["attacker"] != before["attacker"] for each in outcomes)
    roles = ["target", "attacker"] if answered else ["target"]
    print_table(
        ["result", "chance", "exactly", *(f"{names[role]} afterwards" for role in roles)],
        (
            [
                each["result"],
                percent(Fraction(each["p"])),
                each["p"],
                *(_state(each, role) for role in roles),
            ]
            for each in outcomes
        ),
        right=("chance", "exactly"),
    )
    print_text(document["note"])
    print_left_out(document["left_out"])


def _state(entry: dict[str, Any], role: str) -> str:
    tracks = ", ".join(f"{track} {value}" for track, value in entry[role].items())
    status = entry[f"{role}_status"]
    return tracks if status == "ok" else f"{tracks}: {status}"
