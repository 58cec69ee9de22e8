"""What the app asks of a screen."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gambeson.errors import BadInput
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.scaling import SMALLEST_VIEW
from gambeson.ui.kit.widgets.controls import Controls

if TYPE_CHECKING:
    from gambeson.ui.kit.window import App


class Remedy(NamedTuple):
    """A way on from a fault: a button on the notice that reports it."""

    label: str
    carry_out: Callable[[], object]


class Scene:
    """One screen. Only the top scene gets events and time; an overlay shows the one below it, dimmed."""

    overlay = False
    takes_files = False  # whether a dropped file goes to `take_file`
    smallest_view = SMALLEST_VIEW

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(app)

    @property
    def animating(self) -> bool:
        """True while every frame differs. Otherwise the scene is drawn only after input or `app.redraw()`."""
        return False

    @property
    def outdoors(self) -> bool:
        """Whether the ambience plays while this scene is open."""
        return False

    @property
    def saves_to(self) -> Path | None:
        """The file that no other window may write while this scene is shown."""
        return None

    def layout(self) -> None:
        """Places things within `app.view`: called on opening, and whenever the window changes size."""

    def handle(self, event: InputEvent) -> None:
        self.controls.handle(event)

    def take_file(self, path: Path) -> None:
        """A file that is not a saved battle was dropped on the window."""

    def update(self, dt: float) -> None:
        """Called on every turn of the loop, animating or not."""

    def prepare(self) -> bool:
        """Called on a turn with no frame to draw: a few milliseconds for later needs. True if it has none."""
        return True

    def look_ahead(self, seconds: float) -> bool:
        """Called after a frame that was quickly drawn, to work on the next ones. True if it has no need."""
        return True

    def draw(self, painter: Painter) -> None:
        self.controls.draw(painter)

    def remedies(self, error: BadInput) -> list[Remedy]:
        """Called when the scene has raised, as under a faulty house rule: what to offer the player."""
        return []

    def unsaved(self) -> bool:
        """Whether closing it now would lose the player's work."""
        return False

    def close(self) -> None:
        """Called once, when the scene leaves the stack."""
