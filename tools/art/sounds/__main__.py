"""Synthesises every sound: `python -m tools.art.sounds`."""

import argparse

from numpy.random import default_rng

from gambeson.ui.kit.sound import AMBIENCE, FOLDER
from tools.art.sounds import field
from tools.art.sounds.catalogue import AMBIENCE_LEVEL, RECIPES
from tools.art.sounds.mastering import levelled, save, trimmed


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.art.sounds", description="Make every sound afresh."
    )
    parser.parse_args(arguments)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for sound, recipe in RECIPES.items():
        for take in range(1, recipe.takes + 1):
            wave = recipe.make(default_rng([take, *sound.encode()]))
            save(levelled(trimmed(wave), recipe.level), FOLDER / f"{sound}-{take}.wav")
    save(levelled(field.ambience(default_rng(0)), AMBIENCE_LEVEL), FOLDER / AMBIENCE)


if __name__ == "__main__":
    main()
