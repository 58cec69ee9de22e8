"""The arena's bottom bar: playing, stepping, the seed and the camera."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gambeson.files.preferences import SPEEDS
from gambeson.ui.board.playback.camera_input import CAMERA_BUTTONS
from gambeson.ui.board.playback.speed import speed_label
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    column,
    row,
    space,
)
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.window import App

if TYPE_CHECKING:
    from gambeson.ui.screens.arena.scene import ArenaScene

ONE_LINE = 1280  # the narrowest view that has it all in a line
_SPEEDS = [Option(each, speed_label(each)) for each in SPEEDS]


class SeedEntry(NumberEntry):
    def __init__(self, app: App, on_enter: Callable[[], object]) -> None:
        super().__init__(
            app, "Seed", "any", "Every pane starts from this seed. Type another and press Enter."
        )
        self.on_enter = on_enter

    def finish(self) -> bool:
        self.on_enter()
        return True


def transport(arena: "ArenaScene") -> tuple[Button, Node]:
    """The button that plays and pauses, and the whole bar."""
    app, key = arena.app, arena.app.keys.label
    label, icon = ("Play", Icon.NEXT) if arena.paused else ("Pause", Icon.END_TURN)
    play = Button(label, arena.toggle_pause, style=ButtonStyle.PRIMARY, icon=icon).sized(104)
    hint = "Plays each pane to the end of its next attack."
    step = Button("Step", arena.step, key=key(Input.NEXT_FIGHTER), tooltip=hint)
    now = min(SPEEDS, key=lambda each: (each != app.preferences.speed, abs(each - 1)))
    speed = ChoiceRow("Speed", _SPEEDS, now, lambda each: app.prefer(speed=each)).sized(46 * len(SPEEDS))
    hint = "Takes a new seed whenever every pane has finished, to build up the tally."
    runs = row(
        Caps("Seed"),
        arena.seed_entry.sized(100),
        Button("Run again", arena.run_again, icon=Icon.UNDO, tooltip="From the seed on show."),
        Button("New seed", arena.reseed, icon=Icon.DIE),
        Button("Keep going", arena.toggle_rolling, selected=arena.rolling, tooltip=hint),
    )
    hint = "Saves every pane’s run so far as one GIF, side by side."
    film = Button("Film all", lambda: arena.film(arena.panes), tooltip=hint)
    views = [
        # In a menu, Home has another use.
        Button(
            name,
            partial(arena.move_camera, action),
            style=ButtonStyle.ICON,
            icon=sign,
            key=key(action) * (action is not Input.FIT),
        )
        for action, (name, sign) in CAMERA_BUTTONS.items()
    ]
    playing, camera = row(play, step, speed), row(space(), *views, gap=0).grow()
    if app.view.width < ONE_LINE:
        return play, column(row(playing, camera), row(runs, space(), film), gap=4)
    return play, row(playing, runs, film, camera, gap=12)
