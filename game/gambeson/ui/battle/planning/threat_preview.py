"""Works out the threats to the selected fighter where the cursor would put it, a little each frame."""

from collections.abc import Iterator
from time import perf_counter

from gambeson.battle.exposure import exposure
from gambeson.battle.options import Option, Outset, staying
from gambeson.battle.power import marked_power, pending_marks
from gambeson.battle.step import Step
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.threats import Threat, awaiting, gravest, onslaught, threats_to, together
from gambeson.battle.view import Fighter, View
from gambeson.errors import BadInput
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.words.threats import Outlook, marked_row, threat_row

PATIENCE = 0.08  # seconds on a cell, so that merely crossing it costs nothing
SLICE = 0.002  # seconds of work in a frame


class ThreatPreview:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self.fighter: Fighter | None = None  # whom the threats are to
        self.danger = Outlook()
        self._view: View | None = None
        self._known: dict[object, Outlook] = {}
        self._asked: Fighter | None = None
        self._work: Iterator[None] | None = None
        self._waited = 0.0

    @property
    def busy(self) -> bool:
        return self._work is not None

    def _subject(self) -> Fighter | None:
        planner, plan = self._planner, self._planner.plan
        if not (planner.director.taking_orders and planner.prospects):
            return None
        if planner.mode is Mode.FACE and planner.selected:
            return planner.selected._replace(facing=planner.facing or planner.selected.facing)
        if plan:
            return None if plan.deed or plan.route.fall else plan.fighter
        other = planner.pointed_at
        return other if other and other.side is planner.view.progress.turn else None

    def update(self, dt: float) -> None:
        view, subject = self._planner.view, self._subject()
        if view is not self._view:
            self._view, self._known, self._asked = view, {}, None
            self._show(None)
        if subject != self._asked:
            self._ask(view, subject)
        self._waited += dt
        if self._work and subject and self._waited >= PATIENCE:
            self._go_on(self._work, subject)

    def _ask(self, view: View, subject: Fighter | None) -> None:
        """The last answer stays until the next is ready, so that the panel does not flicker."""
        self._asked = subject
        if subject is None or _key(subject) in self._known:
            self._show(subject)
        else:
            self._work, self._waited = self._weigh(view, subject), 0

    def _weigh(self, view: View, subject: Fighter) -> Iterator[None]:
        threats = []
        for threat in threats_to(view, subject):
            threats += [threat] if threat else []
            yield
        rows = tuple(threat_row(view.supposing(subject), each) for each in gravest(threats))
        marked, attacks = list(_marked(view, awaiting(view, subject))), onslaught(threats)
        everything = marked + attacks
        whole = (yield from together(view, subject, everything)) if len(everything) > 1 else None
        self._known[_key(subject)] = Outlook(
            (*map(marked_row, marked), *rows), len(attacks), whole, bool(marked)
        )

    def _go_on(self, work: Iterator[None], subject: Fighter) -> None:
        until = perf_counter() + SLICE
        try:
            for _ in work:
                if perf_counter() > until:
                    return
        except BadInput:  # a failing house rule gets its notice when the attack is really made
            self._show(None)
            return
        self._show(subject)

    def _show(self, subject: Fighter | None) -> None:
        self._work, self.fighter = None, subject
        self.danger = self._known[_key(subject)] if subject else Outlook()


def _marked(view: View, fighter: Fighter) -> Iterator[Threat]:
    """The powers of either side that are about to land on its cell."""
    for _, at, mark in pending_marks(view):
        if fighter.cell in mark.cells:
            user, power = view.fighters[mark.by], marked_power(mark)
            steps: list[Step] = [Hurt(fighter, power.harm(user), user)]
            option = Option(power, user, at, [user.cell])
            yield Threat(
                Outset(user, staying(user)), option, steps, exposure(view, steps, fighter), None, None
            )


def _key(fighter: Fighter) -> object:
    return fighter.id, fighter.cell, fighter.facing
