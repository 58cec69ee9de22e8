"""Every way that an attack can go. Picking one loads the dice for it, and the attack is made."""

from fractions import Fraction

from pygame import FRect

from gambeson.battle.possibilities import Example, Possibility, possibilities
from gambeson.battle.steps.striking import Swing, attacks_in
from gambeson.dice.roll import Role
from gambeson.lab import number_text
from gambeson.rules.outcome import Outcome, tell
from gambeson.rules.tracks import Status
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.board.playback.blows import reaction_to
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Text, column, pad, row
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import ChoiceRow, Option, Row, ScrollList, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox.arranger import Arranger
from gambeson.ui.words.phrases import percent, titled

ROW, MOST_ROWS = 54, 9
MOST_FACES = 8
AMOUNTS = [Option(each, each.capitalize()) for each in ("least", "likeliest", "most")]


def odds_text(possibility: Possibility) -> str:
    chance, exact = possibility.chance, possibility.examples[0].loading.exact
    if chance >= Fraction(1, 100):
        return number_text.percent(chance) if exact else f"about {percent(chance)}"
    return f"1 in {round(1 / chance):,}" if exact else "rare"


def damage_span(possibility: Possibility) -> str:
    """What the chance covers, where that is more than the one amount on show."""
    amounts = {each.outcome.damage for each in possibility.examples if isinstance(each.outcome, Outcome)}
    return f"{min(amounts)} to {max(amounts)} damage" if len(amounts) > 1 else ""


def headline(outcome: Outcome, status: Status | None) -> str:
    parts = [outcome.result.capitalize(), *["critical"] * outcome.critical]
    parts += [f"{outcome.damage} damage"] if outcome.damage else []
    parts += [{Status.OUT: "target out", Status.INJURED: "target injured"}[status]] if status else []
    parts += outcome.effects
    if offer := outcome.offer:
        parts.append(f"{'target ' * (offer.to is Role.TARGET)}may {' or '.join(offer.options)}")
    return "  ·  ".join(parts)


class ResultDialog(Dialog):
    def __init__(self, app: App, arranger: Arranger, plan: Order) -> None:
        super().__init__(app)
        attack = next(attacks_in(plan.steps))
        self._arranger, self._plan, self._action = arranger, plan, attack.action
        self._attacker, self._target = attack.by, attack.on
        if isinstance(attack, Swing) and len(defenses := attack.defenses()) > 1:
            self._found = {name: possibilities(attack.declaring(name)) for name in defenses}
        else:
            self._found = {"": possibilities(attack)}
        self._defense = next(iter(self._found))
        self._amount = "likeliest"
        self.list = ScrollList(
            "Results", self._rows(), self._paint_row, self._pick, ROW, shows=lambda: self._amount
        )

    def _rows(self) -> list[Row[Possibility | None]]:
        found = self._found[self._defense]
        return [Row(each, f"Result {index}") for index, each in enumerate([None, *found])]

    def layout(self) -> None:
        every = [each for found in self._found.values() for each in found]
        choices: list[Widget] = []
        if self._defense:
            options = [Option(name, titled(name)) for name in self._found]
            choices.append(ChoiceRow("Defense", options, self._defense, self._defend))
        if any(len(each.examples) > 1 for each in every):
            choices.append(ChoiceRow("Damage", AMOUNTS, self._amount, self._set_amount))
        height = ROW * min(1 + max(map(len, self._found.values())), MOST_ROWS)
        attacker, target = (
            Text(each.name, 22, palette.SIDE_COLOUR[each.side], Typeface.BOLD)
            for each in (self._attacker, self._target)
        )
        content = column(
            row(Caps("How does it go?", palette.BRASS)),
            pad(row(attacker, Text("against", 16, palette.DIM), target), (0, 0, 48, 0)),
            self.list.sized(height=height).grow(),
            row(*(row(Caps(each.label), each.sized(300)) for each in choices), gap=20, justify=RIGHT),
        )
        self.present(content, 940)

    def _defend(self, defense: str) -> None:
        self._defense = defense
        self.list.show(self._rows())

    def _set_amount(self, amount: str) -> None:
        self._amount = amount

    def _example(self, possibility: Possibility) -> Example:
        examples = possibility.examples
        if self._amount != "likeliest":
            return examples[0 if self._amount == "least" else -1]
        best = max(each.loading.chance for each in examples)
        likeliest = [each for each in examples if each.loading.chance == best]
        return likeliest[len(likeliest) // 2]

    def _pick(self, possibility: Possibility | None) -> None:
        self.dismiss()
        if possibility:
            self._arranger.stage_result(self._plan, self._example(possibility).loading.faces, self._defense)
        else:
            self._arranger.roll(self._plan)

    def _words(self, possibility: Possibility | None) -> tuple[str, str, str]:
        """A heading, a line under it, and the heading's colour."""
        attacker, target = self._attacker.name, self._target.name
        if not possibility:
            loaded = self._arranger.director.battle.loaded
            return (
                "Roll the dice",
                "With the faces already loaded." if loaded else "Leave it to chance.",
                palette.TEXT,
            )
        outcome = self._example(possibility).outcome
        if isinstance(outcome, bool):
            story = f"{attacker} {'manages' if outcome else 'fails'} to {self._action.name.lower()} {target}."
            return ("Succeeds", story, palette.GOOD) if outcome else ("Fails", story, palette.SOFT)
        story = tell(outcome.story, outcome.result, attacker, target)
        return headline(outcome, possibility.status), story, reaction_to(outcome).colour

    def _paint_row(
        self, painter: Painter, possibility: Possibility | None, place: FRect, current: bool
    ) -> None:
        heading, story, colour = self._words(possibility)
        left, right, y = place.left + 14, place.right - 14, place.centery
        painter.text(heading, (left, y - 10), 15, colour, Typeface.BOLD, width=place.width - 230)
        painter.text(story, (left, y + 11), 13, palette.DIM, Typeface.ITALIC, width=place.width - 230)
        if possibility:
            faces = self._example(possibility).loading.faces
            shown = " ".join(map(str, faces[:MOST_FACES])) + "…" * (len(faces) > MOST_FACES)
            odds = odds_text(possibility)
            painter.text(odds, (right, y - 10), 15, face=Typeface.BOLD, align=RIGHT)
            before = right - painter.measure(odds, 15, Typeface.BOLD) - 10
            painter.text(damage_span(possibility), (before, y - 9), 13, palette.DIM, align=RIGHT)
            painter.text(
                f"dice {shown}" if faces else "no dice",
                (right, y + 11),
                13,
                palette.DIM,
                align=RIGHT,
                width=190,
            )
