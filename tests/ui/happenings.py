"""One frame for every kind of event, and for every variety of each, on a small field."""

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.choice import Asking, Choice
from gambeson.battle.commands import Attack
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.field.geometry import Facing
from gambeson.rules.marks import Mark
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.sheet import Armor, Power, PowerKind
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm, Peril
from tests.drawn import battle, only, sheet

POWERS = tuple(Power(kind, d(6)) for kind in PowerKind)


def field():
    return battle(".a> .n< . _", sheets={"a": sheet(shield=True, powers=POWERS)}).view


def choice(asking, *options):
    return Choice(asking, Side.A, 1, 2, options, Situation(), Facing.EAST)


def happenings():
    view = field()
    whole, weapon = view.fighters[2].combatant.state, view.fighters[1].sheet.weapon
    hurt = whole.less("hp", 2)
    ended = only(battle(".a> .n< _", 20, 1, 1, 1).execute(Attack(1, 2, Intent.SHOVE)), ev.Ended)
    both, blow = (True, False), Outcome(Result.WOUNDED, hurt, 2)
    events = [
        ev.RoundBegan(2),
        ev.TurnBegan(Side.B),
        ev.Moved(2, ((1, 0), (2, 0))),
        ev.Turned(1, Facing.NORTH),
        ev.Withdrew(1),
        *(ev.Struck(1, 2, Situation(), whole, Outcome(result, whole), ()) for result in Result),
        *(ev.Struck(1, 2, Situation(intent=intent), whole, blow, ()) for intent in Intent),
        ev.Struck(1, 2, Situation(free=True), whole, blow, ()),
        ev.Struck(1, 2, Situation(), whole, blow._replace(stillness=True), ()),
        *(ev.Contested(1, 2, intent, won, ()) for intent in Intent if intent.contest for won in both),
        ev.Pushed(2, (1, 0), (2, 0)),
        ev.Collided(2, Facing.NORTH, None),
        ev.Fell(2, (1, 0), (2, 0), 1),
        ev.Plunged(2, (2, 0), (3, 0)),
        *(ev.Harmed(2, Harm(peril, d(6)), 1, whole, blow, ()) for peril in Peril),
        *(ev.Saved(2, trial, passed, ()) for trial in ev.Trial for passed in both),
        ev.Floored(2),
        ev.Stood(2),
        *(ev.TracksChanged(2, cause, whole, hurt) for cause in ev.Cause),
        *(ev.Left(2, fate, vanished=fate is Fate.FLED) for fate in Fate),
        ev.Died(2),
        *(ev.Marked(2, mark, 1, 0) for mark in Mark),
        *(ev.GearLost(1, loss, weapon, None if loss is ev.Loss.BROKEN else (2, 0)) for loss in ev.Loss),
        ev.PickedUp(1, None),
        ev.Swapped(1, weapon),
        *(ev.Rusted(2, armor) for armor in (Armor.NONE, Armor.SCALE)),
        ev.Tended(1, 2),
        *(ev.PowerUsed(1, index, (1, 0), ((1, 0), (2, 0))) for index in range(len(POWERS))),
        ev.Asked(choice(Asking.DEFENSE, "parry")),
        *(ev.Chose(choice(Asking.EFFECT, effect), effect) for effect in Effect),
        *(ev.Chose(choice(Asking.DIRECTION, *Facing), way) for way in Facing),
        ev.RulesChanged(*view.progress.rules, ()),
        ended,
    ]
    return [Frame(event, view) for event in events]


def is_bookkeeping(event):
    return (
        isinstance(event, ev.RoundBegan | ev.Turned | ev.Asked)
        or getattr(event, "mark", None) is Mark.SHIFT
        or getattr(event, "cause", None) is ev.Cause.NEW_ROUND
    )
