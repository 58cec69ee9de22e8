"""From a raw wave to a file: trimmed, faded, levelled and written."""

import wave as wav
from pathlib import Path

import numpy as np

from tools.art.sounds.synth import RATE, Wave, unit

CEILING = 0.8  # leaves room for a second sound on top
SILENCE = 0.003  # as a share of the peak


def trimmed(wave: Wave) -> Wave:
    """Without its silent tail, and starting and ending at zero, or it would click."""
    wave = wave[: np.flatnonzero(np.abs(unit(wave)) > SILENCE)[-1]]
    ends = (0, RATE * 0.0003, len(wave) - RATE * 0.02, len(wave) - 1)
    return wave * np.interp(np.arange(len(wave)), ends, (0, 1, 1, 0))


def levelled(wave: Wave, decibels: float) -> Wave:
    window = RATE // 20
    energy = np.cumsum(np.pad(wave, window) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return CEILING * np.tanh(wave * 10 ** (decibels / 20) / loudest / CEILING)


def save(wave: Wave, path: Path) -> None:
    with wav.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(wave * 32767).astype("<i2").tobytes())
