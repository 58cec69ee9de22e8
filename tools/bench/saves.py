"""CPU time of saving, loading, seeking and listing, and of refusing a file past the limits."""

import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from gambeson.battle.battle import Battle
from gambeson.battle.commands import Face
from gambeson.battle.replay import Replay
from gambeson.errors import BadInput
from gambeson.field.geometry import FACINGS
from gambeson.files.reading import MOST_BYTES
from gambeson.files.saves import Recorder, list_saves, load
from gambeson.lab.sim import simulate


def ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    with suppress(BadInput):
        work()
    return 1000 * (time.process_time() - start)


def measure(folder: Path) -> None:
    simulate("crossing", 1, record=folder)
    path = folder / "battle-0001.json"
    saved = load(path)
    battle = Battle(saved.scenario, saved.opening_rules, saved.seed, computer=saved.battle().computer)
    recorder = Recorder(battle, saved.players)
    drafts = []
    for command in saved.commands:
        battle.execute(command)
        drafts.append(ms(recorder.draft))
    print(f"{len(drafts)} commands, {path.stat().st_size // 1024} KB: load {ms(partial(load, path)):.0f} ms")
    print(f"autosave on the frame: median {statistics.median(drafts):.2f} ms, worst {max(drafts):.2f} ms")
    for number in range(200):
        (folder / f"{number}.json").write_bytes(path.read_bytes())
    print(f"listing 201 saves: {ms(partial(list_saves, folder)):.0f} ms")

    battle = saved.take_over(0)
    for number in range(10_000):
        battle.execute(Face(1, FACINGS[number % 4]))
    recorder = Recorder(battle, saved.players)
    recorder.save(path)
    replay = Replay(battle.record)
    seek = max(ms(partial(replay.view, number)) for number in Random(0).sample(range(replay.last), 20))
    print(
        f"10,000 turns on the spot: autosave {ms(recorder.draft):.2f} ms, worst seek {seek:.1f} ms, ", end=""
    )
    print(f"load {ms(partial(load, path)):.0f} ms")

    for name, piece in (("values", b"{},"), ("brackets", b"[")):
        path.write_bytes(piece * (MOST_BYTES // len(piece)))
        print(f"refusing 50 MB of {name}: {ms(partial(load, path)):.0f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
