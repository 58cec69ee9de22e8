from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.fighters import gear, rank
from gambeson.cli.output import print_json, print_table, print_text
from gambeson.errors import BadInput


def check(
    file: Annotated[str, Argument(metavar="FILE", help="A map, sheet or house rule, or its name.")],
    as_json: flags.Json = False,
) -> None:
    """Validate a map, a fighter sheet or a house rule."""
    examine = _check_rule if _is_rule(file) else _check_sheet if _is_sheet(file) else _check_map
    document = examine(file)
    if as_json:
        print_json(document)
        return
    if document["kind"] == "map":
        size = f"{document['width']}x{document['height']}"
        print_text(f"{document['title']}: a map of {size}, with {document['cells']} cells.")
        columns = ["fighter", "side", "x", "y", "facing", "level"]
        print_table(columns, ([each[column] for column in columns] for each in document["fighters"]))
    elif document["kind"] == "rule":
        print_text(f"{document['name']} ({document['id']}): a house rule. {document['motto']}")
    else:
        print_text(f"{document['name']}: {rank(document)}; {gear(document)}.")
    print_text("\n\n".join(f"Warning: {warning}" for warning in document["warnings"]) or "No problems found.")


def _is_rule(file: str) -> bool:
    from gambeson.files.forms import squeezed
    from gambeson.files.house_rules import PYTHON, TOML
    from gambeson.files.reading import read_toml

    suffix = Path(file).suffix.lower()
    with suppress(BadInput):  # a file that cannot be read gets its complaint as a sheet
        if suffix == TOML:
            return bool({"extends", "set"} & set(map(squeezed, read_toml(Path(file)))))
    return suffix == PYTHON


def _check_rule(file: str) -> dict[str, Any]:
    from gambeson.files.rule_choice import load_rule
    from gambeson.files.sheets import roster
    from gambeson.lab.listings import describe_rule
    from gambeson.rules.house_trial import try_numbers

    rule, warnings = load_rule(file), []
    for sheet in roster().values():
        try:
            try_numbers(rule, [sheet])
        except BadInput as error:
            warnings.append(str(error))
    return {"kind": "rule"} | describe_rule(rule) | {"warnings": warnings}


def _is_sheet(file: str) -> bool:
    from gambeson.files import sheets
    from gambeson.files.reading import is_file

    named_without_suffix = file in sheets.fighter_files() or is_file(Path(file + sheets.SUFFIX))
    return file.lower().endswith(sheets.SUFFIX) or named_without_suffix


def _check_sheet(file: str) -> dict[str, Any]:
    from gambeson.files.overrides import idle_numbers, idle_tables
    from gambeson.files.sheets import load_fighter
    from gambeson.lab.listings import describe_fighter

    sheet = load_fighter(file)
    warnings = [f"[rules.{rule}] has no effect, as no such rule is installed" for rule in idle_tables(sheet)]
    warnings += [
        f"{each.number} in [rules.{each.rule}] has no effect, as it is not one of that rule's numbers"
        for each in idle_numbers(sheet)
    ]
    return {"kind": "fighter"} | describe_fighter(sheet) | {"warnings": warnings}


def _check_map(file: str) -> dict[str, Any]:
    from gambeson.files.maps import load_map
    from gambeson.lab.listings import describe_map

    scenario = load_map(file)
    return {"kind": "map"} | describe_map(scenario) | {"warnings": list(scenario.warnings)}
