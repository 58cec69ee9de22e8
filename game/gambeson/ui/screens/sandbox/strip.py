"""The sandbox's own controls, under the top bar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.ui.battle.panels import top_bar
from gambeson.ui.battle.panels.action_bar import Backing
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, Widget
from gambeson.ui.screens.sandbox.arranger import Arranger

HEIGHT = 52  # with the gap above it
WIDTHS = (140, 122, 280, 84)
MOST_SHOWN = 5


def _dice_words(arranger: Arranger) -> str:
    if loaded := arranger.director.battle.loaded:
        return f"Next dice: {', '.join(map(str, loaded[:MOST_SHOWN]))}{'…' * (len(loaded) > MOST_SHOWN)}"
    return "Dice: you pick each result" if arranger.picking else "Dice: left to chance"


def strip(
    window: FRect, keys: Keymap, arranger: Arranger, dice: Callable[[], object], maps: Callable[[], object]
) -> list[Widget]:
    frame = FRect(0, top_bar.HEIGHT + 8, sum(WIDTHS) + 6 * len(WIDTHS) + 6, HEIGHT - 8)
    frame.centerx = window.centerx
    arrange = Button("Arrange", partial(arranger.switch, True), icon=Icon.PERSON, selected=arranger.arranging)
    arrange.tooltip = "Place, move and turn fighters, and set their tracks."
    fight = Button(
        "Fight", partial(arranger.switch, False), icon=Icon.STRIKE, selected=not arranger.arranging
    )
    fight.tooltip = "Give orders to both sides. Undo takes back even an attack."
    (fight if arranger.arranging else arrange).key = keys.label(Input.ARRANGE)
    load = Button(_dice_words(arranger), dice, icon=Icon.DIE, key=keys.label(Input.LOAD_DICE))
    load.tooltip, load.selected = "Choose what the next dice show.", bool(arranger.director.battle.loaded)
    buttons = [arrange, fight, load, Button("Map", maps, icon=Icon.FLAG, tooltip="Start on another map.")]
    left = frame.left + 6
    for button, width in zip(buttons, WIDTHS, strict=True):
        button.rect = FRect(left, frame.top + 6, width, frame.height - 12)
        button.refusal = "A choice has to be made first." if arranger.view.progress.choice else ""
        left += width + 6
    return [Backing("Sandbox", frame, palette.LINE), *buttons]
