"""Pictures of every screen, and of the battle under every rule, to be looked over after a change.

It prints each screen's layout faults: cut text, and widgets that overlap or leave the view.

python -m tools.gallery FOLDER [--only PATTERN] [--size WxH] [--scale 1.5]
python -m tools.gallery --showpiece docs/battle.png
"""

import argparse
import os
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import pygame

from gambeson.ui.app.routes import open_app
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.window import App
from tools.battle_shots import showpiece
from tools.shots import SHOTS
from tools.staging import Shot, settle

Size = tuple[int, int]

SIZES = ((1280, 720), (1920, 1080))
SHOWPIECE_SIZE = (1600, 900)
COLUMNS, ROWS = 2, 2  # of a contact sheet
THUMB, CAPTION = (960, 540), 26


def take(app: App, shot: Shot, path: Path) -> pygame.Surface:
    app.by_keyboard = False
    shot(app)
    settle(app)
    for _ in range(2):  # panels make room for each other once they know their size
        app.redraw()
        app.step(0)
    image = app.window.get_surface()
    pygame.image.save(image, path)
    for fault in layout_faults(app.scenes[-1].controls.widgets, app.painter, app.view):
        print(f"{path.parent.name}/{path.stem}: {fault}")
    return pygame.transform.smoothscale(image, THUMB)


def contact_sheet(thumbs: Iterable[tuple[str, pygame.Surface]]) -> pygame.Surface:
    painter = Painter(pygame.Surface((COLUMNS * THUMB[0], ROWS * (THUMB[1] + CAPTION))), 1)
    for index, (name, thumb) in enumerate(thumbs):
        row, column = divmod(index, COLUMNS)
        left, top = column * THUMB[0], row * (THUMB[1] + CAPTION)
        painter.text(name, (left + 8, top + CAPTION / 2), 16, palette.BRASS)
        painter.image(thumb, (left, top + CAPTION))
    return painter.surface


def render(folder: Path, names: list[str], size: Size, scale: float = 1) -> None:
    folder = folder / ("{}x{}".format(*size) + f"-{scale * 100:.0f}" * (scale != 1))
    folder.mkdir(parents=True, exist_ok=True)
    app = open_app(size)
    # Not through `prefer`, which would write it to the settings file.
    app.preferences = replace(app.preferences, ui_scale=scale)
    try:
        for number, first in enumerate(range(0, len(names), COLUMNS * ROWS), 1):
            batch = names[first : first + COLUMNS * ROWS]
            thumbs = [(name, take(app, SHOTS[name], folder / f"{name}.png")) for name in batch]
            pygame.image.save(contact_sheet(thumbs), folder / f"sheet-{number:02}.png")
    finally:
        app.close()


def _size(text: str) -> Size:
    width, height = map(int, text.split("x"))
    return width, height


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, help="gets a folder of PNGs for each window size")
    parser.add_argument("--only", action="append", metavar="PATTERN", help="such as 'rule-*' or result")
    parser.add_argument("--size", action="append", type=_size, metavar="WxH")
    parser.add_argument("--scale", type=float, default=1, help="the interface size, such as 1.5")
    parser.add_argument("--showpiece", type=Path, metavar="FILE", help="write the README's picture")
    asked = parser.parse_args(arguments)
    names = [name for name in SHOTS if any(fnmatch(name, pattern) for pattern in asked.only or "*")]
    if not (asked.folder or asked.showpiece):
        parser.error("give a folder, or --showpiece")
    if not names:
        parser.error(f"no picture has such a name; there are {', '.join(SHOTS)}")
    if asked.folder:
        for size in asked.size or SIZES:
            render(asked.folder, names, size, asked.scale)
    if asked.showpiece:
        app = open_app(SHOWPIECE_SIZE)
        take(app, showpiece, asked.showpiece)
        app.close()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    main()
