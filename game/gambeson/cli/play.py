from typing import Annotated

from typer import Option

from gambeson.cli import flags
from gambeson.cli.output import warn

MODES = ("solo", "hotseat", "watch")


def play(
    name: flags.Map,
    mode: Annotated[
        str, Option(metavar="|".join(MODES), help="Who plays: you, two of you, or nobody.")
    ] = "solo",
    ai: Annotated[str, Option(metavar="LEVEL", help="How well the computer plays.")] = "normal",
    seed: Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")] = None,
    rule: flags.Rule = None,
    rule_b: flags.RuleB = None,
    settings: flags.Set = None,
    settings_b: flags.SetB = None,
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    walls: flags.Walls = None,
) -> None:
    """Go straight to a battle."""
    from gambeson.ai import LEVELS
    from gambeson.files.forms import pick
    from gambeson.files.maps import load_battlefield
    from gambeson.files.rule_choice import choice_warnings

    mode, ai = pick("mode", mode, MODES), pick("AI level", ai, LEVELS)
    scenario = load_battlefield(name, flags.squad(squad_a), flags.squad(squad_b), walls)
    rules = flags.rule_choice(rule, rule_b, settings, settings_b).for_battle(scenario)
    warn([*scenario.warnings, *choice_warnings(rules, [each.sheet for each in scenario.placements])])

    from gambeson.ui.app.launch import open_battle

    open_battle(scenario, rules, mode, ai, seed)
