"""Set Gambeson up in .venv, then start it, test it or package it. Needs only Python itself.

python3 tools/run.py [gambeson's arguments]
python3 tools/run.py test [pytest's arguments]
python3 tools/run.py package
"""

# An older Python must be able to read this file, so that it can say that it is too old.
from __future__ import annotations

import contextlib
import hashlib
import io
import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import urljoin

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
PIP_WHEEL = "pip-25.2-py3-none-any.whl"
PIP_SHA256 = "6d67a2b4e7f14d8b31b8b52648866fa717f45a1eb70e83002f4331d07e953717"
PYPI = "https://pypi.org/simple"
MODULES = {
    "game": [
        "gambeson",
        "bidi",
        "esper",
        "jinja2",
        "matplotlib",
        "numpy",
        "openpyxl",
        "PIL",
        "platformdirs",
        "pydantic",
        "cachetools",
        "filelock",
        "typing_extensions",
        "pygame",
        "pygame_gui",
        "pytmx",
        "rich",
        "scipy",
        "simpleeval",
        "tomli_w",
        "typer",
        "zstandard",
    ],
    "test": ["pytest", "xdist"],
    "package": ["PyInstaller"],
}
PROBE = f"""
import importlib.util, sys
usable = sys.prefix != sys.base_prefix and sys.version_info >= {OLDEST_PYTHON}
# A bare folder is found too, but has no origin. The install leaves one named gambeson, for the assets.
specs = map(importlib.util.find_spec, sys.argv[1:])
sys.exit(not (usable and all(spec and spec.origin for spec in specs)))
"""


class SetUpFailed(Exception):
    """Its message says what to do next."""


def say(message: str) -> None:
    # Standard output belongs to the game, which may be printing JSON.
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def fetch_pip(index: str) -> bytes:
    """pip's own wheel, from the package index that everything else is about to come from."""
    from urllib.request import urlopen

    with urlopen(f"{index.rstrip('/')}/pip/", timeout=30) as page:
        link = re.search(rf'href="([^"#]*{re.escape(PIP_WHEEL)})', page.read().decode(errors="replace"))
        if link is None:
            raise OSError(f"the index does not list {PIP_WHEEL}")
        address = urljoin(page.url, link[1])
    with urlopen(address, timeout=30) as download:
        wheel: bytes = download.read()
    if hashlib.sha256(wheel).hexdigest() != PIP_SHA256:
        raise OSError(f"{PIP_WHEEL} does not match its checksum")
    return wheel


class Environment:
    """The virtual environment of one checkout."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        # Written last, so that an interrupted set-up is never taken for a finished one.
        self.stamp = self.folder / "gambeson.stamp"

    def prepare(self, extra: str = "") -> None:
        modules = MODULES["game"] + MODULES.get(extra, [])
        stamped = self.stamp.read_text(errors="replace") if self.stamp.is_file() else ""
        if stamped == self._fingerprint() and self.has(*modules):
            return
        say(f"Setting up {self.folder}. This takes a minute, once.")
        self.stamp.unlink(missing_ok=True)
        reused = self.has()
        if not reused:
            self.create()
        installed = self.install(extra)
        # An install that fails for want of a network must not cost a good environment, so only
        # one that claims to be whole and is not gets made anew.
        if installed and reused and not self.has(*modules):
            self.create()
            installed = self.install(extra)
        if not (installed and self.has(*modules)):
            raise SetUpFailed(
                "The libraries could not be installed; the reason is above. Check the network and try "
                f"again. If that does not help, delete {self.folder} first."
            )
        self.stamp.write_text(self._fingerprint())

    def _fingerprint(self) -> str:
        # The install points into the checkout, so moving the checkout outdates it too.
        return hashlib.sha256(
            os.fsencode(self.root) + (self.root / "pyproject.toml").read_bytes()
        ).hexdigest()

    def has(self, *modules: str) -> bool:
        return succeeds(self.python, "-I", "-c", PROBE, *modules)

    def create(self) -> None:
        try:
            import venv
        except ImportError:
            raise SetUpFailed("This Python has no venv module. Install python3-venv and try again.") from None
        venv.create(self.folder, clear=True, symlinks=not WINDOWS, with_pip=False)

    def install(self, extra: str) -> bool:
        command = [*self.installer(), "--quiet", "--editable", f".[{extra}]" if extra else "."]
        installed = subprocess.run(command, cwd=self.root, stdout=sys.stderr).returncode == 0
        self._point_at_the_source()
        return installed

    def _point_at_the_source(self) -> None:
        """The install writes the checkout's path in UTF-8, and Python 3.11 reads it in the locale's encoding.

        A relative path is plain ASCII, whatever the folders above are called.
        """
        for pointer in self._packages().glob("*gambeson.pth"):
            pointer.write_text(os.path.relpath(self.root / "game", pointer.parent) + "\n", encoding="ascii")

    def _packages(self) -> Path:
        return next(self.folder.glob("lib/*/site-packages"), self.folder / "Lib/site-packages")

    def installer(self) -> list[str]:
        """A command that installs into this environment. Debian's Python comes without ensurepip."""
        python = str(self.python)
        arguments = ["install", "--no-user", "--disable-pip-version-check"]
        own_pip = [python, "-m", "pip"]
        if not succeeds(*own_pip, "--version"):
            succeeds(python, "-m", "ensurepip")
        for pip in (own_pip, [sys.executable, "-m", "pip", "--python", python]):
            if succeeds(*pip, "--version"):
                return pip + arguments
        if uv := shutil.which("uv"):
            return [uv, "pip", "install", "--python", python]
        self._unpack_pip()
        return own_pip + arguments

    def _unpack_pip(self) -> None:
        say("This Python has no pip, so fetching it.")
        try:
            wheel = fetch_pip(os.environ.get("PIP_INDEX_URL", PYPI))
        except (OSError, ValueError) as error:
            raise SetUpFailed(
                f"pip could not be fetched: {error}. Install it and try again "
                "(Debian and Ubuntu: sudo apt install python3-venv)."
            ) from None
        zipfile.ZipFile(io.BytesIO(wheel)).extractall(self._packages())


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        say(f"Gambeson needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
        return 1
    extra = arguments[0] if arguments[:1] in (["test"], ["package"]) else ""
    environment = Environment(ROOT)
    try:
        environment.prepare(extra)
    except (SetUpFailed, OSError) as error:
        say(str(error))
        return 1
    if extra == "test":
        os.chdir(ROOT)
        command = ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=8", *arguments[1:]]
    elif extra == "package":
        os.chdir(ROOT)
        command = ["-m", "tools.package", *arguments[1:]]
    else:
        command = ["-P", "-m", "gambeson", *arguments]
    python = str(environment.python)
    if not WINDOWS:
        os.execv(python, [python, *command])
    # Windows cannot replace a process, so wait for the game and leave Ctrl+C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([python, *command])


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(main(sys.argv[1:]))
    sys.exit(130)
