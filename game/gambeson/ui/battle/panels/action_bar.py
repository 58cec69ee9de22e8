"""The buttons at the foot of the battle screen."""

from collections.abc import Sequence

from gambeson.battle.action import AnyAction
from gambeson.ui.battle.panels.places import folded, foot_room
from gambeson.ui.battle.panels.tiles import BarEntry
from gambeson.ui.kit.keys import Keymap
from gambeson.ui.kit.layout import (
    BOTTOM,
    CENTRE,
    Node,
    align,
    column,
    flow,
    lay_out,
    panel,
    row,
)
from gambeson.ui.kit.palette import Colour, faded
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App

TILE_HEIGHT = 58
NARROWEST_TILE = 60
PADDING = 7
GAP = 4


class TileButton(Button):
    def __init__(self, tile: BarEntry, keys: Keymap, style: ButtonStyle = ButtonStyle.PLAIN) -> None:
        super().__init__(tile.label, tile.use, style=style, icon=tile.icon, key=keys.label(tile.action))
        self.selected, self.refusal, self.tooltip = tile.selected, tile.refusal, tile.tooltip
        self.count = tile.waiting
        self.stands_for: AnyAction | None = tile.stands_for

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, TileButton):
            self.take_picture_from(earlier)


def at_foot(app: App, tree: Node) -> list[Widget]:
    return lay_out(align(tree, CENTRE, BOTTOM), app.painter, foot_room(app.view))


def lone_button(app: App, tile: BarEntry, colour: Colour) -> list[Widget]:
    """The bar when there is only one thing to do."""
    return at_foot(
        app, panel(TileButton(tile, app.keys).sized(174), 8, label="Actions", edge=faded(colour, 0.55))
    )


def action_bar(
    app: App, tiles: Sequence[BarEntry], colour: Colour, shelf: Node | None = None
) -> list[Widget]:
    """As many of a fighter's actions as fit, in the order given. The rest stand above, as small buttons."""
    buttons = [TileButton(each, app.keys, ButtonStyle.TILE).sized(height=TILE_HEIGHT) for each in tiles]
    room, spilled = foot_room(app.view).width - 2 * PADDING, list[Node]()
    widths = {each: max(each.width_span(app.painter).least + 4, NARROWEST_TILE) for each in buttons}
    for tile, button in reversed(list(zip(tiles, buttons, strict=True))):
        if tile.stands_for and sum(widths[each] for each in buttons) > room:
            buttons.remove(button)
            small = TileButton(tile, app.keys).sized(height=28)
            small.icon = None if folded(app.view) else small.icon
            spilled.insert(0, small.sized(small.width_span(app.painter).least + 4))
    line = row(*(each.grow() for each in buttons), gap=0)
    bar = panel(line, PADDING, label="Actions", edge=faded(colour, 0.55))
    above = flow(*spilled, gap=GAP, justify=CENTRE) if spilled else None
    return at_foot(app, column(above, shelf, bar, gap=GAP))
