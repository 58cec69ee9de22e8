"""Feet, bows, powers and the open air."""

import numpy as np
from numpy.random import Generator

from tools.art.sounds.synth import (
    RATE,
    Wave,
    burst,
    clock,
    dying,
    echoing,
    mail,
    mix,
    noise,
    note,
    plucked,
    scatter,
    steel,
    swelling,
    thump,
    tone,
    whoosh,
    wood,
)

LOOP = 16  # seconds of ambience


def step(rng: Generator) -> Wave:
    heel, toe = burst(rng, 120, rng.uniform(500, 800), 0.014), burst(rng, 700, 3500, 0.014, attack=0.005)
    return mix((0, 1, heel), (rng.uniform(0.02, 0.04), 0.35, toe))


def splash(rng: Generator) -> Wave:
    t = clock(0.09)
    bubbles = [tone(rng.uniform(450, 1400) * (1 + 9 * t)) * dying(t, 0.013) for _ in range(10)]
    return mix((0, 1, burst(rng, 600, 6000, 0.06, attack=0.012)), (0.03, 0.6, scatter(rng, 0.3, bubbles)))


def topple(rng: Generator) -> Wave:
    return mix(
        (0, 0.4, whoosh(rng, 0.12, (900, 400))), (0.1, 1, collide(rng)), (0.11, 0.3, mail(rng, 0.15, 7))
    )


def collide(rng: Generator) -> Wave:
    return mix((0, 1, thump(85, 0.04)), (0, 0.8, burst(rng, 200, 1500, 0.035)))


def plunge(rng: Generator) -> Wave:
    return echoing(rng, whoosh(rng, 0.8, (1500, 600, 250, 120), peak=0.2), 0.16, 0.4)


def clatter(rng: Generator) -> Wave:
    bounces = ((0, 1), (0.12, 0.6), (0.2, 0.4), (0.25, 0.25), (0.28, 0.12))
    return mix(*((start, level, steel(rng, 980, 0.03)) for start, level in bounces))


def trap(rng: Generator) -> Wave:
    return mix((0, 0.4, wood(rng, 1500, 0.006)), (0.06, 1, steel(rng, 430, 0.05)), (0.06, 0.8, collide(rng)))


def bow(rng: Generator) -> Wave:
    return mix(
        (0, 1, plucked(rng.uniform(150, 175), 0.05)),
        (0, 0.5, burst(rng, 800, 4000, 0.006)),
        (0.02, 0.4, whoosh(rng, 0.28, (3400, 2100), peak=0.25)),
    )


def arrow_thud(rng: Generator) -> Wave:
    t = clock(0.35)
    quiver = plucked(230, 0.05)[: len(t)] * (1 + np.sin(2 * np.pi * 34 * t))
    return mix((0, 1, wood(rng, 520, 0.012)), (0.01, 0.35, quiver))


def _crackle(rng: Generator, seconds: float) -> Wave:
    return scatter(rng, seconds, [burst(rng, 1500, 7000, 0.002) for _ in range(24)])


def blast(rng: Generator) -> Wave:
    return mix(
        (0, 0.8, thump(48, 0.14)),
        (0, 1, burst(rng, 70, 900, 0.2, attack=0.006)),
        (0, 0.5, burst(rng, 900, 6000, 0.07)),
        (0.12, 0.25, _crackle(rng, 0.8)),
    )


def breath(rng: Generator) -> Wave:
    t = clock(1)
    roar = noise(rng, 1, 90, 2600) * (1 + 0.35 * noise(rng, 1, 12, 35)) * swelling(t, 0.2)
    return mix((0, 1, roar), (0.2, 0.3, _crackle(rng, 0.8)))


def heal(rng: Generator) -> Wave:
    harp = mix(*((0.07 * k, 1, plucked(note(pitch), 0.16)) for k, pitch in enumerate((12, 16, 19, 24))))
    return echoing(rng, harp, 0.16, 0.35)


def ambience(rng: Generator) -> Wave:
    """Wind and far birds. Every gust fits the loop a whole number of times, so the join is not heard."""
    turn = 2 * np.pi * clock(LOOP) / LOOP
    gusts = 1 + 0.35 * np.sin(2 * turn) + 0.25 * np.sin(3 * turn + 1) + 0.1 * np.sin(7 * turn)
    air = noise(rng, LOOP, 110, 520) * gusts + 0.1 * noise(rng, LOOP, 1500, 5000) * gusts**2
    for start, pitch, chirps in ((1.7, 3100, 3), (6.4, 2400, 2), (7.5, 3700, 5), (12.6, 2900, 3)):
        t = clock(0.09)
        calls = [tone(pitch * (1 + rng.uniform(-3, 3) * t)) * swelling(t, 0.3) for _ in range(chirps)]
        song = echoing(rng, mix(*((0.13 * k, 1, call) for k, call in enumerate(calls))), 0.12, 0.4)
        first = round(start * RATE)
        air[first : first + len(song)] += 0.6 * song
    return air
