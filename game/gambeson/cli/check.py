from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.fighters import gear, rank
from gambeson.cli.file_checks import examined
from gambeson.cli.output import print_json, print_table, print_text


def check(
    file: Annotated[str, Argument(metavar="FILE", help="A map, sheet, house rule, save or campaign.")],
    walls: flags.Walls = None,
    as_json: flags.Json = False,
) -> None:
    """Validate a map, a fighter sheet, a house rule, a saved battle or a campaign."""
    document = examined(file, walls)
    if walls is not None and document["kind"] != "map":
        document["warnings"].append("--walls has no effect, as the file is not a map")
    if as_json:
        print_json(document)
    else:
        _print(document)


def _print(document: dict[str, Any]) -> None:
    if document["kind"] == "map":
        size = f"{document['width']}x{document['height']}"
        cells = f"{document['cells']} cells, {len(document['blocked'])} of them blocked"
        print_text(f"{document['title']}: a map of {size}, with {cells}.")
        columns = ["fighter", "side", "x", "y", "facing", "level"]
        print_table(columns, ([each[column] for column in columns] for each in document["fighters"]))
    elif document["kind"] == "save":
        state = "over" if document["over"] else "under way"
        print_text(
            f"{document['title']}: a saved battle of {document['commands']} commands, "
            f"{state} in round {document['round']}."
        )
    elif document["kind"] == "campaign":
        print_text(
            f"{document['title']}: a campaign of seed {document['seed']} ({document['difficulty']}), with "
            f"{document['victories']} of {document['legs']} battles won by day {document['day']}. "
            f"Its stage is {document['stage']}, and its band is {', '.join(document['band']) or 'dead'}."
        )
    elif document["kind"] == "rule":
        print_text(f"{document['name']} ({document['id']}): a house rule. {document['motto']}")
    else:
        print_text(f"{document['name']}: {rank(document)}; {gear(document)}.")
    print_text("\n\n".join(f"Warning: {warning}" for warning in document["warnings"]) or "No problems found.")
