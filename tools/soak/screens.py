"""Random clicks, keys, drops and resizes on every screen, checked after every frame.

python -m tools.soak.screens --minutes 60
"""

import argparse
import importlib
import itertools
import os
import pkgutil
import shutil
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack, chdir, closing, contextmanager
from functools import partialmethod
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType
from unittest.mock import patch

import pygame

import gambeson.ui
from gambeson.files.folders import HOME_VARIABLE, user_folder
from gambeson.files.preferences import PreferencesFile
from gambeson.match.autosave import Autosaver
from gambeson.ui.app.routes import open_app
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.fault import FaultNotice
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.window import LONGEST_STEP, App
from tools.soak.battles import inspect
from tools.soak.entrances import ENTRANCES
from tools.soak.hangs import Hang, watched
from tools.soak.monkey import SIZES, Monkey

SAMPLES = Path(__file__).resolve().parents[2] / "tests/files/samples"
VISITS, VISIT_SECONDS = 3, 20  # a run is a minute of game time
LEASH_SECONDS = 5
HANG_SECONDS = 60  # for one input
STALL_SECONDS = 15  # of game time, in which a battle that waits for nobody must move on
TICK = 1e-4  # seconds that pass on the stand-in clock each time it is read


class Run:
    """One seed's use of one window. It calls `App.step` itself, so the crash handler is not in the way."""

    def __init__(self, seed: int, entrances: Sequence[str] = (), seconds: float = VISIT_SECONDS) -> None:
        names = list(ENTRANCES)
        self.seed, self.seconds = seed, seconds
        self.entrances = entrances or [names[(seed * VISITS + n) % len(names)] for n in range(VISITS)]
        self.spent: Counter[str] = Counter()  # frames, by scene
        self.inputs = 0
        self.cpu_seconds = 0.0
        self.failure = ""
        self._progress: tuple[object, float] = None, 0.0

    def play(self) -> "Run":
        chance, began = Random(self.seed), time.process_time()
        with _scratch_home(), _repeatable(self.seed), closing(open_app(SIZES[0], PreferencesFile())) as app:
            app.autosaver = Autosaver()
            pygame.event.clear()
            monkey = Monkey(app, chance, _droppable)
            monkey.after_frame = lambda: self._check(app, monkey)
            try:
                for name in self.entrances:
                    self._visit(name, monkey)
            except (Exception, Hang):
                heading = f"FAILED seed {self.seed} in a window of {app.size}, after:"
                self.failure = "\n".join((heading, *monkey.inputs, traceback.format_exc()))
            self.inputs, self._progress = monkey.count, (None, 0.0)  # a scene cannot be pickled
        self.cpu_seconds = time.process_time() - began
        return self

    def _visit(self, name: str, monkey: Monkey) -> None:
        """A monkey that wanders off is brought back after a while."""
        app = monkey.app
        until, due = self.spent.total() + self.seconds / LONGEST_STEP, app.now
        while self.spent.total() < until:
            with watched(HANG_SECONDS):
                if app.now >= due:
                    monkey.inputs.append(f"{app.now:6.1f} s  enter {name}")
                    ENTRANCES[name](app, monkey.chance)
                    monkey.frame()
                    wanted = type(app.scene)
                    due = app.now + LEASH_SECONDS
                monkey.act()
            if any(type(scene) is wanted for scene in app.scenes):
                due = app.now + LEASH_SECONDS

    def _check(self, app: App, monkey: Monkey) -> None:
        assert app.scenes, "no screen is left"
        app.running = True  # whether or not Quit was pressed
        scene = app.scene
        self.spent[type(scene).__name__.strip("_")] += 1
        if isinstance(scene, FaultNotice):
            assert any(" drop " in each for each in monkey.inputs), f"no file was bad, yet: {scene.text}"
            app.pop()
        assert app.autosaver and not app.autosaver.trouble, "a battle could not be saved"
        window = app.view.inflate(2, 2)
        for widget in scene.controls.widgets if monkey.settled else ():
            inside = widget.holder or window.contains(widget.rect)
            assert inside, f"{widget.label!r} at {widget.rect} is outside {app.view}"
        progress: object = app.now
        if isinstance(scene, BattleScene):
            director = scene.director
            inspect(scene.battle.view, f"seed {self.seed}")
            if director.computing or director.playback.busy:
                progress = scene, scene.battle.view, director.playback.view
        if progress != self._progress[0]:
            self._progress = progress, app.now
        assert app.now - self._progress[1] < STALL_SECONDS, "the battle has stalled"


@contextmanager
def _scratch_home() -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, {HOME_VARIABLE: home}), chdir(home):
        dropped = shutil.copytree(SAMPLES, user_folder("dropped"))
        for name in ("torn.json", "torn.tmx", "torn.toml"):
            (dropped / name).write_text("<{")
        (dropped / "marsh.csv").write_text("name,hp,damage\nNewt,3,1d4\nDud,many,1d4")
        yield


def _droppable() -> list[Path]:
    folder = user_folder("dropped")
    return [folder, folder / "gone.tmx", *sorted(folder.iterdir())]


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """Seeds the game's fresh seeds, and frees its work from the real clock and from other processes."""
    chance, readings = Random(seed), itertools.count()

    def clock() -> float:
        return next(readings) * TICK

    with ExitStack() as stack:
        for module in _ui_modules():
            if hasattr(module, "perf_counter"):
                stack.enter_context(patch.object(module, "perf_counter", clock))
        for name, stand_in in (
            ("time.perf_counter", clock),
            ("secrets.randbelow", chance.randrange),
            ("gambeson.ui.screens.setup.scene.Random", lambda: chance),
        ):
            stack.enter_context(patch(name, stand_in))
        inline = partialmethod(lambda self, begin, inline=True: begin(self, True), Background.__init__)
        stack.enter_context(patch.object(Background, "__init__", inline))
        yield


def _ui_modules() -> list[ModuleType]:
    found = pkgutil.walk_packages(gambeson.ui.__path__, "gambeson.ui.")
    return [importlib.import_module(each.name) for each in found]


def _screens(kind: type[Scene] = Scene) -> Iterator[type[Scene]]:
    """Those that no other is built on, and the battle."""
    for each in kind.__subclasses__():
        yield from _screens(each)
    if kind is BattleScene or not kind.__subclasses__():
        yield kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60, help="of game time; each has its own seed")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--only", nargs="+", choices=ENTRANCES, default=(), help="the screens to visit")
    parser.add_argument("--seconds", type=float, default=VISIT_SECONDS, help="of game time, for a visit")
    parser.add_argument("--jobs", type=int, default=None)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SIGTERM becomes a Quit, which a run ignores
    runs = []
    seeds = range(arguments.first, arguments.first + arguments.minutes)
    planned = [Run(seed, arguments.only, arguments.seconds) for seed in seeds]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for done in as_completed(pool.submit(each.play) for each in planned):
            runs.append(run := done.result())
            print(run.failure or f"seed {run.seed} is clean", flush=True)
    spent = sum((run.spent for run in runs), Counter())
    for name, frames in spent.most_common():
        print(f"{frames * LONGEST_STEP:6.0f} s  {name}")
    _ui_modules()
    missed = {each.__name__.strip("_") for each in _screens()} - set(spent)
    print(f"never reached: {', '.join(sorted(missed)) or 'none'}")
    failed = [run.seed for run in runs if run.failure]
    print(f"{sum(run.inputs for run in runs)} inputs in {spent.total() * LONGEST_STEP / 60:.1f} minutes")
    print(f"{sum(run.cpu_seconds for run in runs):.0f} s of CPU")
    print(f"failed seeds: {failed or 'none'}")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
