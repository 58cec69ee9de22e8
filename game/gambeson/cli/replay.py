from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from gambeson.cli import flags
from gambeson.cli.output import print_json, print_text
from gambeson.errors import BadInput

DIFFERS = 1


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved battle.")],
    verify: Annotated[
        bool, Option("--verify", help="Run its commands again with no window, and name the first difference.")
    ] = False,
    as_json: flags.Json = False,
) -> None:
    """Watch a saved battle, or check that it still comes out the same."""
    if not verify:
        if as_json:
            raise BadInput("--json goes with --verify")
        from gambeson.ui.app.launch import open_replay

        open_replay(Path(file))
        return

    from gambeson.files.saves import load
    from gambeson.lab.verify import first_difference

    saved = load(Path(file))
    difference, commands = first_difference(saved), len(saved.commands)
    if as_json:
        details = difference and difference._asdict() | {"message": str(difference)}
        print_json({"verified": not difference, "commands": commands, "difference": details})
    elif difference:
        print_text(f"{file} differs {difference}")
    else:
        print_text(f"{file}: verified. Its {commands} command{'s' * (commands != 1)} came out the same.")
    if difference:
        raise Exit(DIFFERS)
