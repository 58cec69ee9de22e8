"""The particles in the air. Each one's place follows from its age, so any speed shows the same flight."""

from dataclasses import dataclass
from random import Random

from pygame import Vector2, Vector3

from gambeson.ui.board.playback.specks import AGES, speck
from gambeson.ui.board.playback.sprays import UPRIGHT_SIGNS, Matter, Points, Spray
from gambeson.ui.board.playback.stage import PREPARING_SECONDS, Stage
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.spare_time import Chores, work_on

MOST = 160
TURN_STEP = 30  # degrees; a few turns can be cached


@dataclass(slots=True)
class Particle:
    matter: Matter
    start: Vector3
    flight: Vector2  # as seen, in cell widths, before it drops
    floor: float  # how far it can drop
    seconds: float
    spin: float
    share: float = 0


def _pixels(matter: Matter, cell: int) -> int:
    return max(round(matter.size * cell), 3)


def rehearsal(cell: int) -> Chores:
    """Draws the large pictures before a blow needs them."""
    for matter in UPRIGHT_SIGNS:
        for age in range(AGES):
            yield speck(matter.shape, matter.colour, _pixels(matter, cell), 0, age)


class Particles:
    def __init__(self, stage: Stage) -> None:
        self.flying: list[Particle] = []
        self._stage = stage
        self._chance = Random(0)  # its own, so that no die depends on what was shown
        self._rehearsal: tuple[int, Chores] = 0, iter(())  # for a cell's width

    def prepare(self) -> bool:
        """Uses a spare moment. True once all is ready."""
        if (cell := self._stage.camera.cell) != self._rehearsal[0]:
            self._rehearsal = cell, rehearsal(cell)
        return work_on(self._rehearsal[1], PREPARING_SECONDS)

    def emit(self, spray: Spray) -> None:
        matter, ground, lift, way = spray
        stage, between = self._stage, self._chance.uniform
        start, foot = ground + Vector3(0, 0, lift), stage.project(ground)
        seen = (stage.project(ground + way) - foot if way else None) or Vector2(1, 0)
        height = (foot.y - stage.project(start).y) / stage.cell_width
        for _ in range(matter.pieces):
            vigour = 1 if matter.sign else between(0.45, 1)
            flight = seen.normalize().rotate(between(-1, 1) * matter.spread) * matter.reach * vigour
            flight.y *= 1 if lift else 0.5  # the ground is seen aslant
            floor = height + flight.y / 2
            flight.y -= matter.rise * vigour
            seconds = matter.seconds * (1 if matter.sign else between(0.7, 1))
            self.flying.append(Particle(matter, start, flight, floor, seconds, between(-900, 900)))
        del self.flying[:-MOST]

    def update(self, dt: float) -> None:
        for particle in self.flying:
            particle.share += dt / particle.seconds
        self.flying = [particle for particle in self.flying if particle.share < 1]

    def draw(self, painter: Painter) -> None:
        stage = self._stage
        for particle in self.flying:
            matter, share = particle.matter, particle.share
            offset = particle.flight * (1 - (1 - share) ** 2) + (0, matter.weight * share**2)
            landed = matter.weight and offset.y > particle.floor
            if landed:
                offset.y = particle.floor
            degrees = 0.0
            if matter.points is Points.SPINNING:
                degrees = particle.spin * (1 if landed else share) % 180
            elif matter.points is Points.ALONG and not landed:
                degrees = (particle.flight * (1 - share) + (0, matter.weight * share)).as_polar()[1]
            size = _pixels(matter, stage.camera.cell)
            turn = round(degrees / TURN_STEP) * TURN_STEP % 360
            image = speck(matter.shape, matter.colour, size, turn, int(share * AGES))
            painter.image(image, stage.project(particle.start) + offset * stage.cell_width, (0.5, 0.5))
