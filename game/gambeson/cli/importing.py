from typing import Annotated

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.output import plain, print_entries, print_heading, print_json, warn
from gambeson.errors import BadInput


def import_(
    file: Annotated[str, Argument(metavar="FILE", help="A CSV, TSV or xlsx table, or SRD JSON.")],
    folder: Annotated[str, Argument(metavar="DIR", help="Where the sheets go. Nothing is overwritten.")],
    column: Annotated[
        list[str] | None,
        Option("--column", metavar="HEADER=KEY", help="What a column holds, as in Wounds=hp; repeatable."),
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Write a fighter sheet for each monster in a bestiary."""
    from gambeson.files.bestiary.importing import import_bestiary

    document = import_bestiary(file, folder, _columns(column or []))
    warn(document["warnings"])
    if as_json:
        print_json(document)
        return
    written, skipped = document["written"], document["skipped"]
    for heading, entries in (
        ("Left out", [(each["name"], "; ".join(each["left_out"])) for each in written if each["left_out"]]),
        ("Skipped", [(each["name"], each["why"]) for each in skipped]),
    ):
        if entries:
            print_heading(heading)
            print_entries(entries)
    sheets = f"{len(written):,} sheet{'s' * (len(written) != 1)}"
    print(f"Wrote {sheets} to {plain(folder)}, and skipped {len(skipped):,}.")


def _columns(typed: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for each in typed:
        header, _, key = (part.strip() for part in each.rpartition("="))
        if not header or not key:
            raise BadInput(f"--column takes HEADER=KEY, as in Wounds=hp, not {each!r}")
        if header in columns:
            raise BadInput(f"--column {header} is given twice")
        columns[header] = key
    return columns
