"""What is heard at the table rather than on the field: dice, buttons and a little music."""

from numpy.random import Generator

from tools.art.sounds.synth import (
    Wave,
    burst,
    clock,
    echoing,
    horn,
    mix,
    note,
    plucked,
    steel,
    swelling,
    thump,
    tone,
    whoosh,
    wood,
)


def dice(rng: Generator) -> Wave:
    """Two dice, each bouncing sooner and softer than the time before."""
    knocks = []
    for start in (0, rng.uniform(0.025, 0.05)):
        pitch, gap = rng.uniform(1100, 1700), rng.uniform(0.08, 0.11)
        for bounce in range(6):
            knocks.append((start + gap * (1 - 0.7**bounce) / 0.3, 0.72**bounce, wood(rng, pitch, 0.006)))
    return mix(*knocks)


def click(rng: Generator) -> Wave:
    return wood(rng, 900, 0.009)


def refuse(rng: Generator) -> Wave:
    return mix((0, 1, plucked(note(-7), 0.025)), (0.09, 1, plucked(note(-10), 0.035)))


def turn(rng: Generator) -> Wave:
    call = mix(
        (0, 0.6, thump(98, 0.05)), (0, 0.8, plucked(note(-5), 0.13)), (0.11, 1, plucked(note(0), 0.18))
    )
    return echoing(rng, call, 0.12, 0.25)


def stillness(rng: Generator) -> Wave:
    """A heartbeat under one thin held note."""
    t = clock(1.1)
    held = (tone(note(24) + 0 * t) + 0.5 * tone(note(31) + 0 * t)) * swelling(t, 0.8)
    beats = ((0, 1), (0.17, 0.6), (0.62, 1), (0.79, 0.6))
    return mix((0, 0.2, held), *((start, level, thump(60, 0.035)) for start, level in beats))


def flash(rng: Generator) -> Wave:
    """The one cut that ends the stillness."""
    cut = mix((0, 1, whoosh(rng, 0.09, (2000, 6000), peak=0.8)), (0.07, 0.8, steel(rng, 3300, 0.13)))
    return echoing(rng, cut, 0.14, 0.3)


def _fanfare(rng: Generator, chords: list[tuple[float, tuple[int, ...]]]) -> Wave:
    """Each chord is its length and its notes. A drum marks the first and the last."""
    layers, start = [], 0.0
    for seconds, pitches in chords:
        layers += [(start, len(pitches) ** -0.5, horn(note(pitch), seconds * 1.1)) for pitch in pitches]
        start += seconds
    drum = mix((0, 1, thump(note(-24), 0.12)), (0, 0.4, burst(rng, 150, 1500, 0.05)))
    return echoing(rng, mix(*layers, (0, 0.6, drum), (start - chords[-1][0], 0.9, drum)), 0.25, 0.35)


def victory(rng: Generator) -> Wave:
    rise = [(0.15, (-5,)), (0.15, (0,)), (0.15, (4,)), (0.32, (0, 7)), (0.16, (0, 4))]
    return _fanfare(rng, [*rise, (1.3, (-12, 4, 7, 12))])


def defeat(rng: Generator) -> Wave:
    return _fanfare(rng, [(0.45, (-9, 0)), (0.45, (-11, -2)), (0.45, (-13, -4)), (1.4, (-24, -12, -9, -5))])
