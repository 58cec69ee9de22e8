"""python -m tools.art.sounds makes every sound afresh."""

from numpy.random import default_rng

from gambeson.ui.sound import AMBIENCE, FOLDER
from tools.art.sounds import field
from tools.art.sounds.catalogue import AMBIENCE_LEVEL, RECIPES
from tools.art.sounds.mastering import levelled, save, trimmed


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for sound, recipe in RECIPES.items():
        for take in range(1, recipe.takes + 1):
            wave = recipe.make(default_rng([take, *sound.encode()]))
            save(levelled(trimmed(wave), recipe.level), FOLDER / f"{sound}-{take}.wav")
    save(levelled(field.ambience(default_rng(0)), AMBIENCE_LEVEL), FOLDER / AMBIENCE)


main()
