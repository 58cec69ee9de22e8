"""What a comparison found, in a few sentences. None claims a difference that may be noise."""

from collections.abc import Iterator, Sequence
from math import comb, inf, sqrt
from statistics import NormalDist

from gambeson.lab.compare.measures import FORTUNES, Document, Measure, Measurement, Unit, groups

MOST_SENTENCES = 6
MOST_GRIDS = 2  # that get a sentence on what is dominant
CLAIMS = {
    "map_wins_a": "On {map}, side a wins {} of the battles",
    "win_a": "{first} wins {} of its duels against {other}",
    "rounds_mean": "The average duel lasts {} rounds",
    "worth_plate": "Plate is worth {} points of win chance to {first}",
}


def headlines(document: Document) -> list[str]:
    names = [each["name"] for each in document["fighters"]]
    cast = {
        "first": names[0],
        "other": "its twin" if len(names) == 1 else names[1] if len(names) == 2 else "the others",
        "map": document["map"] and document["map"]["title"],
    }
    measures = {measure.key: measure for group in groups(document) for measure in group.measures}

    def claim(key: str) -> Iterator[str]:
        if key in measures:
            words = CLAIMS.get(key, "The measure {key} is {}")
            before, after = (part.format(key=key, **cast) for part in words.split("{}"))
            yield from _range(document, measures[key], before, after)

    found = [
        *claim("map_wins_a"),
        *_most_at_risk(document),
        *_league(document, names, measures),
        *claim("win_a"),
        *_dominant(document, names[0], measures),
        *claim("rounds_mean"),
        *_swing(document, names[0]),
        *claim("worth_plate"),
        *(text for key in document["taken"] or () if key not in CLAIMS for text in claim(key)),
    ]
    return found[:MOST_SENTENCES]


def row_name(document: Document, row: Document) -> str:
    return ", ".join([row["name"], *_points(document, row)])


def _points(document: Document, row: Document) -> list[str]:
    """A baseline lacks the swept setting, and has none."""
    points = ((document["sweep"], row["swept"]), (document["second_sweep"], row["second_swept"]))
    return [f"{sweep['name']}={value}" for sweep, value in points if value is not None]


def above(high: Measurement, low: Measurement, among: int = 2) -> bool:
    """Whether chance cannot explain the gap. The best and worst of many need a wider one (Bonferroni)."""
    z = NormalDist().inv_cdf
    stretch = max(1, z(1 - 0.025 / comb(max(among, 2), 2)) / z(0.975) / sqrt(2))
    return _ends(high, stretch)[0] > _ends(low, stretch)[1]


def _ends(figure: Measurement, stretch: float) -> tuple[float, float]:
    value = figure.value
    if value is None or (figure.sampled and not figure.interval):
        return -inf, inf
    low, high = figure.interval or (value, value)
    return value - stretch * (value - low), value + stretch * (high - value)


def _figure(measure: Measure, row: Document) -> str:
    return measure.cell(row)[0].replace("~", "about ")


def _doubt(measure: Measure, row: Document) -> str:
    if not measure.of(row).sampled:
        return ""
    interval = measure.cell(row)[1]
    if not interval:
        return " (too few were played for an interval)"
    return f" (95% interval {interval}{'%' * (measure.unit is Unit.SHARE and '%' not in interval)})"


def _under(document: Document, row: Document) -> str:
    points = _points(document, row)
    return f"under {row['name']}" + f" with {' and '.join(points)}" * bool(points)


def _range(document: Document, measure: Measure, before: str, after: str) -> Iterator[str]:
    rows = [row for row in document["rows"] if measure.of(row).value is not None]
    if not rows:
        return
    rows.sort(key=lambda row: row["measures"][measure.key])
    low, high = rows[0], rows[-1]
    least, most = (_figure(measure, row) for row in (low, high))
    cases = "cases" if document["sweep"] else "rules"
    if len(rows) == 1:
        yield f"{before}{least}{after} {_under(document, low)}{_doubt(measure, low)}."
    elif least != most and above(measure.of(high), measure.of(low), len(rows)):
        bottom, top = (f"{_under(document, row)}{_doubt(measure, row)}" for row in (low, high))
        if len(rows) == 2:
            yield f"{before}{least}{after} {bottom}, and {most} {top}."
        else:
            yield f"{before}as little as {least}{after} {bottom}, and as much as {most} {top}."
    elif any(measure.of(row).sampled for row in rows):
        figure = most if least == most else f"{least} to {most.removeprefix('about ')}"
        yield f"{before}{figure}{after}, and the sample is too small to tell the {len(rows)} {cases} apart."
    else:
        yield f"{before}{least}{after} in each of the {len(rows)} {cases}."


def fortune(fighter: Document) -> Document:
    """One of a row's `map_fighters`, in the shape that a measure reads."""
    return {"measures": fighter, "intervals": fighter["intervals"]}


def _most_at_risk(document: Document) -> Iterator[str]:
    """Side a's, since that is where a party usually stands."""
    falls = FORTUNES[0]
    party = [(each, row) for row in document["rows"] for each in row["map_fighters"] if each["side"] == "a"]
    if not party:
        return
    fighter, row = max(party, key=lambda each: each[0]["p_out"])
    battles = row["measures"]["map_battles"]
    if not fighter["p_out"]:
        fought = sum(each["measures"]["map_battles"] for each in document["rows"] if each["map_fighters"])
        yield f"Nobody on side a fell in any of the {fought:.0f} battles."
        return
    yield (
        f"On side a, {fighter['name']} fell in {fighter['p_out'] * battles:.0f} of {battles:.0f} battles "
        f"{_under(document, row)}{_doubt(falls, fortune(fighter))}."
        + " Nobody on that side fell more often in this sample."
        * (len(party) > 1)
    )


def _league(document: Document, names: Sequence[str], measures: dict[str, Measure]) -> Iterator[str]:
    league = [measures.get(f"league_{number + 1}") for number in range(len(names))]
    rows = [row for row in document["rows"] if row["measures"].get("league_1") is not None]
    if not (rows and all(league)):
        return
    leads: dict[str, list[Document]] = {}
    for row in rows:
        scores = [each.of(row) for each in league if each]
        if (best := _clear_best(scores)) is not None:
            leads.setdefault(names[best], []).append(row)
    told = [
        f"{name} {_under(document, won[0]) if len(won) == 1 else f'in {len(won)} of the {len(rows)} cases'}"
        for name, won in sorted(leads.items(), key=lambda each: -len(each[1]))
    ]
    yield f"The league is led by {'; by '.join(told)}." if told else "No fighter clearly leads the league."


def _clear_best(figures: Sequence[Measurement]) -> int | None:
    for place, best in enumerate(figures):
        others = [*figures[:place], *figures[place + 1 :]]
        if others and all(above(best, other, len(figures)) for other in others):
            return place
    return None


def _dominant(document: Document, first: str, measures: dict[str, Measure]) -> Iterator[str]:
    """Whether one value of a grid's sweep is the best against every value of the other."""
    down, across = document["sweep"], document["second_sweep"]
    if not across or document["interrupted"] or "win_a" not in measures:
        return
    choice, against = "swept", "second_swept"
    if across["name"].startswith("a.") and not down["name"].startswith("a."):  # the fighter's own choice
        down, across, choice, against = across, down, against, choice
    by_rule: dict[str, dict[str, list[Document]]] = {}
    for row in document["rows"]:
        if None not in (row["swept"], row["second_swept"]):
            by_rule.setdefault(row["name"], {}).setdefault(row[against], []).append(row)
    chosen, met = (_in_words(each["name"]) for each in (down, across))
    for rule, columns in list(by_rule.items())[:MOST_GRIDS]:
        places = [
            (_clear_best([measures["win_a"].of(row) for row in rows]), rows) for rows in columns.values()
        ]
        best = [None if place is None else rows[place][choice] for place, rows in places]
        clear = list(dict.fromkeys(filter(None, best)))
        if len(clear) > 1:
            one, other = (f"{each} where {met} is {list(columns)[best.index(each)]}" for each in clear[:2])
            yield f"Under {rule}, no one choice of {chosen} is best for {first}: it is {one}, but {other}."
        elif None not in best:
            yield f"Under {rule}, {first} wins most when {chosen} is {best[0]}, whatever {met} is."


def _in_words(dial: str) -> str:
    side, _, name = dial.partition(".")
    return {"a": f"its {name}", "b": f"the opponent's {name}"}.get(side, dial)


def _swing(document: Document, first: str) -> Iterator[str]:
    """Rules count damage in their own units, so the spread is held against the mean."""
    keys = ("damage_mean_a", "damage_sd_a")
    rows = [row for row in document["rows"] if all(row["measures"].get(key) for key in keys)]
    if len(rows) < 2 or any(key in row["intervals"] for row in rows for key in keys):
        return
    ratios = [(row["measures"][keys[1]] / row["measures"][keys[0]], _under(document, row)) for row in rows]
    (low, steady), (high, swingy) = min(ratios), max(ratios)
    if f"{low:.1f}" != f"{high:.1f}":
        yield (
            f"The damage of {first} is swingiest {swingy}, where its standard deviation is {high:.1f} times "
            f"its mean, against {low:.1f} {steady}."
        )
