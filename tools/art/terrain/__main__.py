"""Bakes the terrain: `python -m tools.art.terrain [PREFIX ...]`."""

import argparse

from gambeson.ui.board.diorama.pieces import FOLDER
from tools.art.terrain import baking, textures
from tools.art.terrain.catalogue import KINDS


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.terrain", description="Bake the terrain.")
    parser.add_argument("prefixes", nargs="*", default=[""], help="such as wall or tree; all by default")
    prefixes, known = tuple(parser.parse_args(arguments).prefixes), [*textures.TEXTURES, *KINDS]
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in known):
            parser.error(f"no name starts with {prefix!r}; there are {', '.join(known)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, texture in textures.TEXTURES.items():
        if name.startswith(prefixes):
            textures.save(texture(), FOLDER / f"{name}.jpg")
    for name, kind in KINDS.items():
        if name.startswith(prefixes):
            baking.save(name, kind, FOLDER / f"{name}.npz")
            print(name, flush=True)


if __name__ == "__main__":
    main()
