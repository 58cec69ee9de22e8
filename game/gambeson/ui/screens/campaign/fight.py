"""A campaign's battle: the usual screen, with no way round the result."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules, Command
from gambeson.campaign import Item, Journal, Outcome, charm_command, charms_left, flight_price, take_in
from gambeson.campaign.laws import law_of
from gambeson.campaign.under_way import battle_path, forget_battle
from gambeson.errors import BadInput
from gambeson.match.setup import Setup, WayBack
from gambeson.plurals import counted
from gambeson.rules.rule import Rule
from gambeson.ui.battle.panels.notes import motto_and_tip
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.rule_picker import Sides
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.scene import Remedy
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.law_dialog import LawDialog
from gambeson.ui.words.saves import DOT

LOCKED = "Only a charm can change the law of this land."
WAIT = "That must wait until your band can take orders."


def _briefing(rule: Rule) -> tuple[str, str]:
    """A law's settings can undo its rule's motto and tip."""
    law = law_of(rule)
    return (law.line, "") if law.plate else motto_and_tip(rule)


class _LawOfTheLand(RuleSwitch):
    locked = True
    scene: "CampaignBattle"

    def open_picker(self, sides: Sides | None = None) -> None:
        self.scene.open_law()

    def steppers(self, label: str) -> Sequence[Widget]:
        law, charms = law_of(self.rules[0]), len(self.scene.charms)
        name = DOT.join((law.name, counted(charms, "charm"))) if charms else law.name
        return [Button(name, self.open_picker, icon=Icon.SCALES, tooltip=f"{law.line}\n{LOCKED}")]


class _Result(ResultScene):
    def __init__(self, scene: "CampaignBattle", watch: Callable[[], object]) -> None:
        super().__init__(scene.app, scene.match, scene.battle, watch)
        after = take_in(scene.journal.campaign, scene.battle)
        won = after.reports[-1].outcome is Outcome.WON
        onward = "The end of the road" if after.over else "To the spoils" if won else "Fall back"
        self._ways = [
            Button(onward, scene.leave_field, style=ButtonStyle.PRIMARY),
            Button("Watch the replay", watch),
            Button("See the field", self.dismiss),
            Button("Quit to title", self.app.routes.to_title),
        ]

    def ways(self) -> list[Button]:
        return self._ways


class CampaignBattle(BattleScene):
    rule_switch_type = _LawOfTheLand

    def __init__(self, app: App, journal: Journal, battle: Battle, context: Mapping[str, object]) -> None:
        back = WayBack("Campaigns", app.routes.to_campaign)
        players = None, journal.campaign.level
        match = Setup(
            battle.scenario,
            battle.opening_rules,
            players,
            battle.seed,
            back=back,
            context=context,
            binding=True,
        )
        super().__init__(app, match, battle)
        self.journal = journal
        self._panels.briefing = _briefing
        self.director.permits = self._permits
        self._charmed = False  # whether the change of rule being asked for is a charm's
        assert isinstance(self._rules, _LawOfTheLand)
        self._rules.scene = self
        self.autosave.path = battle_path(journal.path)
        self.autosave.note()  # the band has left camp, even if nobody has moved

    @property
    def saves_to(self) -> Path:
        return self.journal.path

    def _permits(self, commands: Sequence[Command]) -> bool:
        if changing := any(isinstance(each, ChangeRules) for each in commands) and not self._charmed:
            self._tell(LOCKED)
        return not changing

    def _open_menu(self) -> None:
        if self.director.over:
            self._result_shown = True
            self.app.push(_Result(self, self._watch_replay))
        else:
            menu = PauseMenu(self.app, self.match, self.autosave)
            flight = Button("Flee…", self._ask_to_flee, icon=Icon.WITHDRAW, refusal=self._refusal)
            charms = Button("Use a charm…", self._open_law_from_menu, icon=Icon.STAR)
            menu.buttons[1:1] = [charms, flight] if self.charms else [flight]
            self.app.push(menu)

    @property
    def _refusal(self) -> str:
        return "" if self.director.taking_orders else WAIT

    @property
    def charms(self) -> Sequence[Item]:
        return () if self.director.over else charms_left(self.journal.campaign, self.battle)

    def open_law(self) -> None:
        land, rule = self.journal.campaign.land, self.director.rules[0]
        self.app.push(LawDialog(self.app, land, rule, self.charms, self._use_charm, self._refusal))

    def _open_law_from_menu(self) -> None:
        self.app.pop()
        self.open_law()

    def _use_charm(self, charm: Item) -> None:
        command, self._charmed = charm_command(charm), True
        try:
            self.director.change_rules(command.a, command.b)
        finally:
            self._charmed = False

    def _ask_to_flee(self) -> None:
        text = "\n".join(flight_price(self.journal.campaign))
        self.app.push(Notice(self.app, "Flee from this battle?", text, "Stay", ("Flee", self._flee)))

    def _flee(self) -> None:
        self.journal.leave_battle(self.battle)
        self._go_on()

    def _save(self) -> None:
        self._tell("A campaign saves itself after every action.")

    def _restart(self) -> None:
        self._tell("A campaign’s battle cannot be restarted.")

    def remedies(self, error: BadInput) -> list[Remedy]:
        super().remedies(error)
        return [Remedy("Campaigns", self.app.routes.to_campaign)]

    def leave_field(self) -> None:
        self.journal.take_in(self.battle)
        self._go_on()

    def _go_on(self) -> None:
        self.app.routes.to_campaign_stage(self.journal)
        if not self.journal.problem:  # or else the battle's file is the only record of the result
            forget_battle(self.journal.path)
