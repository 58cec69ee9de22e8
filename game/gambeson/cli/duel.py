from itertools import accumulate
from math import ceil
from typing import Annotated, Any

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.left_out import print_left_out
from gambeson.cli.output import print_json, print_table, print_text, progress_to, warn
from gambeson.lab.number_text import percent

MOST_ROWS = 16
LONGEST_BAR = 40
SHOWN = 0.99  # of the duels that end

Tracks = list[str] | None


def duel(
    first: Annotated[str, Argument(metavar="FIRST", help="A roster name, or the path of a sheet.")],
    second: Annotated[str, Argument(metavar="SECOND", help="The same. The first strikes first.")],
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    withdraw_at: Annotated[
        int | None, Option(metavar="HP", help="At or below this, catch breath every other turn.")
    ] = None,
    mod: Annotated[int, Option(metavar="N", help="m for the first fighter's attacks.")] = 0,
    mod_b: Annotated[int, Option(metavar="N", help="The same, for the second.")] = 0,
    track: Annotated[
        Tracks, Option(metavar="TRACK=N", help="What the first starts with. Repeatable.")
    ] = None,
    track_b: Annotated[Tracks, Option(metavar="TRACK=N", help="The same, for the second.")] = None,
    as_json: flags.Json = False,
) -> None:
    """The exact result of a whole duel."""
    from gambeson.lab.duel import duel

    with progress_to("Duelling") as show:
        document = duel(
            first,
            second,
            **flags.rule_choice(rule, rule_b, settings, settings_b)._asdict(),
            withdraw_at=withdraw_at,
            mod=mod,
            mod_b=mod_b,
            tracks=flags.assignments("--track", track),
            tracks_b=flags.assignments("--track-b", track_b),
            on_progress=show,
        )
    if as_json:
        print_json(document)
    else:
        _print(document)
    warn(document["warnings"])


def _print(document: dict[str, Any]) -> None:
    a, b = document["name_a"], document["name_b"]
    if a == b:
        a, b = f"{a} (first)", f"{b} (second)"
    rules = " and ".join(dict.fromkeys((document["rule"], document["rule_b"])))
    method = "These chances are exact."
    if not document["exact"]:
        method = (
            f"It is too large to solve, so these chances are from {document['samples']:,} seeded duels: "
            f"each is within {100 * document['margin']:.1f} points at 95% confidence."
        )
    print_text(f"{a} against {b} under {rules}. {method}")
    endings = {
        f"{a} wins": "win_a",
        f"{b} wins": "win_b",
        "both fall": "both_fall",
        "it never ends": "endless",
        "still going when play stopped": "unfinished",
    }
    rows = [
        [words, percent(document[key])] for words, key in endings.items() if document[key] or "win" in key
    ]
    print_table(["result", "chance"], rows, right=("chance",))
    if document["unfinished"]:
        print_text("Some of the duels were too long to play to the end, so the mean length is not known.")
    elif document["mean_rounds"] is None:
        print_text("Neither can put the other out.")
    else:
        _print_length(document)
    print_text(document["note"])
    print_left_out(document["left_out"])


def _print_length(document: dict[str, Any]) -> None:
    rounds = document["rounds"]
    low, median, high = (
        document[f"{each}_rounds"] or f"over {len(rounds)}" for each in ("p10", "median", "p90")
    )
    print_text(
        f"A duel that ends takes {document['mean_rounds']:.1f} rounds on average. "
        f"The median is {median}, the 10th percentile {low} and the 90th {high}."
    )
    over = list(accumulate(rounds))
    last = next(index for index, share in enumerate(over, 1) if share >= SHOWN * over[-1])
    width = ceil(last / MOST_ROWS)
    shares = {start: sum(rounds[start : start + width]) for start in range(0, last, width)}
    tallest = max(shares.values()) or 1
    print_table(
        ["ends in round", "chance", "by then", ""],
        (
            [
                f"{start + 1} to {start + width}" if width > 1 else start + 1,
                percent(share),
                percent(round(over[: start + width][-1], 9)),
                "#" * round(LONGEST_BAR * share / tallest),
            ]
            for start, share in shares.items()
        ),
        right=("chance", "by then"),
    )
