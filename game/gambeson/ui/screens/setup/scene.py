"""Choosing the map, the rule and who plays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from pygame import FRect

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.folders import maps_folder
from gambeson.files.maps import load_battlefield
from gambeson.files.prices import deal
from gambeson.files.sheets import roster
from gambeson.match.setup import Setup, fresh_seed
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs import score
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.reloads import Reloads
from gambeson.ui.dialogs.squad_picker import SquadPicker
from gambeson.ui.hud import map_list
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    TOP,
    Caps,
    Node,
    Paragraph,
    Text,
    align,
    column,
    flow,
    grid,
    panel,
    row,
    scroll,
)
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane, Stepper
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.setup import random_field
from gambeson.ui.screens.setup.briefing import paint_briefing
from gambeson.ui.screens.setup.map_gallery import MapGallery
from gambeson.ui.screens.setup.rule_panel import RulePanel
from gambeson.ui.screens.setup.squad_panel import squad_panel
from gambeson.ui.screens.setup.wall_picker import WallPicker, has_wall_choice

GAP = 16
OWN_MAP_HINT = "To play a map of your own, drop its Tiled file on this window."
UNPLAYABLE = "That map cannot be played"
DRAFT_HINT = "Take turns to pick fighters for this map, then to strike out rules until one is left."
WALLS_HINT = "Choose the layer, property or class that marks this map’s walls."
SEED_HINT = "The same seed and the same orders give the same battle. Leave it empty for fresh dice."


class SetupScene(TitledScreen):
    title = "Set up a battle"

    def __init__(self, app: App, match: Setup) -> None:
        super().__init__(app)
        self.match = match
        self.maps = map_list.with_own_maps(match.scenario, app.dropped_maps)
        self.rule_panel = RulePanel(self, suggested=match.rules == map_list.suggested_rules(match.scenario))
        self.preview = Preview(app)
        self.briefing = ScrollPane("Briefing", self._paint_briefing, shows=lambda: self.match.scenario)
        self.seed = NumberEntry(app, "Seed", placeholder="any", tooltip=SEED_HINT)
        self.fight = Button("Fight", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        self.random = Button("Random field", self._deal_field, icon=Icon.DIE)
        self.reloads = Reloads(app, match.scenario, match.rules)
        self.controls.focus(self.fight)

    @property
    def animating(self) -> bool:
        return self.preview.animating

    def layout(self) -> None:
        view, match = self.app.view, self.match
        narrow, scores = view.width < 1200, self._score_controls()
        places = 6 if view.width < 1500 else 8
        squads = (
            squad_panel(match, side, partial(self._seat, side), self._squad_buttons(side), places)
            for side in Side
        )
        field = scroll(
            "Field and squads",
            flow(*scores) if narrow and scores else None,
            row(self._map_panel(), self.preview.of(match.scenario).grow(), gap=0).grow(),
            grid(*squads, least=390, columns=2, gap=GAP),
            gap=GAP,
        )
        start = row(Caps("Seed"), self.seed.sized(104), self.fight.sized(height=56).grow(), gap=12)
        draft = Button("Draft squads and rule", self._draft, icon=Icon.PERSON, tooltip=DRAFT_HINT)
        rule = column(
            self.rule_panel.node().grow(), draft if score.is_hot_seat(match) else None, start, gap=GAP
        ).sized(330 if view.width < 1400 else 400)
        body = row(field.sized(0).grow(), rule, gap=GAP)
        notes = self.reloads.widgets((view.centerx, view.top + 70))
        self.controls.replace([*self.under_the_bar(body, *([] if narrow else scores)), *notes])
        over = [palette.SIDE_NAME[side] for side in Side if 0 < match.budget < match.points(side)]
        self.fight.refusal = f"{over[0]} is over the budget." if over else ""

    def _map_panel(self) -> Node:
        scenario = self.match.scenario
        stepper = Stepper("Map", scenario.title, self._step_map, self._open_gallery)
        stepper.tooltip = f"Click the name to see every map. Those in {maps_folder()} are offered too."
        number = Text(f"{self.maps.index(scenario) + 1} of {len(self.maps)}", 13, palette.DIM)
        field = random_field.in_use(self.match)
        hint = Paragraph(f"To keep or edit it: {field.command}" if field else OWN_MAP_HINT, 13, palette.DIM)
        head = row(Caps("Battlefield", palette.BRASS).grow(), number)
        buttons = [self.random.sized(height=34).grow()]
        if has_wall_choice(scenario):
            buttons.append(Button("Walls", self._pick_walls, tooltip=WALLS_HINT).sized(84, 34))
        content = column(head, stepper, row(*buttons, gap=8), self.briefing.grow(), hint, gap=10)
        return align(panel(content).sized(316), y=TOP)

    def _squad_buttons(self, side: Side) -> list[Button]:
        name, icon = palette.SIDE_NAME[side], ButtonStyle.ICON
        return [
            Button(f"Pick {name}", partial(self._pick, side), icon=Icon.PERSON),
            Button(f"Deploy {name}", partial(self._deploy, side), icon=Icon.MOVE),
            Button(f"Deal {name} a fair squad", partial(self._deal, side), style=icon, icon=Icon.DIE),
            Button(f"Give {name} the map’s squad", partial(self._restore, side), style=icon, icon=Icon.UNDO),
        ]

    def _score_controls(self) -> list[Node]:
        if not score.is_hot_seat(self.match):
            return []
        changes = {
            "Swap sides": score.sides_swapped(self.match),
            "Swap first move": score.first_move_swapped(self.match),
            "Clear score": score.with_score(self.match, score.Score()),
        }
        return [
            score.tally(score.score_of(self.match)),
            *(
                Button(label, partial(self._revise, match)).sized(height=36)
                for label, match in changes.items()
            ),
        ]

    def _revise(self, match: Setup) -> None:
        """The same map, with other squads or another start."""
        self.maps[self.maps.index(self.match.scenario)] = match.scenario
        self.reloads = Reloads(self.app, match.scenario, match.rules)
        self.change(match)

    def _as_drawn(self) -> Scenario:
        field = random_field.in_use(self.match)
        return field.scenario if field else map_list.as_drawn(self.match.scenario)

    def _deal_field(self, seed: int | None = None) -> None:
        """It takes the place of the last one in the list of maps."""
        if last := random_field.last_dealt(self.match):
            self.maps = [each for each in self.maps if isinstance(each, Path) or not last.lies_under(each)]
        field = random_field.RandomField(
            fresh_seed() if seed is None else seed, score.is_hot_seat(self.match)
        )
        self.match = random_field.noted(self.match, field)
        self.maps.append(field.scenario)
        self._use_map(field.scenario)

    def _pick_walls(self) -> None:
        self.app.push(WallPicker(self.app, self.match.scenario, self.offer))

    def _pick(self, side: Side) -> None:
        self.app.push(SquadPicker(self.app, self.match, side, self._revise))

    def _deploy(self, side: Side) -> None:
        self.app.push(DeployScene(self.app, self.match, side, self._revise, self._as_drawn()))

    def _deal(self, side: Side) -> None:
        match, sheets = self.match, roster()
        points = min(match.points(side.enemy), match.budget or match.points(side.enemy))
        names = deal(sheets, points, len(match.scenario.squad(side.enemy)), Random())
        self._field(match, side, [recruit(name, sheets[name], side) for name in names])

    def _restore(self, side: Side) -> None:
        self._field(self.match, side, self._as_drawn().squad(side))

    def _field(self, match: Setup, side: Side, squad: Sequence[Placement]) -> None:
        try:
            self._revise(replace(match, scenario=regrouped(match.scenario, side, squad)))
        except BadInput as error:
            self.app.push(Notice(self.app, "That squad cannot take the field", str(error)))

    def _open_gallery(self) -> None:
        maps, problems = [], []
        for entry in self.maps:
            try:
                maps.append(load_battlefield(entry) if isinstance(entry, Path) else entry)
            except BadInput as error:
                problems.append(str(error))
        self.maps = [*maps]
        self.app.push(MapGallery(self.app, maps, self.match.scenario, self._use_map))
        if problems:
            self.app.push(Notice(self.app, "A map of yours was left out", "\n".join(problems)))

    def change(self, match: Setup) -> None:
        self.match = match
        self.layout()

    def _seat(self, side: Side, player: str | None) -> None:
        first, second = self.match.players
        self.change(replace(self.match, players=(player, second) if side is Side.A else (first, player)))
        field = random_field.in_use(self.match)
        untouched = field and field.scenario.placements == self.match.scenario.placements
        if field and untouched and field.mirrored != score.is_hot_seat(self.match):
            self._deal_field(field.seed)

    def _step_map(self, step: int) -> None:
        """A broken map is explained once, and then left out."""
        problems = []
        while True:
            index = (self.maps.index(self.match.scenario) + step) % len(self.maps)
            entry = self.maps[index]
            try:
                self.maps[index] = scenario = load_battlefield(entry) if isinstance(entry, Path) else entry
                break
            except BadInput as error:
                problems.append(str(error))
                del self.maps[index]
        self._use_map(scenario)
        if problems:
            self.app.push(Notice(self.app, "A map of yours was left out", "\n".join(problems)))

    def _use_map(self, scenario: Scenario) -> None:
        rules = map_list.suggested_rules(scenario) if self.rule_panel.suggested else self.match.rules
        self.briefing.scroll_to(0)
        self.reloads = Reloads(self.app, scenario, rules)
        match = self.match
        if scenario.title != match.scenario.title:  # a budget suits one map's squads
            match = replace(
                match, context={key: kept for key, kept in match.context.items() if key != "budget"}
            )
        self.change(replace(match, scenario=scenario, rules=rules))

    def offer(self, scenario: Scenario) -> None:
        """Turns to a map, which takes the place of any other reading of its file."""
        paths = list(map(map_list.path_of, self.maps))
        if (path := map_list.path_of(scenario)) in paths:
            self.maps[paths.index(path)] = scenario
        else:
            self.maps.append(scenario)
        self._use_map(scenario)

    def _seeded(self) -> Setup:
        return replace(self.match, seed=fresh_seed() if self.seed.number is None else self.seed.number)

    def _draft(self) -> None:
        self.app.routes.to("draft", self._seeded())

    def _fight(self) -> None:
        try:
            for rule in self.match.rules:
                try_numbers(rule, (each.sheet for each in self.match.scenario.placements))
            self.app.routes.to_battle(self._seeded())
        except BadInput as error:
            self.app.push(Notice(self.app, "This battle cannot start", str(error)))

    def shortcuts(self) -> dict[Input, Callable[[], object]]:
        return {
            Input.PICK_RULE: self.rule_panel.open_picker,
            Input.HELP: lambda: self.app.push(HowToPlay(self.app)),
        }

    def update(self, dt: float) -> None:
        reloads, said = self.reloads, self.reloads.state
        if rules := reloads.poll(self.match.rules):
            suggested = self.rule_panel.suggested
            self.rule_panel.take_up(rules)
            self.rule_panel.suggested = suggested
        if reloads.outdated:
            scenario = reloads.reloader.scenario
            self.maps[self.maps.index(self.match.scenario)] = scenario
            self._use_map(scenario)
        if rules or reloads.state != said or reloads.outdated:
            self.layout()
            self.app.redraw()

    def _paint_briefing(self, painter: Painter, area: FRect) -> float:
        return paint_briefing(painter, area, self.match.scenario)
