"""A person's side of the screen: who is selected, what is pointed at, and what a click would do."""

from enum import Enum, auto

from gambeson.battle.commands import Divide, Face, Stand, Withdraw
from gambeson.battle.legality import check, stakes
from gambeson.battle.view import Fighter, View
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell, Facing, towards
from gambeson.rules.situation import Intent
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.planning.approach import Approach
from gambeson.ui.battle.planning.errands import Errand, plan_errand
from gambeson.ui.battle.planning.plans import Plan
from gambeson.ui.battle.planning.prospects import Prospects, has_work


class Mode(Enum):
    MOVE = auto()  # in which pointing at an enemy plans a strike too
    AIM = auto()
    TEND = auto()
    POWER = auto()
    FACE = auto()
    LEAP = auto()  # waiting for a fall to be confirmed


class Planner:
    def __init__(self, director: Director) -> None:
        self.director = director
        self.mode = Mode.MOVE
        self.intent = Intent.STRIKE
        self.power = 0  # the one being aimed, by its place on the sheet
        self.stake = 0  # dice for the next strike; 0 for all
        self.cursor: Cell | None = None
        self.parked = False  # the cursor was put where it is by the game, and not by the player
        self.prospects: Prospects | None = None  # of the selected fighter
        self.plan: Plan | None = None
        self.studied: Fighter | None = None  # whose card and reach are kept in view
        self.fault = ""  # why there is no forecast for the cursor's cell
        self._reported: set[str] = set()
        self._seen: View | None = None
        self._idle: tuple[View | None, list[Fighter]] = None, []
        self._last_target = 0
        self._approach = Approach()

    @property
    def view(self) -> View:
        return self.director.playback.view

    @property
    def state(self) -> object:
        """All of it that widgets and marks show."""
        aim = self.mode, self.intent, self.power, self.stake, self.cursor, self.parked
        return self.view, self.prospects, self.plan, aim, self.fault, self.studied

    @property
    def selected(self) -> Fighter | None:
        return self.view.fighters[self.prospects.fighter.id] if self.prospects else None

    @property
    def pointed_at(self) -> Fighter | None:
        return self.view.occupants.get(self.cursor) if self.cursor else None

    @property
    def standpoints(self) -> list[Cell]:
        """The cells from which the enemy under the cursor can be attacked."""
        target = None if self.mode in (Mode.TEND, Mode.POWER) else self.pointed_at
        return self.prospects.targets(self.intent).get(target.id, []) if self.prospects and target else []

    @property
    def errands(self) -> dict[Cell, Errand]:
        """Where the power, or the tending, that has been chosen can be aimed."""
        if self.prospects and self.mode is Mode.POWER:
            return self.prospects.castings(self.power)
        return self.prospects.tendings if self.prospects and self.mode is Mode.TEND else {}

    @property
    def stakes(self) -> range:
        """Empty unless the selected fighter has a pool, and someone to strike with it."""
        prospects = self.prospects
        able = prospects and self.intent is Intent.STRIKE and prospects.targets(Intent.STRIKE)
        return stakes(prospects.view, prospects.fighter) if prospects and able else range(0)

    @property
    def acting(self) -> Fighter | None:
        """Where fighters alternate, the one whose turn this has become."""
        view = self.view
        ready = (each for each in view.squad(view.progress.turn) if each.effort.ready and view.alternating)
        return next((each for each in ready if each.reflexes.last_turn == view.progress.round), None)

    @property
    def likely_target(self) -> Cell | None:
        """Whose forecast to show while the dice are being divided."""
        targets = self.prospects.targets(self.intent) if self.prospects else {}
        target = self._last_target if self._last_target in targets else next(iter(targets), None)
        return self.view.fighters[target].cell if target else None

    @property
    def facing(self) -> Facing | None:
        """The way that the cursor lies from the selected fighter."""
        fighter = self.selected
        if fighter and self.cursor and self.cursor != fighter.cell:
            return towards(fighter.cell, self.cursor)
        return None

    def idle_fighters(self) -> list[Fighter]:
        if (view := self.view) is not self._idle[0]:
            self._idle = view, [each for each in view.squad(view.progress.turn) if has_work(view, each)]
        return list(self._idle[1])

    def catch_up(self) -> bool:
        """Follows the battle, keeping the selection until it is done. True if another was selected."""
        progress, last = self.view.progress, self.selected
        if progress.turn in self.director.computers or progress.verdict:
            self.prospects = self.plan = self._seen = self.studied = None
            return False
        new_turn = last is None or last.side is not progress.turn
        if self.view is self._seen or not (new_turn or self.director.taking_orders):
            return False
        idle = self.idle_fighters()
        if new_turn or (last and last.gone):
            last = None
        fighter = last if last in idle or not idle else self._next_after(last, idle)
        self.select(fighter)
        return fighter is not last

    def recover(self, error: BadInput) -> None:
        """A fault that has had its notice is only mentioned when a forecast meets it again."""
        self._reported.add(str(error))
        self.mode, self.intent, self.cursor, self.plan = Mode.MOVE, Intent.STRIKE, None, None

    def update(self, dt: float) -> None:
        standable = self.prospects and self.cursor in self.prospects.routes
        self._approach.rest(dt, self.cursor if standable else None)

    def select(self, fighter: Fighter | None) -> None:
        self._seen = self.view
        self.prospects = Prospects(self.view, fighter) if fighter else None
        self._approach = Approach()
        self.studied = None
        self.stake = 0
        self.set_mode(Mode.MOVE)

    def select_next(self) -> None:
        fighters = self.idle_fighters() or self.view.squad(self.view.progress.turn)
        self.select(self._next_after(self.selected, fighters))

    @staticmethod
    def _next_after(last: Fighter | None, fighters: list[Fighter]) -> Fighter:
        return next((each for each in fighters if last and each.id > last.id), fighters[0])

    def set_mode(self, mode: Mode, intent: Intent = Intent.STRIKE) -> None:
        self.mode, self.intent = mode, intent
        self._replan()

    def aim_power(self, power: int) -> None:
        self.power = power
        self.set_mode(Mode.POWER)

    def set_stake(self, dice: int) -> None:
        self.stake = dice if dice in self.stakes[:-1] else 0
        self._replan()

    def divide(self, attack: int) -> None:
        """Takes effect at once, and keeps the attack that was being planned."""
        if self.selected and self.director.taking_orders:
            mode, intent, approach = self.mode, self.intent, self._approach
            self.director.order(Divide(self.selected.id, attack))
            self.director.skip()
            self.select(self.selected)
            self._approach = approach
            self.set_mode(mode, intent)

    def end_turn(self) -> None:
        """Where fighters alternate, the turn that is passed up is the selected fighter's."""
        fighter = self.selected
        passing = fighter and self.view.alternating and not self.acting
        turn = [Face(fighter.id, fighter.facing)] if fighter and passing else []
        self.director.end_turn(*(each for each in turn if not check(self.view, each)))

    def park(self, cell: Cell) -> None:
        self.point(cell)
        self.parked = True

    def point(self, cell: Cell | None) -> None:
        self.parked = False
        if cell != self.cursor and self.mode is not Mode.LEAP:
            self._approach.leave(self.cursor)
            self.cursor = cell
            self._replan()

    def point_at_next_target(self) -> None:
        targets = self.prospects.targets(self.intent) if self.prospects else {}
        if errands := self.errands:
            self.point(self._next_errand(list(errands)))
        elif targets:
            last = self.pointed_at
            self.point(None)  # a jump comes from nowhere
            self.point(self._next_after(last, [self.view.fighters[each] for each in targets]).cell)

    def _next_errand(self, cells: list[Cell]) -> Cell:
        enemies = {each.cell for each in self.view.squad(self.view.progress.turn.enemy)}
        cells = [cell for cell in cells if cell in enemies] or cells
        return cells[(cells.index(self.cursor) + 1) % len(cells)] if self.cursor in cells else cells[0]

    def next_standpoint(self) -> None:
        cells = self.standpoints
        if self.plan and cells:
            self._approach.rested_on = cells[(cells.index(self.plan.fighter.cell) + 1) % len(cells)]
            self._replan()

    def confirm(self) -> None:
        """Does what the cursor's cell stands for."""
        other, selected = self.pointed_at, self.selected
        if self.mode is Mode.FACE:
            self.face(self.facing)
        elif self.mode in (Mode.TEND, Mode.POWER):
            self.director.order(*(self.plan.commands if self.plan else ()))
        elif other and other == selected and other.prone:
            self.stand_or_withdraw()
        elif other and other.side is self.view.progress.turn:
            self.select(other)
        elif self.plan and self.plan.route.fall and self.mode is not Mode.LEAP:
            self.mode = Mode.LEAP
        elif self.plan:
            self.director.order(*self.plan.commands)

    def step_back(self) -> bool:
        """False if there was nothing to step back from."""
        if self.mode is Mode.MOVE and not self.studied:
            return False
        self.studied = None
        self.set_mode(Mode.MOVE)
        return True

    def study(self) -> bool:
        """Keeps the fighter under the cursor in view. False if there is nobody new there."""
        other = self.pointed_at
        if self.mode is not Mode.MOVE or other in (None, self.selected, self.studied):
            return False
        self.studied = other
        return True

    def face(self, facing: Facing | None) -> None:
        self.set_mode(Mode.MOVE)
        if self.selected and facing and facing is not self.selected.facing:
            self.director.order(Face(self.selected.id, facing))

    def stand_or_withdraw(self) -> None:
        if fighter := self.selected:
            self.director.order(Stand(fighter.id) if fighter.prone else Withdraw(fighter.id))

    def undo(self) -> None:
        if fighter := getattr(self.director.undo(), "fighter", None):
            self.select(self.view.fighters[fighter])

    def _replan(self) -> None:
        self.plan, self.fault = None, ""
        try:
            self._plan()
        except BadInput as error:
            if str(error) not in self._reported:
                raise
            self.fault = "The rule fails for this attack. Change it to go on."

    def _plan(self) -> None:
        if not self.prospects or self.view is not self._seen or self.mode is Mode.FACE:
            return
        fighter, routes, target = self.prospects.fighter, self.prospects.routes, self.pointed_at
        if self.mode in (Mode.TEND, Mode.POWER):
            if self.cursor in self.errands:
                self.plan = plan_errand(self.view, fighter, self.errands[self.cursor])
        elif target and self.standpoints:
            self._last_target = target.id
            stake = self.stake if self.intent is Intent.STRIKE else 0
            cell = self._approach.standpoint(self.prospects, self.standpoints)
            self.plan = self.prospects.attack(cell, target, self.intent, stake)
        elif not target and self.cursor and self.cursor in routes:
            self.plan = self.prospects.move(self.cursor)
