"""Trying an archive as a user would, since a freezer's omissions show only when the program runs."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from tools.package.contents import ROOT
from tools.run import say

# A house rule is the one way to run code inside the program, so this one also imports every module of ours.
IMPORTS = """
import bisect, collections, csv, decimal, fractions, heapq, json, random, sqlite3, statistics, tomllib
import importlib, logging.config, pkgutil, gambeson
for module in pkgutil.walk_packages(gambeson.__path__, "gambeson."):
    importlib.import_module(module.name)
"""
COMMANDS = (
    "--version",
    "odds knight skeleton --rule house.py",
    "sim ruin --battles 2 --jobs 2 --record battles",
    "compare knight ogre --rules classic,two-rolls --jobs 1 --html report.html",
    "render ruin ruin.png",
    "replay battle.json --film battle.gif --steps 1..2 --width 400",
    "import monsters.xlsx monsters",
)
WRITTEN = ("battles/*", "report.html", "ruin.png", "battle.gif", "monsters/bog-hound.toml")
WINDOWS_VARIABLES = ("SYSTEMROOT", "WINDIR", "USERPROFILE", "TEMP", "WINE")  # the last are Wine's own


class TrialFailed(Exception):
    """Its message says what went wrong."""


def try_out(archive: Path) -> None:
    """Unpacks it somewhere awkward, and runs it with no Python and nothing else in its environment."""
    with TemporaryDirectory(prefix="Zoë's games ", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shutil.unpack_archive(archive, folder)
        _write_inputs(folder)
        environment = {"GAMBESON_HOME": str(folder / "home"), "MPLCONFIGDIR": str(folder / "cache")}
        if os.name == "nt":  # where pygame needs a PATH, though it may lead nowhere
            kept = [key for key in os.environ if key.startswith(WINDOWS_VARIABLES)]
            environment |= {key: os.environ[key] for key in kept} | {"PATH": name}
        for command in COMMANDS:
            say(f"  gambeson {command}")
            # A file, since a pipe stays open for as long as anything that the program starts.
            with (folder / "said.txt").open("w+b") as log:
                program = [folder / "gambeson" / "gambeson", *command.split()]
                run = subprocess.run(program, cwd=folder, env=environment, input=b"", stdout=log, stderr=log)
                log.seek(0)
                said = log.read().decode(errors="replace")
            if run.returncode or "Traceback" in said:
                raise TrialFailed(f"`gambeson {command}` failed:\n{said}")
        if missing := [pattern for pattern in WRITTEN if not any(folder.glob(pattern))]:
            raise TrialFailed(f"the program did not write {', '.join(missing)}")


def _write_inputs(folder: Path) -> None:
    starter = (ROOT / "assets/starters/armor-die.py").read_text(encoding="utf-8")
    (folder / "house.py").write_text(starter + IMPORTS, encoding="utf-8")
    shutil.copy(ROOT / "tests/files/samples/battle-v1-1.json", folder / "battle.json")
    book = openpyxl.Workbook()
    for row in (("Name", "AC", "HP", "Attack", "Damage"), ("Bog Hound", 13, 22, 4, "2d6+2")):
        book.worksheets[0].append(row)
    book.save(folder / "monsters.xlsx")
