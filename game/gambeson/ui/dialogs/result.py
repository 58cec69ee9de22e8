"""How the battle ended, and what each fighter had to do with it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from gambeson.battle.battle import Battle
from gambeson.battle.components import Fate
from gambeson.battle.events import RulesChanged
from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.lab.luck import luck
from gambeson.match.setup import Setup
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs import score
from gambeson.ui.dialogs.deeds import Record, records
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.luck_panel import LUCK_HEIGHT, LuckPanel
from gambeson.ui.dialogs.refight import Refight
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane
from gambeson.ui.kit.widgets.scrolling import BAR_ROOM
from gambeson.ui.kit.window import App
from gambeson.ui.words.endings import reason_text
from gambeson.ui.words.phrases import counted

WIDTH = 1120
HEAD_HEIGHT, FOOT_HEIGHT, ROW_HEIGHT = 190, 64, 64
GUTTER = 32
ENTRANCE = 0.6  # seconds in which the bars fill, and keys meant for the battle are ignored
_FATE_LOOKS = {
    Fate.OUT: (Icon.TRIP, palette.BAD),
    Fate.DEAD: (Icon.SKULL, palette.WOUND_TEXT),
    Fate.YIELDED: (Icon.FLAG, palette.GLANCE),
    Fate.FLED: (Icon.WITHDRAW, palette.GLANCE),
}


class ResultScene(Dialog):
    """Closing it shows the field as the battle left it."""

    closes_on_click = False  # one that was meant to hurry the last blow must not sweep the result away

    def __init__(
        self, app: App, match: Setup, battle: Battle, watch: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        assert battle.view.progress.verdict is not None
        self.match = score.scored(match, battle.view.progress.verdict.winner)
        self._watch = watch
        self.verdict = battle.view.progress.verdict
        everyone = records(battle.view, battle.events)
        self.squads = {side: [each for each in everyone if each.fighter.side is side] for side in Side}
        changed = any(isinstance(event, RulesChanged) for event in battle.events)
        names = " and ".join(dict.fromkeys(rule.name for rule in battle.view.progress.rules))
        self.rule_names = f"ended under {names}" if changed else names
        self.roll = ScrollPane("Fighters", self._paint_squads)
        self.luck: LuckPanel | None = None
        with suppress(BadInput):  # a house rule may fail on a roll that the battle never made
            self.luck = LuckPanel(luck(battle), self.verdict.rounds)
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return self._age < ENTRANCE

    def update(self, dt: float) -> None:
        self._age += dt

    def handle(self, event: InputEvent) -> None:
        if not (self.animating and isinstance(event, Press)):
            super().handle(event)

    @property
    def headline(self) -> str:
        winner = self.verdict.winner
        if winner is None:
            return "A draw"
        if self.match.players.count(None) == 1:
            return "Victory" if self.match.player(winner) is None else "Defeat"
        return f"{palette.SIDE_NAME[winner]} wins"

    @property
    def reason(self) -> str:
        people = [side for side in Side if self.match.player(side) is None]
        return reason_text(self.verdict, people[0] if len(people) == 1 else None)

    def layout(self) -> None:
        foot = FOOT_HEIGHT + (LUCK_HEIGHT + 8 if self.luck else 0)
        wanted = HEAD_HEIGHT + foot + ROW_HEIGHT * max(map(len, self.squads.values())) + 56
        inside = self.centre(WIDTH, min(wanted, self.app.view.height - 32))
        height = inside.height - HEAD_HEIGHT - foot
        self.roll.rect = FRect(inside.left, inside.top + HEAD_HEIGHT, inside.width + BAR_ROOM, height)
        buttons = [
            Button("Rematch", self._rematch, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE),
            Button("Refight under…", self._refight, tooltip="The same battle and seed, under another rule."),
            *([Button("Watch the replay", self._watch)] if self._watch else []),
            Button(*self.app.routes.way_back(self.match)),
            Button("See the field", self.dismiss),
            Button("Quit to title", self.app.routes.to_title),
        ]
        widths = [
            self.app.painter.measure(each.label, 16, Typeface.BOLD) + 28 * bool(each.icon) for each in buttons
        ]
        left, spare = inside.left, (inside.width + 12 - sum(widths)) / len(buttons)
        for button, width in zip(buttons, widths, strict=True):
            button.rect = FRect(left, inside.bottom - 48, width + spare - 12, 48)
            left += width + spare
        if self.luck:
            self.luck.rect = FRect(inside.left, self.roll.rect.bottom + 8, inside.width, LUCK_HEIGHT)
        if score.is_hot_seat(self.match):
            swaps = {
                "Rematch, sides swapped": score.sides_swapped,
                "Rematch, other side first": score.first_move_swapped,
            }
            for index, (label, swap) in enumerate(swaps.items()):
                place = (inside.right - 230, inside.top - 4 + 42 * index, 230, 36)
                buttons.append(
                    Button(label, partial(self.app.routes.to_battle, swap(self.match).reseeded()), place)
                )
        self.controls.replace([*buttons, self.roll, *([self.luck] if self.luck else [])])

    def _rematch(self) -> None:
        self.app.routes.to_battle(self.match.reseeded())

    def _refight(self) -> None:
        self.app.push(Refight(self.app, self.match))

    def _column(self, side: Side, top: float) -> FRect:
        width = (self.inside.width - GUTTER) / 2
        return FRect(self.inside.left + (width + GUTTER) * (side is Side.B), top, width, ROW_HEIGHT - 8)

    def paint(self, painter: Painter) -> None:
        inside, winner = self.inside, self.verdict.winner
        middle, colour = inside.centerx, palette.SIDE_COLOUR[winner] if winner else palette.BRASS
        banner = FRect(self.frame.left + 1, self.frame.top + 1, self.frame.width - 2, 170)
        painter.gradient(banner, palette.faded(colour, 0.2), palette.faded(colour, 0), 5)
        painter.text(
            self.headline.upper(), (middle, inside.top + 22), 44, colour, Typeface.BOLD, CENTRE, tracking=7
        )
        if score.is_hot_seat(self.match):
            score.paint_score(painter, (inside.left + 116, inside.top + 22), score.score_of(self.match))
        stitched_rule(painter, (middle, inside.top + 60), 460)
        who = f"{palette.SIDE_NAME[winner]} wins. " if winner and "wins" not in self.headline else ""
        painter.text(who + self.reason, (middle, inside.top + 90), 18, palette.TEXT, Typeface.ITALIC, CENTRE)
        facts = (
            self.match.scenario.title,
            counted(self.verdict.rounds, "round"),
            self.rule_names,
            f"seed {self.match.seed}",
        )
        painter.text(
            "   ·   ".join(facts),
            (middle, inside.top + 118),
            14,
            palette.DIM,
            align=CENTRE,
            width=inside.width,
        )
        for side in Side:
            self._paint_heading(painter, side, self._column(side, inside.top + HEAD_HEIGHT - 28))

    def _paint_heading(self, painter: Painter, side: Side, place: FRect) -> None:
        colour, squad, level = palette.SIDE_COLOUR[side], self.squads[side], self.match.player(side)
        painter.dot((place.left + 6, place.top), 6, colour)
        right = painter.text(palette.SIDE_NAME[side], (place.left + 20, place.top), 18, colour, Typeface.BOLD)
        who = f"Computer, {level}" if level else "Person"
        if score.is_hot_seat(self.match):
            who = "Player 1" if side is score.score_of(self.match).side_of_one else "Player 2"
        painter.text(who, (right + 12, place.top + 1), 14, palette.DIM)
        standing = f"{sum(not each.fighter.gone for each in squad)} of {len(squad)} in the fight"
        painter.caps(standing, (place.right, place.top + 1), align=RIGHT)
        painter.divider((place.left, place.top + 18), place.width, palette.faded(colour, 0.4))

    def _paint_squads(self, painter: Painter, area: FRect) -> float:
        for side, squad in self.squads.items():
            for index, record in enumerate(squad):
                place = self._column(side, area.top + index * ROW_HEIGHT + 4)
                if place.colliderect(self.roll.rect):
                    _paint_record(painter, place, record, 1 - max(1 - self._age / ENTRANCE, 0) ** 3)
        return area.top + ROW_HEIGHT * max(map(len, self.squads.values())) - 1


def _paint_record(painter: Painter, place: FRect, record: Record, filled: float) -> None:
    fighter, gone = record.fighter, bool(record.fighter.gone)
    painter.box(place, palette.BAR if gone else palette.RAISED, 5)
    paint_likeness(
        painter, FRect(place.topleft, (62, place.height)), in_person(fighter), fighter.side, gone
    )
    left, right = place.left + 76, place.right - 14
    upper, lower = place.centery - 12, place.centery + 13
    icon, ink = _FATE_LOOKS[fighter.gone.fate] if fighter.gone else (None, palette.SOFT)
    fate_width = painter.measure(record.fate, 13)
    painter.text(record.fate, (right, upper), 13, ink, align=RIGHT)
    if icon:
        painter.icon(icon, (right - fate_width - 13, upper), ink, 13)
    else:
        bar = FRect(right - 90, lower - 4, 90, 8)
        painter.box(bar, palette.LINE, 2)
        bar.width *= min(float(fighter.combatant.standing.health), 1) * filled
        painter.box(bar, palette.SIDE_COLOUR[fighter.side], 2)
    room = right - left - fate_width - 34
    after = painter.text(
        fighter.name, (left, upper), 16, palette.DIM if gone else palette.TEXT, Typeface.BOLD, width=room
    )
    if record.felled and (room := room - (after - left) - 12) > 70:
        felled = ", ".join(record.felled)
        if painter.measure(f"put out {felled}", 13, Typeface.ITALIC) > room:
            felled = str(len(record.felled))
        painter.text(f"put out {felled}", (after + 12, upper + 1), 13, palette.BRASS, Typeface.ITALIC)
    painter.text(record.deeds, (left, lower), 13, palette.DIM, width=right - left - 100 * (not gone))
