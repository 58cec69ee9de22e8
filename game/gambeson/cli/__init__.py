"""The `gambeson` command. Each subcommand is one module, which imports what it needs only when it runs."""

import atexit
import errno
import gc
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from gambeson.cli import (
    check,
    compare,
    duel,
    fighters,
    importing,
    maps,
    new,
    odds,
    play,
    render,
    replay,
    rules,
    sim,
    solve,
)
from gambeson.cli.output import CUT_SHORT, complain
from gambeson.cli.streams import guarded_streams
from gambeson.errors import BadInput

BAD_INPUT = 2
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the latter
NEW_OBJECTS = 50_000  # between searches for garbage. Python's 700 wastes a tenth of a run on full caches


class _OnceEach(TyperCommand):
    """Refuses a second value for a flag that takes one, where the parser would keep the last in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for flag, times in Counter(given).items():
            if times > 1 and not (flag.multiple or getattr(flag, "is_flag", False)):
                raise BadInput(f"{flag.opts[0]} is given {times} times, and takes one value")
        return super().parse_args(ctx, args)


app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    rules.rules,
    maps.maps,
    fighters.fighters,
    odds.odds,
    duel.duel,
    sim.sim,
    compare.compare,
    solve.solve,
    new.new,
    check.check,
    replay.replay,
    render.render,
):
    app.command(cls=_OnceEach)(command)
app.command("import", cls=_OnceEach)(importing.import_)


@app.callback(invoke_without_command=True)
def title(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A tactical skirmish under many rules for what armor does. With no command, opens the title screen."""
    if version:
        from importlib import metadata

        print(f"gambeson {metadata.version('gambeson')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        gc.set_threshold(0)  # until the title is up, or a tenth of the wait goes on looking for garbage
        from gambeson.ui.app.launch import open_title

        open_title()


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(NEW_OBJECTS)
    atexit.register(gc.freeze)  # or Python takes up to a second to sift the caches on its way out
    with guarded_streams() as out:
        status: int | str | None = 0
        try:
            app(arguments, prog_name="gambeson")
        except SystemExit as end:
            status = end.code
        except BadInput as error:
            complain(error)
            status = BAD_INPUT
        out.flush()
        if out.failure and out.failure.errno in CLOSED_PIPE:  # the reader, such as `head`, has had enough
            status = status or CUT_SHORT
        elif out.failure:
            complain(f"standard output cannot be written: {out.failure.strerror}")
            status = BAD_INPUT
    sys.exit(status)
