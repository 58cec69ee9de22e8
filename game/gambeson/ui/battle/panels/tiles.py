"""The things that the selected fighter can do. Keys and buttons both go through these tiles."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gambeson.battle.commands import Face, PickUp, Stand, SwapWeapon, Tend, UsePower, Withdraw
from gambeson.battle.legality import Refusal, check
from gambeson.rules.sheet import Power, PowerKind
from gambeson.rules.situation import Intent
from gambeson.ui.battle.planning.errands import patients
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.hud.words import counted
from gambeson.ui.keys import Action
from gambeson.ui.paint import Icon

ATTACKS = {
    Action.ATTACK: (Intent.STRIKE, Icon.STRIKE, "Attack an enemy, moving first if need be."),
    Action.SHOVE: (Intent.SHOVE, Icon.SHOVE, "Push an enemy one cell back: into a wall, or over a ledge."),
    Action.TRIP: (Intent.TRIP, Icon.TRIP, "Knock an enemy prone. It must spend its action to rise."),
}
RARER_ATTACKS = {
    Action.DISARM: (Intent.DISARM, Icon.DISARM, "Knock an enemy’s weapon to the ground."),
    Action.THROW: (Intent.THROW, Icon.THROW, "Throw the shield, and lose it. A wis save keeps the action."),
}
POWER_KEYS = (Action.FIRST_POWER, Action.SECOND_POWER, Action.OTHER_POWER)
AIMED = {*ATTACKS, *RARER_ATTACKS, *POWER_KEYS, Action.TEND}
_POWER_ICONS = {PowerKind.HEAL: Icon.HEAL, PowerKind.BLAST: Icon.BLAST, PowerKind.BREATH: Icon.BREATH}


class Tile(NamedTuple):
    action: Action
    label: str
    icon: Icon
    use: Callable[[], object]
    tooltip: str
    refusal: str = ""
    selected: bool = False
    waiting: int = 0


def tiles_for(planner: Planner) -> list[Tile]:
    director = planner.director
    cannot_undo = "Only moves that rolled no dice, in this turn, can be taken back."
    cannot_undo = "There is nothing to take back." if planner.view.scenario.sandbox else cannot_undo
    idle = planner.idle_fighters() if director.taking_orders else []
    unused = sum(each.can_act for each in idle)
    ending = "End this fighter’s turn." if planner.view.alternating else "Hand over to the other side."
    return [
        *(_fighter_tiles(planner, planner.prospects) if planner.prospects else []),
        Tile(
            Action.UNDO,
            "Undo",
            Icon.UNDO,
            planner.undo,
            "Take back the last move.",
            "" if director.battle.can_undo else cannot_undo,
        ),
        Tile(
            Action.END_TURN,
            "End turn",
            Icon.END_TURN,
            planner.end_turn,
            f"{ending} {counted(unused, 'fighter has', 'fighters have')} not acted." if unused else ending,
            selected=director.taking_orders and not idle,
            waiting=unused,
        ),
    ]


def _fighter_tiles(planner: Planner, prospects: Prospects) -> list[Tile]:
    view, fighter = prospects.view, prospects.fighter
    aiming = planner.mode is Mode.AIM or bool(planner.plan and planner.plan.target)
    stuck = Refusal.PRONE if fighter.prone else "" if fighter.can_move else Refusal.MOVED
    stuck = stuck if fighter.effort.ready else Refusal.NOT_READY
    moving = planner.mode is Mode.MOVE and not aiming
    walk = partial(planner.set_mode, Mode.MOVE)
    tiles = [Tile(Action.MOVE, "Move", Icon.MOVE, walk, "Walk to a marked cell.", stuck, moving)]

    for action, (intent, icon, tooltip) in ATTACKS.items():
        label = intent.capitalize()
        if intent is Intent.STRIKE and fighter.sheet.weapon.missile:
            label, icon = "Shoot", Icon.SHOOT
        if (
            intent is Intent.STRIKE
            and fighter.can_act
            and (blows := fighter.effort.blows or fighter.sheet.attacks) > 1
        ):
            label += f" ×{blows}"
        aim, chosen = partial(planner.set_mode, Mode.AIM, intent), aiming and planner.intent is intent
        tiles.append(Tile(action, label, icon, aim, tooltip, prospects.refusal(intent), chosen))

    if fighter.prone:
        label, icon, tooltip = "Stand", Icon.STAND, "Spend the action to rise."
    else:
        label, icon, tooltip = (
            "Withdraw",
            Icon.WITHDRAW,
            "Spend the action, and move off with no free attack.",
        )
    refusal = check(view, Stand(fighter.id) if fighter.prone else Withdraw(fighter.id)) or ""
    tiles.append(Tile(Action.WITHDRAW, label, icon, planner.stand_or_withdraw, tooltip, refusal))

    facing = planner.mode is Mode.FACE
    turn = partial(planner.set_mode, Mode.MOVE if facing else Mode.FACE)
    refusal = check(view, Face(fighter.id, fighter.facing)) or ""
    tooltip = "Turn for free. A melee weapon pins the cell it faces."
    return [*tiles, Tile(Action.FACE, "Face", Icon.FACE, turn, tooltip, refusal, facing)]


def extras_for(planner: Planner) -> list[Tile]:
    """The actions that only some fighters have, or only at some moments."""
    prospects = planner.prospects
    if not prospects:
        return []
    tiles = []
    for action, (intent, icon, tooltip) in RARER_ATTACKS.items():
        if prospects.targets(intent):
            label = "Throw shield" if intent is Intent.THROW else intent.capitalize()
            aim, chosen = partial(planner.set_mode, Mode.AIM, intent), planner.intent is intent
            tiles.append(Tile(action, label, icon, aim, tooltip, "", chosen))
    return [*tiles, *_power_tiles(planner, prospects), *_chores(planner, prospects)]


def _power_tiles(planner: Planner, prospects: Prospects) -> Iterator[Tile]:
    view, fighter = prospects.view, prospects.fighter
    for index, power in enumerate(fighter.sheet.powers):
        uses, refusal = fighter.uses_left(index), None
        if not prospects.castings(index):
            refusal = check(view, UsePower(fighter.id, index, fighter.cell))
        yield Tile(
            POWER_KEYS[min(index, len(POWER_KEYS) - 1)],
            f"{power.kind.capitalize()} ×{uses}",
            _POWER_ICONS[power.kind],
            partial(planner.aim_power, index),
            _power_text(power),
            refusal or "",
            planner.mode is Mode.POWER and planner.power == index,
        )


def _power_text(power: Power) -> str:
    match power.kind:
        case PowerKind.HEAL:
            return f"Restore {power.damage} to a hurt ally, and stop its bleeding."
        case PowerKind.BLAST:
            return (
                f"{power.damage} to friend and foe within {power.radius} of a cell up to {power.range} away."
            )
        case PowerKind.BREATH:
            return f"{power.damage} to friend and foe along a line of {power.range} cells."


def _chores(planner: Planner, prospects: Prospects) -> Iterator[Tile]:
    view, fighter, order = prospects.view, prospects.fighter, planner.director.order
    if needy := patients(view, fighter):
        refusal = None if prospects.tendings else check(view, Tend(fighter.id, needy[0].id))
        tend, tooltip = partial(planner.set_mode, Mode.TEND), "Stop an ally bleeding, or keep it from dying."
        yield Tile(Action.TEND, "Tend", Icon.TEND, tend, tooltip, refusal or "", planner.mode is Mode.TEND)
    if any(each.gear.owner == fighter.id for each in view.lying):
        pick, tooltip = PickUp(fighter.id), "Take up what lies here, for 1 point of the move."
        yield Tile(
            Action.PICK_UP, "Pick up", Icon.PICK_UP, partial(order, pick), tooltip, check(view, pick) or ""
        )
    if spare := fighter.gear.spare:
        swap, tooltip = SwapWeapon(fighter.id), "Swap weapons, once a turn, as part of the move."
        label = spare.name.capitalize()
        yield Tile(Action.SWAP, label, Icon.SWAP, partial(order, swap), tooltip, check(view, swap) or "")
