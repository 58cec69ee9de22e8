"""The parts that sounds are built from. A wave is an array of samples; times are seconds, pitches hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 32_000
TAILS = 7  # after this many time constants a dying sound is 60 dB down

Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def unit(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Each layer is a start, a peak level and a wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        first = round(start * RATE)
        whole[first : first + len(wave)] += level * unit(wave)
    return whole


def dying(t: Wave, decay: float, attack: float = 0.0006) -> Wave:
    return (1 - np.exp(-t / attack)) * np.exp(-t / decay)


def swelling(t: Wave, peak: float = 0.5) -> Wave:
    """From nothing to nothing, loudest at the share `peak` of the way."""
    return np.sin(np.interp(t / t[-1], (0, peak, 1), (0, np.pi / 2, np.pi))) ** 2


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Between two pitches, falling as pink noise does. Its end joins its start, so it can loop."""
    count = len(clock(seconds))
    pitch = np.fft.rfftfreq(count, 1 / RATE).clip(1)
    band = 1 / np.sqrt(pitch * (1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return wave / wave.std()


def burst(rng: Generator, low: float, high: float, decay: float, attack: float = 0.0006) -> Wave:
    seconds = decay * TAILS
    return noise(rng, seconds, low, high) * dying(clock(seconds), decay, attack)


def tone(pitches: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(pitches) / RATE)


def whoosh(rng: Generator, seconds: float, pitches: Sequence[float], peak: float = 0.5) -> Wave:
    """Air rushing through the pitches in turn: a slow rumble carried up on a gliding tone."""
    t = clock(seconds)
    glide = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)
    air = sum(noise(rng, seconds, 30, min(pitches) * 0.6) * tone(glide * k) / k**2 for k in (1, 1.5, 2.3))
    return air * swelling(t, peak)


def thump(pitch: float, decay: float) -> Wave:
    """Something heavy and soft. It is overdriven so that a laptop's speakers have overtones to play."""
    t = clock(decay * TAILS)
    return np.tanh(2 * tone(pitch * (1 + 1.2 * np.exp(-t / 0.018))) * dying(t, decay, 0.001))


def struck(rng: Generator, pitch: float, overtones: Sequence[float], decay: float) -> Wave:
    """A hard body ringing in its modes. Each has a twin a shade sharp, and the two beat."""
    t = clock(decay * TAILS)
    pitch *= rng.uniform(0.95, 1.05)
    wave = np.zeros_like(t)
    for ratio in overtones:
        if (mode := pitch * ratio) < RATE * 0.45:
            twins = np.sin(2 * np.pi * mode * t) + 0.4 * np.sin(2 * np.pi * (mode + rng.uniform(2, 9)) * t)
            wave += twins * dying(t, decay / ratio**0.5, 0.0002) * rng.uniform(0.7, 1) / ratio**0.5
    return wave


def steel(rng: Generator, pitch: float, decay: float) -> Wave:
    return struck(rng, pitch, (1, 1.34, 2.76, 3.1, 4.2, 5.4), decay)


def plate(rng: Generator, pitch: float, decay: float) -> Wave:
    return struck(rng, pitch, (1, 1.51, 2.02, 2.41, 2.98, 3.73, 4.6, 6.1), decay)


def wood(rng: Generator, pitch: float, decay: float) -> Wave:
    body = struck(rng, pitch, (1, 1.58, 2.31, 3.4, 4.9), decay)
    return mix((0, 1, body), (0, 0.6, burst(rng, pitch * 2, pitch * 10, decay / 4)))


def scatter(rng: Generator, seconds: float, grains: Sequence[Wave]) -> Wave:
    """Debris: the grains come thick and loud at first, then thin out."""
    shares = np.linspace(0, 1, len(grains), endpoint=False) + rng.uniform(0, 1 / len(grains), len(grains))
    return mix(*((seconds * s**1.5, 1 - 0.85 * s, grain) for s, grain in zip(shares, grains, strict=True)))


def mail(rng: Generator, seconds: float, links: int) -> Wave:
    return scatter(rng, seconds, [steel(rng, rng.uniform(3200, 6000), 0.012) for _ in range(links)])


def note(semitones: float) -> float:
    """Counted from the D above middle C."""
    return 293.66 * 2 ** (semitones / 12)


def plucked(pitch: float, decay: float) -> Wave:
    t = clock(decay * TAILS)
    return sum(np.sin(2 * np.pi * pitch * k * t) * dying(t, decay / k**0.8) / k**1.3 for k in range(1, 10))


def horn(pitch: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder, and slides up into its note."""
    t = clock(seconds)
    breath = dying(t, seconds * 1.5, 0.03) * np.clip((seconds - t) / (seconds * 0.35), 0, 1)
    lip = pitch * (1 - 0.02 * np.exp(-t / 0.03) + 0.004 * np.sin(2 * np.pi * 5.2 * t) * t.clip(0, 1))
    return sum(tone(lip * k) * breath ** (1 + 0.4 * k) / k**0.7 for k in range(1, 12))


def echoing(rng: Generator, wave: Wave, decay: float, wet: float) -> Wave:
    room = burst(rng, 200, 5000, decay, attack=0.012)
    count = len(wave) + len(room)
    echo = np.fft.irfft(np.fft.rfft(wave, count) * np.fft.rfft(room, count), count)
    return mix((0, 1, wave), (0.012, wet, echo))
