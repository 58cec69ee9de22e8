"""Making a film of one battle, or of several side by side, a little at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.outputs import FILM, require_replaceable, signed_gif
from gambeson.ui.film.gif import Gif, common_colours
from gambeson.ui.film.pane import FilmPane
from gambeson.ui.film.take import Take
from gambeson.ui.kit.spare_time import Chores

WIDTH, HEIGHT = 800, 500
NARROWEST, WIDEST = 400, 1600
NARROWEST_PANE = 320
FRAME_MS, BEFORE_MS, AFTER_MS = 60, 700, 2500
HEAVY = 10_000_000  # bytes
TOO_HEAVY = f"A film of over {HEAVY // 10**6} MB is slow to load on a web page. A shorter stretch is lighter."
SAMPLES = 24  # pictures from which the colours are chosen


class Filming:
    """Raises BadInput at once if it cannot be made. Nothing is written until the last of its `chores`."""

    def __init__(self, takes: Sequence[Take], path: Path, width: int | None = None) -> None:
        if not any(take.steps for take in takes):
            raise BadInput("Nothing has happened yet.")
        natural = max(WIDTH, NARROWEST_PANE * len(takes))
        if width is not None and not (isinstance(width, int) and NARROWEST <= width <= WIDEST):
            raise BadInput(f"--width is from {NARROWEST} to {WIDEST} pixels, not {width!r}")
        if path.suffix.lower() != ".gif":
            raise BadInput(f"{path}: the film's name must end in .gif")
        require_replaceable(path, FILM)
        self.path = path
        self.done, self.total = 0, 0  # pictures; the total is known once the first few chores are done
        self.facts: dict[str, Any] = {}  # of the finished file
        scale = (width or natural) / natural
        self._pixels = (width or natural) // len(takes), round(HEIGHT * scale)
        self._panes = [FilmPane(take, self._pixels, scale) for take in takes]
        self.chores: Chores = self._work()

    def close(self) -> None:
        for pane in self._panes:
            pane.close()

    def _work(self) -> Chores:
        """It is played three times: to count the pictures, to choose the colours, and to be filmed."""
        for pane in self._panes:
            yield from pane.planning()
        count = 0
        for _ in self._playing():
            yield (count := count + 1)
        sampled = range(0, count, count // SAMPLES + 1)
        self.total, samples = count + len(sampled), []
        for index in self._playing():
            if index in sampled:
                yield from self._readying()
                samples.append(self._picture().resize((WIDTH // 3, HEIGHT // 3), Image.Resampling.NEAREST))
                self.done += 1
            yield None
        gif = Gif(common_colours(samples))
        for index in self._playing():
            yield from self._readying()
            gif.add(picture := self._picture(), FRAME_MS if index else BEFORE_MS)
            self.done += 1
            yield None
        gif.hold(AFTER_MS)
        content = signed_gif(gif.finish())
        require_replaceable(self.path, FILM)  # again, as time has passed
        write_atomically(self.path, content)
        self.facts = {
            "path": str(self.path),
            "width": picture.width,
            "height": picture.height,
            "frames": gif.frames,
            "seconds": gif.milliseconds / 1000,
            "bytes": len(content),
            "warnings": [TOO_HEAVY] if len(content) > HEAVY else [],
        }

    def _playing(self) -> Iterator[int]:
        """From the start, stopping at each picture's moment."""
        for pane in self._panes:
            pane.rewind()
        yield (index := 0)
        while not all(pane.finished for pane in self._panes):
            for pane in self._panes:
                pane.advance(FRAME_MS / 1000)
            yield (index := index + 1)

    def _readying(self) -> Chores:
        for pane in self._panes:
            yield from pane.readying()

    def _picture(self) -> Image.Image:
        width, height = self._pixels
        whole = Image.new("RGB", (width * len(self._panes), height))
        for index, pane in enumerate(self._panes):
            part = Image.frombytes("RGB", self._pixels, pygame.image.tobytes(pane.picture(), "RGB"))
            whole.paste(part, (width * index, 0))
        return whole


def summary(facts: dict[str, Any]) -> str:
    return (
        f"{facts['seconds']:.0f} seconds, {facts['width']}x{facts['height']}, {facts['bytes'] / 1e6:.1f} MB"
    )
