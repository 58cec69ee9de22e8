import os
import shlex
from typing import Annotated

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.output import plain, print_json
from gambeson.errors import BadInput

FIRST_TRY = {"map": "play {}", "fighter": "duel {} knight", "rule": "play ruin --rule {}"}


def new(
    kind: Annotated[str, Argument(metavar="map|fighter|rule", help="What to start.")],
    path: Annotated[str, Argument(metavar="PATH", help="A new file. A rule ending in .py is Python.")],
    like: Annotated[
        str | None, Option(metavar="NAME", help="Copy a worked rule, by its name or its game, such as gurps.")
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="Generate the map. The same seed gives the same map.")
    ] = None,
    country: Annotated[
        str | None, Option(metavar="NAME", help="With --seed: the kind of country, such as marsh.")
    ] = None,
    goal: Annotated[
        str | None, Option(metavar="NAME", help="With --seed: defeat, hold, reach, slay or survive.")
    ] = None,
    mirrored: Annotated[bool, Option("--mirrored", help="With --seed: the same for both sides.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Write a working map, fighter sheet or house rule to start from."""
    from gambeson.files.forms import pick
    from gambeson.files.starters import write_starter

    kind = pick("kind", kind, FIRST_TRY)
    if seed is not None and kind != "map":
        raise BadInput(f"--seed generates a map, so it does not go with a new {kind}")
    if seed is None and (country is not None or goal is not None or mirrored):
        raise BadInput("--country, --goal and --mirrored are for a generated map, so give --seed too")
    drawn = None if seed is None else _generated(seed, country, goal, mirrored)
    files = list(map(str, write_starter(kind, path, like, drawn)))
    if as_json:
        print_json({"kind": kind, "path": files[0], "files": files})
        return
    for file in files:
        print(f"Wrote {plain(file)}")
    # Windows' command prompt takes single quotes for part of the name.
    name = f'"{plain(files[0])}"' if os.name == "nt" else shlex.quote(plain(files[0]))
    print(f"\nEdit it{' in Tiled' * (kind == 'map')}, then:")
    print(f"  gambeson check {name}\n  gambeson {FIRST_TRY[kind].format(name)}")


def _generated(seed: int, country: str | None, goal: str | None, mirrored: bool) -> bytes:
    from gambeson.battle.scenario import Goal
    from gambeson.files.forms import pick
    from gambeson.files.map_writer import as_tmx
    from gambeson.files.starters import TILESET
    from gambeson.landscape import COUNTRIES, generate

    country = None if country is None else pick("country", country, COUNTRIES)
    wanted = None if goal is None else Goal(pick("goal", goal, [each.value for each in Goal]))
    return as_tmx(generate(seed, country, wanted, mirrored), TILESET)
