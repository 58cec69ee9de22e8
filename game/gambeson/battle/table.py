"""Where a battle is worked out: its world, its dice, and the agenda of what has yet to happen."""

from collections import deque
from collections.abc import Callable

from gambeson.battle import events as ev
from gambeson.battle.apply import apply
from gambeson.battle.components import Tracks
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.battle.world import World
from gambeson.dice.played import PlayedDice, Rolled
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, Conditions
from gambeson.rules.conditions.just_rose import JustRose
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.contests import Save
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.refitting import refitted

Task = Callable[["Table"], None]


class Table:
    def __init__(self, world: World, dice: PlayedDice) -> None:
        self.world = world
        self.dice = dice
        self.computer: tuple[Side, ...] = ()  # the sides that it leads, whose fighters may lose heart
        self.agenda: deque[Task] = deque()
        self.events: list[ev.Event] = []
        self.views: list[View] | None = None  # after each event, while somebody watches

    @property
    def view(self) -> View:
        return self.world.view

    def now(self, fighter: Fighter) -> Fighter:
        """A fighter as it has come to be."""
        return self.world.fighter(fighter.id)

    def emit(self, event: ev.Event) -> None:
        apply(event, self.world)
        self.events.append(event)
        if self.views is not None:
            self.views.append(self.world.view)

    def next(self, *tasks: Task) -> None:
        """Have these done, in order, before anything that was already waiting."""
        self.agenda.extendleft(reversed(tasks))

    def work(self) -> None:
        """Until there is nothing left to do, or a choice is pending."""
        while self.agenda and not self.world.progress.choice:
            self.agenda.popleft()(self)

    def passes(self, fighter: Fighter, trial: ev.Trial, save: Save) -> bool:
        passed = save.roll(self.dice)
        self.emit(ev.Saved(fighter.id, trial, passed, self.dice.gather()))
        return passed

    def set_tracks(
        self,
        fighter: Fighter,
        cause: ev.Cause,
        after: Counts,
        rolls: tuple[Rolled, ...] = (),
        condition: Condition | None = None,
    ) -> None:
        before = self.now(fighter).combatant.state
        if after != before:
            self.emit(ev.TracksChanged(fighter.id, cause, before, after, rolls, condition))

    def set_condition(self, fighter: Fighter, condition: Condition) -> None:
        """In place of any of its kind. A count of 0 lifts it."""
        held = self.now(fighter).conditions.get(type(condition))
        if condition is held or not (held or condition.count):
            return
        if isinstance(condition, Prone):
            if not condition.count:
                # Where fighters alternate, one who rises for free does so before its own turn has begun.
                early = self.view.alternating and self.now(fighter).activated != self.world.progress.round
                self.world.put(fighter.id, JustRose(1 + early))
            self.emit(ev.Floored(fighter.id) if condition.count else ev.Stood(fighter.id))
        elif condition.hidden and condition.needs_grid:
            self.world.set_condition(fighter.id, condition)
        else:
            self.emit(ev.ConditionChanged(fighter.id, condition, held.count if held else 0))

    def set_conditions(self, fighter: Fighter, before: Conditions, after: Conditions) -> None:
        """Makes the change from some of a fighter's conditions to others."""
        if after is not before:
            lifted = (type(each)(0) for each in before if not after.get(type(each)))
            for condition in (*lifted, *after):
                self.set_condition(fighter, condition)

    def inflict(self, fighter: Fighter, condition: Condition) -> None:
        fighter, view = self.now(fighter), self.view
        if view.alternating:  # where conditions count down at the end of the round
            its_turn = bool(fighter.gone) or fighter.activated == view.progress.round
        else:
            its_turn = fighter.side is view.progress.turn
        self.set_conditions(fighter, fighter.conditions, fighter.conditions.gaining(condition, its_turn))

    def run_hook(self, fighter: Fighter, condition: Condition, hook: Callable[[Combatant], object]) -> None:
        """Turns whatever a condition's hook makes of a fighter into events."""
        fighter = self.now(fighter)
        before, after, rolls = fighter.combatant, hook(fighter.combatant), self.dice.gather()
        assert isinstance(after, Combatant)
        if after.sheet.armor is not before.sheet.armor:
            self.emit(ev.ArmorChanged(fighter.id, after.sheet.armor, condition))
            self.refit(fighter)
        if rolls and after.state == before.state and condition.from_a_house_rule:
            story = f"{{target}} rolls for {condition.name}."
            self.emit(ev.Saved(fighter.id, ev.Trial(condition.id, story, story), after != before, rolls))
        self.set_tracks(fighter, ev.Cause.CONDITION, after.state, rolls, condition)
        self.set_conditions(fighter, before.conditions, after.conditions)

    def refit(self, before: Fighter, spent: Counts = NOTHING) -> None:
        """Brings a fighter's tracks into line with its changed gear, under the rules it has left as well."""
        was, now = before.combatant, self.now(before).gear.sheet
        memories = tuple(
            memory._replace(state=refitted(memory.rule, memory.state, was.sheet, now, spent))
            for memory in self.world.get(before.id, Tracks).memories
        )
        self.world.put(before.id, Tracks(was.state, memories))
        self.set_tracks(before, ev.Cause.GEAR, was.refitted(now, spent).state)
