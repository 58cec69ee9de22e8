"""A comparison as CSV: a row for each rule and a column for each measure."""

import csv
import io

from gambeson.lab.compare.measures import FORTUNES, Document, groups, pairs

_FORMULA_MARKS = ("=", "+", "-", "@")


def as_csv(document: Document) -> str:
    """A measure that was sampled in any row gets two more columns, for its 95% interval."""
    rows = list(map(_with_fighters, document["rows"]))
    keys = [measure.key for group in groups(document) for measure in group.measures]
    if document["taken"] is None:
        keys += [each.key for each in pairs([each["name"] for each in document["fighters"]]).values()]
    keys += dict.fromkeys(key for row in rows for key in row["measures"] if key.startswith("map_fighter_"))
    sampled = [key for key in keys if any(key in row["intervals"] for row in rows)]
    fighters = " v ".join(each["name"] for each in document["fighters"])
    # The byte order mark tells Excel that names are UTF-8.
    text = io.StringIO("\ufeff" if not (fighters + "".join(row["name"] for row in rows)).isascii() else "")
    text.seek(0, io.SEEK_END)
    writer = csv.writer(text)
    ends = [f"{key}_{end}" for key in sampled for end in ("low", "high")]
    swept = ["swept", "second_swept"] if document["second_sweep"] else ["swept"]
    writer.writerow(["rule", "name", "fighters", "settings", *swept, *keys, *ends, "sampled"])
    for row in rows:
        settings = ":".join(f"{name}={value}" for name, value in row["settings"].items())
        writer.writerow(
            [
                *map(_inert, (row["label"], row["name"], fighters, settings)),
                *(_inert(row[key] or "") for key in swept),
                *(row["measures"].get(key) for key in keys),
                *(end for key in sampled for end in row["intervals"].get(key) or (None, None)),
                " ".join(key for key in keys if key in row["intervals"]),
            ]
        )
    return text.getvalue()


def _with_fighters(row: Document) -> Document:
    """How each fighter fared in the battles, as further measures."""
    measures, intervals = dict(row["measures"]), dict(row["intervals"])
    for number, fighter in enumerate(row["map_fighters"], 1):
        for each in FORTUNES:
            key = f"map_fighter_{number}_{each.key}"
            measures[key], intervals[key] = fighter[each.key], fighter["intervals"].get(each.key)
    return row | {"measures": measures, "intervals": intervals}


def _inert(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(_FORMULA_MARKS) and not text.removeprefix("-").isdecimal() else text
