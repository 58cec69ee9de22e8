"""The arguments and options that several commands share."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gambeson.errors import BadInput

if TYPE_CHECKING:
    from gambeson.files.rule_choice import RuleChoice

Map = Annotated[str, Argument(metavar="MAP", help="A shipped map's name, or the path of a Tiled map.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document and nothing else.")]
Rule = Annotated[
    str | None,
    Option(
        "--rule",
        metavar="RULE",
        help="A rule's id, or a house rule's file. Default: the map's, else the game's.",
    ),
]
RuleB = Annotated[str | None, Option("--rule-b", metavar="RULE", help="Another rule for the second side.")]
Set = Annotated[
    list[str] | None,
    Option(
        "--set", metavar="NAME=VALUE", help="Change an option, field setting or named number. Repeatable."
    ),
]
SetB = Annotated[
    list[str] | None, Option("--set-b", metavar="NAME=VALUE", help="The same, for the second side only.")
]
SquadA = Annotated[
    str | None, Option("--squad-a", metavar="FIGHTER,...", help="Side a's fighters, in place of the map's.")
]
SquadB = Annotated[
    str | None, Option("--squad-b", metavar="FIGHTER,...", help="Side b's fighters, in place of the map's.")
]
Walls = Annotated[
    str | None,
    Option("--walls", metavar="NAME", help="The layer, property or object class that marks the map's walls."),
]
Seed = Annotated[int, Option("--seed", metavar="N", help="The same seed gives the same results.")]
BattlesAi = Annotated[str | None, Option(metavar="LEVEL", help="Who leads both sides. Default: normal.")]
BattlesSeed = Annotated[int | None, Option(metavar="N", help="For the battles. Default: 0.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", help="Processes. Default: one for each core.")]


def assignments(flag: str, given: list[str] | None) -> dict[str, str]:
    values: dict[str, str] = {}
    for text in given or ():
        name, _, value = (part.strip() for part in text.partition("="))
        if not name or not value:
            raise BadInput(f"{flag} takes NAME=VALUE, not {text!r}")
        if name in values:
            raise BadInput(f"{flag} gives {name} twice, as {values[name]!r} and {value!r}")
        values[name] = value
    return values


def squad(names: str | None) -> list[str] | None:
    return None if names is None else [name.strip() for name in names.split(",") if name.strip()]


def rule_choice(rule: Rule, rule_b: RuleB, settings: Set, settings_b: SetB) -> "RuleChoice":
    from gambeson.files.rule_choice import RuleChoice

    return RuleChoice(rule, rule_b, assignments("--set", settings), assignments("--set-b", settings_b))
