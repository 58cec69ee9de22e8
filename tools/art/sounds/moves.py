"""The moves. Each is heard as it is made, before whatever comes of it."""

from numpy.random import Generator

from tools.art.sounds.synth import (
    Wave,
    burst,
    clock,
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


def bash(rng: Generator) -> Wave:
    """Boards driven forward, with an iron boss."""
    return mix(
        (0, 0.4, whoosh(rng, 0.09, (250, 500))),
        (0.07, 1, wood(rng, 170, 0.05)),
        (0.07, 0.35, steel(rng, 760, 0.05)),
    )


def cover(rng: Generator) -> Wave:
    """Three rims locking, one after another."""
    return mix(*((0.09 * n, 0.7 + 0.15 * n, wood(rng, 380 - 70 * n, 0.03)) for n in range(3)))


def brace(rng: Generator) -> Wave:
    """A butt stamped into the earth, and the shaft humming."""
    return mix((0, 1, thump(110, 0.03)), (0, 0.5, wood(rng, 520, 0.02)), (0.03, 0.5, plucked(92, 0.12)))


def watch(rng: Generator) -> Wave:
    """A stave creaking as it is drawn."""
    return mix(*((0.4 * (n / 14) ** 0.7, 0.4 + n / 25, wood(rng, 600 + 45 * n, 0.005)) for n in range(14)))


def riposte(rng: Generator) -> Wave:
    """Two taps of a blade, the second higher."""
    return mix((0, 0.6, steel(rng, 2600, 0.03)), (0.1, 1, steel(rng, 3500, 0.08)))


def pin_down(rng: Generator) -> Wave:
    """A whistling shaft, which quivers in the ground."""
    return mix((0, 0.7, whoosh(rng, 0.18, (4200, 2400), peak=0.3)), (0.16, 1, plucked(140, 0.07)))


def sweep(rng: Generator) -> Wave:
    return whoosh(rng, 0.4, (220, 750, 420, 200), peak=0.4)


def charge(rng: Generator) -> Wave:
    """Feet that come faster and faster."""
    feet = [(at, 0.6 + at, thump(120, 0.018)) for at in (0, 0.11, 0.2, 0.27)]
    return mix(*feet, (0, 0.3, mail(rng, 0.3, 14)), (0.1, 0.6, whoosh(rng, 0.26, (300, 1100), peak=0.8)))


def hook(rng: Generator) -> Wave:
    """Iron catches, and scrapes back."""
    return mix((0, 1, steel(rng, 1150, 0.025)), (0.04, 0.7, whoosh(rng, 0.22, (3200, 1400), peak=0.6)))


def floor(rng: Generator) -> Wave:
    """A low swing that drags through grit."""
    return mix((0, 1, whoosh(rng, 0.22, (480, 170), peak=0.6)), (0.08, 0.4, burst(rng, 1500, 6000, 0.04)))


def backstab(rng: Generator) -> Wave:
    """A thin hiss, and a tick."""
    return mix((0, 0.8, whoosh(rng, 0.12, (3500, 7500), peak=0.85)), (0.11, 1, steel(rng, 4400, 0.012)))


def heave(rng: Generator) -> Wave:
    return mix((0, 0.7, _growl(rng, 0.22, 80, 125)), (0.14, 1, whoosh(rng, 0.34, (200, 900, 1300))))


def quake(rng: Generator) -> Wave:
    stones = [wood(rng, rng.uniform(250, 700), 0.012) for _ in range(14)]
    ground = mix(
        (0, 1, thump(46, 0.14)), (0, 0.7, burst(rng, 50, 320, 0.18)), (0.1, 0.3, scatter(rng, 0.6, stones))
    )
    return echoing(rng, ground, 0.12, 0.25)


def drag(rng: Generator) -> Wave:
    """Jaws snap shut over a growl."""
    return mix((0, 0.7, _growl(rng, 0.34, 70, 55)), (0.08, 1, wood(rng, 950, 0.009)))


def sidearm(rng: Generator) -> Wave:
    """A short blade leaves its sheath."""
    return mix((0, 1, whoosh(rng, 0.15, (2000, 5200), peak=0.7)), (0.12, 0.5, steel(rng, 3100, 0.06)))


def mark(rng: Generator) -> Wave:
    """An uneasy chord over gathering air."""
    chord = [(0.1 * n, 0.7, plucked(note(pitch), 0.14)) for n, pitch in enumerate((-12, -6, 0))]
    return mix(*chord, (0, 0.5, whoosh(rng, 0.6, (200, 1400), peak=0.8)))


def _growl(rng: Generator, seconds: float, start: float, end: float) -> Wave:
    t = clock(seconds)
    throat = tone(start + (end - start) * t / seconds).clip(0) ** 3
    return noise(rng, seconds, 120, 900) * throat * swelling(t, 0.35)
