"""What a screen says when a map, a sheet or a house rule is saved on disk."""

from collections.abc import Callable

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.files.reloading import Reloader, differ
from gambeson.rules.rule import Rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.paint.painter import LEADING
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App

WIDTH = 650
MOST_LINES = 5


class Note(Widget):
    def __init__(self, app: App, title: str, text: str, colour: str, at: tuple[float, float]) -> None:
        """`at` is the middle of its top."""
        lines = len(app.painter.wrap(text, WIDTH - 36, 13)[:MOST_LINES])
        super().__init__(title, FRect(0, 0, WIDTH, 44 + lines * 13 * LEADING).move_to(midtop=at))
        self.text, self._colour = text, colour

    def draw(self, painter: Painter, attention: Attention) -> None:
        left, top = self.rect.left + 18, self.rect.top
        painter.panel(self.rect, opacity=1)
        painter.box(self.rect, None, 6, self._colour)
        painter.text(self.label, (left, top + 21), 15, self._colour, Typeface.BOLD)
        painter.paragraph(self.text, (left, top + 43), WIDTH - 36, 13, most_lines=MOST_LINES)


class Reloads:
    def __init__(self, app: App, scenario: Scenario, rules: tuple[Rule, Rule]) -> None:
        self._app = app
        self.reloader = Reloader(scenario, rules)
        self.outdated = False  # the map or a sheet has changed, and the screen has yet to follow
        self.other_error = ""  # of files that the screen watches for itself
        self._closed = False  # until the next save

    @property
    def state(self) -> tuple[str, bool, bool]:
        return self.reloader.error or self.other_error, self.outdated, self._closed

    def poll(self, rules: tuple[Rule, Rule]) -> tuple[Rule, Rule] | None:
        """The rules to change to, if a save has changed those in force."""
        before = self.reloader.scenario
        if not self.reloader.poll(self._app.now, rules):
            return None
        self._closed = False
        self.outdated |= differ(before, self.reloader.scenario)
        return self.reloader.rules if self.reloader.rules != rules else None

    def widgets(self, at: tuple[float, float], restart: Callable[[], object] | None = None) -> list[Widget]:
        """Without a way to `restart` there is no battle under the note, and so no need to close it."""
        app, (error, outdated, closed) = self._app, self.state
        if closed or not (error or (outdated and restart)):
            return []
        if error:
            note = Note(app, "That save cannot be used, so the last good one is kept", error, palette.BAD, at)
        else:
            note = Note(
                app, "The map or a sheet has changed", "This battle goes on as it began.", palette.BRASS, at
            )
        if not restart:
            return [note]
        corner = FRect(note.rect.right - 36, note.rect.top + 6, 28, 28)
        close = Button("Close the note", self._close, corner, style=ButtonStyle.ICON, icon=Icon.CLOSE)
        place = FRect(0, 0, 170, 36).move_to(midright=(corner.left - 10, note.rect.centery))
        offer = Button("Restart with it", restart, place, key=app.keys.label(Input.RELOAD))
        offer.tooltip = "This battle stays under Saved battles."
        return [note, close] if error else [note, offer, close]

    def _close(self) -> None:
        self._closed = True
