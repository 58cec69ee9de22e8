"""The sandbox's own controls, under the top bar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.ui.battle.panels import top_bar
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import TOP, align, lay_out, pad, panel, row
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox.arranger import Arranger

HEIGHT = 52  # with the gap above it
MOST_SHOWN = 5


def _dice_words(arranger: Arranger) -> str:
    if loaded := arranger.director.battle.loaded:
        return f"Next dice: {', '.join(map(str, loaded[:MOST_SHOWN]))}{'…' * (len(loaded) > MOST_SHOWN)}"
    return "Dice: you pick each result" if arranger.picking else "Dice: left to chance"


def strip(
    app: App, window: FRect, arranger: Arranger, dice: Callable[[], object], maps: Callable[[], object]
) -> list[Widget]:
    keys = app.keys
    arrange = Button("Arrange", partial(arranger.switch, True), icon=Icon.PERSON, selected=arranger.arranging)
    arrange.tooltip = "Place, move and turn fighters, and set their tracks."
    fight = Button(
        "Fight", partial(arranger.switch, False), icon=Icon.STRIKE, selected=not arranger.arranging
    )
    fight.tooltip = "Give orders to both sides. Undo takes back even an attack."
    (fight if arranger.arranging else arrange).key = keys.label(Input.ARRANGE)
    load = Button(_dice_words(arranger), dice, icon=Icon.DIE, key=keys.label(Input.LOAD_DICE))
    load.tooltip, load.selected = "Choose what the next dice show.", bool(arranger.director.battle.loaded)
    other_map = Button("Map", maps, icon=Icon.FLAG, tooltip="Start on another map.")
    buttons = [arrange.sized(140), fight.sized(122), load.sized(280), other_map]
    for button in buttons:
        button.sized(height=32).refusal = (
            "A choice has to be made first." if arranger.view.progress.choice else ""
        )
    tree = align(panel(row(*buttons, gap=6), 6, label="Sandbox"), y=TOP)
    return lay_out(pad(tree, (0, top_bar.HEIGHT + 8, 0, 0)), app.painter, window)
