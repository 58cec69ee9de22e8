"""Freezes the game, packs it, tries the archive, and only then puts it in dist/."""

import argparse
import sys
from pathlib import Path
from urllib.error import URLError

import PyInstaller.__main__

from tools.package.archive import pack
from tools.package.contents import ROOT
from tools.package.trial import TrialFailed, try_out
from tools.run import say

BUILD, DIST = ROOT / "build", ROOT / "dist"


def main() -> None:
    about = "Builds an archive for this system that needs no Python, in dist/."
    argparse.ArgumentParser("tools/run.py package", description=about).parse_args()
    say("Freezing the game. This takes a few minutes.")
    spec = Path(__file__).with_name("gambeson.spec")
    places = [f"--workpath={BUILD / 'work'}", f"--distpath={BUILD}"]
    try:
        PyInstaller.__main__.run([str(spec), *places, "--noconfirm", "--log-level=ERROR"])
    except URLError as error:
        sys.exit(
            f"pygame-ce's licences could not be fetched: {error.reason}. Check the network and try again."
        )
    archive = pack(BUILD / "gambeson")
    say("Trying the archive.")
    try:
        try_out(archive)
    except TrialFailed as error:
        sys.exit(f"{archive} does not work: {error}")
    DIST.mkdir(exist_ok=True)
    archive = archive.replace(DIST / archive.name)
    print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
