"""From starting the game to its title screen, beside a bare pygame window."""

from tools.bench.processes import usual_seconds
from tools.bench.table import Row

MOST_SECONDS = 0.56  # what the first release took

# The real entry point, with a loop that leaves once it has shown a frame.
TITLE = """
import os
from gambeson.cli import main
from gambeson.ui.kit.window import App
from gambeson.ui.screens.title.scene import TitleScene

App.run = lambda app: os._exit(not (app.step(0) and isinstance(app.scene, TitleScene)))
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
