from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from gambeson.cli import flags
from gambeson.cli.output import print_json, print_text, progress_to, warn
from gambeson.errors import BadInput

DIFFERS = 1


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved battle.")],
    verify: Annotated[
        bool, Option("--verify", help="Run its commands again with no window, and name the first difference.")
    ] = False,
    film: Annotated[Path | None, Option(metavar="OUT.gif", help="Save it as a GIF, with no window.")] = None,
    rounds: Annotated[str | None, Option(metavar="A..B", help="Film only these rounds.")] = None,
    steps: Annotated[
        str | None, Option(metavar="A..B", help="Film only these steps, as the replay screen counts them.")
    ] = None,
    width: Annotated[int | None, Option(metavar="PIXELS", help="Of the film; 800 unless given.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Watch a saved battle, film it, or check that it still comes out the same."""
    if film and verify:
        raise BadInput("give --film or --verify, not both")
    for flag, value in (("--rounds", rounds), ("--steps", steps), ("--width", width)):
        if value is not None and not film:
            raise BadInput(f"{flag} goes with --film")
    if film:
        _film(file, film, rounds, steps, width, as_json)
    elif verify:
        _verify(file, as_json)
    elif as_json:
        raise BadInput("--json goes with --verify or --film")
    else:
        from gambeson.ui.app.launch import open_replay

        open_replay(Path(file))


def _film(
    file: str, path: Path, rounds: str | None, steps: str | None, width: int | None, as_json: bool
) -> None:
    from gambeson.ui.film.export import film
    from gambeson.ui.film.filming import summary

    with progress_to("Filming") as show:
        facts = film(file, path, rounds=rounds, steps=steps, width=width, progress=show)
    if as_json:
        print_json(facts)
    else:
        print_text(f"{path}: steps {facts['steps'][0]} to {facts['steps'][1]}, {summary(facts)}.")
        warn(facts["warnings"])


def _verify(file: str, as_json: bool) -> None:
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
