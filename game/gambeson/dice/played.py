"""Dice with real faces: seeded for play, scripted for tests. Both keep a record of what they rolled."""

from abc import abstractmethod
from collections import deque
from dataclasses import dataclass
from random import Random

from gambeson.dice.readings import TOTAL, Reading, Throw
from gambeson.dice.roll import MOST_ROLLS, Dice, EndlessDice, Role, Roll


@dataclass(frozen=True)
class Need:
    """A number that a roll was held against."""

    target: int
    needed: int  # what the dice had to show, before anything is added
    met: bool
    successes: int | None = None  # what a pool scored, where that is what was held against the target


@dataclass(frozen=True)
class Rolled:
    """The record of one roll, for the log and the dice tray."""

    label: str
    by: Role
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    plus: int = 0
    edge: int = 0
    dropped: tuple[int, ...] = ()  # what advantage or disadvantage set aside
    needs: tuple[Need, ...] = ()
    counted: bool = True  # False if it was thrown with the others and never mattered

    @property
    def total(self) -> int:
        return sum(self.faces) + self.plus


class _Played(Roll):
    __slots__ = ("by", "counted", "dropped", "kept", "needs", "origin", "reading")

    def __init__(self, throw: Throw, by: Role, kept: tuple[int, ...], dropped: tuple[int, ...]) -> None:
        self.throw, self.by, self.kept, self.dropped = throw, by, kept, dropped
        self.reading = TOTAL
        self.origin = self  # other readings of the same dice write to one record
        self.needs: list[Need] = []
        self.counted = False

    def shows(self, at_least: int) -> bool:
        return self.natural >= at_least

    @property
    def natural(self) -> int:
        self.origin.counted = True
        return self.reading.of(self.kept)

    @property
    def faces(self) -> tuple[int, ...]:
        self.origin.counted = True
        return tuple(sorted(self.kept, reverse=True))

    def _read_as(self, reading: Reading) -> Roll:
        other = _Played(self.throw, self.by, self.kept, self.dropped)
        other.label, other.plus, other.bounds = self.label, 0, None
        other.reading, other.origin = reading, self.origin
        return other

    def _note(self, target: int, needed: int) -> None:
        need = Need(target, needed, self.shows(needed), None if self.origin is self else self.natural)
        if need not in self.origin.needs:
            self.origin.needs.append(need)

    def record(self) -> Rolled:
        sides, edge, _ = self.throw
        needs = tuple(self.needs)
        return Rolled(
            self.label, self.by, sides, self.kept, self.plus, edge, self.dropped, needs, self.counted
        )


class PlayedDice(Dice):
    def __init__(self) -> None:
        self.drawn = 0
        self.loaded: tuple[int, ...] = ()  # what the next dice will show
        self.misfits: list[tuple[int, int]] = []  # each loaded face that was too high, and its die's sides
        self._table: list[_Played] = []

    @property
    def on_table(self) -> tuple[Rolled, ...]:
        """The record of everything rolled since the last gathering."""
        return tuple(roll.record() for roll in self._table)

    def gather(self) -> tuple[Rolled, ...]:
        """Clears the table, and gives the record of what was on it."""
        rolls = self.on_table
        self._table.clear()
        return rolls

    @abstractmethod
    def _face(self, sides: int) -> int: ...

    def _draw(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        self.drawn += len(sides)
        return tuple(map(self._loaded_face if self.loaded else self._face, sides))

    def _loaded_face(self, sides: int) -> int:
        face = self._face(sides)  # drawn all the same, so that `drawn` stays the whole of a seed's state
        if self.loaded:
            face, self.loaded = self.loaded[0], self.loaded[1:]
            if face > sides:
                self.misfits.append((face, sides))
        return min(face, sides)

    def _throw(self, throw: Throw, by: Role) -> Roll:
        if len(self._table) >= MOST_ROLLS:
            self._table.clear()
            raise EndlessDice(f"it rolls more than {MOST_ROLLS} times in one attack")
        kept = self._draw(throw.sides)
        dropped: tuple[int, ...] = ()
        if throw.edge and throw.spare_die:
            faces = [*kept, *self._draw(throw.sides[:1])]
            dropped = (min(faces) if throw.edge > 0 else max(faces),)
            faces.remove(dropped[0])
            kept = tuple(faces)
        elif throw.edge:
            dropped = self._draw(throw.sides)
            if (sum(dropped) - sum(kept)) * throw.edge > 0:
                kept, dropped = dropped, kept
        self._table.append(_Played(throw, by, kept, dropped))
        return self._table[-1]


class SeededDice(PlayedDice):
    """The same seed gives the same faces. The seed and `drawn` are its whole state."""

    def __init__(self, seed: int | str, drawn: int = 0) -> None:
        super().__init__()
        # Of Random's methods, only `random` promises the same sequence in every version of Python.
        self._random = Random(f"dice {seed}").random
        for _ in range(drawn):
            self._random()
        self.drawn = drawn

    def _face(self, sides: int) -> int:
        return int(self._random() * sides) + 1


class ScriptedDice(PlayedDice):
    """Shows the given faces, in the order the dice are thrown."""

    def __init__(self, *faces: int) -> None:
        super().__init__()
        self.faces = deque(faces)

    def _face(self, sides: int) -> int:
        if not self.faces:
            raise LookupError(f"the script has no face left for a d{sides}")
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise ValueError(f"the script gives {face} for a d{sides}")
        return face
