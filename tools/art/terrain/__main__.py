"""python -m tools.art.terrain [PREFIX...] renders everything, or only the kinds whose names start so."""

import sys

from gambeson.ui.diorama.pieces import FOLDER
from tools.art.terrain import baking, textures
from tools.art.terrain.catalogue import KINDS


def main(prefixes: tuple[str, ...]) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, texture in textures.TEXTURES.items():
        if name.startswith(prefixes):
            textures.save(texture(), FOLDER / f"{name}.jpg")
    for name, kind in KINDS.items():
        if name.startswith(prefixes):
            baking.save(name, kind, FOLDER / f"{name}.npz")
            print(name, flush=True)


main(tuple(sys.argv[1:]) or ("",))
