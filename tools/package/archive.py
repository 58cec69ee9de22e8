"""The program's folder as one file, of the kind that its system opens with a double click."""

import platform
import shutil
import sys
import tarfile
from importlib import metadata
from pathlib import Path

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

GUIDE = """\
Gambeson {version}

Unpack the whole archive anywhere, and start `gambeson` in this folder. It needs no Python.
Keep `_internal` beside it. In the game, start with the Tutorial; F1 explains the keys.

In a terminal, `gambeson --help` lists the commands that work out odds and run battles with no window.

Your saves and settings are not kept in this folder, so you can replace it with a newer one.
The libraries that Gambeson bundles are listed in `licences`.
"""


def pack(folder: Path) -> Path:
    """Leaves the archive beside the folder."""
    version = metadata.version("gambeson")
    (folder / "README.txt").write_text(GUIDE.format(version=version), encoding="utf-8")
    stem = folder.with_name(f"gambeson-{version}-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    # Not a zip, from which many tools unpack neither links nor the right to run.
    archive = Path(f"{stem}.tar.xz")
    with tarfile.open(archive, "w:xz", preset=1) as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
