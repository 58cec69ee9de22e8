"""The moments at which the systems are run, and what a system is."""

from collections.abc import Iterable
from dataclasses import dataclass

import esper

from gambeson.battle.scenario import Side
from gambeson.battle.table import Table, Task
from gambeson.battle.verdict import Verdict
from gambeson.battle.world import World


class Moment:
    def __call__(self, table: Table) -> None:
        """Gathers every system's work, and puts it first on the agenda."""
        work: list[Task] = []
        esper.process(self, table.world, work)
        table.next(*work)


class RoundBegins(Moment):
    pass


@dataclass
class TurnBegins(Moment):
    """A side's first turn of the round."""

    side: Side


@dataclass
class TurnEnds(Moment):
    """Where fighters alternate, this comes at the end of the round."""

    side: Side


class RoundEnds(Moment):
    pass


@dataclass
class Lull(Moment):
    """All that followed from a command, or from the start of a turn, is over."""

    after_command: bool = False


@dataclass
class BattleEnds(Moment):
    verdict: Verdict


class System(esper.Processor):
    def process(self, moment: Moment, world: World, work: list[Task]) -> None:
        work += self.work(moment, world)

    def work(self, moment: Moment, world: World) -> Iterable[Task]:
        raise NotImplementedError
