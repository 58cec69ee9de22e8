"""From starting the game to its title screen, beside the first release and a bare pygame window."""

import os
from statistics import median

from tools.bench.processes import FIRST_RELEASE, seconds, usual_seconds
from tools.bench.table import Row

FIRST_SECONDS = 0.56  # the first release's, where it is not at hand to be timed
LAUNCHES = 9

# The real entry point, which imports in its own order, and a clock that ends it after the first frame.
TITLE = """
import os, sys, pygame
from gambeson.cli import main

class Clock:
    ticked = False

    def tick(self, rate):
        if self.ticked:
            app = sys._getframe(1).f_locals["self"]
            os._exit(type(app.scene).__name__ != "TitleScene")
        self.ticked = True
        return 0

pygame.Clock = Clock
main([])
"""
BARE_WINDOW = """
import os, pygame

pygame.display.init()
window = pygame.Window(size=(1600, 900))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""


def launch_seconds(*sources: str) -> list[float]:
    """Turn about, so that a busy moment slows all. The first round only compiles them."""
    _, *rounds = ([seconds("-c", TITLE, source=each) for each in sources] for _ in range(LAUNCHES + 1))
    return [median(times) for times in zip(*rounds, strict=True)]


def rows() -> list[Row]:
    source = os.environ.get(FIRST_RELEASE)
    ours, first = launch_seconds("", source) if source else (*launch_seconds(""), FIRST_SECONDS)
    peer = f"first release {first:.2f} s" + ("" if source else ", as recorded")
    beside = f"{peer}; bare pygame window {usual_seconds('-c', BARE_WINDOW):.2f} s"
    measured = f"{ours:.2f} s, {ours / first:.2f} times"
    return [Row("launch to title screen", measured, beside, "no slower", ours <= first)]
