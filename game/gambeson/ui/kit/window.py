"""The window, its stack of scenes and the loop that drives them."""

import gc
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from statistics import median_high
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, FRect, Surface, Vector2

from gambeson.errors import BadInput
from gambeson.files.preferences import Preferences, PreferencesFile
from gambeson.ui.kit import devices
from gambeson.ui.kit.events import InputEvent, PointerEvent, Press, is_left_press
from gambeson.ui.kit.input_reader import InputReader
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.paint.dimming import out_of_focus
from gambeson.ui.kit.remapping import bindings_from, respelt
from gambeson.ui.kit.routes import Routes
from gambeson.ui.kit.scaling import SMALLEST_VIEW, scale_for
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.sound import Sounds

if TYPE_CHECKING:
    from gambeson.match.autosave import Autosaver
    from gambeson.rules.options import Setting

SAVE_DELAY = 0.5  # seconds; dragging a slider or the window's edge writes the file once
FRAME_RATE = 60
LONGEST_STEP = 0.1  # seconds; a stall must not skip an animation
LATE = 1.25  # times as long as the usual frame, which depends on the machine and the board
LOOK_AHEAD = 0.0015  # seconds
# A full collection of garbage takes several frames, so it waits for spare time, or else until there have
# been many lesser ones, as in a battle that is only watched.
COLLECTIONS = (700, 10, 400)
SWEEP_AFTER = 10  # lesser collections

NOWHERE = (-10_000, -10_000)

_WIPING_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self,
        routes: Callable[["App"], Routes],
        size: tuple[int, int] | None = None,
        file: PreferencesFile | None = None,
    ) -> None:
        """Without a `file`, the preferences start as usual and are not kept."""
        self.preferences = wanted = file.load(respelt) if file else Preferences()
        self.window = devices.open_window(size, wanted.window_size, wanted.full_screen)
        self.keys = Keymap(bindings_from(wanted.keys))
        self.input = InputReader(self.keys)
        self.input.pads.start()
        self.routes = routes(self)
        self.sounds = Sounds()
        self.sounds.set_volumes(wanted.volume, wanted.ambience)
        self.scenes: list[Scene] = []
        self.running = True
        self.now = 0.0  # seconds of game time
        self.mouse: tuple[int, int] = NOWHERE  # in pixels
        self.by_keyboard = False  # whether the latest input was a key or a gamepad's button
        self.rule_settings: dict[str, dict[str, Setting]] = {}  # the latest chosen, by rule id
        self.dropped_maps: list[Path] = []  # which set-up offers until the game is closed
        self.size = self.window.get_surface().size
        self.scale = scale_for(self.size, wanted.ui_scale, density=devices.density(self.window))
        self._points = self.window.size  # the size as the desktop counts it, which is what is remembered
        self.autosaver: Autosaver | None = None  # without one, battles are not saved unasked
        self._file = file
        self._save_at: float | None = None
        self._stale = True
        self._started = inf  # when the `tick` in hand began
        self._lately = deque([0.0], maxlen=FRAME_RATE)  # seconds that the latest frames took
        self._swept = False
        self._behind: Surface | None = None
        self._last_clicked: Scene | None = None

    @property
    def view(self) -> FRect:
        """The window in design units."""
        return FRect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    @property
    def pointer(self) -> Vector2:
        """The mouse in design units."""
        return Vector2(self.mouse) / self.scale

    @property
    def painter(self) -> Painter:
        return Painter(self.window.get_surface(), self.scale)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def late(self) -> bool:
        """Whether this frame has taken so long that whatever can wait should be left to the next."""
        return time.perf_counter() - self._started > LATE * median_high(self._lately)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.controls.rest()
        self.scenes.append(scene)
        self._restack()
        self._follow_window(but=scene)
        scene.layout()

    def pop(self) -> None:
        scene = self.scenes.pop()
        scene.controls.focus(None)  # ends any typing
        scene.close()
        self._restack()

    def show(self, scene: Scene) -> None:
        """Replaces every open scene with this one."""
        while self.scenes:
            self.pop()
        self._hold(scene.saves_to)
        self._swept = False
        self.push(scene)
        if gc.get_threshold() != COLLECTIONS:  # the first screen: all that was imported for it is in use
            gc.freeze()
            gc.set_threshold(*COLLECTIONS)

    def prefer(self, **changes: Any) -> None:
        """Changes some of the preferences."""
        before, now = self.preferences, replace(self.preferences, **changes)
        self.preferences, self._save_at = now, self.now + SAVE_DELAY
        self.sounds.set_volumes(now.volume, now.ambience)
        if now.full_screen != before.full_screen:
            devices.set_full_screen(self.window, now.full_screen)
        if (now.keys, now.full_screen) != (before.keys, before.full_screen):
            self.keys.bindings = bindings_from(now.keys)
            self._lay_out()

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self.pop()
        self._hold(None)
        self._save_preferences()
        self.sounds.close()
        self.window.destroy()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running and self.scenes:
            # This idles more cheaply than pygame's `event.wait`, which wakes every millisecond.
            self.tick(min(clock.tick(FRAME_RATE) / 1000, LONGEST_STEP))

    def tick(self, dt: float) -> bool:
        """A `step`, and a use for the time that it leaves. True if it drew a frame."""
        self._started = time.perf_counter()
        drew = self.step(dt)
        if self.scenes and not drew:
            self.use_spare_time()
        elif self.scenes:
            self._lately.append(time.perf_counter() - self._started)
            if not self.late:
                with suppress(BadInput):
                    self.scene.look_ahead(LOOK_AHEAD)
        self._started = inf
        return drew

    def use_spare_time(self) -> bool:
        """True if there was nothing to do."""
        if not self._swept:
            # Setting aside what a screen begins with shortens the collector's later walks.
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._swept = True
            return False
        if gc.get_count()[2] >= SWEEP_AFTER:
            gc.collect()
            return False
        with suppress(BadInput):  # reported when what was being prepared is wanted
            return self.scene.prepare()
        return False

    def step(self, dt: float, draw: bool = True) -> bool:
        """One turn of the loop: input, time and, if anything changed, a frame. True if it drew one."""
        self.now += dt
        self._follow_window()
        for event in pygame.event.get():
            with self._reporting_faults():
                self._receive(event)
        for press in self.input.pads.repeats(dt):
            with self._reporting_faults():
                self.dispatch(press)
        if not self.scenes:
            return False
        self._keep_house()
        with self._reporting_faults():
            was_animating = self.scene.animating
            self.scene.controls.update(dt)
            self.scene.update(dt)
            self._stale |= was_animating or self.scene.animating
        if not (self._stale and draw):
            return False
        self._follow_window()
        self._stale = False
        with self._reporting_faults():
            self._draw()
        return True

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        """What is wrong with a user's file must not cost them the battle in progress."""
        try:
            yield
        except BadInput as error:
            if not self.scenes:
                raise
            self.routes.report_fault(error)

    def _hold(self, path: Path | None) -> None:
        if self.autosaver and not (path and self.autosaver.hold.take(path)):
            self.autosaver.hold.release()

    def _restack(self) -> None:
        self._behind = None
        self._stale = True

    def _keep_house(self) -> None:
        self.sounds.set_outdoors(any(scene.outdoors for scene in self.scenes))
        if self._save_at is not None and self.now >= self._save_at:
            self._save_preferences()
        if self._file and self._file.complaints:
            self.routes.notify("About your settings", self._file.complaints.pop(0))
        if self.autosaver and (trouble := self.autosaver.complaint()):
            text = f"{trouble}\n\nYou can play on. Saving resumes by itself once it can."
            self.routes.notify("This battle is not being saved", text)

    def _save_preferences(self) -> None:
        if self._file and self._save_at is not None:
            self._file.save(self.preferences)
        self._save_at = None

    def _follow_window(self, but: Scene | None = None) -> None:
        size, points = self.window.get_surface().size, self.window.size
        self.input.density = devices.density(self.window)
        smallest = max((scene.smallest_view for scene in self.scenes), default=SMALLEST_VIEW)
        scale = scale_for(size, self.preferences.ui_scale, smallest, self.input.density)
        # A window as large as the desktop is on its way out of full screen.
        resized = points != self._points and not self.preferences.full_screen
        if resized and not devices.fills_desktop(self.window):
            self.prefer(window_size=points)
        self._points = points
        if (size, scale) != (self.size, self.scale):
            self.size, self.scale = size, scale
            self._lay_out(but)

    def _lay_out(self, but: Scene | None = None) -> None:
        for scene in tuple(self.scenes):
            if scene is not but:
                with self._reporting_faults():
                    scene.layout()
        self._restack()

    def _receive(self, event: Event) -> None:
        if done := self.input.read(event):
            self.dispatch(done)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self.keys.on_pad:
            self._show_hints(self.input.pads.hints)
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse, self._stale = NOWHERE, True
        elif event.type in _WIPING_EVENTS:
            self._stale = True
        elif event.type == pygame.DROPFILE and self.scenes:
            self._stale = True
            self.routes.take_dropped(Path(event.file))

    def dispatch(self, event: InputEvent) -> None:
        """Hands the top scene what the player did, on whatever device."""
        self._stale = True
        if isinstance(event, PointerEvent):
            self.mouse, self.by_keyboard = event.pos, False
        elif isinstance(event, Press):
            self.by_keyboard = True
        by_pad = isinstance(event, Press) and event.by_pad
        if by_pad:
            self.mouse = NOWHERE  # or a forgotten mouse would keep its tooltip up
        self._show_hints(self.input.pads.hints if by_pad else None)
        if self.scenes and not self._serves_any_scene(event) and not self._strays(event):
            self.scene.handle(event)

    def _show_hints(self, pad_hints: dict[Input, str] | None) -> None:
        if pad_hints != self.keys.pad_hints:
            self.keys.pad_hints = pad_hints
            self._lay_out()

    def _serves_any_scene(self, event: InputEvent) -> bool:
        """Acts on the keys that do the same everywhere."""
        controls = self.scene.controls
        # A menu keeps the keys that work it, whatever they have been remapped to.
        meaning = event.menu_action if controls.keyboard else event.action
        action = None if controls.claims(event) else meaning
        if action is Input.FULL_SCREEN:
            self.prefer(full_screen=not self.preferences.full_screen)
            return True
        return controls.tour.handle(event, action) or controls.browse(event)

    def _strays(self, event: InputEvent) -> bool:
        """Whether this is the second half of a double click whose first half changed the scene."""
        if not is_left_press(event):
            return False
        changed, self._last_clicked = self._last_clicked is not self.scene, self.scene
        return changed and is_left_press(event, clicks=2)

    def _draw(self) -> None:
        painter = self.painter
        if self.scene.overlay:
            self._behind = self._behind or self._dimmed_scene(painter)
            painter.surface.blit(self._behind)
        self.scene.draw(painter)
        self.scene.controls.draw_tooltip(painter)
        self.window.flip()

    def _dimmed_scene(self, painter: Painter) -> Surface:
        """The topmost whole screen, out of focus."""
        painter.backdrop()
        if below := [scene for scene in self.scenes if not scene.overlay]:
            with suppress(BadInput):  # the overlay may be the notice that says so
                below[-1].draw(painter)
        return out_of_focus(painter.surface, self.view.size)
