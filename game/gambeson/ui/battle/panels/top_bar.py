"""The bar along the top: the round, whose turn it is, the rule, and who can still act."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.view import Fighter, View
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.bar import paint_ground
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    CENTRE,
    Caps,
    Divider,
    Node,
    Painted,
    Span,
    Text,
    behind,
    lay_out,
    row,
    space,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.words.phrases import initials

HEIGHT = 56
PILL_WIDTH = 324
PORTRAIT = 40
ROOMY = 1240  # a narrower bar does without its captions


def status(view: View) -> tuple[str, str]:
    """Whose decision it is, and the colour to say it in."""
    if verdict := view.progress.verdict:
        if verdict.winner:
            return f"{SIDE_NAME[verdict.winner]} wins", SIDE_COLOUR[verdict.winner]
        return "A draw", palette.TEXT
    name = SIDE_NAME[view.decider]
    return f"{name} decides" if view.progress.choice else f"{name}’s turn", SIDE_COLOUR[view.decider]


def _readiness(planner: Planner, fighter: Fighter) -> tuple[bool, str]:
    """Whether a fighter has something to do yet in this round, and that in words."""
    view = planner.view
    if unruly := next((each for each in fighter.conditions if not each.takes_orders), None):
        return False, f"is {unruly.name.lower()}"
    if not fighter.effort.ready:
        if view.alternating and fighter.activated != view.progress.round:
            return True, "has its turn later in this round"
        return False, "has had its turn" if view.alternating else "cannot act this turn"
    # While a choice is pending nothing is legal, which does not mean that everyone is done.
    ready = (
        fighter.can_act or fighter.can_move if view.progress.choice else fighter in planner.idle_fighters()
    )
    if not ready:
        return False, "has nothing left to do"
    if fighter.can_act:
        return True, "can still move and act" if fighter.can_move else "has moved, and can still act"
    return True, "has acted, and can still move"


class Likeness(Button):
    def __init__(self, fighter: Fighter, ready: bool, state: str, select: Callable[[], object]) -> None:
        super().__init__(f"Fighter {fighter.id}", select, tooltip=f"{fighter.name} {state}.")
        self.fighter = fighter
        self.ready = ready
        self.initial = ""
        waiting = not fighter.effort.ready  # for a turn later in the round
        self.left = {Icon.MOVE: waiting or fighter.can_move, Icon.STRIKE: waiting or fighter.can_act}

    def content_width(self, painter: Painter) -> Span:
        return Span(PORTRAIT, 12)

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, Likeness):
            self.take_picture_from(earlier)

    def shows(self) -> object:
        return in_person(self.fighter), self.fighter.side, self.left, self.ready, self.selected, self.initial

    def paint(self, painter: Painter, attention: Attention) -> None:
        paint_likeness(painter, self.rect, in_person(self.fighter), self.fighter.side, fallen=not self.ready)
        if not self.ready:
            painter.icon(Icon.CHECK, (self.rect.right - 9, self.rect.bottom - 9), palette.SOFT, 12)
        corner = FRect(self.rect.topleft, (painter.measure(self.initial, 11, Typeface.BOLD) + 7, 14))
        if corner.width <= self.rect.width:
            painter.box(corner, palette.faded(palette.INK, 0.85), 4)
            painter.text(self.initial, corner.move(0.5, 0.5).center, 11, palette.TEXT, Typeface.BOLD, CENTRE)
        if self.selected or attention.hovered:
            painter.box(self.rect, None, 5, palette.BRASS if self.selected else palette.SOFT, 2)
        if self.ready:
            self._paint_left(painter)

    def _paint_left(self, painter: Painter) -> None:
        """The move and the action: bright while they are left, and dark once they are spent."""
        half = self.rect.width / 2
        for index, (icon, left) in enumerate(self.left.items()):
            chip = FRect(self.rect.left + index * half + 0.5, self.rect.bottom - 9, half - 1, 14)
            painter.box(
                chip, palette.BRASS if left else palette.INK, 3, palette.INK if left else palette.LINE
            )
            painter.icon(icon, chip.center, palette.INK if left else palette.FAINT, min(11, half))


def top_state(planner: Planner) -> object:
    """All that the bar shows of the battle, which most events leave as it was."""
    view = planner.view
    squad = [(each.label, each.tooltip, each.shows()) for each in _likenesses(planner)]
    return view.progress.round, status(view), planner.acting and planner.acting.name, squad


def top_widgets(
    app: App, planner: Planner, rules: RuleSwitch, open_menu: Callable[[], object]
) -> list[Widget]:
    view, roomy = planner.view, app.view.width >= ROOMY
    whose, colour = status(view)
    if planner.acting and not (view.progress.choice or view.progress.verdict):
        whose = f"{planner.acting.name} acts"
    brand = Text("GAMBESON", 17, palette.BRASS, Typeface.BOLD)
    brand.tracking = 4
    steppers = rules.steppers("Armor rule")
    spare = roomy and len(steppers) == 1
    sides = rules.sides
    ink = SIDE_COLOUR[sides[0]] if len(sides) == 1 else palette.DIM  # whose rule the key changes
    number = Text(rules.shelf.number_of(rules.rule_of(sides)), 13, ink)
    squad = _likenesses(planner)
    bar = row(
        *((brand, Divider(upright=True).sized(height=24)) if spare else ()),
        row(Caps("Round"), Text(str(view.progress.round), 21, face=Typeface.BOLD)),
        Text(whose, 16, colour, Typeface.BOLD).sized(130),
        space(),
        *(each.sized(PILL_WIDTH if len(steppers) == 1 else 230, 36) for each in steppers),
        row(number, _key(app, Input.NEXT_RULE, ink)) if roomy and not rules.locked else None,
        space(),
        row(Caps("To act"), _key(app, Input.NEXT_FIGHTER, palette.DIM))
        if spare and 0 < len(squad) < 7
        else None,
        row(*squad, gap=3).grow(0.001),  # so that it is the first to give way
        Button("Menu", open_menu, style=ButtonStyle.ICON, icon=Icon.MENU, key=app.keys.label(Input.CANCEL)),
        gap=12 if roomy else 6,
    )
    tree = behind(Widget("Top bar"), behind(Painted(paint_ground), bar, (20 if roomy else 10, 0)))
    return lay_out(tree, app.painter, (0, 0, app.view.width, HEIGHT))


def _key(app: App, action: Input, ink: str) -> Node:
    key = app.keys.label(action)
    return Painted(lambda on, at: on.key_cap(key, at.midleft, ink, 0), app.painter.key_cap_width(key), 22)


def _likenesses(planner: Planner) -> list[Likeness]:
    def select(fighter: int) -> None:
        if planner.director.taking_orders:
            planner.select(planner.view.fighters[fighter])

    view, widgets = planner.view, []
    # The fallen count too, so that nobody's mark changes.
    roll = [each for each in view.fighters.values() if each.side is view.progress.turn]
    marks = dict(zip((each.id for each in roll), initials([each.name for each in roll]), strict=True))
    for fighter in [] if view.progress.verdict else view.squad(view.progress.turn):
        likeness = Likeness(fighter, *_readiness(planner, fighter), partial(select, fighter.id))
        likeness.selected, likeness.initial = (
            fighter == (planner.acting or planner.selected),
            marks[fighter.id],
        )
        widgets.append(likeness)
    return widgets
