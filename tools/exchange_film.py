"""Films one attack under three rules, side by side, with the game's own playback.

python -m tools.exchange_film [docs/exchange.gif]
"""

import argparse
import os
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect, Surface

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.commands import Use
from gambeson.battle.view import View
from gambeson.rules.catalog import find_rule
from gambeson.rules.outcome import Result
from gambeson.ui.app.routes import open_app
from gambeson.ui.board.playback.captions import draw_captions
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import Marks, Stage
from gambeson.ui.hud.tray import DiceTray
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from tools.staging import EAST, WEST, A, B, Cast, match

DUEL: Cast = {"Aldith": ("knight", A, (3, 8), EAST), "Brand": ("knight", B, (4, 8), WEST)}
TAKES = {"classic": Result.WOUNDED, "two-rolls": Result.GLANCED, "splinter": Result.SPLINTERED}
SIZE = (368, 520)
CELL = 116
HEADING = 40
FRAME_MS = 50
BEFORE_MS, AFTER_MS = 700, 2200
SPEED = 0.85


def exchange(rule: str, result: Result, cast: Cast = DUEL) -> tuple[View, list[Frame]]:
    """A real attack: that of the first seed whose dice give the result."""
    for seed in range(500):
        battle = match(cast, rule, seed).battle()
        before = battle.view
        attacker, target = before.fighters
        frames = list(battle.watch(Use(attacker, "strike", target)))
        blow = next((frame.event.outcome for frame in frames if isinstance(frame.event, ev.Struck)), None)
        if blow and blow.result is result and not blow.critical:
            return before, frames
    raise SystemExit(f"no attack under {rule} comes to {result}")


class Booth:
    """A close view of two fighters, with their tags and the dice tray."""

    def __init__(self, title: str, view: View) -> None:
        self.title = title
        self.painter = Painter(Surface(SIZE), 1)
        self.stage = stage = Stage(view.board, SIZE)
        stage.fit(self.painter, FRect((0, 0), SIZE))
        stage.camera.fit(CELL)
        one, other = (stage.point(fighter.cell) for fighter in view.fighters.values())
        stage.camera.pan(*((SIZE[0] / 2, 262) - (one + other) / 2))
        self.playback = Playback(stage, view, lambda frame: None)
        self._tray = DiceTray()
        while stage.diorama.busy:
            self.picture()

    def picture(self) -> Surface:
        painter, stage, playback = self.painter, self.stage, self.playback
        stage.draw(painter, playback.view, playback.tableau, Marks())
        draw_stirrings(painter, stage, playback)
        stage.draw_tags(painter, playback.view, drains=playback.drains)
        draw_captions(painter, stage, playback)
        if playback.roll:
            self._tray.draw(painter, (SIZE[0] - 8, SIZE[1] - 8), playback.roll, playback.tumble)
        painter.box((0, 0, SIZE[0], HEADING), palette.BAR)
        painter.text(self.title, (SIZE[0] / 2, HEADING / 2), 19, palette.BRASS, Typeface.BOLD, CENTRE)
        painter.box(((0, 0), SIZE), None, 0, palette.BAR, 2)
        return painter.surface


def _abreast(booths: list[Booth]) -> Image.Image:
    image = Image.new("RGB", (SIZE[0] * len(booths), SIZE[1]))
    for index, booth in enumerate(booths):
        picture = Image.frombytes("RGB", SIZE, pygame.image.tobytes(booth.picture(), "RGB"))
        image.paste(picture, (SIZE[0] * index, 0))
    return image


def film(path: Path) -> None:
    takes = {rule: exchange(rule, result) for rule, result in TAKES.items()}
    booths = [Booth(find_rule(rule).name, view) for rule, (view, _) in takes.items()]
    pictures = [_abreast(booths)]
    for booth, (_, frames) in zip(booths, takes.values(), strict=True):
        booth.playback.play(frames)
    while any(booth.playback.animating for booth in booths):
        for booth in booths:
            booth.playback.update(FRAME_MS / 1000 * SPEED)
        pictures.append(_abreast(booths))

    # One palette and no dithering, so that what stands still costs nothing after the first frame.
    samples = pictures[::8]
    sheet = Image.new("RGB", (pictures[0].width, SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, SIZE[1] * index))
    colours = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=colours, dither=Image.Dither.NONE) for picture in pictures)
    durations = [BEFORE_MS, *[FRAME_MS] * (len(rest) - 1), AFTER_MS]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.exchange_film", description=__doc__.splitlines()[0]
    )
    parser.add_argument("file", nargs="?", type=Path, default=Path("docs/exchange.gif"))
    path = parser.parse_args().file
    app = open_app(SIZE)
    try:
        film(path)
    finally:
        app.close()
    print(f"{path}: {path.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    main()
