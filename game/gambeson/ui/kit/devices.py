"""Opening the window and the sound device, either of which may be missing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from gambeson.errors import BadInput
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon, Painter

USUAL_WINDOW = (1600, 900)
SMALLEST_WINDOW = (1280, 720)  # in pixels
DESKTOP_SHARE = 0.92  # leaves room for a title bar and a task bar
SOUND_RATE = 32_000  # samples a second
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = (
    "there is no display to open a window on. These commands need none: "
    "gambeson rules, maps, fighters, odds, sim, check and render"
)


def open_window(
    size: tuple[int, int] | None = None, wish: tuple[int, int] | None = None, full_screen: bool = False
) -> pygame.Window:
    """Of exactly `size`, or else as near to `wish` as the desktop allows. Both are in points."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Windows then counts in points, as macOS does
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or it hides an input method's list of candidates
    try:
        with _hushed():
            pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"{NO_DISPLAY} ({error})") from error
    # With no display SDL quietly draws to nowhere, which is only wanted when it was asked for.
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise BadInput(NO_DISPLAY)
    if driver == "x11":
        # X takes finished pixels as they are; loading OpenGL only to copy them slows the start.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    first_size = size or fitting_size(pygame.display.get_desktop_sizes()[0], wish)
    window = pygame.Window("Gambeson", first_size, resizable=True, hidden=True, allow_high_dpi=True)
    window.get_surface()  # may make SDL replace the window, which should not be seen
    smallest = _in_points(SMALLEST_WINDOW, window)
    size = size or fitting_size(_desktops(window)[0], wish, smallest)
    window.minimum_size = (min(smallest[0], size[0]), min(smallest[1], size[1]))
    if size != first_size:  # only a window can tell how its display is scaled
        window.size, window.position = size, pygame.WINDOWPOS_CENTERED
    window.set_icon(emblem())
    window.show()
    if full_screen:
        set_full_screen(window, True)
    pygame.key.set_repeat(320, 55)
    pygame.key.stop_text_input()  # or an input method would swallow the hotkeys
    return window


def density(window: pygame.Window) -> float:
    """Pixels to a point: 2 on a display that is scaled to 200%."""
    return window.get_surface().width / window.size[0]


def _in_points(pixels: tuple[int, int], window: pygame.Window) -> tuple[int, int]:
    return round(pixels[0] / density(window)), round(pixels[1] / density(window))


def _desktops(window: pygame.Window) -> list[tuple[int, int]]:
    """In points. On Windows alone, SDL gives them in pixels."""
    sizes = pygame.display.get_desktop_sizes()
    return [_in_points(size, window) for size in sizes] if pygame.display.get_driver() == "windows" else sizes


def fitting_size(
    desktop: tuple[int, int], wish: tuple[int, int] | None = None, least: tuple[int, int] = SMALLEST_WINDOW
) -> tuple[int, int]:
    """The window wished for or the usual one, or as much of it as this desktop has room for."""
    share = 1 if wish else DESKTOP_SHARE
    width, height = (
        max(min(wanted, round(room * share)), min(smallest, room))
        for wanted, smallest, room in zip(wish or USUAL_WINDOW, least, desktop, strict=True)
    )
    return width, height


def fills_desktop(window: pygame.Window) -> bool:
    return window.size in _desktops(window)


def set_full_screen(window: pygame.Window, full_screen: bool) -> None:
    with suppress(pygame.error):
        if full_screen:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()


def open_sound() -> bool:
    """Whether there is anything to play sound on."""
    with _hushed(), suppress(pygame.error, NotImplementedError):
        # In the files' own format, so that loading one is only a copy. SDL converts as it plays.
        pygame.mixer.init(SOUND_RATE, channels=1, allowedchanges=0)
        return True
    return False


def emblem(side: int = 64) -> pygame.Surface:
    """The icon of the window, and of the packaged program."""
    painter = Painter(pygame.Surface((side, side), pygame.SRCALPHA), side / 64)
    painter.box((0, 0, 64, 64), palette.PANEL, 12)
    painter.icon(Icon.GUARD, (32, 32), palette.BRASS, 50)
    return painter.surface


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and Wayland complain straight to the process's standard error, past Python's."""
    if sys.stderr is None:
        yield
        return
    sys.stderr.flush()
    standard_error, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
