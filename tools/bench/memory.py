"""Resident memory over many battles in a row in one window. Linux only."""

from itertools import cycle, islice
from pathlib import Path

from gambeson.files.maps import load_map
from gambeson.match.autosave import Autosaver
from gambeson.match.setup import Setup, players_for
from gambeson.ui.app.routes import open_app
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.hud import map_list
from gambeson.ui.kit.window import App
from tools.bench.staging import WINDOW
from tools.bench.table import Row

MAPS = ("ruin", "arena", "glade", "cave", "hillside")
BATTLES = 50
SETTLED = 25  # battles, by when the caches of pictures are full
MOST_MEGABYTES = 350
NOISE = 0.02  # of the memory, by which the allocator's own slack varies
STRIDE = 0.1  # seconds of game time in a turn of the loop
DRAWN = 20  # one turn in so many


def megabytes(figure: str = "VmRSS") -> float:
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if figure in line)
    return int(line.split()[1]) / 1024


def memory_row(what: str, floor: float) -> Row:
    peak = megabytes("VmHWM")
    return Row(
        what, f"{peak:.0f} MB", f"empty window {floor:.0f} MB", f"{MOST_MEGABYTES} MB", peak <= MOST_MEGABYTES
    )


def watch(app: App, match: Setup, prepared: bool) -> None:
    """To its result screen, skipping most of each animation. A `prepared` one first has every pose made."""
    scene, turns = BattleScene(app, match), 0
    app.show(scene)
    app.step(0)
    while not app.use_spare_time() and prepared:
        pass
    while app.scene is scene:
        app.step(STRIDE, draw=not turns % DRAWN)
        scene.director.skip()
        turns += 1
    app.step(STRIDE)


def rows() -> list[Row]:
    app = open_app(WINDOW)
    app.autosaver, floor, after = Autosaver(), megabytes(), []
    for seed, scenario in enumerate(islice(cycle(map(load_map, MAPS)), BATTLES)):
        match = Setup(scenario, map_list.suggested_rules(scenario), players_for("watch"), seed)
        watch(app, match, prepared=seed < len(MAPS))  # which takes seconds, so once for each map
        after.append(megabytes())
    app.close()
    early, late = max(after[:SETTLED]), max(after[SETTLED:])
    return [
        memory_row(f"peak memory, {BATTLES} battles in a row", floor),
        Row(
            f"memory after battles {SETTLED + 1} to {BATTLES}",
            f"{late:.0f} MB",
            f"after 1 to {SETTLED}: {early:.0f} MB",
            f"no growth (within {NOISE:.0%})",
            late <= early * (1 + NOISE),
        ),
    ]
