"""The document of `odds` as text."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from gambeson.cli.left_out import print_left_out
from gambeson.cli.output import print_table, print_text
from gambeson.lab.number_text import percent

MOST_ROWS = 60  # past this, outcomes that change the same things share a row
MOST_TRACKS = 3  # past this, a row names only those that change
LONGEST_FRACTION = 30  # characters

Entry = dict[str, Any]

_BANDS = {"at_least": "start", "at_most": "end"}
_NEEDS = {
    "at_least": "needs {} or more",
    "at_most": "needs {} or less",
    "successes": "counts each die of {} or more",
    "low_faces": "counts each die of {} or less",
    "successes_at_least": "needs to score {} or more",
    "successes_at_most": "needs to score {} or less",
}


def print_odds(document: Entry, every_row: bool) -> None:
    before, outcomes = document["before"], document["outcomes"]
    names = {"target": document["target_name"], "attacker": document["attacker_name"]}
    target = ", ".join(
        [*(f"{name} {value}" for name, value in before["target"].items()), *_listed(before["target_state"])]
    )
    whom = f"{names['target']} ({target}{_status(before, 'target')})"
    print_text(f"{_deed(document, whom)} under {document['rule_b']}.")
    if document["rolls"]:
        print_text(" ".join(map(_roll, document["rolls"])))

    results: defaultdict[str, list[Entry]] = defaultdict(list)
    for each in outcomes:
        results[each["result"]].append(each)
    out = Fraction(document["p_out"])
    shares = ", ".join(f"{result} {percent(_chance(entries))}" for result, entries in results.items())
    print_text(f"In all: {shares}. The chance that it puts the target out is {percent(out)}.")
    if document["damage_mean"] is not None:
        a_round = "" if document["damage_round"] is None else f", and {document['damage_round']:.2f} a round"
        mean, spread = document["damage_mean"], document["damage_sd"]
        print_text(f"Mean damage is {mean:.2f} (standard deviation {spread:.2f}){a_round}.")

    answered = any(_changed(each, before, "attacker") for each in outcomes)
    roles = ["target", "attacker"] if answered else ["target"]
    rows = [[each] for each in outcomes] if every_row else _grouped(outcomes, before, roles)
    chances = [_chance(row) for row in rows]
    fractions = [f"{chance.numerator}/{chance.denominator}" for chance in chances]
    exactly = max(map(len, fractions)) <= LONGEST_FRACTION
    print_table(
        ["result", "chance", *["exactly"] * exactly, *(f"{names[role]} afterwards" for role in roles)],
        (
            [row[0]["result"], percent(chance), *[fraction] * exactly]
            + [_afterwards(row, before, role) for role in roles]
            for row, chance, fraction in zip(rows, chances, fractions, strict=True)
        ),
        right=("chance", "exactly"),
    )
    if len(rows) < len(outcomes):
        print_text(f"Outcomes that change the same things share a row. --all lists all {len(outcomes):,}.")
    if not exactly:
        print_text("The exact fractions are too long for the table, and --json has them.")
    if document["follows"]:
        follows = ([each["what"], percent(Fraction(each["p"]))] for each in document["follows"])
        print_table(["what follows", "chance"], follows, right=("chance",))
    print_text(document["note"])
    print_left_out(document["left_out"])


def _deed(document: Entry, whom: str) -> str:
    kind, who = document["kind"], document["attacker_name"]
    if kind == "fall":
        return f"{whom} falls {document['harm']}"
    if document["harm"]:
        whose = f"{who}'s" if who else "A"
        return f"{whose} {kind} of {document['harm']} lands on {whom}"
    armed = ", ".join(filter(None, [document["weapon"], *_listed(document["before"]["attacker_state"])]))
    verb = f"uses {document['move']} against" if document["move"] else "attacks"
    return f"{who}{f' ({armed})' * bool(armed)} {verb} {whom}"


def _roll(roll: Entry) -> str:
    needs = _NEEDS[roll["test"]].format("/".join(map(str, roll["numbers"])))
    *firsts, last = roll["numbers"]
    if len(firsts) > 1 and roll["test"] in _BANDS:
        needs = f"is read in bands that {_BANDS[roll['test']]} at {', '.join(map(str, firsts))} and {last}"
    return f"The {roll['by']}'s {roll['label'].replace('_', ' ')} roll ({roll['dice']}) {needs}."


def _chance(entries: Sequence[Entry]) -> Fraction:
    return sum((Fraction(each["p"]) for each in entries), Fraction(0))


def _values(entry: Entry, role: str) -> dict[str, int]:
    return {**entry[role], **entry[f"{role}_state"]}


def _changed(entry: Entry, before: Entry, role: str) -> tuple[str, ...]:
    was = _values(before, role)
    return tuple(name for name, value in _values(entry, role).items() if value != was[name])


def _grouped(outcomes: Sequence[Entry], before: Entry, roles: Sequence[str]) -> list[list[Entry]]:
    if len(outcomes) <= MOST_ROWS:
        return [[each] for each in outcomes]
    rows: defaultdict[tuple[object, ...], list[Entry]] = defaultdict(list)
    for each in outcomes:
        changes = ((_changed(each, before, role), each[f"{role}_status"]) for role in roles)
        rows[each["result"], *changes].append(each)
    return list(rows.values())


def _afterwards(row: Sequence[Entry], before: Entry, role: str) -> str:
    first = row[0]
    changed, few = _changed(first, before, role), len(first[role]) <= MOST_TRACKS
    chances = [float(Fraction(each["p"])) for each in row]
    parts = []
    for name, value in _values(first, role).items():
        if name in changed or (few if name in first[role] else value):
            values = [_values(each, role)[name] for each in row]
            if min(values) == max(values):
                parts.append(f"{name} {value}")
            else:
                mean = sum(each * chance for each, chance in zip(values, chances, strict=True)) / sum(chances)
                parts.append(f"{name} {min(values)} to {max(values)} (mean {mean:.1f})")
    return (", ".join(parts) or "unchanged") + _status(first, role)


def _listed(counts: dict[str, int]) -> list[str]:
    return [f"{name} {count}" for name, count in counts.items() if count]


def _status(entry: Entry, role: str) -> str:
    status = entry[f"{role}_status"]
    return "" if status == "ok" else f": {status}"
