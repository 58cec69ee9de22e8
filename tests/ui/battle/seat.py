"""A player's seat at the battle screen."""

from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.ui.battle.director import GRACE_SECONDS
from gambeson.ui.battle.scene import BattleScene
from tests.drawn import scenario
from tests.ui.driver import Driver


class Seat(Driver):
    def open(self, picture, rule="classic", mode="hotseat", seed=1, sheets=None, **fields):
        rules = (find_rule(rule) if isinstance(rule, str) else rule,) * 2
        self.screen = BattleScene(
            self.app, Setup(scenario(picture, sheets, **fields), rules, players_for(mode), seed)
        )
        self.battle, self.planner = self.screen.battle, self.screen.planner
        self.director = self.screen.director
        self.app.show(self.screen)
        if mode != "watch":
            self.ready()

    def ready(self):
        """Waits for the next decision, and long enough to have read it."""
        self.until(lambda: self.director.listening or self.director.over)
        self.wait(GRACE_SECONDS + 0.1)

    def at(self, cell):
        """A pixel that shows this cell, or whoever stands on it."""
        stage = self.screen.stage
        middle, reach = stage.point(cell) * self.app.scale, stage.camera.cell
        for dx, dy in ((0, 0), (0.35, 0), (-0.35, 0), (0, 0.18), (0, -0.18), (0, -0.5), (0, -0.7)):
            pixel = round(middle.x + dx * reach), round(middle.y + dy * reach)
            if stage.pick(pixel, self.planner.view) == cell:
                return pixel
        raise AssertionError(f"{cell} cannot be seen")

    def fighter(self, number):
        return self.battle.view.fighters[number]

    def happened(self, kind):
        return [event for event in self.battle.events if isinstance(event, kind)]

    def end_turn(self):
        """Whoever is still unused."""
        self.click("End turn")
        if self.planner.caution:
            self.click("End turn")
