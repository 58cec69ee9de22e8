"""How the battle ended, and what each fighter had to do with it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from gambeson.battle.battle import Battle
from gambeson.battle.bonus import judge_bonus
from gambeson.battle.components import Fate
from gambeson.battle.events import RulesChanged
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter
from gambeson.errors import BadInput
from gambeson.files.earned_bonuses import remember_bonus
from gambeson.lab.luck import Luck, luck
from gambeson.match.setup import Setup
from gambeson.plurals import counted
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs import score
from gambeson.ui.dialogs.deeds import FighterDeeds, records
from gambeson.ui.dialogs.dialog import PADDING, Dialog
from gambeson.ui.dialogs.luck_panel import luck_panel
from gambeson.ui.dialogs.refight import Refight
from gambeson.ui.hud.likeness import likeness
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press
from gambeson.ui.kit.layout import (
    CENTRE,
    Caps,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    align,
    behind,
    column,
    row,
    scroll,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.words.endings import reason_text
from gambeson.ui.words.goals import bonus_news

WIDTH = 1120
SHORT = 760  # in a view below this, the luck scrolls with the fighters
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
        self.luck: dict[Side, Luck] | None = None
        with suppress(BadInput):  # a house rule may fail on a roll that the battle never made
            self.luck = luck(battle)
        self.bonus = judge_bonus(battle)
        self.bonus_news = self._note_bonus(battle)
        self._age = 0.0

    def _note_bonus(self, battle: Battle) -> str:
        if not (self.bonus and battle.scenario.bonus):
            return ""
        news = bonus_news(battle.scenario.bonus, self.bonus, self.verdict.winner is self.bonus.side)
        try:
            remember_bonus(battle)
        except BadInput as error:
            return f"{news}. It will not be remembered: {error}"
        return news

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

    def who(self, side: Side) -> str:
        """Who played a side, as it reads within a sentence."""
        if level := self.match.player(side):
            return f"the computer, {level}"
        if self.match.players.count(None) == 1:
            return "your band" if self.match.binding else "you"
        return "player 1" if side is score.score_of(self.match).side_of_one else "player 2"

    @property
    def outcome(self) -> str:
        winner = self.verdict.winner
        return (f"{palette.SIDE_NAME[winner]} ({self.who(winner)}) wins. " if winner else "") + self.reason

    def ways(self) -> list[Button]:
        """Where the player can go from here. The first has the focus."""
        return [
            Button("Rematch", self._rematch, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE),
            Button("Refight under…", self._refight, tooltip="The same battle and seed, under another rule."),
            *([Button("Watch the replay", self._watch)] if self._watch else []),
            Button(*self.app.routes.way_back(self.match)),
            Button("See the field", self.dismiss),
            Button("Quit to title", self.app.routes.to_title),
        ]

    def layout(self) -> None:
        short, ways = self.app.view.height < SHORT, self.ways()
        dice = luck_panel(self.luck, self.verdict.rounds, self.app.view.width < WIDTH) if self.luck else None
        squads = row(*(self._squad(side).sized(0).grow() for side in Side), gap=28)
        content = column(
            self._banner(short),
            scroll("Fighters", squads, dice if short else None, gap=12).grow(),
            None if short else dice,
            row(*(way.sized(height=40 if short else 48).grow() for way in ways)),
            gap=12,
        )
        self.controls.focus(self.controls.focused or ways[0])
        self.present(content, WIDTH, close=False)

    def _banner(self, short: bool) -> Node:
        winner, match = self.verdict.winner, self.match
        colour = palette.SIDE_COLOUR[winner] if winner else palette.BRASS
        facts = (
            match.scenario.title,
            counted(self.verdict.rounds, "round"),
            self.rule_names,
            f"seed {match.seed}",
        )
        title: Node = Caps(self.headline, colour, CENTRE, size=28 if short else 44)
        if score.is_hot_seat(match):
            swaps = {"sides swapped": score.sides_swapped, "other side first": score.first_move_swapped}
            again = (
                Button(f"Rematch, {how}", partial(self.app.routes.to_battle, swap(match).reseeded())).sized(
                    height=30
                )
                for how, swap in swaps.items()
            )
            title = row(
                score.tally(score.score_of(match)).sized(230), title.grow(), column(*again, gap=4).sized(230)
            )
        ink = palette.BRASS if self.bonus and self.bonus.earned else palette.SOFT
        words = column(
            title,
            None if short else align(seam().sized(460)),
            Paragraph(self.outcome, 18, palette.TEXT, Typeface.ITALIC, CENTRE),
            Paragraph(self.bonus_news, 15, ink, Typeface.BOLD, CENTRE) if self.bonus else None,
            Paragraph("   ·   ".join(facts), 14, palette.DIM, align=CENTRE),
            gap=2 if short else 6,
        )
        tint, clear = palette.faded(colour, 0.2), palette.faded(colour, 0)
        glow = Painted(
            lambda painter, place: painter.gradient(place.inflate(2 * PADDING, 2 * PADDING), tint, clear, 5)
        )
        glow.reach = PADDING  # to the panel's edge
        return behind(glow, words)

    def _rematch(self) -> None:
        self.app.routes.to_battle(self.match.reseeded())

    def _refight(self) -> None:
        self.app.push(Refight(self.app, self.match))

    def _squad(self, side: Side) -> Node:
        colour, squad = palette.SIDE_COLOUR[side], self.squads[side]
        heading = row(
            Text(palette.SIDE_NAME[side], 18, colour, Typeface.BOLD),
            Text(self.who(side).capitalize(), 14, palette.DIM).grow(),
            Caps(f"{sum(not each.fighter.gone for each in squad)} of {len(squad)} in the fight"),
        )
        return column(heading, Divider(palette.faded(colour, 0.4)), *map(self._card, squad), gap=6)

    def _card(self, record: FighterDeeds) -> Node:
        fighter, gone = record.fighter, bool(record.fighter.gone)
        icon, ink = _FATE_LOOKS[fighter.gone.fate] if fighter.gone else (None, palette.SOFT)
        name = Paragraph(fighter.name, 16, palette.DIM if gone else palette.TEXT, Typeface.BOLD)
        mark = Painted(lambda painter, place: painter.icon(icon, place.center, ink, 13), 13) if icon else None
        bar = Painted(partial(self._paint_health, fighter), 90, 8, shows=lambda: min(self._age, ENTRANCE))
        felled = f"put out {', '.join(record.felled)}" * bool(record.felled)
        words = column(
            row(name.sized(80).grow(), mark, Text(record.fate, 13, ink), gap=6),
            Paragraph(record.deeds, 13, palette.DIM),
            row(Paragraph(felled, 13, palette.BRASS, Typeface.ITALIC).grow(), None if gone else bar),
            gap=0,
            justify=CENTRE,
        )
        ground = Painted(
            lambda painter, place: painter.box(place, palette.BAR if gone else palette.RAISED, 5)
        )
        face = likeness(in_person(fighter), fighter.side, 58, gone)
        return behind(ground, row(face, words.grow(), gap=12), (3, 3, 12, 3))

    def _paint_health(self, fighter: Fighter, painter: Painter, bar: FRect) -> None:
        painter.box(bar, palette.LINE, 2)
        filled = 1 - max(1 - self._age / ENTRANCE, 0) ** 3
        bar.width *= min(float(fighter.combatant.standing.health), 1) * filled
        painter.box(bar, palette.SIDE_COLOUR[fighter.side], 2)
