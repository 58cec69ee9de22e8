"""Typing a fighter's stat block, beside the numbers that the bench's rule makes of it."""

from collections.abc import Callable
from functools import partial

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Divider, Node, Paragraph, Text, column, flow, row, scroll, space
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Toggle
from gambeson.ui.kit.widgets.entry import FormulaEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.workbench import stat_block
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.screens.workbench.stat_block import Blank
from gambeson.ui.words.stats import LEFT_OUT, numbers_explained

WIDTHS = {"name": 130, "damage": 86, "to_hit": 80, "kind": 112, "reach": 52, "range": 100, "stats": 170}
_FIGHTER_ROWS = ("resists", "immune", "vulnerable"), ("stats",), ("armor_stats",)


class StatBlockDialog(Dialog):
    """A line counts once Enter is pressed or the focus leaves it. One that is refused stays as typed."""

    closes_on_click = False

    def __init__(self, app: App, session: Session, side: Side, on_close: Callable[[], object]) -> None:
        super().__init__(app)
        self.session, self.side, self.on_close = session, side, on_close
        self.errors: dict[str, str] = {}  # by the label of the entry, or "" for a button
        self._entries: dict[str, FormulaEntry] = {}

    @property
    def sheet(self) -> Sheet:
        return self.session.bench.corner(self.side).sheet

    def layout(self) -> None:
        sheet, blanks = self.sheet, stat_block.fighter_blanks(self.sheet)
        ac, hp, attacks = (self._field(blanks[key]) for key in ("ac", "hp", "attacks"))
        add = Button("Add a weapon", self._add).sized(height=28)
        form = scroll(
            "Stat block",
            row(ac.sized(118), hp.sized(118), attacks.sized(0).grow()),
            *(row(*(self._field(blanks[key]).sized(0).grow() for key in keys)) for keys in _FIGHTER_ROWS),
            *(self._weapon(index) for index in range(len(stat_block.weapons_of(sheet)))),
            row(add, space()),
        )
        error = next(reversed(self.errors.values()), "")
        advice = "Each change goes on the bench at once. Save the fighter there to keep it."
        words = Paragraph(error or advice, 13, palette.WOUND_TEXT if error else palette.DIM, most_lines=2)
        done = Button("Done", self.dismiss, style=ButtonStyle.PRIMARY).sized(120, 36)
        if self.errors.keys() - {""}:
            done.refusal = "Put the marked line right, or press Esc in it."
        body = row(form.sized(0).grow(5), Divider(upright=True), self._numbers().sized(0).grow(2), gap=14)
        foot = row(words.sized(0).grow(), done).sized(height=40)
        self.present(column(self.heading(f"Stat block: {sheet.name}"), body.grow(), foot), 1240, 760)

    def _numbers(self) -> Node:
        sheet, rule = self.sheet, self.session.bench.rule
        lines = [(f"{each.label} {each.value}", each.tip) for each in numbers_explained(sheet, rule)]
        lines += [(LEFT_OUT, ", ".join(sheet.left_out))] if sheet.left_out else []
        told = (
            column(Paragraph(name, 14, palette.TEXT, Typeface.BOLD), Paragraph(why, 13, palette.DIM), gap=0)
            for name, why in lines
        )
        return scroll("Numbers", Paragraph(f"Under {rule.name}", 15, palette.BRASS, Typeface.BOLD), *told)

    def _weapon(self, index: int) -> Node:
        sheet, title = self.sheet, f"Weapon {index + 1}"
        weapons = stat_block.weapons_of(sheet)
        held, several = weapons[index] == sheet.weapon, len(weapons) > 1
        natural = Toggle(f"{title} natural", weapons[index].natural, partial(self._make_natural, index))
        natural.tooltip = "A natural weapon cannot be dropped or taken."
        hold = Button(f"Hold weapon {index + 1}", partial(self._press, stat_block.holding, index))
        remove = Button(
            f"Remove weapon {index + 1}",
            partial(self._press, stat_block.without_weapon, index),
            style=ButtonStyle.ICON,
            icon=Icon.CLOSE,
        )
        head = row(
            Caps(title + ", in hand" * (held and several), palette.BRASS).grow(),
            None if held else hold.sized(height=26),
            Text("Natural", 13, palette.DIM),
            natural.sized(height=26),
            remove.sized(26, 26) if several else None,
        )
        fields = (
            self._field(blank, f"{title} {blank.label.lower()}").sized(WIDTHS[key]).grow(WIDTHS[key])
            for key, blank in stat_block.weapon_blanks(sheet, index).items()
        )
        return column(Divider(), head, flow(*fields, gap=6), gap=4)

    def _field(self, blank: Blank, label: str = "") -> Node:
        label = label or blank.label
        entry = self._entries.setdefault(label, FormulaEntry(self.app, label, blank.fill))
        entry.on_change = partial(self._typed, entry, blank)
        entry.placeholder, entry.tooltip, entry.faulty = blank.empty, blank.hint, label in self.errors
        if not entry.faulty:
            entry.show(blank.text)
        return column(Text(blank.label, 12, palette.SOFT), entry.sized(height=32), gap=1)

    def _typed(self, entry: FormulaEntry, blank: Blank, text: str) -> None:
        self._change(entry.label, partial(blank.fill, text))

    def _add(self) -> None:
        self._change("", partial(stat_block.with_new_weapon, self.sheet))
        if "" not in self.errors:
            name = self._entries[f"Weapon {len(stat_block.weapons_of(self.sheet))} name"]
            self.controls.focus(name)
            name.come_into_view()
            name.select_all()

    def _press(self, change: Callable[[Sheet, int], Sheet], index: int) -> None:
        self.errors.clear()  # the weapons may be about to change places
        self._change("", partial(change, self.sheet, index))

    def _make_natural(self, index: int, natural: bool) -> None:
        self._change("", partial(stat_block.with_weapon, self.sheet, index, {"natural": natural}))

    def _change(self, label: str, changed: Callable[[], Sheet]) -> None:
        bench = self.session.bench
        self.errors = {each: error for each, error in self.errors.items() if each not in (label, "")}
        try:
            self.session.put(bench.having(self.side, bench.corner(self.side)._replace(sheet=changed())))
        except BadInput as error:
            self.errors[label] = f"Not taken: {error}"
        self.layout()

    def dismiss(self) -> None:
        self.controls.focus(None)  # which takes what is still being typed
        super().dismiss()
        self.on_close()

    def close(self) -> None:
        self.app.input.want_text(False)
