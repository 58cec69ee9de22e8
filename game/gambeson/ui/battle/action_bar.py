"""The row of things that the selected fighter can do. Keys and buttons both go through its tiles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from gambeson.battle.commands import Face, Stand, Withdraw
from gambeson.battle.legality import Refusal, check
from gambeson.rules.situation import Intent
from gambeson.ui.battle.planner import Mode, Planner
from gambeson.ui.battle.prospects import Prospects
from gambeson.ui.keys import Action, Keymap
from gambeson.ui.paint import Icon, Painter
from gambeson.ui.palette import Colour, faded
from gambeson.ui.widgets import Attention, Button, ButtonStyle, Widget

WIDEST = 630
CORNER = 442  # what the card or the dice tray may take, on each side
TILE = (77.0, 58.0)
PADDING = 7
FOOT = 18

ATTACKS = {
    Action.ATTACK: (Intent.STRIKE, Icon.STRIKE, "Attack an enemy, moving first if need be."),
    Action.SHOVE: (Intent.SHOVE, Icon.SHOVE, "Push an enemy one cell back: into a wall, or over a ledge."),
    Action.TRIP: (Intent.TRIP, Icon.TRIP, "Knock an enemy prone. It must spend its action to rise."),
}


class Tile(NamedTuple):
    action: Action
    label: str
    icon: Icon
    use: Callable[[], object]
    tooltip: str
    refusal: str = ""
    selected: bool = False


class Backing(Widget):
    """A panel for other widgets to lie on, edged with a side's colour."""

    def __init__(self, label: str, rect: FRect, colour: Colour) -> None:
        super().__init__(label, rect)
        self.colour = colour

    def draw(self, painter: Painter, attention: Attention) -> None:
        painter.panel(self.rect)
        painter.box(self.rect, None, 6, faded(self.colour, 0.55))


def at_foot(window: FRect, height: float, width: float = WIDEST) -> FRect:
    """A place at the bottom of the window, between the panels in its corners."""
    place = FRect(0, 0, min(width, window.width - 2 * CORNER), height)
    return place.move_to(midbottom=(window.centerx, window.bottom - FOOT))


def tiles_for(planner: Planner) -> list[Tile]:
    director = planner.director
    cannot_undo = "Only moves that rolled no dice, in this turn, can be taken back."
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
            director.end_turn,
            "Hand over to the other side.",
            selected=director.taking_orders and not planner.idle_fighters(),
        ),
    ]


def _fighter_tiles(planner: Planner, prospects: Prospects) -> list[Tile]:
    view, fighter = prospects.view, prospects.fighter
    aiming = planner.mode is Mode.AIM or bool(planner.plan and planner.plan.target)
    stuck = Refusal.PRONE if fighter.prone else "" if fighter.can_move else Refusal.MOVED
    moving = planner.mode is Mode.MOVE and not aiming
    walk = partial(planner.set_mode, Mode.MOVE)
    tiles = [Tile(Action.MOVE, "Move", Icon.MOVE, walk, "Walk to a marked cell.", stuck, moving)]

    for action, (intent, icon, tooltip) in ATTACKS.items():
        label = intent.capitalize()
        if intent is Intent.STRIKE and fighter.sheet.weapon.missile:
            label, icon = "Shoot", Icon.SHOOT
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


def lone_button(window: FRect, keys: Keymap, tile: Tile, colour: Colour) -> list[Widget]:
    """The bar when there is only one thing to do."""
    frame = at_foot(window, 56, 190)
    button = Button(tile.label, tile.use, frame.inflate(-16, -16), icon=tile.icon, tooltip=tile.tooltip)
    button.key = keys.label(tile.action)
    return [Backing("Actions", frame, colour), button]


def action_bar(window: FRect, keys: Keymap, tiles: Sequence[Tile], colour: Colour) -> list[Widget]:
    width, height = TILE
    frame = at_foot(window, height + 2 * PADDING, width * len(tiles) + 2 * PADDING)
    width = (frame.width - 2 * PADDING) / len(tiles)
    buttons = [
        Button(
            tile.label,
            tile.use,
            (frame.left + PADDING + index * width, frame.top + PADDING, width, height),
            style=ButtonStyle.TILE,
            icon=tile.icon,
            key=keys.label(tile.action),
            selected=tile.selected,
            refusal=tile.refusal,
            tooltip=tile.tooltip,
        )
        for index, tile in enumerate(tiles)
    ]
    return [Backing("Actions", frame, colour), *buttons]
