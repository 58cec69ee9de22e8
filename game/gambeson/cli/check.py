from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.fighters import gear, rank
from gambeson.cli.output import print_json, print_table, print_text


def check(
    file: Annotated[str, Argument(metavar="FILE", help="A map or a sheet, or the name of one that ships.")],
    as_json: flags.Json = False,
) -> None:
    """Validate a map or a fighter sheet."""
    document = _check_sheet(file) if _is_sheet(file) else _check_map(file)
    if as_json:
        print_json(document)
        return
    if document["kind"] == "map":
        size = f"{document['width']}x{document['height']}"
        print_text(f"{document['title']}: a map of {size}, with {document['cells']} cells.")
        columns = ["fighter", "side", "x", "y", "facing", "level"]
        print_table(columns, ([each[column] for column in columns] for each in document["fighters"]))
    else:
        print_text(f"{document['name']}: {rank(document)}; {gear(document)}.")
    print_text("\n\n".join(f"Warning: {warning}" for warning in document["warnings"]) or "No problems found.")


def _is_sheet(file: str) -> bool:
    from gambeson.files import sheets
    from gambeson.files.reading import is_file

    named_without_suffix = file in sheets.roster() or is_file(Path(file + sheets.SUFFIX))
    return file.lower().endswith(sheets.SUFFIX) or named_without_suffix


def _check_sheet(file: str) -> dict[str, Any]:
    from gambeson.files.overrides import idle_tables
    from gambeson.files.sheets import load_fighter
    from gambeson.lab.listings import describe_fighter

    sheet = load_fighter(file)
    warnings = [f"[rules.{rule}] has no effect, as no such rule is installed" for rule in idle_tables(sheet)]
    return {"kind": "fighter"} | describe_fighter(sheet) | {"warnings": warnings}


def _check_map(file: str) -> dict[str, Any]:
    from gambeson.files.maps import load_map
    from gambeson.lab.listings import describe_map

    scenario = load_map(file)
    return {"kind": "map"} | describe_map(scenario) | {"warnings": list(scenario.warnings)}
