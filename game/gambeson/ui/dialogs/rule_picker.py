"""The whole rulebook, to search, to read, to adjust and to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.catalog import reconfigured
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.knobs import changes, knobs_of, turned
from gambeson.ui.dialogs.rule_list import BROKEN, RuleList
from gambeson.ui.dialogs.rule_shelf import RuleShelf, matching
from gambeson.ui.dialogs.rule_text import paint_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press, TypedText, is_left_press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane, Widget
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.widgets.settings_form import SettingsForm
from gambeson.ui.kit.window import App

Sides = tuple[Side, ...]
BOTH: Sides = tuple(Side)

LIST_WIDTH, FORM_WIDTH, GUTTER = 330, 410, 40
HEAD, FOOT = 62, 64
_USES: dict[Sides, str] = {
    **{(side,): f"{palette.SIDE_NAME[side]} only" for side in Side},
    BOTH: "Both sides",
}
_LIST_KEYS = (Input.CURSOR_UP, Input.CURSOR_DOWN, Input.PAGE_UP, Input.PAGE_DOWN, Input.CONFIRM)


class RulePicker(Dialog):
    """Changed settings are kept once a rule is put to use. Enter in the list uses it for `sides`."""

    one_for_both = False

    def __init__(
        self,
        app: App,
        shelf: RuleShelf,
        in_force: tuple[Rule, Rule],
        on_pick: Callable[[Rule, Sides], object],
        sides: Sides = BOTH,
        sheets: Sequence[Sheet] = (),
    ) -> None:
        super().__init__(app)
        self.shelf, self.in_force, self.on_pick = shelf, in_force, on_pick
        self.sides, self.sheets = sides, sheets
        self.rules = {rule.id: rule for rule in shelf.rules}
        opening = in_force[sides[0] is Side.B]
        if type(self.rules.setdefault(opening.id, opening)) is type(opening):  # else its file was edited
            self.rules[opening.id] = opening
        self._edited: set[str] = set()
        self._opening = True
        self.search = TextEntry(app, "Search", "Type to search")
        self.list = RuleList(in_force, self.rules, partial(self._use, sides))
        self.list.offer(list(self.rules.values()), shelf.problems, opening)
        self.page = ScrollPane("Explanation", self._paint_page)
        self.form = SettingsForm(self, "Settings", self._set)
        self.controls.focus(self.list)
        self.app.input.want_text(True)

    @property
    def rule(self) -> Rule | None:
        return self.rules.get(self.list.current)

    def layout(self) -> None:
        inside = self.centre(1400, min(self.app.view.height - 32, 900))
        top, height = inside.top + HEAD, inside.height - HEAD - FOOT
        self.search.place(FRect(inside.left, top, LIST_WIDTH, 38))
        place = FRect(inside.left, top + 44, LIST_WIDTH, inside.bottom - top - 44)
        if place != self.list.rect:
            self.list.rect = place
            self.list.centre()
        self.form.rect = FRect(inside.right - FORM_WIDTH, top + 34, FORM_WIDTH + 8, height - 34)
        left = place.right + GUTTER
        self.page.rect = FRect(left, top + 62, self.form.rect.left - left - GUTTER + 8, height - 62)
        self.form.show(knobs_of(self.rule, self.sheets) if self.rule else [])
        clear = Button("Clear the search", self._clear_search, style=ButtonStyle.ICON, icon=Icon.CLOSE)
        clear.rect, clear.focusable = FRect(place.right - 33, top + 5, 28, 28), False
        reading = [self.search, *[clear] * bool(self.search.text), self.list, self.page]
        self.controls.replace([*reading, *self.form.widgets, *self._buttons(), self.close_button()])

    def _buttons(self) -> list[Widget]:
        inside, buttons = self.inside, list[Widget]()
        if self.rule and (changes(self.rule) or self.form.faulty):
            place = FRect(inside.right - 120, inside.top + HEAD - 2, 120, 30)
            buttons.append(Button("Reset all", self._reset, place, icon=Icon.UNDO))
        refusal = "" if self.rule else "Choose a rule first."
        uses = {BOTH: "Choose it"} if self.one_for_both else _USES
        for index, (sides, label) in enumerate(uses.items()):
            place = FRect(inside.right - (len(uses) - index) * 160 + 10, inside.bottom - 46, 150, 46)
            style = ButtonStyle.PRIMARY if sides == self.sides else ButtonStyle.PLAIN
            tooltip = "" if sides == BOTH else "A blow follows the rule of the side that it is aimed at."
            use = partial(self._use, sides)
            buttons.append(Button(label, use, place, style=style, refusal=refusal, tooltip=tooltip))
        return buttons

    def _set(self, name: str, value: Setting) -> None:
        if self.rule:
            self._revise(turned(self.rule, name, value, self.sheets))

    def _reset(self) -> None:
        if self.rule:
            self._revise(reconfigured(self.rule, {}))
            self.form.clear()
            self.controls.focus(self.list)
            self.layout()

    def _revise(self, rule: Rule) -> None:
        self.rules[rule.id] = rule
        self._edited.add(rule.id)
        self.closes_on_click = False  # a stray click must not throw work away

    def _use(self, sides: Sides) -> None:
        if row := self.form.faulty:
            self.controls.focus(row.control)
            self.form.reveal(row.rect)
        elif rule := self.rule:
            for edited in self._edited:
                self.shelf.remember(self.rules[edited])
            self.on_pick(rule, sides)  # first, so that the picker stays if the rule is refused
            self.dismiss()

    def handle(self, event: InputEvent) -> None:
        shown, query, focused = self.list.current, self.search.text, self.controls.focused
        self._route(event)
        if self not in self.app.scenes:
            return
        if self.search.text != query:
            self._filter()
        if self.list.current != shown:
            self.page.scroll_to(0)
            self.form.clear()
        if (self.list.current, self.search.text) != (shown, query):
            self.layout()
        if self.controls.focused is not focused:
            self.app.input.want_text(True)  # an entry stops it on losing the focus

    def _route(self, event: InputEvent) -> None:
        action, focused = event.action, self.controls.focused
        writes, erases = (event.writes, event.erases) if isinstance(event, Press) else (False, False)
        if isinstance(event, TypedText) and self._opening:
            return
        typed = isinstance(event, TypedText) and not event.text.isspace()
        if (typed or erases) and not isinstance(focused, TextEntry):
            self.controls.focus(self.search)
        if action is Input.CANCEL and self.search.text and focused in (self.search, self.list):
            self._clear_search()
        elif focused is self.search and action in _LIST_KEYS and not writes:
            self.list.act(action)
        elif is_left_press(event, clicks=2) and self.list.is_current(self.app.pointer):
            self._use(self.sides)
        else:
            super().handle(event)

    def _clear_search(self) -> None:
        self.search.text = ""

    def _filter(self) -> None:
        query = self.search.text.strip()
        found, best = matching(self.rules.values(), query)
        problems = [each for each in self.shelf.problems if query.casefold() in each.casefold()]
        self.list.offer(found, problems, best if query else self.rule or self.in_force[0])
        self.list.centre()

    def update(self, dt: float) -> None:
        # The key that opened the picker goes on typing its letter for as long as it is down.
        self._opening &= self.app.input.held(Input.PICK_RULE)

    def close(self) -> None:
        self.app.input.want_text(False)

    def paint(self, painter: Painter) -> None:
        inside, left, top = self.inside, self.page.rect.left, self.inside.top + HEAD
        right = painter.text("What should armor do?", (inside.left, inside.top + 12), 24, face=Typeface.BOLD)
        painter.text(f"{len(self.rules)} rules", (right + 18, inside.top + 16), 14, palette.DIM)
        painter.divider((inside.left, inside.top + 46), inside.width)
        painter.divider((left - GUTTER / 2, top), inside.bottom - top, upright=True)
        painter.divider(
            (self.form.rect.left - GUTTER / 2 + 4, top), self.form.rect.bottom - top, upright=True
        )
        painter.divider((left, inside.bottom - FOOT + 4), inside.right - left)
        painter.caps("Use for", (inside.right - 486, inside.bottom - 23), align=RIGHT)
        for side, rule, y in zip(Side, self.in_force, (inside.bottom - 35, inside.bottom - 11), strict=True):
            painter.icon(Icon.SHIELD, (left + 7, y), palette.SIDE_COLOUR[side], 14)
            now = f"{palette.SIDE_NAME[side]} has {rule.name}{', changed' * bool(changes(rule))}"
            painter.text(now, (left + 24, y), 14, palette.SOFT, width=380)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        rule, page, row = self.rule, self.page.rect, self.list.rows[self.list.index]
        top, width = self.inside.top + HEAD, page.width - 14
        painter.caps(row.group, (page.left, top + 10), palette.BRASS, width=width)
        right = painter.text(row.label, (page.left, top + 42), 28, face=Typeface.BOLD, width=width)
        if rule:
            if painter.measure(rule.id, 13, Typeface.MONO) < page.left + width - right - 14:
                painter.text(rule.id, (right + 14, top + 47), 13, palette.DIM, Typeface.MONO)
            painter.text("Settings", (self.form.rect.left + 5, top + 13), 18, face=Typeface.BOLD)

    def _paint_page(self, painter: Painter, area: FRect) -> float:
        if self.rule:
            return paint_rule(painter, area, self.rule, 16)
        text = "The search reads each rule’s name, id and text. Try fewer words."
        if self.list.rows[self.list.index].group == BROKEN:
            text = f"{self.list.current}\n\nPut the file right and open this list again."
        return painter.paragraph(text, (area.left, area.top + 16), area.width, 16)
