"""The bar along the top: the round, whose turn it is, the rule, and who can still act."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.view import Fighter, View
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import CENTRE, RIGHT, Cached, Icon, Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.words.phrases import initials

HEIGHT = 56
MIDDLE = HEIGHT / 2
PILL_WIDTH = 324
PORTRAIT = 40
BEFORE_PILL = 484  # room for the round and whose turn it is
AFTER_PILL = 120  # room for the rule's number and key


def status(view: View) -> tuple[str, str]:
    """Whose decision it is, and the colour to say it in."""
    if verdict := view.progress.verdict:
        if verdict.winner:
            return f"{SIDE_NAME[verdict.winner]} wins", SIDE_COLOUR[verdict.winner]
        return "A draw", palette.TEXT
    name = SIDE_NAME[view.decider]
    return f"{name} decides" if view.progress.choice else f"{name}’s turn", SIDE_COLOUR[view.decider]


def paint_heading(painter: Painter, bar: FRect, view: View, right: float, acting: str = "") -> float:
    """The bar, the round and, short of `right`, whose turn it is. Returns where the last of those starts."""
    whose, colour = status(view)
    if acting and not (view.progress.choice or view.progress.verdict):
        whose = f"{acting} acts"
    painter.box(bar, palette.BAR)
    painter.divider((0, HEIGHT - 1), bar.width, palette.DARK_BRASS)
    x = painter.text("GAMBESON", (24, MIDDLE), 17, palette.BRASS, Typeface.BOLD, tracking=4) + 20
    painter.divider((x, MIDDLE - 12), 24, upright=True)
    x = painter.caps("Round", (x + 20, MIDDLE)) + 10
    x = painter.text(str(view.progress.round), (x, MIDDLE), 21, face=Typeface.BOLD) + 20
    painter.divider((x, MIDDLE - 12), 24, upright=True)
    painter.dot((x + 24, MIDDLE), 6, colour)
    painter.text(whose, (x + 39, MIDDLE), 16, colour, Typeface.BOLD, width=min(right - x - 47, 130))
    return x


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
    def __init__(
        self, fighter: Fighter, ready: bool, state: str, select: Callable[[], object], rect: FRect
    ) -> None:
        super().__init__(f"Fighter {fighter.id}", select, rect, tooltip=f"{fighter.name} {state}.")
        self.fighter = fighter
        self.ready = ready
        self.initial = ""
        waiting = not fighter.effort.ready  # for a turn later in the round
        self.left = {Icon.MOVE: waiting or fighter.can_move, Icon.STRIKE: waiting or fighter.can_act}

    def draw(self, painter: Painter, attention: Attention) -> None:
        shows = self.fighter.sheet, self.fighter.side, self.ready, self.selected, attention.hovered
        painter.repeat(
            (shows, self.initial, *self.left.values(), *self.rect), lambda: self._paint(painter, attention)
        )

    def _paint(self, painter: Painter, attention: Attention) -> None:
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


class TopBar(Widget):
    def __init__(self, planner: Planner, rules: RuleSwitch, keys: Keymap) -> None:
        super().__init__("Top bar")
        self._planner = planner
        self._rules = rules
        self._keys = keys
        self._pill = FRect()
        self._squad_left = 0.0
        self._face = Cached(margin=0)
        self._readiness: tuple[View | None, list[tuple[bool, str]]] = None, []  # of the squad

    def widgets(self, window: FRect, open_menu: Callable[[], object]) -> list[Widget]:
        self.rect = FRect(0, 0, window.width, HEIGHT)
        count = len(self._rules.groups)
        width = PILL_WIDTH if count == 1 else min(PILL_WIDTH, window.width / 2 - BEFORE_PILL)
        self._pill = FRect(0, 0, count * (width + 8) - 8, 36).move_to(center=self.rect.center)
        first = FRect(self._pill.topleft, (width, self._pill.height))
        steppers = self._rules.steppers("Armor rule", (first, first.move(width + 8, 0)))
        corner = FRect(window.right - 54, MIDDLE - 19, 38, 38)
        key = self._keys.label(Input.CANCEL)
        menu = Button("Menu", open_menu, corner, style=ButtonStyle.ICON, icon=Icon.MENU, key=key)
        return [self, *steppers, *self._likenesses(corner.left - 10), menu]

    def _likenesses(self, right: float) -> list[Widget]:
        view, selected = self._planner.view, self._planner.selected
        squad = [] if view.progress.verdict else view.squad(view.progress.turn)
        pitch = min(PORTRAIT + 4, (right - self._pill.right - AFTER_PILL) / max(len(squad), 1))
        self._squad_left = right - pitch * len(squad)
        if view is not self._readiness[0]:
            self._readiness = view, [_readiness(self._planner, fighter) for fighter in squad]
        widgets: list[Widget] = []
        # The fallen count too, so that nobody's mark changes.
        roll = [each for each in view.fighters.values() if each.side is view.progress.turn]
        marks = dict(zip((each.id for each in roll), initials([each.name for each in roll]), strict=True))
        for index, fighter in enumerate(squad):
            place = FRect(self._squad_left + index * pitch, MIDDLE - PORTRAIT / 2, pitch * 0.91, PORTRAIT)
            likeness = Likeness(fighter, *self._readiness[1][index], partial(self._select, fighter.id), place)
            likeness.selected = fighter == (self._planner.acting or selected)
            likeness.initial = marks[fighter.id]
            widgets.append(likeness)
        return widgets

    @property
    def _acting(self) -> str:
        return fighter.name if (fighter := self._planner.acting) else ""

    def _select(self, fighter: int) -> None:
        if self._planner.director.taking_orders:
            self._planner.select(self._planner.view.fighters[fighter])

    def draw(self, painter: Painter, attention: Attention) -> None:
        view = self._planner.view
        shows = view.progress, self._acting, self._squad_left, self._rules.rules, self._rules.sides
        self._face.draw(painter, self.rect, (shows, self._keys.pad_hints), self._paint)

    def _paint(self, painter: Painter) -> None:
        view = self._planner.view
        x = paint_heading(painter, self.rect, view, self._pill.left, self._acting)
        if self._pill.left > x + 290:
            painter.caps("Armor rule", (self._pill.left - 14, MIDDLE), align=RIGHT)
        sides = self._rules.sides
        ink = SIDE_COLOUR[sides[0]] if len(sides) == 1 else palette.DIM  # whose rule the key changes
        number = self._rules.shelf.number_of(self._rules.rule_of(sides))
        x = self._pill.right + 14
        if not self._rules.locked:
            x = painter.text(number, (x, MIDDLE), 13, ink) + 12
            x = painter.key_cap(self._keys.label(Input.NEXT_RULE), (x, MIDDLE), ink, align=0)
        if self._squad_left - x > 110 and not view.progress.verdict:
            x = self._squad_left - 12
            key = self._keys.label(Input.NEXT_FIGHTER)
            painter.key_cap(key, (x, MIDDLE), align=RIGHT)
            painter.caps("To act", (x - painter.key_cap_width(key) - 8, MIDDLE), align=RIGHT)
