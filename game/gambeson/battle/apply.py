"""What each event does to the world. No dice and no rules run here, so old events always play back."""

from gambeson.battle import events as ev
from gambeson.battle.components import (
    Fate,
    Gear,
    Gone,
    Heading,
    Identity,
    Loose,
    MarkedArea,
    Position,
    Tracks,
)
from gambeson.battle.muster import enlist, whole
from gambeson.battle.world import World
from gambeson.field.geometry import towards
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import USUAL_LUCK
from gambeson.rules.printed import altered
from gambeson.rules.routine import disarmed, taking_up
from gambeson.rules.tracks import Refill
from gambeson.rules.weapons import UNARMED


def apply(event: ev.Event, world: World) -> None:
    match event:
        case ev.Moved():
            world.put(event.fighter, Position(event.path[-1]))
            world.put(event.fighter, Heading(towards(*event.path[-2:])))
        case ev.Turned():
            world.put(event.fighter, Heading(event.facing))
        case ev.Struck():
            if world.progress.last_loss is None:
                _note_loss(world)
            _hurt(world, event.target, event.before, event.outcome.state)
        case ev.Harmed():
            _hurt(world, event.fighter, event.before, event.outcome.state)
        case ev.TracksChanged():
            was = world.fighter(event.fighter).combatant
            if event.condition and was.having(event.after).standing.worth < was.standing.worth:
                _note_loss(world)
            _set_state(world, event.fighter, event.after)
        case ev.ConditionChanged():
            world.set_condition(event.fighter, event.condition)
        case ev.Acted(power=int(power)):
            _use_up(world, event.fighter, power)
        case ev.AreaMarked():
            _use_up(world, event.fighter, event.power)
            mark = MarkedArea(event.fighter, event.action, event.power, event.cells, world.progress.round)
            world.spawn(Position(event.at), mark)
        case ev.Died():
            world.put(event.fighter, world.get(event.fighter, Gone)._replace(fate=Fate.DEAD))
        case ev.GearLost() | ev.PickedUp() | ev.Swapped() | ev.ArmorChanged():
            world.put(event.fighter, _changed_gear(event, world))
        case ev.Pushed() | ev.Fell():
            world.put(event.fighter, Position(event.end))
        case ev.Floored():
            world.put(event.fighter, Prone())
        case ev.Stood():
            world.remove(event.fighter, Prone)
        case ev.Left():
            world.put(event.fighter, Gone(event.fate, event.vanished))
            _note_loss(world)
        case ev.RoundBegan():
            world.progress = world.progress._replace(round=event.round, begun=())
        case ev.TurnBegan():
            begun = tuple(dict.fromkeys((*world.progress.begun, event.side)))
            world.progress = world.progress._replace(turn=event.side, begun=begun)
        case ev.Asked():
            world.progress = world.progress._replace(choice=event.choice)
        case ev.Chose():
            world.progress = world.progress._replace(choice=None)
        case ev.RulesChanged():
            world.progress = world.progress._replace(rules=(event.a, event.b))
            for fighter, state in event.states:
                _set_state(world, fighter, state)
        case ev.Ended():
            world.progress = world.progress._replace(verdict=event.verdict)
        case ev.Placed():
            identity = Identity(event.name, event.side, event.sheet, leader=False, luck=USUAL_LUCK)
            enlist(world, identity, event.cell, event.facing, event.state)
        case ev.Relocated():
            world.put(event.fighter, Position(event.cell))
        case ev.Removed():
            _clear_up_after(world, event.fighter)
            world.put(event.fighter, Gone(Fate.OUT, vanished=True))
        case ev.Restored():
            _clear_up_after(world, event.fighter)
            world.remove(event.fighter, Gone)
            for component in whole(world.get(event.fighter, Identity).sheet, event.state):
                world.put(event.fighter, component)


def _use_up(world: World, fighter: int, power: int) -> None:
    gear = world.get(fighter, Gear)
    world.put(fighter, gear._replace(used=(*gear.used, power)))


def _clear_up_after(world: World, fighter: int) -> None:
    world.clear_conditions(fighter)
    for each in world.view.lying:
        if each.what.owner == fighter:
            world.remove(each.id, Loose)
    for mark in world.view.ground.all(MarkedArea):
        if mark.what.by == fighter:
            world.remove(mark.id, MarkedArea)


def _changed_gear(event: ev.GearLost | ev.PickedUp | ev.Swapped | ev.ArmorChanged, world: World) -> Gear:
    sheet, spare, used = world.get(event.fighter, Gear)
    in_hand = None if sheet.weapon == UNARMED or sheet.weapons else sheet.weapon
    match event:
        case ev.GearLost():
            if event.cell:
                world.spawn(Position(event.cell), Loose(event.fighter, event.weapon))
            sheet = disarmed(sheet) if event.weapon else altered(sheet, shield=False)
        case ev.PickedUp():
            found = next(each for each in world.view.lying if each.what[:2] == (event.fighter, event.weapon))
            world.remove(found.id, Loose)
            if event.weapon:
                sheet, spare = taking_up(sheet, event.weapon), in_hand or spare
            else:
                sheet = altered(sheet, shield=True)
        case ev.Swapped():
            sheet, spare = taking_up(sheet, event.weapon), in_hand
        case ev.ArmorChanged():
            sheet = altered(sheet, armor=event.armor)
    return Gear(sheet, spare, used)


def _set_state(world: World, fighter: int, state: Counts) -> None:
    world.put(fighter, Tracks(state, world.get(fighter, Tracks).memories))


def _hurt(world: World, fighter: int, before: Counts, after: Counts) -> None:
    tracks = world.fighter(fighter).combatant.rule.tracks
    if any(before[track.name] != after[track.name] for track in tracks if track.refills is not Refill.ROUND):
        _note_loss(world)
    _set_state(world, fighter, after)


def _note_loss(world: World) -> None:
    world.progress = world.progress._replace(last_loss=world.progress.round)
