from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.output import print_heading, print_json, print_table, print_text, warn
from gambeson.errors import BadInput


def fighters(
    sheet: Annotated[
        str | None, Argument(metavar="[SHEET]", help="A fighter's id or file, to show its numbers.")
    ] = None,
    rule: flags.Rule = None,
    settings: flags.Set = None,
    as_json: flags.Json = False,
) -> None:
    """List the roster and your own fighters, or show where one fighter's numbers come from."""
    if sheet is not None:
        from gambeson.lab.fighter import fighter

        document = fighter(sheet, rule, flags.assignments("--set", settings))
        warn(document["warnings"])
        (print_json if as_json else _explain)(document)
    elif rule or settings:
        raise BadInput("--rule and --set need a fighter: gambeson fighters SHEET --rule RULE")
    else:
        _list(as_json)


def _explain(fighter: dict[str, Any]) -> None:
    print_heading(f"{fighter['name']} under {fighter['rule']}")
    print_text(f"{rank(fighter)}, {gear(fighter)}; price {fighter['price']}")
    rows = [*fighter["numbers"], *fighter["terms"]]
    print_table(
        ["number", "value", "from"], ([row["name"], str(row["value"]), row["origin"]] for row in rows)
    )
    for key in ("attacks", "resists", "immune", "vulnerable", "left_out"):
        if fighter[key] and isinstance(fighter[key], list):
            print_text(f"{key.replace('_', ' ')}: {', '.join(fighter[key])}")
    for key in ("stats", "armor_stats"):
        if stats := [f"{name} {value}" for name, value in fighter[key].items()]:
            print_text(f"{key.replace('_', ' ')}: {', '.join(stats)}")


def _list(as_json: bool) -> None:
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
    if fighter["ac"] is not None:
        armor = f"ac {fighter['ac']}"
    weapons = [f"{each['name']} {each['damage']}" for each in fighter["weapons"] or [fighter["weapon"]]]
    return ", ".join([*weapons, armor, *["shield"] * fighter["shield"]])
