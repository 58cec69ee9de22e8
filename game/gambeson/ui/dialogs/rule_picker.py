"""The whole rulebook, to search, to read, to adjust and to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.folders import rules_folder
from gambeson.files.house_rules import id_of
from gambeson.files.starters import WorkedRule, copy_to_rules_folder, worked_rules
from gambeson.rules.catalog import STARTERS, reconfigured
from gambeson.rules.options import Setting
from gambeson.rules.rule import Family, Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.dialogs.knobs import changes, knobs_of, turned
from gambeson.ui.dialogs.rule_list import BROKEN, RuleList
from gambeson.ui.dialogs.rule_shelf import RuleShelf, matching, matching_worked
from gambeson.ui.dialogs.rule_text import paint_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import Composition, InputEvent, Press, TypedText, is_left_press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import CENTRE, Caps, Divider, Node, Paragraph, Text, column, pad, row, space
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.widgets.settings_form import SettingsForm
from gambeson.ui.kit.window import App

Sides = tuple[Side, ...]
BOTH: Sides = tuple(Side)

WIDTH, HEIGHT = 1400, 900
NARROW = 1100  # in a view below this, the explanation and the settings take turns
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
        self._adjusting = False
        self._whole_book = False
        self._worked = worked_rules()
        self._copies: dict[str, str] = {}  # where those made here are, by id
        self.search = TextEntry(app, "Search", "Type to search")
        self.list = RuleList(in_force, self.rules, partial(self._use, sides))
        self._offer(opening)
        self.page = ScrollPane("Explanation", self._paint_page, shows=lambda: (self.list.current, self.rule))
        self.form = SettingsForm(self, "Settings", self._set)
        self.controls.focus(self.list)
        self.app.input.want_text(True)

    @property
    def rule(self) -> Rule | None:
        return self.rules.get(self.list.current)

    def layout(self) -> None:
        narrow, before = self.app.view.width < NARROW, self.list.rect.size
        self.form.show(knobs_of(self.rule, self.sheets) if self.rule else [])
        clear = Button("Clear the search", self._clear_search, style=ButtonStyle.ICON, icon=Icon.CLOSE)
        clear.focusable = False
        scope = "Show the short list" if self._whole_book else f"Show all {len(self.rules)} rules"
        finder = column(
            row(self.search.grow(), clear if self.search.text else None, gap=2),
            self.list.grow(),
            None if self.search.text else Button(scope, self._switch_scope).sized(height=34),
        )
        if self.list.worked:
            reading = self._explanation()
        elif narrow:
            reading = self._settings() if self._adjusting and self.rule else self._explanation()
        else:
            parts = self._explanation().sized(0).grow(), Divider(upright=True), self._settings().sized(410)
            reading = row(*parts, gap=16)
        chosen = column(reading.grow(), Divider(), row(self._in_force().grow(), *self._uses()), gap=10)
        turn = Button("Explanation" if self._adjusting else "Adjust it", self._turn_over).sized(130, 36)
        count = Text(f"{len(self.rules)} rules", 14, palette.DIM)
        body = finder.sized(285 if narrow else 320), Divider(upright=True), chosen.sized(0).grow()
        content = column(
            self.heading("What should armor do?", count, space(), turn if narrow and self.rule else None),
            Divider(),
            row(*body, gap=12 if narrow else 18).grow(),
        )
        self.present(content, WIDTH, HEIGHT)
        if self.list.rect.size != before:
            self.list.centre()

    def _explanation(self) -> Node:
        entry = self.list.rows[self.list.index]
        known_as = Text(self.rule.id, 13, palette.DIM, Typeface.MONO) if self.rule else None
        family = row(Caps(self.rule.family if self.rule else entry.group, palette.BRASS), space(), known_as)
        copy = self._copies.get(entry.value)
        news = Paragraph(f"Your copy, to edit as you like, is {copy}", 13, palette.GOOD) if copy else None
        title = Paragraph(entry.label, 26, palette.TEXT, Typeface.BOLD)
        return column(family, title, news, self.page.grow(), gap=2)

    def _settings(self) -> Node:
        if self.rule is None:
            return column()
        reset = Button("Reset all", self._reset, icon=Icon.UNDO).sized(120, 30)
        changed = changes(self.rule) or self.form.faulty
        title = row(Text("Settings", 18, face=Typeface.BOLD).grow(), reset if changed else None)
        return column(pad(title.sized(height=30), (5, 0)), self.form.grow(), gap=2)

    def _turn_over(self) -> None:
        self._adjusting = not self._adjusting
        self.layout()

    def _in_force(self) -> Node:
        lines = (
            Paragraph(
                f"{palette.SIDE_NAME[side]} has {rule.name}{', changed' * bool(changes(rule))}", 13, ink
            )
            for (side, ink), rule in zip(palette.SIDE_COLOUR.items(), self.in_force, strict=True)
        )
        return column(*lines, gap=2, justify=CENTRE)

    def _uses(self) -> list[Node]:
        narrow = self.app.view.width < NARROW
        if worked := self.list.worked:
            copy = Button("Make my copy", partial(self._copy, worked), style=ButtonStyle.PRIMARY)
            return [copy.sized(190, 40 if narrow else 46)]
        return [
            Button(
                label,
                partial(self._use, sides),
                style=ButtonStyle.PRIMARY if sides == self.sides else ButtonStyle.PLAIN,
                refusal="" if self.rule else "Choose a rule first.",
                tooltip="" if sides == BOTH else "A blow follows the rule of the side that it is aimed at.",
            ).sized(*((106, 40) if narrow else (150, 46)))
            for sides, label in ({BOTH: "Choose it"} if self.one_for_both else _USES).items()
        ]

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

    def _copy(self, worked: WorkedRule) -> None:
        try:
            path = copy_to_rules_folder(worked.id)
        except BadInput as error:
            self.app.push(Notice(self.app, "The copy could not be made", str(error)))
            return
        self.shelf.restock()
        self.rules.update({rule.id: rule for rule in self.shelf.rules if rule.id not in self.rules})
        self._copies[id_of(path)] = str(path)
        self._adjusting = False
        self._clear_search()
        self._offer(self.rules.get(id_of(path), self.in_force[0]))
        self.layout()
        self.list.centre()
        self.controls.focus(self.list)

    def _use(self, sides: Sides) -> None:
        if worked := self.list.worked:
            self._copy(worked)
        elif faulty := self.form.faulty:
            self._adjusting = True
            self.layout()
            self.controls.focus(faulty.control)
            self.form.reveal(faulty.rect)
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
        typed = isinstance(event, TypedText | Composition) and bool(event.text.strip())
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

    def _switch_scope(self) -> None:
        self._whole_book = not self._whole_book
        self._filter()
        self.layout()
        self.controls.focus(self.list)

    def _filter(self) -> None:
        if query := self.search.text.strip():
            found, best = matching(self.rules.values(), query)
            problems = [each for each in self.shelf.problems if query.casefold() in each.casefold()]
            self.list.offer(found, matching_worked(self._worked, query), problems, best)
        else:
            self._offer(self.rule or self.in_force[0])
        self.list.centre()

    def _offer(self, current: Rule) -> None:
        """The short list keeps the player's own rules, those in force and the one being read."""
        rules = list(self.rules.values())
        if not self._whole_book:
            kept = {current.id, *(each.id for each in self.in_force)}
            rules = [each for each in rules if each.id in kept or each.family is Family.HOUSE]
        first = () if self._whole_book else STARTERS
        self.list.offer(rules, self._worked, self.shelf.problems, current, first)

    def update(self, dt: float) -> None:
        # The key that opened the picker goes on typing its letter for as long as it is down.
        self._opening &= self.app.input.held(Input.PICK_RULE)

    def close(self) -> None:
        self.app.input.want_text(False)

    def _paint_page(self, painter: Painter, area: FRect) -> float:
        if self.rule:
            return paint_rule(painter, area, self.rule, 16)
        text = "The search reads each rule’s name, id and text. Try fewer words."
        if worked := self.list.worked:
            text = (
                f"{worked.summary}\n\nIt is in the manner of {worked.game}. Make a copy to read it in full, "
                f"play it and change it. The copy is a short Python file in {rules_folder()}, "
                "and no file that is already there is replaced."
            )
        elif self.list.rows[self.list.index].group == BROKEN:
            text = f"{self.list.current}\n\nPut the file right and open this list again."
        return painter.paragraph(text, (area.left, area.top + 16), area.width, 16)
