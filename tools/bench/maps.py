"""Generated maps: how long one takes, and whether each of a thousand is sound."""

import statistics
import tempfile
import time
from pathlib import Path

from gambeson.battle.scenario import Scenario
from gambeson.files.map_writer import as_tmx
from gambeson.files.maps import load_map
from gambeson.files.reloading import differ
from gambeson.files.start_cells import walk_from
from gambeson.landscape import generate
from gambeson.shipped import MAPS
from tools.bench.table import Row

SEEDS, MOST_SECONDS = 1000, 0.5
MIRRORED_EVERY = 5


def faults(scenario: Scenario, folder: Path) -> list[str]:
    """What is wrong with a map once it has been written and loaded, as `gambeson check` loads it."""
    path = folder / "field.tmx"
    path.write_bytes(as_tmx(scenario, str(MAPS / "tileset.tsx")))
    loaded = load_map(path)
    board = loaded.board
    cut_off = set(filter(board.standable, board.tiles)) - set(walk_from(board, [loaded.placements[0].cell]))
    return [
        *loaded.warnings,
        *(f"{cell} cannot be walked to" for cell in sorted(cut_off)),
        *(["it loads as another scenario"] if differ(loaded, scenario) else []),
    ]


def rows() -> list[Row]:
    seconds, sound = [], 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(SEEDS):
            start = time.process_time()
            scenario = generate(seed, mirrored=seed % MIRRORED_EVERY == 0)
            seconds.append(time.process_time() - start)
            sound += not faults(scenario, Path(folder))
    slowest, median = max(seconds), f"median {statistics.median(seconds):.3f} s"
    return [
        Row(
            "the slowest generated map",
            f"{slowest:.3f} s",
            median,
            f"{MOST_SECONDS} s",
            slowest < MOST_SECONDS,
        ),
        Row(
            "generated maps that are connected and load clean", f"{sound:,}", "", f"{SEEDS:,}", sound == SEEDS
        ),
    ]
