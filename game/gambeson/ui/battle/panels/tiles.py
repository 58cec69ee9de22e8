"""The things that the selected fighter can do. Keys and buttons both go through these tiles."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gambeson.battle.action import AimedAt, AnyAction
from gambeson.battle.commands import Face
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.plurals import counted
from gambeson.ui.battle.action_keys import keys_for
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon

IN_THE_BAR = 4  # of a fighter's actions are always offered, with its moves; the rest are extras


class BarEntry(NamedTuple):
    action: Input
    label: str
    icon: Icon
    use: Callable[[], object]
    tooltip: str
    refusal: str = ""
    selected: bool = False
    waiting: int = 0
    stands_for: AnyAction | None = None


def tiles_for(planner: Planner) -> list[BarEntry]:
    director = planner.director
    cannot_undo = "Only moves that rolled no dice, in this turn, can be taken back."
    cannot_undo = "There is nothing to take back." if planner.view.scenario.sandbox else cannot_undo
    idle = planner.idle_fighters() if director.taking_orders else []
    unused = planner.unused_count() if idle else 0
    ending = "End this fighter’s turn." if planner.view.alternating else "Hand over to the other side."
    return [
        *(_fighter_tiles(planner, planner.prospects) if planner.prospects else []),
        BarEntry(
            Input.UNDO,
            "Undo",
            Icon.UNDO,
            planner.undo,
            "Take back the last move.",
            "" if director.battle.can_undo else cannot_undo,
        ),
        BarEntry(
            Input.END_TURN,
            "End turn",
            Icon.END_TURN,
            planner.end_turn,
            f"{ending} {counted(unused, 'fighter has', 'fighters have')} not acted." if unused else ending,
            selected=director.taking_orders and not idle,
            waiting=unused,
        ),
    ]


def _fighter_tiles(planner: Planner, prospects: Prospects) -> list[BarEntry]:
    view, fighter = prospects.view, prospects.fighter
    stuck = Refusal.PRONE if fighter.prone else "" if fighter.can_move else Refusal.MOVED
    stuck = stuck if fighter.effort.ready else Refusal.NOT_READY
    moving = planner.mode is Mode.MOVE and not _aiming(planner)
    walk = partial(planner.set_mode, Mode.MOVE)
    tiles = [BarEntry(Input.MOVE, "Move", Icon.MOVE, walk, "Walk to a marked cell.", stuck, moving)]
    tiles += _action_tiles(planner, prospects, _usual(prospects))

    facing = planner.mode is Mode.FACE
    turn = partial(planner.set_mode, Mode.MOVE if facing else Mode.FACE)
    refusal = check(view, Face(fighter.id, fighter.facing)) or ""
    tooltip = "Turn for free. A melee weapon pins the cell it faces."
    return [*tiles, BarEntry(Input.FACE, "Face", Icon.FACE, turn, tooltip, refusal, facing)]


def extras_for(planner: Planner) -> list[BarEntry]:
    """The less common actions. An attack among them waits until it has a target."""
    if not (prospects := planner.prospects):
        return []
    usual = _usual(prospects)
    rest = [each for each in prospects.actions if each not in usual]
    shown = [each for each in rest if each.aimed_at is not AimedAt.ENEMY or prospects.targets(each)]
    return list(_action_tiles(planner, prospects, shown))


def _usual(prospects: Prospects) -> list[AnyAction]:
    common = [each for each in prospects.actions if not each.special][:IN_THE_BAR]
    return [each for each in prospects.actions if each.special or each in common]


def _aiming(planner: Planner) -> bool:
    return planner.mode is Mode.AIM or bool(planner.plan and planner.plan.target)


def _action_tiles(planner: Planner, prospects: Prospects, actions: list[AnyAction]) -> Iterator[BarEntry]:
    fighter = prospects.fighter
    keys = keys_for(fighter.sheet, fighter.combatant.rule)
    takers = Counter(keys[each] for each in prospects.actions)
    for action in actions:
        # A shared key steps from one action to the next, so it must not take any of them at once.
        shared = takers[keys[action]] > 1
        yield BarEntry(
            keys[action],
            action.label(fighter),
            Icon.named(action.icon_for(fighter)),
            partial(planner.aim if shared else planner.choose, action),
            action.describe(fighter),
            prospects.refusal(action),
            _aiming(planner) and planner.action == action,
            stands_for=action,
        )
