"""The forecast of any action but a single attack: what it would do to each fighter that it touches."""

from collections.abc import Iterator

from gambeson.battle.action import AnyAction
from gambeson.battle.exposure import Exposure
from gambeson.battle.power import MarkArea, PowerAction
from gambeson.plurals import counted
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.hud.forecast import PADDING, item_list
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    RIGHT,
    Caps,
    Divider,
    Node,
    Paragraph,
    Text,
    column,
    panel,
    row,
    space,
)
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.words.forecasts import Item, won
from gambeson.ui.words.phrases import percent
from gambeson.ui.words.previews import in_words, sequels, side_effects

MOST_ROWS = 10
COLUMN = 44


def preview_items(plan: Order) -> list[Item]:
    """All but what happens to anyone's tracks."""
    contests = (each for each in plan.preview.forecasts if each.situation.intent.contest)
    items = [
        Item(each.target.name, f"{won(each)} {percent(each.succeeds)}", palette.BAD, Icon.STAR)
        for each in contests
    ]
    items += sequels(plan.view, plan.steps)
    items += side_effects(plan.view, plan.preview, plan.pushes)
    if plan.after.effort.moves > plan.fighter.effort.moves:
        items.append(Item(plan.fighter.name, f"Move of {plan.after.effort.moves}", palette.GOOD, Icon.MOVE))
    return items


def preview_forms(plan: Order, action: AnyAction) -> Iterator[Node]:
    """Each lists fewer fighters than the last. Friends come first."""
    user, title, uses = plan.fighter, action.name, ""
    if isinstance(action, PowerAction):
        title += f"  {action.power(user).damage}"
        title += ", next turn" * any(isinstance(each, MarkArea) for each in plan.steps)
        uses = f"{counted(user.uses_left(action.variant), 'use')} left"
    exposures = sorted(plan.preview.exposures, key=lambda each: each.fighter.side is not user.side)
    items = preview_items(plan)
    friends = sum(each.fighter.side is user.side and each.hurt > 0 for each in exposures)
    words = in_words(action, user, plan.steps)
    # In a low window the words give way before any fighter does.
    for most, said in ((MOST_ROWS, words), *((most, "") for most in range(MOST_ROWS, 0, -1))):
        notes = [(f"and {len(exposures) - most} more", palette.SOFT)] * (len(exposures) > most)
        notes += [(f"This would hit {counted(friends, 'friend')}.", palette.WOUND_TEXT)] * bool(friends)
        notes += [("Nobody is in the area.", palette.SOFT)] * bool(plan.area and not (exposures or items))
        tree = column(
            row(Text(title, 18, face=Typeface.BOLD).grow(), Text(uses, 13, palette.SOFT)),
            Divider(),
            *(_table(plan, exposures[:most]) if exposures else ()),
            item_list(items[:most]) if items else None,
            *(Text(text, 13, ink, Typeface.ITALIC) for text, ink in notes),
            Paragraph(said, 13, palette.SOFT) if said else None,
            gap=5,
        )
        yield panel(tree, PADDING)


def _table(plan: Order, exposures: list[Exposure]) -> Iterator[Node]:
    heals = all(each.loss < 0 for each in exposures)
    titles = [Caps(each, align=RIGHT).sized(COLUMN) for each in ("Hurt", "Mean", "Out")]
    yield Caps("Mean healing", align=RIGHT) if heals else row(space(), *titles)
    for fighter, loss, _, hurt, out in exposures:
        ink = palette.WOUND_TEXT if fighter.side is plan.fighter.side and hurt else palette.TEXT
        figures = [f"{float(-loss):.1f}"] if heals else [percent(hurt), f"{float(loss):.1f}", percent(out)]
        name = Text(fighter.name, 14, palette.SIDE_COLOUR[fighter.side], Typeface.BOLD).grow()
        yield row(name, *(Text(each, 14, ink, Typeface.BOLD, RIGHT).sized(COLUMN) for each in figures))
