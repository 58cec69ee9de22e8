"""A person's side of the screen: who is selected, what is pointed at, and what a click would do."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from gambeson.battle.action import AimedAt, AnyAction
from gambeson.battle.aiming import stakes
from gambeson.battle.commands import Divide, Face
from gambeson.battle.legality import check
from gambeson.battle.view import Fighter, View
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell, Facing, towards
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.planning.approach import Approach
from gambeson.ui.battle.planning.cautions import Caution, about_ending, about_order, is_unused
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.planning.prospects import Prospects, has_work


class Mode(Enum):
    MOVE = auto()  # in which pointing at an enemy plans the plain attack too
    AIM = auto()
    FACE = auto()
    CONFIRM = auto()  # waiting for a caution to be answered


class Planner:
    asks_before_ending = True

    def __init__(self, director: Director) -> None:
        self.director = director
        self.mode = Mode.MOVE
        self.chosen: AnyAction | None = None  # the action that is being aimed
        self.peeked: AnyAction | None = None  # one that needs no aiming, whose button is pointed at
        self.caution: Caution | None = None
        self.stake = 0  # dice for the next strike; 0 for all
        self.cursor: Cell | None = None
        self.parked = False  # the cursor was put where it is by the game, and not by the player
        self.prospects: Prospects | None = None  # of the selected fighter
        self.plan: Order | None = None
        self.studied: Fighter | None = None  # whose card and reach are kept in view
        self.fault = ""  # why there is no forecast for the cursor's cell
        self._reported: set[str] = set()
        self._seen: View | None = None
        self._unused: tuple[View | None, int] = None, 0
        self._idle: tuple[View | None, list[Fighter]] = None, []
        self._last_target = 0
        self._approach = Approach()

    @property
    def view(self) -> View:
        return self.director.playback.view

    @property
    def state(self) -> object:
        """All of it that widgets and marks show."""
        aim = self.mode, self.caution, self.chosen, self.stake, self.cursor, self.parked
        return self.view, self.prospects, self.plan, aim, self.fault, self.studied

    @property
    def selected(self) -> Fighter | None:
        return self.view.fighters[self.prospects.fighter.id] if self.prospects else None

    @property
    def pointed_at(self) -> Fighter | None:
        return self.view.occupants.get(self.cursor) if self.cursor else None

    @property
    def action(self) -> AnyAction | None:
        """What a click on a target would do."""
        return (self.chosen or self.prospects.plain_attack) if self.prospects else None

    @property
    def attacking(self) -> bool:
        """While enemies are the targets, a click on a cell still moves, and one on a friend still selects."""
        return not self.chosen or self.chosen.aimed_at is AimedAt.ENEMY

    @property
    def targets(self) -> Collection[Cell]:
        """Where the action can be aimed."""
        return self.prospects.targets(self.action) if self.prospects and self.action else ()

    @property
    def standpoints(self) -> list[Cell]:
        """The cells from which the action can be aimed at the cursor."""
        if self.prospects and self.action and self.cursor:
            return self.prospects.standpoints(self.action, self.cursor)
        return []

    @property
    def stakes(self) -> range:
        """Empty unless the selected fighter has a pool, and someone to strike with it."""
        prospects, able = self.prospects, self.action and self.action.takes_stake and self.targets
        return stakes(prospects.view, prospects.fighter) if prospects and able else range(0)

    @property
    def acting(self) -> Fighter | None:
        """Where fighters alternate, the one whose turn this has become."""
        view = self.view
        ready = (each for each in view.squad(view.progress.turn) if each.effort.ready and view.alternating)
        return next((each for each in ready if each.activated == view.progress.round), None)

    @property
    def likely_target(self) -> Cell | None:
        """Whose forecast to show while the dice are being divided."""
        last = self.view.fighters.get(self._last_target)
        return last.cell if last and last.cell in self.targets else next(iter(self.targets), None)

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

    def unused_count(self) -> int:
        """How many would waste their action if the turn ended now."""
        if (view := self.view) is not self._unused[0]:
            self._unused = view, sum(is_unused(view, each) for each in self.idle_fighters())
        return self._unused[1]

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
        self.mode = Mode.MOVE
        self.chosen = self.caution = self.peeked = self.cursor = self.plan = None

    def update(self, dt: float) -> None:
        standable = self.prospects and self.cursor in self.prospects.routes
        self._approach.rest(dt, self.cursor if standable else None)

    def select(self, fighter: Fighter | None) -> None:
        self._seen = self.view
        self.prospects = Prospects(self.view, fighter) if fighter else None
        self._approach = Approach()
        self.studied = self.peeked = None
        self.stake = 0
        self.set_mode(Mode.MOVE)

    def select_next(self) -> None:
        fighters = self.idle_fighters() or self.view.squad(self.view.progress.turn)
        self.select(self._next_after(self.selected, fighters))

    @staticmethod
    def _next_after(last: Fighter | None, fighters: Sequence[Fighter]) -> Fighter:
        """One who has yet to act, if there is another such."""
        waiting = [
            each for each in fighters if each.can_act and not (last and each.id == last.id)
        ] or fighters
        return next((each for each in waiting if last and each.id > last.id), waiting[0])

    def set_mode(self, mode: Mode, action: AnyAction | None = None) -> None:
        self.mode, self.chosen, self.caution = mode, action, None
        self._replan()

    def aim(self, action: AnyAction) -> None:
        self.set_mode(Mode.AIM, action)

    def choose(self, action: AnyAction) -> None:
        """One that needs no aiming is taken at once, unless it has odds to be seen first."""
        again = action == self.chosen
        self.aim(action)
        if action.aimed_at is AimedAt.NOTHING and (plan := self.plan) and (again or not plan.touches_tracks):
            self.set_mode(Mode.MOVE)
            self.director.order(*plan.commands)

    def peek(self, action: AnyAction | None) -> None:
        if action != self.peeked and self.mode is not Mode.CONFIRM:
            self.peeked = action
            self._replan()

    def set_stake(self, dice: int) -> None:
        self.stake = dice if dice in self.stakes[:-1] else 0
        self._replan()

    def divide(self, attack: int) -> None:
        """Takes effect at once, and keeps the attack that was being planned."""
        if self.selected and self.director.taking_orders:
            mode, chosen, approach = self.mode, self.chosen, self._approach
            self.director.order(Divide(self.selected.id, attack))
            self.director.skip()
            self.select(self.selected)
            self._approach = approach
            self.set_mode(mode, chosen)

    def end_turn(self) -> None:
        """Where fighters alternate, the turn that is passed up is the selected fighter's."""
        fighter, idle = self.selected, self.idle_fighters()
        if self.view.alternating:
            idle = [each for each in idle if each == (self.acting or fighter)]
        asks = self.asks_before_ending and not (self.caution and self.caution.ends_turn)
        if asks and (caution := about_ending(self.view, idle)):
            self._ask(caution)
            return
        passing = fighter and self.view.alternating and not self.acting
        turn = [Face(fighter.id, fighter.facing)] if fighter and passing else []
        self.director.end_turn(*(each for each in turn if not check(self.view, each)))

    def _ask(self, caution: Caution) -> None:
        if caution.ends_turn:
            self.plan = None
        self.mode, self.caution = Mode.CONFIRM, caution

    def park(self, cell: Cell) -> None:
        self.point(cell)
        self.parked = True

    def point(self, cell: Cell | None) -> None:
        self.parked = False
        if cell != self.cursor and self.mode is not Mode.CONFIRM:
            self._approach.leave(self.cursor)
            self.cursor, self.peeked = cell, None
            self._replan()

    def point_at_next_target(self) -> None:
        """Of the cells that an action can be aimed at, those with enemies on them are the likely ones."""
        enemies = [each.cell for each in self.view.squad(self.view.progress.turn.enemy)]
        if cells := sorted(filter(self.targets.__contains__, enemies), key=self._trouble) or list(
            self.targets
        ):
            following = (
                cells[(cells.index(self.cursor) + 1) % len(cells)] if self.cursor in cells else cells[0]
            )
            self.point(None)  # a jump comes from nowhere
            self.point(following)

    def _trouble(self, target: Cell) -> tuple[int, int]:
        """Of getting to where the action can be aimed there."""
        prospects, action = self.prospects, self.action
        assert prospects and action
        routes = (prospects.routes[cell] for cell in prospects.standpoints(action, target))
        return min(((each.traps, each.cost) for each in routes), default=(0, 0))

    def next_standpoint(self) -> None:
        cells = self.standpoints
        if self.plan and cells:
            self._approach.rested_on = cells[(cells.index(self.plan.fighter.cell) + 1) % len(cells)]
            self._replan()

    def confirm(self) -> None:
        """Does what the cursor's cell stands for."""
        other, selected = self.pointed_at, self.selected
        if self.caution and self.caution.ends_turn:
            self.end_turn()
        elif self.mode is Mode.FACE:
            self.face(self.facing)
        elif not self.attacking:
            self._carry_out()
        elif other and other == selected and other.prone:
            self._rise()
        elif other and other.side is self.view.progress.turn:
            self.select(other)
        else:
            self._carry_out()

    def _carry_out(self) -> None:
        if not (plan := self.plan):
            return
        if not self.caution and (caution := about_order(self.view, plan)):
            self._ask(caution)
        else:
            self.director.order(*plan.commands)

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

    def _rise(self) -> None:
        """With the first action that can be taken on the ground."""
        actions = self.prospects.actions if self.prospects else ()
        if action := next((each for each in actions if each.while_prone), None):
            self.choose(action)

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
        prospects, action, cursor = self.prospects, self.peeked or self.action, self.cursor
        if not (prospects and action) or self.view is not self._seen or self.mode is Mode.FACE:
            return
        here = prospects.fighter.cell
        if action.aimed_at is AimedAt.NOTHING:
            self.plan = prospects.plan(action, here, here) if prospects.targets(action) else None
        elif cursor and (cells := self.standpoints):
            if self.attacking and self.pointed_at:
                self._last_target = self.pointed_at.id
            standpoint = self._approach.standpoint(prospects, cells, self.attacking)
            self.plan = prospects.plan(action, cursor, standpoint, self.stake)
        elif self.attacking and not self.pointed_at and cursor and cursor in prospects.routes:
            self.plan = prospects.move(cursor)
