"""What stands at the foot of the battle screen: a prompt if there is one to answer, or else the actions."""

from collections.abc import Callable

from pygame import FRect

from gambeson.ui.battle.panels.action_bar import action_bar, extras_bar, lone_button
from gambeson.ui.battle.panels.pool_control import dials_for, pool_control
from gambeson.ui.battle.panels.prompt import caution_prompt, choice_prompt
from gambeson.ui.battle.panels.tiles import BarEntry, extras_for, tiles_for
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Widget

SHELF = 48  # the height of a pool's dice, above the action bar


def foot_widgets(
    window: FRect,
    keys: Keymap,
    planner: Planner,
    show_result: Callable[[], object],
    toggle_pause: Callable[[], object],
) -> list[Widget]:
    director, progress = planner.director, planner.view.progress
    if progress.choice and director.listening:
        return choice_prompt(window, keys, director, progress.choice)
    if planner.caution and director.taking_orders:
        return caution_prompt(window, keys, planner, planner.caution)
    colour = palette.SIDE_COLOUR[progress.turn]
    if progress.verdict:
        result = BarEntry(Input.CANCEL, "Result", Icon.FLAG, show_result, "See how the battle went.")
        return lone_button(window, keys, result, palette.BRASS) if director.over else []
    if director.halted:
        tooltip = "The rule failed in the computer’s turn. Change it, or let the computer try again."
        again = BarEntry(Input.CONFIRM, "Try again", Icon.NEXT, director.resume, tooltip)
        return lone_button(window, keys, again, colour)
    if director.watching:
        label, icon = ("Play", Icon.NEXT) if director.paused else ("Pause", Icon.END_TURN)
        pause = BarEntry(Input.CONFIRM, label, icon, toggle_pause, "The rule can still be changed.")
        return lone_button(window, keys, pause, colour)
    if progress.turn in director.computers:
        return []
    bar = action_bar(window, keys, tiles_for(planner), colour)
    return bar + _shelf(keys, planner, bar[0].rect)


def _shelf(keys: Keymap, planner: Planner, bar: FRect) -> list[Widget]:
    dials, shelf = dials_for(planner), FRect(bar.left, bar.top - SHELF - 4, bar.width, SHELF)
    dice = pool_control(dials, keys, shelf) if dials else []
    return dice + extras_bar(keys, extras_for(planner), shelf if dials else bar)
