import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.output import print_json, warn
from gambeson.errors import BadInput

SMALLEST, LARGEST = 64, 8192


def render(
    name: flags.Map,
    file: Annotated[Path, Argument(metavar="FILE.png", help="Where to save the picture.")],
    size: Annotated[str, Option(metavar="WIDTHxHEIGHT", help="In pixels.")] = "1600x900",
    squad_a: flags.SquadA = None,
    squad_b: flags.SquadB = None,
    walls: flags.Walls = None,
    as_json: flags.Json = False,
) -> None:
    """Draw a map's opening position, with no window."""
    from gambeson.files.maps import load_map, with_squads

    width, height = _pixels(size)
    scenario = with_squads(load_map(name, walls), flags.squad(squad_a), flags.squad(squad_b))

    from gambeson.ui.app import launch

    launch.render(scenario, file, (width, height))
    warn(scenario.warnings)
    if as_json:
        print_json({"path": str(file), "width": width, "height": height})


def _pixels(size: str) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", size.strip().lower())
    if not sides or not all(SMALLEST <= int(side) <= LARGEST for side in sides.groups()):
        raise BadInput(f"--size is like 1600x900, each side from {SMALLEST} to {LARGEST}, not {size!r}")
    return int(sides[1]), int(sides[2])
