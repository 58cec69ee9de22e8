"""What a lesson is made of, and how far the player has come in one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gambeson.battle.commands import Command
from gambeson.battle.scenario import Scenario
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Cell
from gambeson.files.maps import load_map
from gambeson.shipped import MAPS
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.planning.plans import Order

Test = Callable[["LessonProgress"], object]


class Panel(Enum):
    """The parts of the screen that are drawn rather than being widgets."""

    FORECAST = auto()
    DICE = auto()


Spot = Cell | str | Panel  # a string is a widget's label


@dataclass(frozen=True)
class LessonStep:
    say: str | Callable[["LessonProgress"], str]
    how: str = ""  # with an input's name or a move's id in braces for its key
    done: Test | None = None  # without one, it is the last of its lesson
    allows: Callable[[Command], bool] = lambda command: False
    spots: tuple[Spot, ...] = ()
    holds: Test = lambda progress: True  # once it does not, the step before is due again
    who: str = ""  # the fighter to select first, where there are several
    free: bool = False  # whether any order goes


@dataclass(frozen=True)
class Lesson:
    map: str
    steps: tuple[LessonStep, ...]
    extras: bool = False  # whether it needs the buttons above the bar

    def scenario(self) -> Scenario:
        return load_map(MAPS / "tutorial" / f"{self.map}.tmx")


class LessonProgress:
    def __init__(self, lesson: Lesson, planner: Planner) -> None:
        self.lesson, self.planner = lesson, planner
        self.battle = planner.director.battle
        self.opening = self.battle.view
        self.aimed: dict[str, Order] = {}  # by the target's name; kept, since the pointer moves on
        self.refused = False  # whether the last order was
        self._starts = [0]  # how many commands had been given as each step began

    @property
    def index(self) -> int:
        return len(self._starts) - 1

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def words(self) -> str:
        return self.step.say if isinstance(self.step.say, str) else self.step.say(self)

    def fighter(self, name: str) -> Fighter:
        return next(each for each in self.battle.view.fighters.values() if each.name == name)

    def selected(self, name: str) -> bool:
        return bool(self.planner.selected and self.planner.selected.name == name)

    def gave(self, kind: type[Command]) -> bool:
        """Whether such a command has been given during this step."""
        return any(isinstance(each, kind) for each in self.battle.commands[self._starts[-1] :])

    def permits(self, commands: Sequence[Command]) -> bool:
        """An order is judged by its last command, so that the walk up to an attack goes with it."""
        step = self.step
        theirs = not step.who or self.selected(step.who)
        allowed = not commands or step.free or (theirs and step.allows(commands[-1]))
        self.refused = bool(self.step.done) and not allowed
        return allowed

    def follow(self) -> None:
        """Goes on when the step is done, and back when what led to it has been undone."""
        director, plan, before = self.planner.director, self.planner.plan, self.index
        if not (director.taking_orders or director.over):
            return
        if plan and plan.target and plan.forecast:
            self.aimed[plan.target.name] = plan
        given = len(self.battle.commands)
        while given < self._starts[-1]:
            self._starts.pop()
        if self.step.done and self.step.done(self):
            self._starts.append(given)
        elif not self.step.holds(self):
            self._starts.pop()
        self.refused &= self.index == before
