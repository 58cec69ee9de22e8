from itertools import groupby
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.output import print_entries, print_heading, print_json, print_text, warn
from gambeson.errors import BadInput

if TYPE_CHECKING:
    from gambeson.rules.rule import Rule


def rules(
    rule: Annotated[
        str | None, Argument(metavar="[RULE]", help="The id of a rule to explain, or a house rule's file.")
    ] = None,
    settings: flags.Set = None,
    as_json: flags.Json = False,
) -> None:
    """List the rules, or explain one."""
    from gambeson.files.rule_choice import load_rule, rulebook
    from gambeson.lab.listings import describe_rule

    if rule is not None:
        chosen = [load_rule(rule, flags.assignments("--set", settings))]
    elif settings:
        raise BadInput("--set needs a rule to change: gambeson rules RULE --set NAME=VALUE")
    else:
        chosen, problems = rulebook()
        warn(problems)
    if as_json:
        print_json([describe_rule(each) for each in chosen])
    elif rule is None:
        _list(chosen)
    else:
        _explain(chosen[0])


def _list(book: list["Rule"]) -> None:
    from gambeson.files.folders import rules_folder
    from gambeson.rules.catalog import STARTERS, find_rule

    column = max(len(rule.id) for rule in book)
    for family, members in groupby(book, key=lambda rule: rule.family):
        print_heading(family)
        print_entries([(rule.id, rule.motto or rule.name) for rule in members], column)
    print_heading("Start with these, and how to win under each")
    print_entries([(each, find_rule(each).tip) for each in STARTERS], column)
    print_text("`gambeson rules ID` explains one. House rules are listed too, if they are in this folder:")
    print(f"  {rules_folder()}")


def _explain(rule: "Rule") -> None:
    from gambeson.lab.words.page import sections

    print_heading(f"{rule.name} ({rule.id})", underline="=")
    print_text(f"{rule.family}. {rule.summary}")
    for section in sections(rule):
        print_heading(section.heading)
        print_text(section.text)
        print_entries(section.entries)
