"""One frame for every kind of event, and for every variety of each, on a small field."""

from gambeson.battle import attack
from gambeson.battle import events as ev
from gambeson.battle.action import action_kinds, find_action
from gambeson.battle.actions.throw_shield import RECOVERING
from gambeson.battle.battle import Frame
from gambeson.battle.choice import Asking, Choice
from gambeson.battle.components import Fate
from gambeson.battle.power import power_kinds
from gambeson.battle.scenario import Side
from gambeson.battle.steps.pushing import CLINGING
from gambeson.battle.systems.morale import MORALE
from gambeson.battle.systems.turns import INITIATIVE
from gambeson.battle.systems.upkeep import DEATH
from gambeson.dice.notation import d
from gambeson.field.geometry import Facing
from gambeson.rules.condition import condition_kinds
from gambeson.rules.conditions.bleeding import Bleeding
from gambeson.rules.conditions.regenerates import Regenerates
from gambeson.rules.conditions.rusts import Rusts
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.sheet import Armor, Power
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.weapons import GearLoss
from tests.drawn import battle, only, sheet
from tests.orders import shove

POWERS = tuple(Power(kind, d(6)) for kind in power_kinds())
TRIALS = (CLINGING, RECOVERING, MORALE, INITIATIVE, DEATH)


def field():
    return battle(".a> .n< . _", sheets={"a": sheet(shield=True, powers=POWERS)}).view


def choice(asking, *options):
    return Choice(asking, Side.A, 1, 2, options, Situation(), Facing.EAST)


def happenings():
    view = field()
    whole, weapon = view.fighters[2].combatant.state, view.fighters[1].sheet.weapon
    hurt = whole.less("hp", 2)
    ended = only(battle(".a> .n< _", 20, 1, 1, 1).execute(shove(1, 2)), ev.Ended)
    both, blow = (True, False), Outcome(Result.WOUNDED, hurt, 2)
    attacks = [each for each in action_kinds().values() if issubclass(each, attack.Attack)]
    events = [
        ev.RoundBegan(2),
        ev.TurnBegan(Side.B),
        ev.Moved(2, ((1, 0), (2, 0))),
        ev.Turned(1, Facing.NORTH),
        ev.Acted(1, "withdraw", find_action("withdraw").story),
        ev.AreaMarked(1, "blast", 0, (1, 0), ((1, 0),)),
        *(ev.Struck(1, 2, Situation(), whole, Outcome(result, whole), ()) for result in Result),
        *(ev.Struck(1, 2, Situation(intent=each.intent), whole, blow, (), each.id) for each in attacks),
        ev.Struck(1, 2, Situation(free=True), whole, blow, (), "free-attack"),
        ev.Struck(1, 2, Situation(), whole, blow._replace(stillness=True), ()),
        *(ev.Contested(1, 2, intent, won, ()) for intent in Intent if intent.contest for won in both),
        ev.Pushed(2, (1, 0), (2, 0)),
        ev.Collided(2, Facing.NORTH, None),
        ev.Fell(2, (1, 0), (2, 0), 1),
        ev.Plunged(2, (2, 0), (3, 0)),
        *(ev.Harmed(2, Harm(peril, d(6)), 1, whole, blow, ()) for peril in Peril),
        *(ev.Saved(2, trial, passed, ()) for trial in TRIALS for passed in both),
        ev.Floored(2),
        ev.Stood(2),
        *(ev.TracksChanged(2, cause, whole, hurt) for cause in ev.Cause if cause is not ev.Cause.CONDITION),
        *(ev.Left(2, fate, vanished=fate is Fate.FLED) for fate in Fate),
        ev.Died(2),
        *(ev.ConditionChanged(2, kind(by=int(kind.binds)), 0) for kind in condition_kinds().values()),
        *(
            ev.TracksChanged(2, ev.Cause.CONDITION, whole, hurt, (), each)
            for each in (Bleeding(), Regenerates())
        ),
        *(ev.GearLost(1, loss, weapon, None if loss is GearLoss.BROKEN else (2, 0)) for loss in GearLoss),
        ev.PickedUp(1, None),
        ev.Swapped(1, weapon),
        *(ev.ArmorChanged(2, armor, Rusts()) for armor in (Armor.NONE, Armor.SCALE)),
        ev.Acted(1, "tend", find_action("tend").story, 2),
        *(
            ev.Acted(1, each.kind, "{user} casts.", None, (1, 0), ((1, 0), (2, 0)), n)
            for n, each in enumerate(POWERS)
        ),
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
        or (isinstance(event, ev.ConditionChanged) and not event.condition.gained)
        or getattr(event, "cause", None) is ev.Cause.NEW_ROUND
    )
