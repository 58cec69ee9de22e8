"""Times one row of `compare` for the sheets and rules that are hardest on it."""

import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from tools.bench.table import Row

MOST_SECONDS, MOST_MB = 10, 300
STARTERS = Path(__file__).parents[2] / "assets" / "starters"
FILES = {
    "champion.toml": 'level = 20\nstr = 5\ncon = 5\narmor = "plate"\nshield = true\nweapon = "longsword"',
    "troll.toml": """ac = 15
hp = 84
traits = ["regenerates"]
weapons = [{ name = "bite", damage = "1d6+4", to_hit = 7 }, { name = "claw", damage = "2d6+4", to_hit = 7 }]
attacks = ["bite", "claw", "claw"]""",
    "titan.toml": """ac = 25
hp = 676
attacks = 5
weapons = [{ name = "maw", damage = "4d12+10", to_hit = 19 }]""",
    "storm.toml": 'hp = 2000\nattacks = 10\nweapons = [{ name = "hail", damage = "100d6", to_hit = 5 }]',
    "momentum.py": '''from gambeson.house import Bleeding, Condition, Result, Role, Rule, d


class Momentum(Condition):
    """Each point adds 1 to its attacks."""

    stacks, most = True, 3


class Opposed(Rule):
    """Opposed rolls, read in full, with conditions that stack."""

    def strike(self, blow, dice):
        attack = dice.roll(d(20), "attack").total + blow.attacker_has(Momentum)
        lead = attack - dice.roll(d(20), "defense", by=Role.TARGET).total
        if lead <= 0:
            return blow.ends(Result.PARRIED).giving(Momentum).lifting(Momentum, to=Role.ATTACKER)
        hit = blow.deals(1 + lead // 2).lifting(Momentum).giving(Momentum, to=Role.ATTACKER)
        return hit.giving(Bleeding) if dice.roll(d(10), "wound").at_most(1) else hit
''',
}
CASES: dict[str, tuple[list[str], str]] = {
    "a level 20 fighter, `block`": (["champion.toml"], "block"),
    "a level 20 fighter, `two-rolls`": (["champion.toml"], "two-rolls"),
    "ten times the hp": (["knight"], "two-rolls:fight=100:body=80"),
    "a regenerating troll of 84 hp with a routine": (["troll.toml", "knight"], "two-rolls"),
    "676 hp, `classic`": (["titan.toml"], "classic"),
    "676 hp, `two-rolls`": (["titan.toml"], "two-rolls"),
    "ten attacks of 100d6": (["storm.toml"], "two-rolls"),
    "the `hit-locations` starter": (["barbarian", "knight"], str(STARTERS / "hit-locations.py")),
    "a slow `.py` rule": (["knight", "ogre"], "momentum.py"),
}


def compared(fighters: list[str], rules: str) -> tuple[float, float, list[dict[str, Any]]]:
    """The CPU seconds and peak megabytes of this process, and the rows."""
    from gambeson import compare

    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, name) for name in FILES}
        for name, path in paths.items():
            heading = f'name = "{path.stem}"\n' if path.suffix == ".toml" else ""
            path.write_text(heading + FILES[name], encoding="utf-8")
        sheets = (paths.get(each, each) for each in fighters)
        found = compare(*sheets, rules=[paths.get(rules, rules)])["rows"]
    assert not any(row["problem"] for row in found)
    return time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, found


def _cold(fighters: list[str], rules: str) -> tuple[float, float, list[dict[str, Any]]]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(compared, fighters, rules).result()


def _row(what: str) -> Row:
    seconds, megabytes, (row,) = _cold(*CASES[what])
    wins = row["intervals"].get("win_a")
    beside = f"{len(row['intervals'])} of {len(row['measures'])} figures sampled"
    beside += f"; wins {100 * wins[0]:.0f} to {100 * wins[1]:.0f}%" if wins else ""
    met = seconds <= MOST_SECONDS and megabytes < MOST_MB
    return Row(
        f"one row: {what}",
        f"{seconds:.1f} s, {megabytes:.0f} MB",
        beside,
        f"{MOST_SECONDS} s, {MOST_MB} MB",
        met,
    )


def rows() -> list[Row]:
    return list(map(_row, CASES))
