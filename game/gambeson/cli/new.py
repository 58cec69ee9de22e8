import shlex
from typing import Annotated

from typer import Argument, Option

from gambeson.cli import flags
from gambeson.cli.output import plain, print_json

FIRST_TRY = {"map": "play {}", "fighter": "duel {} knight", "rule": "play ruin --rule {}"}


def new(
    kind: Annotated[str, Argument(metavar="map|fighter|rule", help="What to start.")],
    path: Annotated[str, Argument(metavar="PATH", help="A new file. A rule ending in .py is Python.")],
    like: Annotated[
        str | None, Option(metavar="NAME", help="Copy a worked rule, by its name or its game, such as gurps.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Write a working map, fighter sheet or house rule to start from."""
    from gambeson.files.forms import pick
    from gambeson.files.starters import write_starter

    kind = pick("kind", kind, FIRST_TRY)
    files = list(map(str, write_starter(kind, path, like)))
    if as_json:
        print_json({"kind": kind, "path": files[0], "files": files})
        return
    for file in files:
        print(f"Wrote {plain(file)}")
    name = shlex.quote(plain(files[0]))
    print(f"\nEdit it{' in Tiled' * (kind == 'map')}, then:")
    print(f"  gambeson check {name}\n  gambeson {FIRST_TRY[kind].format(name)}")
