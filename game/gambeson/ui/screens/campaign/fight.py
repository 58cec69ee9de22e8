"""A campaign's battle: the usual screen, with no way round the result."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules, Command
from gambeson.campaign import Journal, Phase, take_in
from gambeson.campaign.under_way import battle_path, forget_battle
from gambeson.errors import BadInput
from gambeson.match.setup import Setup, WayBack
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.rule_picker import Sides
from gambeson.ui.kit.scene import Remedy
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App

LOCKED = "A campaign keeps the rule that it began under."
_ONWARD = {Phase.SPOILS: "To the spoils", Phase.CAMP: "Fall back to camp"}


class _OneRule(RuleSwitch):
    locked = True

    def open_picker(self, sides: Sides | None = None) -> None:
        rule = self.rules[0]
        self.app.push(Notice(self.app, rule.name, f"{rule.summary}\n\n{LOCKED}"))

    def steppers(self, label: str) -> Sequence[Widget]:
        return [Button(self.rules[0].name, self.open_picker, tooltip=LOCKED)]


class _Result(ResultScene):
    def __init__(self, scene: "CampaignBattle", watch: Callable[[], object]) -> None:
        super().__init__(scene.app, scene.match, scene.battle, watch)
        onward = _ONWARD.get(take_in(scene.journal.campaign, scene.battle).stage, "The end of the road")
        self._ways = [
            Button(onward, scene.leave_field, style=ButtonStyle.PRIMARY),
            Button("Watch the replay", watch),
            Button("See the field", self.dismiss),
            Button("Quit to title", self.app.routes.to_title),
        ]

    def ways(self) -> list[Button]:
        return self._ways


class CampaignBattle(BattleScene):
    rule_switch_type = _OneRule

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
        self.director.permits = self._permits
        self.autosave.path = battle_path(journal.path)
        self.autosave.note()  # the band has left camp, even if nobody has moved

    @property
    def saves_to(self) -> Path:
        return self.journal.path

    def _permits(self, commands: Sequence[Command]) -> bool:
        if changing := any(isinstance(each, ChangeRules) for each in commands):
            self._tell(LOCKED)
        return not changing

    def _open_menu(self) -> None:
        if self.director.over:
            self._result_shown = True
            self.app.push(_Result(self, self._watch_replay))
        else:
            self.app.push(PauseMenu(self.app, self.match, self.autosave))

    def _save(self) -> None:
        self._tell("A campaign saves itself after every action.")

    def _restart(self) -> None:
        self._tell("A campaign’s battle cannot be restarted.")

    def remedies(self, error: BadInput) -> list[Remedy]:
        super().remedies(error)
        return [Remedy("Campaigns", self.app.routes.to_campaign)]

    def leave_field(self) -> None:
        self.journal.take_in(self.battle)
        self.app.routes.to_campaign_stage(self.journal)
        if not self.journal.problem:  # or else the battle's file is the only record of the result
            forget_battle(self.journal.path)
