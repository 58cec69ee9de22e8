"""From starting the game to its title screen, beside a bare pygame window."""

from tools.bench.processes import usual_seconds
from tools.bench.table import Row

MOST_SECONDS = 0.56  # what the first release took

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


def rows() -> list[Row]:
    ours, floor = usual_seconds("-c", TITLE), usual_seconds("-c", BARE_WINDOW)
    beside = f"bare pygame window {floor:.2f} s"
    return [Row("launch to title screen", f"{ours:.2f} s", beside, f"{MOST_SECONDS} s", ours <= MOST_SECONDS)]
