"""The forecast of any action but a single attack: what it would do to each fighter that it touches."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.action import AnyAction
from gambeson.battle.exposure import Exposure
from gambeson.battle.power import PowerAction
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.hud.forecast import WIDTH, paint_items
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.words.forecasts import Item, won
from gambeson.ui.words.phrases import counted, percent
from gambeson.ui.words.previews import side_effects

ROW = 26
MOST_ROWS = 10
COLUMN = 52


def preview_items(plan: Order) -> list[Item]:
    """All but what happens to anyone's tracks."""
    contests = (each for each in plan.preview.forecasts if each.situation.intent.contest)
    items = [
        Item(each.target.name, f"{won(each)} {percent(each.succeeds)}", palette.BAD, Icon.STAR)
        for each in contests
    ]
    items += side_effects(plan.view, plan.preview, plan.pushes)
    if plan.after.effort.moves > plan.fighter.effort.moves:
        items.append(Item(plan.fighter.name, f"Move of {plan.after.effort.moves}", palette.GOOD, Icon.MOVE))
    return items


class PreviewPanel:
    def __init__(self) -> None:
        self._panel = Fitted("topright")

    def draw(self, painter: Painter, top_right: Point, plan: Order, action: AnyAction) -> FRect:
        return self._panel.draw(painter, top_right, WIDTH, plan, partial(_paint, plan, action))


def _paint(plan: Order, action: AnyAction, painter: Painter, place: FRect) -> float:
    user, title = plan.fighter, action.name
    left, right, y = place.left + 16, place.right - 16, place.top + 26
    if isinstance(action, PowerAction):
        title += f"  {action.power(user).damage}"
        uses = f"{counted(user.uses_left(action.variant), 'use')} left"
        painter.text(uses, (right, y), 13, palette.SOFT, align=RIGHT)
    painter.text(title, (left, y), 18, face=Typeface.BOLD, width=190)
    painter.divider((left, y + 22), right - left)
    y += 30
    exposures, items = plan.preview.exposures, preview_items(plan)
    if exposures:
        y = _paint_exposures(painter, FRect(left, y + 14, right - left, 0), plan, exposures) + 14
    y = paint_items(painter, items, left, right, y)
    friends = sum(each.fighter.side is user.side and each.hurt > 0 for each in exposures)
    notes = [(f"and {len(exposures) - MOST_ROWS} more", palette.SOFT)] * (len(exposures) > MOST_ROWS)
    notes += [(f"This would hit {counted(friends, 'friend')}.", palette.WOUND_TEXT)] * bool(friends)
    notes += [("Nobody is in the area.", palette.SOFT)] * bool(plan.area and not (exposures or items))
    for text, ink in notes:
        painter.text(text, (left, y + 12), 13, ink, Typeface.ITALIC)
        y += ROW
    return y + 10


def _paint_exposures(painter: Painter, row: FRect, plan: Order, exposures: list[Exposure]) -> float:
    """Friends first. Returns the middle of the last row."""
    side, heals, y = plan.fighter.side, all(each.loss < 0 for each in exposures), row.top
    headings = ["Mean healing"] if heals else ["Hurt", "Mean", "Out"]
    rights = [row.right - COLUMN * index for index in reversed(range(len(headings)))]
    for heading, right in zip(headings, rights, strict=True):
        painter.caps(heading, (right, y), align=RIGHT)
    for fighter, loss, _, hurt, out in sorted(exposures, key=lambda each: each.fighter.side is not side)[
        :MOST_ROWS
    ]:
        y += ROW
        ink = palette.WOUND_TEXT if fighter.side is side and hurt else palette.TEXT
        painter.dot((row.left + 5, y), 5, palette.SIDE_COLOUR[fighter.side])
        painter.text(fighter.name, (row.left + 18, y), 14, ink, width=rights[0] - row.left - 62)
        figures = [f"{float(-loss):.1f}"] if heals else [percent(hurt), f"{float(loss):.1f}", percent(out)]
        for figure, right in zip(figures, rights, strict=True):
            painter.text(figure, (right, y), 14, ink, Typeface.BOLD, RIGHT)
    return y
