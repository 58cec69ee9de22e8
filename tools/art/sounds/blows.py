"""What an attack can come to. Each result has a material of its own: air, steel, wood, plate, mail, flesh."""

from numpy.random import Generator

from tools.art.sounds.synth import (
    Wave,
    burst,
    echoing,
    mail,
    mix,
    plate,
    scatter,
    steel,
    thump,
    whoosh,
    wood,
)


def swing(rng: Generator) -> Wave:
    return whoosh(rng, 0.17, (350, 900), peak=0.7)


def miss(rng: Generator) -> Wave:
    """A long falling rush that meets nothing."""
    return whoosh(rng, 0.42, (1200, 650, 280), peak=0.25)


def dodge(rng: Generator) -> Wave:
    """Two quick rising flicks of cloth, and a foot set down."""
    return mix(
        (0, 0.7, whoosh(rng, 0.09, (1500, 3200))),
        (0.1, 1, whoosh(rng, 0.13, (1900, 4600))),
        (0.24, 0.35, burst(rng, 500, 3000, 0.014)),
    )


def parry(rng: Generator) -> Wave:
    """Thin bright steel, and one blade sliding off the other."""
    return mix(
        (0, 1, steel(rng, 2100, 0.1)),
        (0, 0.7, burst(rng, 2500, 12000, 0.007)),
        (0.03, 0.4, whoosh(rng, 0.24, (4200, 6200), peak=0.3)),
    )


def block(rng: Generator) -> Wave:
    """A hollow knock on boards, which rattle once against the arm."""
    return mix((0, 1, wood(rng, 290, 0.045)), (0, 0.3, thump(140, 0.02)), (0.075, 0.3, wood(rng, 390, 0.025)))


def ring(rng: Generator) -> Wave:
    """A bell of a breastplate, lower and far longer than a parry."""
    return mix((0, 1, plate(rng, 610, 0.27)), (0, 0.5, burst(rng, 900, 7000, 0.008)))


def guard_worn(rng: Generator) -> Wave:
    """A padded knock, a scrape and a shiver of mail."""
    return mix(
        (0, 0.8, burst(rng, 350, 1100, 0.025)),
        (0.01, 0.5, whoosh(rng, 0.16, (2200, 1300), peak=0.2)),
        (0.02, 0.75, mail(rng, 0.34, 26)),
    )


def wound(rng: Generator) -> Wave:
    """A short cut over a soft thud. Nothing rings."""
    return mix(
        (0, 0.8, thump(rng.uniform(105, 125), 0.035)),
        (0, 0.9, burst(rng, 1200, 5000, 0.02)),
        (0.015, 0.6, whoosh(rng, 0.12, (900, 350), peak=0.15)),
    )


def critical(rng: Generator) -> Wave:
    """A wound with a crack, a boom and a keen edge, which the walls throw back."""
    blow = mix(
        (0, 0.8, wound(rng)),
        (0, 0.8, burst(rng, 500, 9000, 0.05)),
        (0.01, 0.6, thump(58, 0.13)),
        (0.01, 0.5, steel(rng, 1350, 0.17)),
        (0.02, 0.4, whoosh(rng, 0.45, (5200, 1500), peak=0.1)),
    )
    return echoing(rng, blow, 0.2, 0.3)


def splinter(rng: Generator) -> Wave:
    """A crack, then a shower of shards."""
    shards = [wood(rng, rng.uniform(700, 2200), 0.01) for _ in range(18)]
    return mix(
        (0, 1, burst(rng, 700, 9000, 0.014)),
        (0.035, 0.9, burst(rng, 500, 6000, 0.022)),
        (0.06, 0.8, scatter(rng, 0.62, shards)),
    )


def fall(rng: Generator) -> Wave:
    """Knees, then the body, then the gear."""
    return mix(
        (0, 0.45, thump(95, 0.03)),
        (0, 0.3, burst(rng, 150, 900, 0.03)),
        (0.2, 1, thump(62, 0.08)),
        (0.2, 0.7, burst(rng, 100, 700, 0.08)),
        (0.22, 0.2, mail(rng, 0.25, 9)),
        (0.43, 0.3, thump(80, 0.035)),
    )
