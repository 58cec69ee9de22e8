from typing import Any

from gambeson.cli import flags
from gambeson.cli.output import print_json, print_table, warn


def fighters(as_json: flags.Json = False) -> None:
    """List the fighters that come with the game, and those in your fighters folder."""
    from gambeson.files.prices import price
    from gambeson.files.sheet_tables import full_table
    from gambeson.files.sheets import fighter_shelf

    shelf = fighter_shelf()
    warn(shelf.problems)
    entries = [
        {"id": name} | full_table(sheet) | {"price": price(sheet)} for name, sheet in shelf.sheets.items()
    ]
    if as_json:
        print_json(entries)
    else:
        print_table(
            ["id", "price", "class", "gear", "about"],
            ([each["id"], str(each["price"]), rank(each), gear(each), each["about"]] for each in entries),
        )


def rank(fighter: dict[str, Any]) -> str:
    return f"{fighter['class']} {fighter['level']}"


def gear(fighter: dict[str, Any]) -> str:
    armor = "no armor" if fighter["armor"] == "none" else fighter["armor"]
    return (
        f"{fighter['weapon']['name']} {fighter['weapon']['damage']}, {armor}{', shield' * fighter['shield']}"
    )
