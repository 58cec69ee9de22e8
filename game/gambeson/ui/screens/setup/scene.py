"""Choosing the map, the rule and who plays."""

from collections.abc import Sequence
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
from gambeson.ui.hud import map_list
from gambeson.ui.hud.bar import BAR_HEIGHT, paint_bar
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Cached, Icon, Painter
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane, Stepper, Widget
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.setup import squad_panel
from gambeson.ui.screens.setup.map_gallery import MapGallery
from gambeson.ui.screens.setup.rule_panel import RulePanel
from gambeson.ui.screens.setup.squad_panel import SquadPanel
from gambeson.ui.screens.setup.squad_picker import SquadPicker
from gambeson.ui.words.maps import paint_briefing

MARGIN, GAP = 20, 16
MAP_WIDTH, RULE_WIDTH = 316, 400
PANEL_HEAD, MAP_FOOT = 100, 64
LARGEST_PAGE = (1800, 1100)
UNPLAYABLE = "That map cannot be played"
SEED_HINT = "The same seed and the same orders give the same battle. Leave it empty for fresh dice."


class SetupScene(Scene):
    def __init__(self, app: App, match: Setup) -> None:
        super().__init__(app)
        self.match = match
        self.maps = map_list.with_own_maps(match.scenario, app.dropped_maps)
        self.rule_panel = RulePanel(self, suggested=match.rules == map_list.suggested_rules(match.scenario))
        self.preview = Preview(app)
        self.squads = [SquadPanel(side, match.player(side), partial(self._seat, side)) for side in Side]
        self.briefing = ScrollPane("Briefing", self._paint_briefing)
        self.seed = NumberEntry(app, "Seed", placeholder="any", tooltip=SEED_HINT)
        self.fight = Button("Fight", self._fight, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        self.map_panel = FRect()
        self._panels = Cached(margin=0)
        self.reloads = Reloads(app, match.scenario, match.rules)
        self.controls.focus(self.fight)

    @property
    def animating(self) -> bool:
        return self.preview.animating

    def layout(self) -> None:
        view, match = self.app.view, self.match
        room = FRect(0, BAR_HEIGHT, view.width, view.height - BAR_HEIGHT).inflate(-2 * MARGIN, -2 * MARGIN)
        page = room.clip(FRect((0, 0), LARGEST_PAGE).move_to(center=room.center))
        rule_place = FRect(page.right - RULE_WIDTH, page.top, RULE_WIDTH, page.height - 56 - GAP)
        field = FRect(page.topleft, (page.width - RULE_WIDTH - GAP, page.height - squad_panel.HEIGHT - GAP))
        self.map_panel = FRect(field.topleft, (MAP_WIDTH, min(self._map_panel_height(), field.height)))
        self.preview.show(
            match.scenario,
            FRect(self.map_panel.topright, (field.width - MAP_WIDTH + GAP, field.height + GAP)),
        )

        map_stepper = Stepper("Map", match.scenario.title, self._step_map, self._open_gallery)
        map_stepper.tooltip = f"Click the name to see every map. Those in {maps_folder()} are offered too."
        panel = self.map_panel
        map_stepper.rect = FRect(panel.left + 18, panel.top + 46, panel.width - 36, 40)
        self.briefing.rect = FRect(
            panel.left + 20, panel.top + PANEL_HEAD, panel.width - 28, panel.height - PANEL_HEAD - MAP_FOOT
        )
        widgets = [map_stepper, self.briefing, *self.rule_panel.layout(rule_place)]
        place = FRect(field.left, field.bottom + GAP, (field.width - GAP) / 2, squad_panel.HEIGHT)
        for squad in self.squads:
            widgets += squad.layout(place, match, self._squad_buttons(squad.side))
            place = place.move(place.width + GAP, 0)

        self.fight.rect = FRect(page.right - 230, page.bottom - 56, 230, 56)
        self.seed.place(FRect(rule_place.left + 50, page.bottom - 47, 104, 38))
        back = Button(
            "Back", self._back, (view.right - 140, 10, 120, 36), key=self.app.keys.label(Input.CANCEL)
        )
        notes = self.reloads.widgets((field.centerx + MAP_WIDTH / 2, field.top))
        self.controls.replace([*widgets, self.seed, self.fight, *self._score_buttons(), back, *notes])
        over = [palette.SIDE_NAME[side] for side in Side if 0 < match.budget < match.points(side)]
        self.fight.refusal = f"{over[0]} is over the budget." if over else ""

    def _squad_buttons(self, side: Side) -> list[Button]:
        name, icon = palette.SIDE_NAME[side], ButtonStyle.ICON
        return [
            Button(f"Pick {name}", partial(self._pick, side), icon=Icon.PERSON),
            Button(f"Deploy {name}", partial(self._deploy, side), icon=Icon.MOVE),
            Button(f"Deal {name} a fair squad", partial(self._deal, side), style=icon, icon=Icon.DIE),
            Button(f"Give {name} the map’s squad", partial(self._restore, side), style=icon, icon=Icon.UNDO),
        ]

    def _score_buttons(self) -> list[Widget]:
        if not score.is_hot_seat(self.match):
            return []
        changes = {
            "Swap sides": score.sides_swapped(self.match),
            "Swap first move": score.first_move_swapped(self.match),
            "Clear score": score.with_score(self.match, score.Score()),
        }
        left = self.app.view.right - 626
        return [
            Button(label, partial(self._revise, match), (left + 158 * index, 10, 150, 36))
            for index, (label, match) in enumerate(changes.items())
        ]

    def _revise(self, match: Setup) -> None:
        """The same map, with other squads or another start."""
        self.maps[self.maps.index(self.match.scenario)] = match.scenario
        self.reloads = Reloads(self.app, match.scenario, match.rules)
        self.change(match)

    def _pick(self, side: Side) -> None:
        self.app.push(SquadPicker(self.app, self.match, side, self._revise))

    def _deploy(self, side: Side) -> None:
        self.app.push(
            DeployScene(self.app, self.match, side, self._revise, map_list.as_drawn(self.match.scenario))
        )

    def _deal(self, side: Side) -> None:
        match, sheets = self.match, roster()
        points = min(match.points(side.enemy), match.budget or match.points(side.enemy))
        names = deal(sheets, points, len(match.scenario.squad(side.enemy)), Random())
        self._field(match, side, [recruit(name, sheets[name], side) for name in names])

    def _restore(self, side: Side) -> None:
        self._field(self.match, side, map_list.as_drawn(self.match.scenario).squad(side))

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

    def _map_panel_height(self) -> float:
        self.briefing.rect.width = MAP_WIDTH - 28
        return PANEL_HEAD + self.briefing.measure(self.app.painter) + MAP_FOOT + 1

    def _seat(self, side: Side, player: str | None) -> None:
        first, second = self.match.players
        self.change(replace(self.match, players=(player, second) if side is Side.A else (first, player)))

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

    def _fight(self) -> None:
        seed = fresh_seed() if self.seed.number is None else self.seed.number
        try:
            for rule in self.match.rules:
                try_numbers(rule, (each.sheet for each in self.match.scenario.placements))
            self.app.routes.to_battle(replace(self.match, seed=seed))
        except BadInput as error:
            self.app.push(Notice(self.app, "This battle cannot start", str(error)))

    def _back(self) -> None:
        self.app.routes.to_title()

    def handle(self, event: InputEvent) -> None:
        if not self.controls.handle(event):
            match event.action:
                case Input.CANCEL:
                    self._back()
                case Input.PICK_RULE:
                    self.rule_panel.open_picker()
                case Input.HELP:
                    self.app.push(HowToPlay(self.app))

    def update(self, dt: float) -> None:
        self.preview.update(dt)
        self._follow_reloads()

    def _follow_reloads(self) -> None:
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

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        self.preview.draw(painter)
        shows = (self.match.scenario, self.match.rules, self.rule_panel.sides, len(self.maps))
        terms = (self.match.players, self.match.budget, score.score_of(self.match))
        self._panels.draw(painter, self.app.view, (shows, terms), self._paint_panels)
        self.controls.draw(painter)

    def _paint_panels(self, painter: Painter) -> None:
        width = self.app.view.width
        paint_bar(painter, width, "Set up a battle")
        if score.is_hot_seat(self.match):
            score.paint_score(painter, (width - 850, 28), score.score_of(self.match))
        panel, number = self.map_panel, f"{self.maps.index(self.match.scenario) + 1} of {len(self.maps)}"
        painter.panel(panel)
        painter.caps("Battlefield", (panel.left + 20, panel.top + 26), palette.BRASS)
        painter.text(number, (panel.right - 20, panel.top + 26), 13, palette.DIM, align=RIGHT)
        self.rule_panel.paint(painter)
        hint = "To play a map of your own, drop its Tiled file on this window."
        painter.paragraph(
            hint, (self.map_panel.left + 20, self.map_panel.bottom - 42), MAP_WIDTH - 40, 13, palette.DIM
        )
        for squad in self.squads:
            squad.paint(painter)
        painter.caps("Seed", (self.rule_panel.rect.left + 4, self.seed.rect.centery))

    def _paint_briefing(self, painter: Painter, area: FRect) -> float:
        return paint_briefing(painter, area, self.match.scenario)
