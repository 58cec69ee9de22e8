"""The ways into the game's pictures, for the command line."""

import io
from collections.abc import Callable
from pathlib import Path

import pygame

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput
from gambeson.files.atomic import write_atomically
from gambeson.files.outputs import PICTURE, require_replaceable, signed
from gambeson.files.preferences import PreferencesFile
from gambeson.match.autosave import Autosaver
from gambeson.match.setup import USUAL_LEVEL, Setup, fresh_seed, players_for
from gambeson.rules.rule import Rule
from gambeson.ui.app.crash import run_guarded
from gambeson.ui.app.routes import open_app
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.window import App


def open_title() -> None:
    _run(lambda app: app.routes.to_title())


def open_battle(
    scenario: Scenario,
    rules: tuple[Rule, Rule],
    mode: str = "solo",
    ai: str = USUAL_LEVEL,
    seed: int | None = None,
) -> None:
    from gambeson.files.maps import require_both_sides

    require_both_sides(scenario)
    match = Setup(scenario, rules, players_for(mode, ai), fresh_seed() if seed is None else seed)
    _run(lambda app: app.routes.to_battle(match))


def open_replay(path: Path) -> None:
    from gambeson.files.saves import load
    from gambeson.ui.screens.replay.scene import ReplayScene

    saved = load(path)  # first, so that a bad file is refused without a window
    _run(lambda app: app.show(ReplayScene(app, saved)))


def _run(begin: Callable[[App], None]) -> None:
    app = open_app(file=PreferencesFile())
    app.autosaver = Autosaver()
    try:
        run_guarded(app, begin)
    finally:
        app.close()


def render(scenario: Scenario, path: str | Path, size: tuple[int, int] = (1600, 900)) -> None:
    """Saves a picture of the opening position. It needs no display."""
    from gambeson.ui.board.diorama import still

    path = Path(path)
    if path.suffix.lower() != ".png":
        raise BadInput(f"{path}: the picture's name must end in .png")
    require_replaceable(path, PICTURE, dict(scenario.origin.stamps) if scenario.origin else ())
    if not path.parent.is_dir():
        raise BadInput(f"{path}: cannot be written: there is no folder {path.parent}")
    painter = Painter(pygame.Surface(size), 1)
    painter.backdrop()
    painter.image(still(scenario, size), (0, 0))
    png = io.BytesIO()
    pygame.image.save(painter.surface, png, "picture.png")
    write_atomically(path, signed(png.getvalue()))
