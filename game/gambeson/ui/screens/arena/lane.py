"""One rule's share of the arena: its run of the fight, and how its earlier runs ended."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gambeson.battle.events import Contested, Struck
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.files.preferences import Preferences
from gambeson.lab import intervals
from gambeson.lab.fortunes import Fortunes, fortunes
from gambeson.match.setup import Setup, players_for
from gambeson.rules.rule import Rule
from gambeson.ui.battle.director import Director
from gambeson.ui.board.playback.playback import Speaker
from gambeson.ui.board.playback.stage import Stage

MOST_CAPTIONS = 2  # a taller stack would run off the top of a pane


class Tally:
    """A seed counts once, however often it is watched."""

    def __init__(self) -> None:
        self.verdicts: dict[int, Verdict] = {}
        self.fortunes: dict[int, Fortunes] = {}

    def __len__(self) -> int:
        return len(self.verdicts)

    @property
    def wins(self) -> Counter[Side | None]:
        return Counter(verdict.winner for verdict in self.verdicts.values())

    @property
    def mean_rounds(self) -> float:
        return sum(verdict.rounds for verdict in self.verdicts.values()) / len(self)

    def percentile(self, share: float) -> int:
        return intervals.percentile([verdict.rounds for verdict in self.verdicts.values()], share)


class Lane:
    def __init__(self, rules: tuple[Rule, Rule]) -> None:
        self.rules = rules
        self.tally = Tally()
        self.director: Director | None = None
        self.fault = ""  # a house rule that fails stops its own lane and no other
        self._tallied: object = None
        self._opening: tuple[View, int] | None = None  # and the events before it, until the run is tallied
        self._stepping_from: int | None = None  # how many events there were when a step began

    @property
    def finished(self) -> bool:
        return self.director is None or self.director.over

    @property
    def animating(self) -> bool:
        return bool(self.director and (self.director.computing or self.director.playback.animating))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.director, self.fault = None, str(error)

    def start(self, scenario: Scenario, seed: int, stage: Stage, speaker: Speaker) -> None:
        if self._tallied != (scenario, self.rules):
            self._tallied, self.tally = (scenario, self.rules), Tally()
        self.fault, self._stepping_from = "", None
        with self.guarded():
            self.director = Director(Setup(scenario, self.rules, players_for("watch"), seed), stage, speaker)
            self._opening = self.director.battle.view, len(self.director.battle.events)

    def step(self) -> None:
        """Plays on, in spite of a pause, to the end of the next attack."""
        if self.director:
            self.director.playback.skip()
            self._stepping_from = len(self.director.battle.events)

    def update(self, dt: float, paused: bool, preferences: Preferences) -> None:
        if not (director := self.director):
            return
        if self._stepping_from is not None:
            since = director.battle.events[self._stepping_from :]
            if any(isinstance(event, Struck | Contested) for event in since):
                self._stepping_from = None
        director.paused = paused and self._stepping_from is None
        director.playback.follow(preferences)
        with self.guarded():
            director.update(dt)
        del director.playback.captions[:-MOST_CAPTIONS]
        battle = director.battle
        if self._opening and director.over and (verdict := battle.view.progress.verdict):
            (opening, told), self._opening = self._opening, None
            self.tally.verdicts[battle.seed] = verdict
            self.tally.fortunes[battle.seed] = fortunes(opening, battle.events[told:], battle.view)
