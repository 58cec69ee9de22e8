"""Real battles, set up to show one thing each, and a hand to play them to the moment for a picture."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gambeson.battle.action import actions_of, find_action
from gambeson.battle.commands import Command, Use
from gambeson.battle.legality import check
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Cell, Facing
from gambeson.files.maps import load_map
from gambeson.files.sheets import load_fighter
from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.rules.condition import Condition
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.kit.events import Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import App

Shot = Callable[[App], object]  # brings a picture up in the window
Cast = dict[str, tuple[str, Side, Cell, Facing]]  # by name: the roster's sheet, and where it stands

A, B = Side
NORTH, EAST, SOUTH, WEST = Facing.NORTH, Facing.EAST, Facing.SOUTH, Facing.WEST
LEDGE: Cast = {
    "Dame Aldith": ("knight", A, (2, 6), EAST),
    "Osric": ("spearman", A, (7, 8), EAST),
    "Wren": ("archer", A, (3, 9), EAST),
    "Skeleton": ("skeleton", B, (5, 4), EAST),
    "Goblin": ("goblin", B, (8, 1), SOUTH),
    "Ogre": ("ogre", B, (10, 6), SOUTH),
}
SHOWPIECE: Cast = LEDGE | {"Golem": ("golem", B, (6, 1), SOUTH), "Maud": ("sage", A, (10, 9), NORTH)}
MELEE: Cast = {
    "Dame Aldith": ("knight", A, (2, 8), EAST),
    "Osric": ("spearman", A, (3, 8), EAST),
    "Pike": ("rogue", A, (4, 9), NORTH),
    "Wren": ("archer", A, (1, 7), EAST),
    "Skeleton": ("skeleton", B, (4, 8), WEST),
    "Snik": ("goblin", B, (3, 7), SOUTH),
    "Grub": ("goblin", B, (3, 9), NORTH),
    "Bowman": ("archer", B, (4, 3), SOUTH),
}
BRAWL: Cast = MELEE | {"Wren": ("archer", A, (2, 7), EAST), "Bowman": ("archer", B, (2, 9), NORTH)}
CASTING: Cast = MELEE | {"Maud": ("sage", A, (7, 8), WEST), "Dragon": ("dragon", B, (10, 6), SOUTH)}
BESET: Cast = {
    "Snik": ("goblin", A, (3, 8), EAST),
    "Ogre": ("ogre", A, (3, 7), EAST),
    "Aldith": ("knight", B, (4, 8), WEST),
}
DUEL: Cast = {name: MELEE[name] for name in ("Osric", "Skeleton", "Bowman")}


def on_the_ruin(cast: Cast) -> Scenario:
    placements = (
        Placement(sheet, load_fighter(sheet), side, cell, facing, name)
        for name, (sheet, side, cell, facing) in cast.items()
    )
    return replace(load_map("ruin"), placements=tuple(placements))


def match(cast: Cast | None = None, rule: str = "classic", seed: int = 1, **field: str | bool) -> Setup:
    scenario = on_the_ruin(cast) if cast else load_map("ruin")
    return Setup(scenario, (find_rule(rule),) * 2, players_for("hotseat"), seed, field)


def settle(app: App) -> None:
    """Lets everything that moves come to rest."""
    for step in range(2000):
        app.step(0.1, draw=step < 2)  # some of a layout is known only once it has been drawn
        if step > 5 and not app.scene.animating:
            return


def press(app: App, *actions: Input) -> None:
    for action in actions:
        app.scene.handle(Press(action, action))


class Hand:
    """Opens a battle and plays it. Each method returns the hand, so that a picture is one expression."""

    def __init__(self, app: App, match: Setup) -> None:
        self.app = app
        self.scene = BattleScene(app, match)
        self.planner, self.director = self.scene.planner, self.scene.director
        app.show(self.scene)
        self._catch_up()

    def _catch_up(self) -> None:
        self.director.skip()
        self.director.playback.clear_words()
        self.app.step(1, draw=False)

    def fighter(self, name: str) -> Fighter:
        return next(each for each in self.planner.view.fighters.values() if each.name == name)

    def order(self, command: Command, answering: bool = True) -> "Hand":
        if refusal := check(self.planner.view, command):
            raise ValueError(f"{command}: {refusal}")
        self.director.order(command)
        self._catch_up()
        while answering and (choice := self.planner.view.progress.choice):
            self.director.answer(choice.options[0])
            self._catch_up()
        return self

    def attack(self, name: str, target: str, action: str = "strike", answering: bool = True) -> "Hand":
        return self.order(Use(self.fighter(name).id, action, self.fighter(target).id), answering)

    def press(self, *actions: Input) -> "Hand":
        for action in actions:
            self.scene.handle(Press(action, action))
            while self.scene.stage.turning:
                self.scene.prepare()
        return self

    def suppose(self, name: str, **changes: Any) -> "Hand":
        """Shows a fighter in a state that would take long to play to. No order should follow."""
        view = self.planner.view.supposing(self.fighter(name)._replace(**changes))
        self.director.playback.view = self.director.battle.view = view
        return self

    def under(self, name: str, condition: Condition) -> "Hand":
        fighter = self.fighter(name)
        after = fighter.under(fighter.conditions.gaining(condition))
        return self.suppose(name, conditions=after.conditions, combatant=after.combatant)

    def use(self, name: str, action: str) -> "Hand":
        return self.order(Use(self.fighter(name).id, action))

    def peek(self, action: str) -> "Hand":
        """As if pointing at the button of an action that needs no aiming."""
        self.planner.peek(find_action(action))
        return self

    def explain(self, opening: str) -> "Hand":
        """Shows the tooltip that begins so."""
        settle(self.app)
        controls = self.scene.controls
        controls.tour.stop = next(
            each.tip(None) for each in controls.widgets if each.tooltip.startswith(opening)
        )
        return self

    def aim(self, name: str, at: str | Cell | None = None, action: str = "") -> "Hand":
        """Selects a fighter, and points at a cell or at another fighter."""
        self.app.by_keyboard = True  # or the absent mouse would take the cursor back
        self.planner.select(self.fighter(name))
        if action:
            self.planner.aim(next(each for each in actions_of(self.fighter(name).sheet) if each.id == action))
        self.planner.point(self.fighter(at).cell if isinstance(at, str) else at)
        return self
