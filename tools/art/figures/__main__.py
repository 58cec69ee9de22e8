"""Bakes the miniatures: `python -m tools.art.figures [PIECE ...]`."""

import argparse
from fnmatch import fnmatch

from gambeson.ui.board.miniatures.layers import FOLDER
from tools.art.figures.baking import bake
from tools.art.figures.shots import pieces


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.figures", description="Bake the miniatures.")
    parser.add_argument(
        "pieces", nargs="*", default=["*"], help="such as dragon or 'human-*'; all by default"
    )
    patterns = parser.parse_args(arguments).pieces
    known = pieces()
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in known):
            parser.error(f"no piece matches {pattern!r}; there are {', '.join(known)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, shots in known.items():
        if any(fnmatch(name, pattern) for pattern in patterns):
            path = FOLDER / f"{name}.zip"
            bake(shots(), path)
            print(f"{name}: {path.stat().st_size // 1024} KB", flush=True)


if __name__ == "__main__":
    main()
