"""Dice with real faces: seeded for play, scripted for tests. Both keep a record of what they rolled."""

from abc import abstractmethod
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from gambeson.dice.exploding import Run, depth
from gambeson.dice.readings import TOTAL, Reading, Throw
from gambeson.dice.roll import MOST_ROLLS, Asked, Dice, EndlessDice, Role, Roll


@dataclass(frozen=True)
class Need:
    """A number that a roll was held against."""

    target: int
    needed: int  # what the dice had to show, before anything is added
    met: bool
    successes: int | None = None  # what a pool scored, where that is what was held against the target
    asked: Asked = Asked.AT_LEAST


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
    explodes: bool = False  # then each highest face is followed by its next throw, in `sides` too

    @property
    def total(self) -> int:
        return sum(self.faces) + self.plus

    @property
    def thrown(self) -> tuple[int, ...]:
        """The sides of the dice that left the hand, before any exploded."""
        if not self.explodes:
            return self.sides
        again = (False, *(face == sides > 1 for sides, face in zip(self.sides, self.faces, strict=True)))
        return tuple(sides for sides, extra in zip(self.sides, again, strict=False) if not extra)

    @property
    def set_aside(self) -> list[tuple[int, int]]:
        """The sides and the face of each dropped die."""
        dice, waiting = [], list(self.thrown)
        for face in self.dropped:
            if waiting:
                dice.append((waiting[0], face))
                if not (self.explodes and face == waiting[0] > 1):
                    del waiting[0]
        return dice


class _Played(Roll):
    __slots__ = ("by", "counted", "dropped", "kept", "needs", "origin", "reading", "sides")

    def __init__(self, throw: Throw, by: Role, sides: tuple[int, ...], kept: Run, dropped: Run) -> None:
        self.throw, self.by, self.sides, self.kept, self.dropped = throw, by, sides, kept, dropped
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
        other = _Played(self.throw, self.by, self.sides, self.kept, self.dropped)
        other.label, other.plus, other.bounds = self.label, 0, None
        other.reading, other.origin = reading, self.origin
        return other

    def _note(self, target: int, needed: int, asked: Asked) -> None:
        shown = self.natural
        met = shown > 0 if asked.counts_faces else asked.passes(shown, needed)
        need = Need(target, needed, met, None if self.origin is self else shown, asked)
        if need not in self.origin.needs:
            self.origin.needs.append(need)

    def record(self) -> Rolled:
        _, edge, _, explodes = self.throw
        needs = tuple(self.needs)
        return Rolled(
            self.label,
            self.by,
            self.sides,
            self.kept,
            self.plus,
            edge,
            self.dropped,
            needs,
            self.counted,
            explodes,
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
        sides, kept = list(throw.sides), self._runs(throw.sides, throw.explodes)
        dropped: list[Run] = []
        if throw.edge and throw.spare_die and sides:
            sides.append(sides[0])
            kept += self._runs(throw.sides[:1], throw.explodes)
            worst = min(range(len(kept)), key=lambda index: sum(kept[index]) * throw.edge)
            del sides[worst]
            dropped = [kept.pop(worst)]
        elif throw.edge:
            dropped = self._runs(throw.sides, throw.explodes)
            if (sum(_faces(dropped)) - sum(_faces(kept))) * throw.edge > 0:
                kept, dropped = dropped, kept
        each_throw = tuple(die for die, run in zip(sides, kept, strict=True) for _ in run)
        self._table.append(_Played(throw, by, each_throw, _faces(kept), _faces(dropped)))
        return self._table[-1]

    def _runs(self, dice: tuple[int, ...], explodes: bool) -> list[Run]:
        """An exploding die is thrown to its end before the next is thrown."""
        runs = []
        for sides in dice:
            run = self._draw((sides,))
            while explodes and run[-1] == sides and len(run) <= depth(sides):
                run += self._draw((sides,))
            runs.append(run)
        return runs


def _faces(runs: Iterable[Run]) -> tuple[int, ...]:
    return sum(runs, ())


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
