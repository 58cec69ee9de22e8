from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.output import print_json, print_table, print_text


def rules(
    rule: Annotated[str | None, Argument(metavar="[RULE]", help="The id of a rule to explain.")] = None,
    settings: flags.Set = None,
    as_json: flags.Json = False,
) -> None:
    """List the rules, or explain one."""
    from gambeson.errors import BadInput
    from gambeson.files.rule_choice import load_rule
    from gambeson.lab.listings import describe_rule
    from gambeson.rules.catalog import all_rules

    if settings and rule is None:
        raise BadInput("--set needs a rule to change: gambeson rules RULE --set NAME=VALUE")
    chosen = all_rules() if rule is None else [load_rule(rule, flags.assignments("--set", settings))]
    entries = [describe_rule(each) for each in chosen]
    if as_json:
        print_json(entries)
    elif rule is None:
        print_table(
            ["id", "name", "in short"], ([each["id"], each["name"], each["motto"]] for each in entries)
        )
        print_text("`gambeson rules ID` explains one.")
    else:
        _explain(entries[0])


def _explain(rule: dict[str, Any]) -> None:
    print_text(f"{rule['name']} ({rule['id']}). {rule['family']}.")
    for part in ("summary", "procedure", "notice", "credit"):
        print_text(rule[part])
    print_text(f"Tracks: {', '.join(rule['tracks'])}.")
    print_table(["number", "formula"], rule["numbers"].items())
    if rule["options"]:
        print_table(
            ["option", "value", "takes", "meaning"],
            (
                [name, str(option["value"]).lower(), option["takes"], option["meaning"]]
                for name, option in rule["options"].items()
            ),
        )
    if rule["rulings"]:
        print_table(["rulings, where the source is silent"], ([ruling] for ruling in rule["rulings"]))
