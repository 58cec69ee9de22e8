"""The arena's bottom bar: playing, stepping, the seed and the camera."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from gambeson.files.preferences import SPEEDS
from gambeson.ui.board.playback.camera_input import CAMERA_BUTTONS
from gambeson.ui.board.playback.speed import speed_label
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Widget
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.window import App

if TYPE_CHECKING:
    from gambeson.ui.screens.arena.scene import ArenaScene

FOOT_HEIGHT = 60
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


def transport(arena: "ArenaScene") -> list[Widget]:
    app, view = arena.app, arena.app.view
    place = FRect(12, view.bottom - FOOT_HEIGHT + 10, 0, 38)

    def room(width: float, gap: float = 8) -> FRect:
        taken = place.move_to(width=width)
        place.left += width + gap
        return taken

    label, icon = ("Play", Icon.NEXT) if arena.paused else ("Pause", Icon.END_TURN)
    step = Button("Step", arena.step, key=app.keys.label(Input.NEXT_FIGHTER))
    step.tooltip = "Plays each pane to the end of its next attack."
    play = Button(label, arena.toggle_pause, room(120), style=ButtonStyle.PRIMARY, icon=icon)
    step.rect = room(100)
    now = min(SPEEDS, key=lambda each: (each != app.preferences.speed, abs(each - 1)))
    speed = ChoiceRow("Speed", _SPEEDS, now, lambda each: app.prefer(speed=each), room(50 * len(SPEEDS), 76))
    arena.seed_entry.place(room(104))
    runs = [
        Button("Run again", arena.run_again, room(132), icon=Icon.UNDO, tooltip="From the seed on show."),
        Button("New seed", arena.reseed, room(132), icon=Icon.DIE),
        Button(
            "Keep going",
            arena.toggle_rolling,
            room(132),
            selected=arena.rolling,
            tooltip="Takes a new seed whenever every pane has finished, to build up the tally.",
        ),
    ]
    place.left = view.right - 12 - 40 * len(CAMERA_BUTTONS)
    views = [
        Button(
            name,
            partial(arena.move_camera, action),
            room(38, 2),
            style=ButtonStyle.ICON,
            icon=sign,
            key=app.keys.label(action) * (action is not Input.FIT),  # in a menu, Home has another use
        )
        for action, (name, sign) in CAMERA_BUTTONS.items()
    ]
    return [play, step, speed, arena.seed_entry, *runs, *views]
