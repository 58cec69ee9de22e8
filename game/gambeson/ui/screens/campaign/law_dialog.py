"""In a battle: the law in force, and the charms that can change it."""

from collections.abc import Callable, Sequence
from functools import partial

from gambeson.campaign import Item, Land, charm_command
from gambeson.campaign.laws import law_of
from gambeson.rules.rule import Rule
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Divider, Node, Paragraph, column, row, scroll
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App

CHARMS = "A charm changes the law for both sides until this battle ends, and is then spent."
NO_CHARMS = "The band has no charm to change it with."


class LawDialog(Dialog):
    def __init__(
        self,
        app: App,
        land: Land,
        rule: Rule,
        charms: Sequence[Item],
        use: Callable[[Item], object],
        refusal: str,
    ) -> None:
        super().__init__(app)
        self._land, self._rule, self._charms, self._use, self._refusal = land, rule, charms, use, refusal

    def layout(self) -> None:
        law = law_of(self._rule)
        told = scroll(
            "Law",
            Caps(
                f"The law of {self._land.name}" if law.rule is self._land.law.rule else "By a charm",
                palette.BRASS,
            ),
            Paragraph(law.line, 15, palette.TEXT) if law.line != law.rule.summary else None,
            Paragraph(f"{law.rule.name}: {law.rule.summary}"),
            Divider(),
            Paragraph(CHARMS if self._charms else NO_CHARMS, 13, palette.DIM),
            *map(self._charm, dict.fromkeys(self._charms)),
        )
        opening = not self.controls.widgets
        self.present(column(self.heading(law.name), told.grow()), 660)
        if opening:  # on Close, so that no charm is spent by a slip
            self.controls.focus(self.controls.widgets[-1])

    def _charm(self, charm: Item) -> Node:
        law = law_of(charm_command(charm).a)
        refusal = "That is the law already." if law.rule is self._rule else self._refusal
        words = column(Paragraph(law.name, 16, palette.TEXT, Typeface.BOLD), Paragraph(law.line, 13), gap=0)
        use = Button(f"Invoke {law.name}", partial(self._spend, charm), icon=Icon.STAR, refusal=refusal)
        return row(words.sized(0).grow(), use, gap=14)

    def _spend(self, charm: Item) -> None:
        self.dismiss()
        self._use(charm)
