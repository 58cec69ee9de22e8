"""What stands at the foot of the battle screen: a prompt if there is one to answer, or else the actions."""

from collections.abc import Callable

from gambeson.ui.battle.panels.action_bar import action_bar, lone_button
from gambeson.ui.battle.panels.pool_control import DiceRow, dials_for
from gambeson.ui.battle.panels.prompt import caution_prompt, choice_prompt
from gambeson.ui.battle.panels.tiles import BarEntry, extras_for, tiles_for
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    row,
)
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App


def foot_state(planner: Planner) -> object:
    """All that the foot shows of the planner, which a move of the cursor seldom changes."""
    aim = planner.mode, planner.action, bool(planner.plan and planner.plan.target), planner.caution
    return (
        planner.view,
        planner.prospects,
        aim,
        planner.stake,
        planner.stakes,
        planner.director.listening,
        planner.director.taking_orders,
        planner.director.over,
    )


def foot_widgets(
    app: App,
    planner: Planner,
    show_result: Callable[[], object],
    toggle_pause: Callable[[], object],
    extras: bool,
) -> list[Widget]:
    director, progress = planner.director, planner.view.progress
    if progress.choice and director.listening:
        return choice_prompt(app, director, progress.choice)
    if planner.caution and director.taking_orders:
        return caution_prompt(app, planner, planner.caution)
    colour = palette.SIDE_COLOUR[progress.turn]
    if progress.verdict:
        result = BarEntry(Input.CANCEL, "Result", Icon.FLAG, show_result, "See how the battle went.")
        return lone_button(app, result, palette.BRASS) if director.over else []
    if director.halted:
        tooltip = "The rule failed in the computer’s turn. Change it, or let the computer try again."
        again = BarEntry(Input.CONFIRM, "Try again", Icon.NEXT, director.resume, tooltip)
        return lone_button(app, again, colour)
    if director.watching:
        label, icon = ("Play", Icon.NEXT) if director.paused else ("Pause", Icon.END_TURN)
        pause = BarEntry(Input.CONFIRM, label, icon, toggle_pause, "The rule can still be changed.")
        return lone_button(app, pause, colour)
    if progress.turn in director.computers:
        return []
    tiles, dials = tiles_for(planner), [DiceRow(each, app.keys).grow() for each in dials_for(planner)]
    after = max((index + 1 for index, each in enumerate(tiles) if each.stands_for), default=0)
    tiles[after:after] = extras_for(planner) if extras else []
    return action_bar(app, tiles, colour, row(*dials, gap=4) if dials else None)
