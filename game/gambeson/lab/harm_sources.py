"""Where a battle's harm came from, counted in whole fighters' health so that all rules share one scale."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction

from gambeson.battle import events as ev
from gambeson.battle.action import find_action
from gambeson.battle.view import View
from gambeson.field.geometry import Arc, Cell, arc_of, towards
from gambeson.rules.counts import Counts
from gambeson.rules.threat import Peril


class HarmSource(StrEnum):
    FRONT = "front"  # melee from the front, and free attacks, which gain nothing from position
    FLANKS = "flanks"  # melee from the flank or rear
    MISSILES = "missiles"
    SHOVES = "shoves"  # collisions, hurls, traps that one is pushed or dragged onto, and contests that hurt
    FALLS = "falls"  # chasms too
    OTHER = "other"  # blasts, quakes, bleeding and traps walked into


Harms = dict[HarmSource, float]


class Healths:
    """Follows every fighter's health through events."""

    def __init__(self, before: View) -> None:
        self._fighters = before.fighters
        self._health: dict[int, Fraction] = {}  # of those that events have touched

    def loss_in(self, event: ev.Event) -> tuple[int, float] | None:
        """Whose health the event touched, and how much of it was lost."""
        match event:
            case ev.Struck():
                return self._change(event.target, event.outcome.state)
            case ev.Harmed():
                return self._change(event.fighter, event.outcome.state)
            case ev.Plunged():
                return self._change(event.fighter, None)
            case ev.TracksChanged():
                return self._change(event.fighter, event.after)
        return None

    def _change(self, fighter: int, state: Counts | None) -> tuple[int, float]:
        combatant = self._fighters[fighter].combatant
        left = Fraction(0) if state is None else combatant.having(state).standing.health
        before, self._health[fighter] = self._health.get(fighter, combatant.standing.health), left
        return fighter, 0.0 if left is before else max(0.0, float(before - left))


def harm_in(before: View, events: Iterable[ev.Event]) -> Harms:
    """The harm in one command's events."""
    fighters = before.fighters
    cells = {each.id: each.cell for each in fighters.values()}
    facings = {each.id: each.facing for each in fighters.values()}
    healths = Healths(before)
    harms: defaultdict[HarmSource, float] = defaultdict(float)

    def source_of(blow: ev.Struck) -> HarmSource:
        if blow.situation.intent.contest:
            return HarmSource.SHOVES
        if find_action(blow.action).weapon_in(fighters[blow.attacker], blow.situation).missile:
            return HarmSource.MISSILES
        arc = arc_of(cells[blow.attacker], cells[blow.target], facings[blow.target])
        frontal = blow.situation.free or (arc is Arc.FRONT and not blow.situation.rear)
        return HarmSource.FRONT if frontal else HarmSource.FLANKS

    shaken: tuple[Cell, ...] = ()  # by an action such as a quake, which hurts like a collision but is none
    for event in events:
        _, harm = healths.loss_in(event) or (None, 0.0)
        match event:
            case ev.Moved(fighter, (*_, last, end)):
                cells[fighter], facings[fighter] = end, towards(last, end)
            case ev.Turned(fighter, facing):
                facings[fighter] = facing
            case ev.Pushed() | ev.Fell():
                cells[event.fighter] = event.end
            case ev.Struck():
                harms[source_of(event)] += harm
            case ev.Acted():
                shaken = event.cells
            case ev.Harmed():
                source = HarmSource.OTHER if cells[event.fighter] in shaken else _hazard(event)
                harms[source] += harm
            case ev.Plunged():
                harms[HarmSource.FALLS] += harm
            case ev.TracksChanged():
                harms[HarmSource.FRONT if event.cause is ev.Cause.DUEL else HarmSource.OTHER] += harm
    return harms


def _hazard(harmed: ev.Harmed) -> HarmSource:
    peril = harmed.harm.peril
    if peril is Peril.COLLISION or (peril is Peril.TRAP and harmed.by not in (None, harmed.fighter)):
        return HarmSource.SHOVES
    return HarmSource.FALLS if peril is Peril.FALL else HarmSource.OTHER
